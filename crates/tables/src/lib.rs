//! Exact values for Alemungula and Um el Bagara: the solver, and the tables that it writes.
//!
//! A board's *gain* is what the mover takes from the stones still on it under best play, less what
//! the opponent takes. It is even, and does not depend on earlier captures. Endless play shares
//! the stones equally. A *layer* is all the boards with one number of stones.
//!
//! | Type | Does |
//! |---|---|
//! | [`Solve`] | computes layers and writes them to a data folder |
//! | [`Tables`] | reads values from those files, in microseconds |
//! | [`Resident`] | keeps the small layers in memory, for a search |
//! | [`Conversion`] | finds a forced way from a gain to the next capture or the end |
//! | [`Verifier`] | checks values by the rules, on whole layers or on [`RandomBoards`] |

mod convert;
mod error;
mod format;
mod index;
mod layer;
mod order;
mod probe;
mod random;
mod resident;
mod row;
#[cfg(test)]
mod samples;
mod solve;
mod tables;
mod verify;

pub use convert::{Conversion, Probe, Proof, Way};
pub use error::{Fault, TableError};
pub use layer::Layer;
pub use random::RandomBoards;
pub use resident::Resident;
pub use solve::{LayerReport, Plan, Progress, Solve, SolveError, Stage, Vectors};
pub use tables::Tables;
pub use verify::{Verified, Verifier, VerifyError};
