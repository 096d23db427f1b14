use alemungula_rules::{Board, Margin, Rules};

/// The gain of any board, given the gains of those that are `stored`.
///
/// The others are searched, which takes two plies at most. [`crate::index`] says why for the boards
/// that it leaves out. From a barred board, only a move at the other end sets a new bar, and the
/// opponent's far end is then still empty.
#[inline]
pub(crate) fn gain<E>(
    board: Board,
    rules: Rules,
    stored: &impl Fn(Board) -> Result<Option<Margin>, E>,
) -> Result<Margin, E> {
    if board.stones() == 0 {
        return Ok(Margin::EVEN);
    }
    stored(board)?.map_or_else(|| best_move(board, rules, stored), Ok)
}

fn best_move<E>(
    board: Board,
    rules: Rules,
    stored: &impl Fn(Board) -> Result<Option<Margin>, E>,
) -> Result<Margin, E> {
    let mut best = None;
    for mv in board.legal(rules) {
        let (child, captured) = board.play(mv);
        best = best.max(Some(Margin(captured as i8) - gain(child, rules, stored)?));
    }
    Ok(best.unwrap_or(board.row_margin()))
}
