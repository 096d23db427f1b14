//! Making a puzzle of a position.
//!
//! Two judges must agree. The tables say which moves are right. A count of the captures in the
//! next few plies, the [`net_capture`], says what a person can see. A position is a puzzle if the
//! count singles out the one right move, and never favours a wrong one along the solution.

use std::cmp::Reverse;

use alemungula_rules::{Margin, Move, Position};
use alemungula_tables::{TableError, Tables};

use super::attempt::{Attempt, mark_lesser_wins};
use crate::lookahead::net_capture;

/// The most moves that the solver makes.
const MOST_MOVES: u8 = 4;
/// The least that the right move wins, and by which it beats every other, in sight and in truth.
const CLEAR: i8 = 4;

/// Why there is no puzzle.
pub(super) enum Unfit {
    Position,
    Table(TableError),
}

fn require(condition: bool) -> Result<(), Unfit> {
    condition.then_some(()).ok_or(Unfit::Position)
}

/// The solution, if `position` makes a puzzle.
pub(super) fn solution(tables: &Tables, position: Position) -> Result<Vec<Attempt>, Unfit> {
    require(position.legal().len() >= 2 && position.decided().is_none())?;
    // Half of all positions are lost, which one probe shows.
    require(tables.margin(&position).map_err(Unfit::Table)? >= Some(Margin::EVEN))?;
    let mut margins = margins(tables, position)?;
    tiny_sort::stable::sort_by_key(&mut margins, |&(_, margin)| Reverse(margin));
    let ((right, best), (_, second)) = (margins[0], margins[1]);
    // The move must matter: no other wins, or no other saves the game.
    require(second <= Margin::EVEN && best.0 - second.0 >= CLEAR)?;

    let stands_out = |moves: u8| {
        let seen = |mv| net_capture(position.board(), position.rules(), mv, 2 * moves);
        let won = seen(right);
        won >= CLEAR && margins[1..].iter().all(|&(mv, _)| seen(mv) <= won - CLEAR)
    };
    let moves = (1..=MOST_MOVES).find(|&moves| stands_out(moves)).ok_or(Unfit::Position)?;
    let mut solution = attempts(tables, position, moves)?;
    mark_lesser_wins(&mut solution, best);
    Ok(solution)
}

/// Every move of the solver, who has `moves` left in which to make the point.
fn attempts(tables: &Tables, position: Position, moves: u8) -> Result<Vec<Attempt>, Unfit> {
    let seen = |mv| net_capture(position.board(), position.rules(), mv, 2 * moves);
    let mut options: Vec<_> =
        margins(tables, position)?.into_iter().map(|(mv, margin)| (margin, seen(mv), mv)).collect();
    // Of equal moves, the one that captures now makes the shorter main line.
    tiny_sort::stable::sort_by_key(&mut options, |&(margin, seen, mv)| {
        Reverse((margin, seen, position.board().play(mv).1))
    });
    let &(best, point, _) = options.first().ok_or(Unfit::Position)?;
    require(options.iter().all(|&(margin, seen, _)| margin == best || seen < point))?;

    let attempt = |&(margin, seen, mv): &(Margin, i8, Move)| {
        let mut attempt =
            Attempt { mv, margin, wins_by_less: false, reply: None, then: Vec::new() };
        let after = position.play(mv).map_err(|_| Unfit::Position)?;
        let Some((reply, next)) = defence(tables, after, moves)? else { return Ok(attempt) };
        let is_to_come = |mv| net_capture(next.board(), next.rules(), mv, 2 * (moves - 1)) > 0;
        if margin < best || next.legal().is_empty() {
            attempt.reply = Some(reply);
        } else if seen == point && moves > 1 && next.legal().iter().any(is_to_come) {
            attempt.reply = Some(reply);
            attempt.then = attempts(tables, next, moves - 1)?;
        }
        Ok(attempt)
    };
    options.iter().map(attempt).collect()
}

/// Of the defender's best moves, the one that gives up least in sight, and where it leads.
fn defence(
    tables: &Tables,
    position: Position,
    moves: u8,
) -> Result<Option<(Move, Position)>, Unfit> {
    let board = position.board();
    let best = margins(tables, position)?.into_iter().max_by_key(|&(mv, margin)| {
        (margin, net_capture(board, position.rules(), mv, 2 * moves - 1), board.play(mv).1)
    });
    Ok(best.and_then(|(mv, _)| Some((mv, position.play(mv).ok()?))))
}

/// The mover's final margin after each legal move.
fn margins(tables: &Tables, position: Position) -> Result<Vec<(Move, Margin)>, Unfit> {
    let margin = |mv| {
        let next = position.play(mv).map_err(|_| Unfit::Position)?;
        Ok((mv, -tables.margin(&next).map_err(Unfit::Table)?.ok_or(Unfit::Position)?))
    };
    position.legal().iter().map(margin).collect()
}
