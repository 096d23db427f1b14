use std::{
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
    time::Duration,
};

/// The time for a move when no limit is set.
const DEFAULT_TIME: Duration = Duration::from_millis(900);
/// What is kept back on a clock for passing the move to the referee.
const LAG: Duration = Duration::from_millis(30);
/// The number of moves over which a clock is spread. The late moves of a game come from the tables.
const MOVES_AHEAD: u32 = 14;
/// A larger table finds no better moves, and is slower, as less of it stays in the cache.
const BYTES_A_NODE: u64 = 2;
const BYTES_A_SECOND: f64 = 8e6;

/// When a search ends: at the first of its limits, or after 0.9 seconds if it has none.
///
/// ```
/// use std::time::Duration;
/// use alemungula_engine::{Limits, Stop};
///
/// let blitz = Limits::default().clock(Duration::from_secs(60), Duration::from_secs(1));
/// let repeatable = Limits::default().nodes(100_000);
///
/// let stop = Stop::new();
/// let until_stopped = Limits::infinite().stop(stop.clone());
/// ```
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct Limits {
    time: Option<Duration>,
    pub(crate) depth: Option<u8>,
    pub(crate) nodes: Option<u64>,
    clock: Option<(Duration, Duration)>,
    infinite: bool,
    pub(crate) stop: Stop,
}

impl Limits {
    /// No limit but a [`Stop`]. A search still returns when it has nothing left to learn.
    pub fn infinite() -> Limits {
        Limits { infinite: true, ..Limits::default() }
    }

    /// Searches for at most this long.
    pub fn time(self, time: Duration) -> Limits {
        Limits { time: Some(time), ..self }
    }

    /// Searches to this depth, from 1 to 60. It is a depth in plies for a middling line: likely
    /// lines go about twice as far, and unlikely ones less.
    pub fn depth(self, plies: u8) -> Limits {
        Limits { depth: Some(plies), ..self }
    }

    /// Searches about this many positions, on each thread.
    pub fn nodes(self, nodes: u64) -> Limits {
        Limits { nodes: Some(nodes), ..self }
    }

    /// Lets the engine budget the mover's clock.
    pub fn clock(self, remaining: Duration, increment: Duration) -> Limits {
        Limits { clock: Some((remaining, increment)), ..self }
    }

    /// Also ends the search when `stop` is raised.
    pub fn stop(self, stop: Stop) -> Limits {
        Limits { stop, ..self }
    }

    /// The time after which a search is cut off.
    pub(crate) fn most_time(&self) -> Option<Duration> {
        let on_clock = self.clock.zip(self.usual_time()).map(|((remaining, _), usual)| {
            usual.saturating_mul(3).min(remaining.saturating_sub(LAG) / 2)
        });
        let unset = !self.infinite && self.depth.is_none() && self.nodes.is_none();
        self.time.into_iter().chain(on_clock).min().or(unset.then_some(DEFAULT_TIME))
    }

    /// The time for finding a forced way to a gain, which depth and nodes say nothing about.
    pub(crate) fn proof_time(&self) -> Duration {
        self.most_time().unwrap_or(if self.infinite { Duration::MAX } else { DEFAULT_TIME })
    }

    /// About how many bytes of remembered positions a search on one thread can fill.
    pub(crate) fn memory(&self) -> u64 {
        let by_time = self.most_time().map(|time| (time.as_secs_f64() * BYTES_A_SECOND) as u64);
        let by_nodes = self.nodes.map(|nodes| nodes.saturating_mul(BYTES_A_NODE));
        let by_depth = self.depth.map(|depth| 128 << depth.min(32));
        [by_time, by_nodes, by_depth].into_iter().flatten().min().unwrap_or(u64::MAX)
    }

    /// The time after which no deeper search is begun, to save the clock for later moves.
    pub(crate) fn usual_time(&self) -> Option<Duration> {
        let (remaining, increment) = self.clock?;
        Some((remaining.saturating_sub(LAG) / MOVES_AHEAD).saturating_add(increment) / 2)
    }
}

/// A flag that ends a search from another thread. Clones share it, and it stays raised.
#[derive(Clone, Debug, Default)]
pub struct Stop(Arc<AtomicBool>);

impl Stop {
    /// A flag that is not raised.
    pub fn new() -> Stop {
        Stop::default()
    }

    /// Makes every search that was given this flag return its best answer so far.
    pub fn stop(&self) {
        self.0.store(true, Ordering::Relaxed);
    }

    /// Whether the flag is raised.
    pub fn is_stopped(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}
