//! A computer player for Alemungula and Um el Bagara.
//!
//! ```
//! use alemungula_engine::{Engine, Level, Limits};
//! use alemungula_rules::{Game, Rules};
//!
//! let mut engine = Engine::new().with_level(Level::new(3).unwrap()).with_seed(1);
//! let mut game = Game::new(Rules::Alemungula);
//! while let Some(choice) = engine.choose(&game, &Limits::default()) {
//!     game.play(choice.mv)?;
//! }
//! assert!(game.is_over());
//! # Ok::<(), alemungula_rules::IllegalMove>(())
//! ```
//!
//! | Type | Job |
//! |---|---|
//! | [`Engine`] | chooses a move at a [`Level`], or ranks every move, within [`Limits`] |
//! | [`Score`] | a margin that is either proven or estimated |
//! | [`Tablebase`] | the exact tables of a data folder, shared between engines |

mod book;
mod engine;
mod human;
mod level;
mod limits;
mod report;
mod score;
mod search;
mod snapshot;
mod tablebase;

pub use book::Book;
pub use engine::Engine;
pub use level::{Level, ParseLevelError};
pub use limits::{Limits, Stop};
pub use report::{Choice, RankedMove, Ranking};
pub use score::{Estimate, Score};
pub use snapshot::Snapshot;
pub use tablebase::Tablebase;
