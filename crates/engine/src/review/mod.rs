//! What each move of a game gave away, and why.
//!
//! [`reviewer`] scores every move. Its searches are [`evidence`] for the [`chances`] of each margin,
//! which [`chain`] joins along the game, and it searches further where [`doubt`] says so. For each
//! fault, [`playout`] gives two [`story`] lines, in which [`cause`] finds the [`fault`]. [`annotate`]
//! writes the result into a record, as a [`note`] in a [`comment`].

mod annotate;
mod calibration;
mod cause;
mod chain;
mod chances;
mod comment;
mod digest;
mod doubt;
mod evidence;
mod explanation;
mod fault;
mod json;
mod name;
mod note;
mod old_comment;
mod player;
mod playout;
mod ply;
mod result;
mod reviewer;
mod scored;
mod story;
mod summary;
mod verdict;
mod wording;

pub use comment::ReviewComment;
pub use digest::GameDigest;
pub use explanation::Explanation;
pub use fault::{FaultKind, MoveFault};
pub use note::ReviewNote;
pub use player::PlayerSummary;
pub use ply::ReviewedMove;
pub use result::Review;
pub use summary::SideSummary;
pub use verdict::{Prospect, Verdict};
