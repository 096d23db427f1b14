//! Moves and results in plain words.

use alemungula_rules::{Ending, Game, Move, Outcome, Position, Reason, Rules, Side};

/// `1 stone` or `4 stones`.
fn stones(count: u8) -> String {
    format!("{count} stone{}", if count == 1 { "" } else { "s" })
}

/// The names of the legal moves, with spaces between them.
pub fn legal(game: &Game) -> String {
    game.legal().iter().map(|mv| mv.name(game.position().turn())).collect::<Vec<_>>().join(" ")
}

/// What a move does, as in `sows 3 stones, ending in B, and captures 6 from B and A`.
pub fn effect(before: Position, mv: Move) -> String {
    let Some(sowing) = before.sowing(mv) else { return "passes".into() };
    let sown = format!("sows {}, ending in {}", stones(sowing.stones()), sowing.last());
    let captured: Vec<_> = sowing.captures().map(|(hole, _)| hole.to_string()).collect();
    let holes = match &captured[..] {
        [] if sowing.bars().is_some() => return sown + ", which is barred for one move",
        [] => return sown,
        [hole] => hole.clone(),
        [others @ .., last] => format!("{} and {last}", others.join(", ")),
    };
    format!("{sown}, and captures {} from {holes}", sowing.captured())
}

/// The last move, if there is one.
pub fn last_move(game: &Game) -> Option<String> {
    let (before, mv) = game.plies().next_back()?;
    let side = before.turn();
    Some(match mv {
        Move::Pass => format!("{side} has no hole of two or more stones, and passes."),
        _ => format!("{side} plays {}: {}.", mv.name(side), effect(before, mv)),
    })
}

/// That one side can no longer be caught, if that is so.
pub fn decided(position: Position) -> Option<String> {
    let side = position.decided()?;
    let captured = position.store(side);
    Some(format!("The game is decided: {side} has captured {captured} of the 50 stones."))
}

/// Why the game ended, how the stones are counted, and who won.
pub fn ending(game: &Game, outcome: Outcome) -> String {
    let position = game.position();
    let count = |rest: &str| {
        let lines = Side::ALL.map(|side| {
            let (captured, total) = (position.store(side), outcome.stones(side));
            format!("  {side}: {captured:2} captured + {:2} {rest} = {total:2}", total - captured)
        });
        lines.join("\n")
    };
    let cause = match game.ending() {
        Some(Ending::Resignation(side)) => format!("{side} resigns."),
        Some(Ending::Time(side)) => format!("{side} ran out of time."),
        Some(Ending::Abandoned(side)) => format!("{side} left the game."),
        Some(Ending::Aborted) => return "The game was called off, with no result.".into(),
        Some(_) => "The players agreed to stop.".into(),
        None if outcome.reason == Reason::Repetition => format!(
            "This position has come up three times, so the stones on the board are shared.\n{}",
            count("shared")
        ),
        None => {
            let stuck = match game.rules() {
                Rules::Alemungula => format!("{} has no move", position.turn()),
                Rules::UmElBagara => "Neither player can move".into(),
            };
            format!("{stuck}, so each player gathers their own row.\n{}", count("gathered"))
        }
    };
    let score = |side: Side| format!("{}-{}", outcome.stones(side), outcome.stones(!side));
    let verdict = match (outcome.winner, game.ending()) {
        (Some(side), None) => format!("{side} wins {}.", score(side)),
        (None, None) => format!("The game is a draw, {}.", score(Side::South)),
        (Some(side), Some(_)) => format!("{side} wins, with the captures at {}.", score(side)),
        (None, Some(_)) => "The game is a draw.".into(),
    };
    format!("{cause}\n{verdict}")
}
