use alemungula_rules::{Board, Margin, Rules};

/// The gain of any board, given the `stored` gains of unbarred boards that hold stones.
///
/// Barred boards are not stored, so they are searched. That takes two plies at most: the one
/// reply that sets a new bar is at the other end, and after it the opponent's far end is still empty.
#[inline]
pub(crate) fn gain<E>(
    board: Board,
    rules: Rules,
    stored: &impl Fn(Board) -> Result<Margin, E>,
) -> Result<Margin, E> {
    match board.barred() {
        _ if board.stones() == 0 => Ok(Margin::EVEN),
        None => stored(board),
        Some(_) => best_move(board, rules, stored),
    }
}

fn best_move<E>(
    board: Board,
    rules: Rules,
    stored: &impl Fn(Board) -> Result<Margin, E>,
) -> Result<Margin, E> {
    let mut best = None;
    for mv in board.legal(rules) {
        let (child, captured) = board.play(mv);
        best = best.max(Some(Margin(captured as i8) - gain(child, rules, stored)?));
    }
    Ok(best.unwrap_or(board.row_margin()))
}
