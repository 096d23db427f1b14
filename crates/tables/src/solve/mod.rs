//! The solver.
//!
//! A capture leads to a smaller layer, so layers are solved from small to large. Within one, every
//! gain starts at 0 and `gain = max over moves (captured − gain of the child)` is repeated until
//! nothing changes. What stays 0 through endless play is the equal split.
//!
//! [`solver`] takes a layer through [`captures`], [`sweeps`], [`tail`], [`census`] and [`pack`].
//! To follow them, read [`gift`], [`grid`], [`lines`], [`routes`] and [`code`] first.

mod captures;
mod census;
mod code;
mod columns;
mod error;
mod experiment;
mod floors;
mod folder;
mod gift;
mod grid;
mod in_order;
mod kernel;
mod lines;
mod nibbles;
mod node;
mod pack;
mod progress;
mod quiet;
mod recent;
mod resources;
mod routes;
mod scratch;
mod sketch;
mod solver;
mod spare;
mod sweep;
mod sweeps;
mod tail;
mod transpose;
mod vectors;
mod workers;

use std::{
    path::{Path, PathBuf},
    sync::{Arc, atomic::AtomicBool},
};

use alemungula_rules::{Rules, STONES};
pub use error::SolveError;
pub use experiment::SkippedHole;
pub use progress::{LayerReport, Progress, Stage};
pub use vectors::Vectors;

pub(crate) use self::folder::Folder;
use self::{
    gift::{Lap, Sowings},
    progress::{Listener, Monitor},
    resources::Resources,
    solver::Solver,
    spare::Spare,
};
use crate::{FileSource, Layer, Resident, Source, TableError, TableFile, Tables, index, machine};

/// The settings of a solve. See [`Tables`] for an example.
#[derive(Clone, Debug)]
pub struct Solve {
    data: PathBuf,
    rules: Rules,
    stones: u8,
    threads: Option<usize>,
    memory: u64,
    vectors: Vectors,
}

impl Solve {
    /// The most threads that a solve starts.
    pub const MAX_THREADS: usize = machine::MAX_THREADS;

    /// A solve of the whole game into a data folder, on as many cores as there is memory for.
    pub fn new(data: impl AsRef<Path>, rules: Rules) -> Solve {
        let data = data.as_ref().to_owned();
        Solve {
            data,
            rules,
            stones: STONES,
            threads: None,
            memory: u64::MAX,
            vectors: Vectors::default(),
        }
    }

    /// Goes only up to this many stones on the board.
    pub fn stones(self, stones: u8) -> Solve {
        Solve { stones, ..self }
    }

    /// Uses this many threads, from 1 to [`Solve::MAX_THREADS`].
    pub fn threads(self, threads: usize) -> Solve {
        Solve { threads: Some(threads.clamp(1, Solve::MAX_THREADS)), ..self }
    }

    /// Takes at most this many bytes of memory, however much is free.
    pub fn memory(self, bytes: u64) -> Solve {
        Solve { memory: bytes, ..self }
    }

    /// Uses these vector instructions rather than the widest.
    pub fn vectors(self, vectors: Vectors) -> Solve {
        Solve { vectors, ..self }
    }

    /// Finds out what is left to do, and refuses if the machine has no room for it. This writes
    /// nothing, and reads only the ends of the files that are there.
    pub fn plan(self) -> Result<Plan, SolveError> {
        let (data, rules) = (self.data.clone(), self.rules);
        // A running solve may be what has taken the room, and is then the cause to name.
        self.plan_with(|_| Ok(Ok(())))
            .or_else(|error| Folder::ensure_idle(&data, rules).and(Err(error)))
    }

