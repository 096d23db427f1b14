//! UGI, the game-neutral form of the UCI engine protocol, from both ends.
//!
//! [`serve`] is our engine answering a referee; [`client`] drives another program's engine.

pub mod client;

mod command;
mod options;
mod process;
mod searcher;
mod session;

use std::time::Duration;

pub use options::Options;
pub use session::serve;

/// The most bytes in a line, which is room for a game of over 300,000 moves.
const LONGEST_LINE: usize = 1 << 20;

/// The time to search when the answer is due after `time`, as stopping and answering take a little.
pub fn less_lag(time: Duration) -> Duration {
    time - (time / 20).min(Duration::from_millis(10))
}
