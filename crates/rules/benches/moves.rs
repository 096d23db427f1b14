//! How many moves a second the library makes, against sowing stone by stone.
//!
//! Run it with `cargo bench -p alemungula-rules`. It times making moves alone, and then finding
//! and making every move of a tree, the last ply's too.

#[path = "../tests/rules/plain.rs"]
mod plain;

use std::{hint::black_box, time::Instant};

use alemungula_rules::{Board, Game, Move, Position, Rules};

use crate::plain::Plain;

/// Far too many for the processor to learn which of them capture.
const LISTED_MOVES: usize = 200_000;
const PASSES: usize = 50;
/// The opening, a middle game with long laps, and an ending with many captures.
const TREES: [(&str, u32); 3] =
    [("startpos", 9), ("13,0,8,1,5/8,1,4,1,1 8-0 n -", 9), ("0,3,2,0,1/2,2,1,2,3 10-24 n -", 11)];
const ROUNDS: usize = 5;

/// A way to hold the state of play.
trait State: Copy {
    fn at(position: Position) -> Self;
    fn moves(self) -> impl Iterator<Item = Move>;
    /// The next state, and the stones captured where the state does not hold them.
    fn make(self, mv: Move) -> (Self, u8);
}

impl State for Board {
    fn at(position: Position) -> Board {
        position.board()
    }

    fn moves(self) -> impl Iterator<Item = Move> {
        self.legal(Rules::Alemungula).iter()
    }

    #[inline(always)]
    fn make(self, mv: Move) -> (Board, u8) {
        self.play(mv)
    }
}

impl State for Plain {
    fn at(position: Position) -> Plain {
        position.into()
    }

    fn moves(self) -> impl Iterator<Item = Move> {
        Move::ALL.into_iter().filter(move |&mv| self.is_legal(mv))
    }

    #[inline(always)]
    fn make(self, mv: Move) -> (Plain, u8) {
        (self.play(mv, |_| {}, |_, _| {}), 0)
    }
}

/// The moves of whole random games.
fn listed_moves() -> Vec<(Position, Move)> {
    let mut rng = fastrand::Rng::with_seed(1971);
    let mut list = Vec::new();
    while list.len() < LISTED_MOVES {
        let mut game = Game::new(Rules::Alemungula);
        while let Some(mv) = rng.choice(game.legal()) {
            game.play(mv).unwrap();
        }
        list.extend(game.plies());
    }
    list
}

/// A job that makes the listed moves, and returns their number.
fn making<S: State>(list: &[(Position, Move)]) -> impl Fn() -> u64 {
    let list: Vec<_> = list.iter().map(|&(position, mv)| (S::at(position), mv)).collect();
    move || {
        for _ in 0..PASSES {
            for &(state, mv) in &list {
                black_box(state.make(mv));
            }
        }
        (PASSES * list.len()) as u64
    }
}

/// Walks the trees, and returns the number of moves made.
fn walking<S: State>() -> u64 {
    let root = |text| S::at(Position::parse(text, Rules::Alemungula).unwrap());
    TREES.into_iter().map(|(text, depth)| walk(root(text), depth)).sum()
}

fn walk<S: State>(state: S, depth: u32) -> u64 {
    let mut made = 0;
    for mv in state.moves() {
        let (child, _) = state.make(mv);
        made += 1;
        if depth > 2 {
            made += walk(child, depth - 1);
            continue;
        }
        for reply in child.moves() {
            black_box(child.make(reply));
            made += 1;
        }
    }
    made
}

/// The two take turns, so that a busy moment of the machine favours neither.
fn compare(task: &str, library: impl Fn() -> u64, plain: impl Fn() -> u64) {
    let moves = plain();
    let mut best = [0.0_f64; 2];
    for _ in 0..ROUNDS {
        for (best, job) in best.iter_mut().zip([&library as &dyn Fn() -> u64, &plain]) {
            let start = Instant::now();
            assert_eq!(job(), moves, "the two versions disagree");
            *best = best.max(moves as f64 / start.elapsed().as_secs_f64() / 1e6);
        }
    }
    let [library, plain] = best;
    println!("{task:26}{library:7.0}{plain:16.0}{:7.1}", library / plain);
}

fn main() {
    println!("Millions of moves a second on one thread, the best of {ROUNDS} rounds");
    println!("{:26}library  stone by stone  ratio", "");
    let list = listed_moves();
    compare("making moves", making::<Board>(&list), making::<Plain>(&list));
    compare("finding and making moves", walking::<Board>, walking::<Plain>);
}
