//! Tables and positions that several tests share.

use std::sync::LazyLock;

use alemungula_engine::Tablebase;
use alemungula_rules::{Board, Game, Margin, Position, Rules, Side};
use fastrand::Rng;

/// The stones that [`tables`] reach.
pub const STONES: u8 = 16;

/// Small tables, ready for use.
pub fn tables(rules: Rules) -> Tablebase {
    static TABLES: LazyLock<[Tablebase; 2]> = LazyLock::new(|| {
        Rules::ALL.map(|rules| Tablebase::in_memory(rules).with_small_stones(STONES))
    });
    let tables = TABLES[rules.index()].clone();
    tables.wait();
    tables
}

/// The mover's exact final margin.
pub fn margin(position: &Position) -> Margin {
    position.lead() + tables(position.rules()).wait().gain(position.board()).unwrap().unwrap()
}

/// An unfinished game with `stones` strewn over the board.
pub fn scattered(rules: Rules, stones: u8, rng: &mut Rng) -> Game {
    let mut rows = [[0; 5]; 2];
    (0..stones).for_each(|_| rows[rng.usize(..2)][rng.usize(..5)] += 1);
    let game =
        Game::from_position(Position::from_board(Board::new(rows[0], rows[1]).unwrap(), rules));
    if game.is_over() { scattered(rules, stones, rng) } else { game }
}

pub fn game_from(position: &str) -> Game {
    Game::from_position(Position::parse(position, Rules::Alemungula).unwrap())
}

/// The final margin of `side` in a finished game.
pub fn result_for(side: Side, game: &Game) -> Margin {
    let outcome = game.outcome().unwrap();
    let souths = Margin::between(outcome.south, outcome.north);
    if side == Side::South { souths } else { -souths }
}
