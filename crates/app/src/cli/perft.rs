use std::collections::BTreeMap;

use alemungula_rules::{Position, perft};
use anyhow::Result;
use serde::Serialize;

use super::{
    Global,
    output::{self, outln},
};

/// From the opening this depth would take years, and 6²⁴ still fits the 64-bit count.
const DEEPEST: i64 = 24;

/// Count the move sequences of a given length, to check another program against this one
///
/// Prints the count after each first move, then the total alone on the last line. Repetition is
/// ignored.
#[derive(Debug, clap::Args)]
pub struct Args {
    /// The number of moves in a sequence, at most 24
    #[arg(value_parser = clap::value_parser!(u32).range(..=DEEPEST))]
    depth: u32,

    /// The position to start from, such as "5,5,5,5,5/5,5,5,5,5 0-0 s -"
    #[arg(long, value_name = "P")]
    position: Option<String>,
}

#[derive(Serialize)]
struct Count {
    position: Position,
    depth: u32,
    total: u64,
    moves: BTreeMap<&'static str, u64>,
}

pub fn run(args: Args, global: &Global) -> Result<()> {
    let position = global.position(args.position.as_deref())?;
    let mut moves = BTreeMap::new();
    let mut total = 1;
    if let Some(rest) = args.depth.checked_sub(1) {
        for mv in position.legal() {
            let (name, count) = (mv.name(position.turn()), perft(&position.play(mv)?, rest));
            moves.insert(name, count);
            if !global.json {
                outln!("{name:<4} {count}")?;
            }
        }
        total = moves.values().sum();
    }
    if global.json {
        output::json(&Count { position, depth: args.depth, total, moves })?;
    } else {
        outln!("{total}")?;
    }
    Ok(())
}
