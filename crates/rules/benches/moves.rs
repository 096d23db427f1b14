//! How many moves a second the library makes, against sowing stone by stone.
//!
//! Run it with `cargo bench -p alemungula-rules`. Each version walks the same trees, and really
//! makes every move, the last ply's too.

#[path = "../tests/rules/plain.rs"]
mod plain;

use std::{
    hint::black_box,
    time::{Duration, Instant},
};

use alemungula_rules::{Board, Move, Position, Rules};

use crate::plain::Plain;

/// The opening, a middle game with long laps, and an ending with many captures.
const TREES: [(&str, u32); 3] =
    [("startpos", 9), ("13,0,8,1,5/8,1,4,1,1 8-0 n -", 9), ("0,3,2,0,1/2,2,1,2,3 10-24 n -", 11)];
const ROUNDS: usize = 5;

/// A way to make moves.
trait Walker: Copy {
    const NAME: &str;

    fn at(position: Position) -> Self;
    fn children(self) -> impl Iterator<Item = Self>;

    /// The number of moves made in the tree of `depth` plies.
    fn walk(self, depth: u32) -> u64 {
        match depth {
            1 => self.children().fold(0, |made, child| {
                black_box(child);
                made + 1
            }),
            _ => self.children().map(|child| 1 + child.walk(depth - 1)).sum(),
        }
    }
}

impl Walker for Board {
    const NAME: &str = "Board";

    fn at(position: Position) -> Board {
        position.board()
    }

    fn children(self) -> impl Iterator<Item = Board> {
        self.legal(Rules::Alemungula).iter().map(move |mv| self.play(mv).0)
    }
}

impl Walker for Position {
    const NAME: &str = "Position";

    fn at(position: Position) -> Position {
        position
    }

    fn children(self) -> impl Iterator<Item = Position> {
        self.legal().iter().filter_map(move |mv| self.play(mv).ok())
    }
}

impl Walker for Plain {
    const NAME: &str = "stone by stone";

    fn at(position: Position) -> Plain {
        position.into()
    }

    fn children(self) -> impl Iterator<Item = Plain> {
        let legal = Move::ALL.into_iter().filter(move |&mv| self.is_legal(mv));
        legal.map(move |mv| self.play(mv, |_| {}, |_, _| {}))
    }
}

struct Run {
    name: &'static str,
    moves: u64,
    time: Duration,
}

fn run<W: Walker>(trees: &[(Position, u32)]) -> Run {
    let start = Instant::now();
    let moves = trees.iter().map(|&(root, depth)| black_box(W::at(root)).walk(depth)).sum();
    Run { name: W::NAME, moves, time: start.elapsed() }
}

fn main() {
    let trees =
        TREES.map(|(text, depth)| (Position::parse(text, Rules::Alemungula).unwrap(), depth));
    // The versions take turns, so that a busy moment of the machine favours none of them.
    let versions = [run::<Plain>, run::<Position>, run::<Board>];
    let rounds: Vec<_> = (0..ROUNDS).map(|_| versions.map(|version| version(&trees))).collect();
    let best = [0, 1, 2].map(|version| {
        rounds.iter().map(|round| &round[version]).min_by_key(|run| run.time).unwrap()
    });

    let plain = best[0];
    println!("{} moves on one thread, the best of {ROUNDS} rounds", plain.moves);
    for run in best {
        assert_eq!(run.moves, plain.moves, "{} walked another tree", run.name);
        let millions = run.moves as f64 / run.time.as_secs_f64() / 1e6;
        let ratio = plain.time.div_duration_f64(run.time);
        println!("{:15} {millions:5.0} million a second  {ratio:4.1}x", run.name);
    }
}
