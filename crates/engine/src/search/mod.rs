//! Iterative-deepening alpha-beta, guided by the network and ended by the tables.
//!
//! [`root`] deepens over the moves of the game's position, [`tree`] searches below them, and
//! [`shape`] decides how deep each line goes.

mod history;
mod memory;
mod root;
mod shape;
mod tree;
mod watch;

use std::{thread, time::Instant};

use alemungula_rules::{Game, Move};

pub(crate) use memory::Memory;
use root::Root;
use watch::Watch;

use crate::{Limits, Ranking, Snapshot, Stop};

/// What the mover gains from the stones still on the board, in hundredths of a stone. It leaves
/// the stores out, so that what is learnt about a board holds whatever has been captured.
pub(crate) type Gain = i32;
pub(crate) const STONE: Gain = 100;
const INFINITE: Gain = 200 * STONE;

/// How much further to search, in sixteenths of a ply.
type Depth = i32;
const PLY: Depth = 16;
/// The last iteration.
const MAX_DEPTH: u8 = 60;
/// The longest line, however little its moves cost.
const MAX_PLY: usize = 160;

/// Which moves need a true score.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Goal {
    Best,
    All,
}

pub(crate) struct Job<'a> {
    pub game: &'a Game,
    pub limits: &'a Limits,
    /// When the caller asked, which is what time limits count from.
    pub start: Instant,
    /// The moves to choose from, each with a liking that is added to its gain in the choice.
    pub moves: Vec<(Move, Gain)>,
    pub goal: Goal,
    pub threads: usize,
    pub tables: &'a Snapshot,
    /// Boards with up to this many stones are looked up in the tables.
    pub probed_stones: u8,
}

/// Searches until a limit is reached. Further threads help only by filling `memory`.
pub(crate) fn run(job: &Job, memory: &Memory, report: &mut dyn FnMut(&Ranking)) -> Ranking {
    let done = &Stop::new();
    let root = || Root::new(job, memory, Watch::new(job.limits, job.start, done));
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

/// Ends the helpers even if the caller's `report` panics.
struct StopOnDrop<'a>(&'a Stop);

impl Drop for StopOnDrop<'_> {
    fn drop(&mut self) {
        self.0.stop();
    }
}
