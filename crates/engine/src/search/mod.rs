//! Iterative-deepening alpha-beta, guided by the network and ended by the tables.
//!
//! [`root`] deepens over the moves of the game's position, [`tree`] searches below them, and
//! [`depth`] decides how deep each line goes. A [`scale`] says what the scores measure.

mod budget;
mod depth;
mod history;
mod job;
mod pull;
mod root;
mod scale;
mod transpositions;
mod tree;
mod units;

use std::thread;

use alemungula_rules::{Margin, Move};
use budget::Budget;
pub(crate) use job::{Goal, SearchJob};
use root::Root;
use scale::Scale;
pub(crate) use transpositions::Transpositions;
use units::{Depth, PLY};
pub(crate) use units::{Gain, STONE};

use crate::{Ranking, Stop};

/// Searches until a limit is reached. Further threads help only by filling `transpositions`.
pub(crate) fn run(
    job: &SearchJob,
    transpositions: &Transpositions,
    report: &mut dyn FnMut(&Ranking),
) -> Ranking {
    let done = &Stop::new();
    let root =
        || Root::new(job, Scale::Stones, transpositions, Budget::new(job.limits, job.start, done));
    thread::scope(|scope| {
        let _finish = StopOnDrop(done);
        for helper in 1..job.threads {
            // Half of the helpers run a ply ahead, so that the threads do not all do the same work.
            let work = move || root().deepen(helper as Depth % 2 * PLY, &mut |_| {});
            if thread::Builder::new().spawn_scoped(scope, work).is_err() {
                break;
            }
        }
        root().deepen(0, report)
    })
}

/// The move that is likeliest to end the game above the margin `border`, and how far the search
/// leans to its doing so rather than ending below, from -1 to 1. `None` if there is no move.
pub(crate) fn weigh(
    job: &SearchJob,
    border: Margin,
    transpositions: &Transpositions,
) -> Option<(Move, f32)> {
    let need = i32::from(border.0) - i32::from(job.game.position().lead().0);
    let done = &Stop::new();
    Root::new(job, Scale::Odds(need), transpositions, Budget::new(job.limits, job.start, done))
        .weigh()
}

/// Ends the helpers even if the caller's `report` panics.
struct StopOnDrop<'a>(&'a Stop);

impl Drop for StopOnDrop<'_> {
    fn drop(&mut self) {
        self.0.stop();
    }
}