    /// `check` may find a fault in a layer that opens.
    fn plan_with(
        self,
        check: impl Fn(&Layer) -> Result<Result<(), TableError>, SolveError>,
    ) -> Result<Plan, SolveError> {
        let mut layers = Vec::new();
        for stones in index::layers(self.stones) {
            let fault = match self.open(stones) {
                Ok(layer) => check(&layer)?.err(),
                Err(error) => Some(error),
            };
            match fault {
                None => {}
                Some(error) if error.is_missing() || error.is_repairable() => layers.push(stones),
                Some(error) => return Err(error.into()),
            }
        }
        let free = Resources::free(&self.data, self.rules);
        let allowed = Resources { memory: free.memory.min(self.memory), ..free };
        let threads = self
            .threads
            .unwrap_or_else(|| allowed.most_threads(self.rules, &layers, machine::cores()));
        let Resources { memory, disk } =
            allowed.admit(self.rules, &layers, threads).map_err(|error| match error {
                SolveError::Memory { needed, free: cap, fits } if cap < free.memory => {
                    SolveError::Capped { needed, cap, fits }
                }
                error => error,
            })?;
        let memory = allowed.with_spare(self.rules, memory, &layers);
        let boards = layers.iter().map(|&stones| index::boards(stones)).sum();
        Ok(Plan { layers, boards, memory, disk, threads, solve: self })
    }

    fn file(&self, stones: u8) -> TableFile {
        TableFile { rules: self.rules, stones }
    }

    fn open(&self, stones: u8) -> Result<Layer, TableError> {
        let source: Arc<dyn Source> = Arc::new(FileSource::new(&self.data));
        Layer::open(&source, self.file(stones))
    }
}

/// A solve that the machine has room for, and what it will take.
#[derive(Clone, Debug)]
pub struct Plan {
    /// The layers that are missing or plainly damaged.
    pub layers: Vec<u8>,
    /// The boards in those layers, mirror images counted apart. The time is in proportion.
    pub boards: u64,
    /// The most bytes of memory that solving them takes. If there is plenty, it takes more than it
    /// needs, to be faster.
    pub memory: u64,
    /// The most bytes of disk that they take.
    pub disk: u64,
    /// The threads that it uses.
    pub threads: usize,
    solve: Solve,
}

impl Plan {
    /// Checks the layers that are there, and solves each one that is missing or damaged.
    ///
    /// It calls `progress` about ten times a second and after each layer, and soon returns
    /// [`SolveError::Stopped`] once `stop` is set. However it ends, even by a kill, the next solve
    /// goes on from the last finished layer.
    pub fn run(
        self,
        stop: &AtomicBool,
        mut progress: impl FnMut(Progress) + Send,
    ) -> Result<(), SolveError> {
        self.run_with(stop, &mut progress)
    }

    fn run_with<'a>(self, stop: &'a AtomicBool, progress: Listener<'a>) -> Result<(), SolveError> {
        let folder = Folder::lock(&self.solve.data, self.solve.rules)?;
        let mut monitor = Monitor::new(stop, progress);
        let promised = self.memory;
        let Plan { layers, memory, threads, solve, .. } = self.solve.plan_with(|layer| {
            monitor.report(layer.stones(), Stage::Checking, 0.0)?;
            Ok(layer.check())
        })?;
        let Some(&largest) = layers.last() else { return Ok(()) };

        monitor.begin(&layers);
        let sowings = Sowings::new(solve.rules, Lap::Sows);
        let spare = Spare::new(solve.rules, &layers, threads, memory.min(promised));
        let mut solver = Solver::new(sowings, largest, threads, solve.vectors, spare)?;
        let mut smaller = Tables::empty(solve.rules);
        for stones in index::layers(largest) {
            if layers.contains(&stones) {
                let report = |stage, done| monitor.report(stones, stage, done);
                let fill = |write: &mut pack::Sink| solver.next_layer(&smaller, write, &report);
                monitor.finished(folder.store(&solve.file(stones).in_folder(&solve.data), fill)?);
            }
            smaller.layers.push(solve.open(stones)?);
        }
        Ok(())
    }
}

impl Resident {
    /// Solves the layers of at most `stones` on all cores, with no folder and no files.
    ///
    /// # Panics
    ///
    /// If memory runs out; see [`Resident::memory`].
    pub fn solve(rules: Rules, stones: u8) -> Resident {
        small(rules, stones).resident(stones).expect("a layer in memory stays as it was written")
    }
}

pub(crate) fn small(rules: Rules, stones: u8) -> Tables {
    solver::in_memory(Sowings::new(rules, Lap::Sows), stones, &mut drop)
        .expect("there is memory for the solve")
}
