use crate::{Board, Position, Rules};

/// Counts the sequences of exactly `depth` moves from a position, ignoring repetition.
///
/// ```
/// use alemungula_rules::{Position, Rules, perft};
///
/// assert_eq!(perft(&Position::start(Rules::Alemungula), 3), 214);
/// ```
pub fn perft(position: &Position, depth: u32) -> u64 {
    count(position.board(), position.rules(), depth)
}

fn count(board: Board, rules: Rules, depth: u32) -> u64 {
    let children = board.legal(rules).iter().map(|mv| board.play(mv).0);
    match depth {
        0 => 1,
        1 => children.len() as u64,
        2 => children.map(|child| child.legal(rules).len() as u64).sum(),
        _ => children.map(|child| count(child, rules, depth - 1)).sum(),
    }
}
