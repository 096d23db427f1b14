//! What every stage of a layer works with: the threads, their scratch space and the routes.

use std::{
    io,
    sync::{
        Mutex,
        atomic::{AtomicUsize, Ordering::Relaxed},
    },
};

use alemungula_rules::Rules;
use rayon::{ThreadPool, ThreadPoolBuilder, prelude::*};

use super::{
    SolveError, Vectors,
    gift::{Gift, Sowings},
    grid::{Column, Grid, Section, WIDTH, Walk},
    lines::Lines,
    routes::Routes,
    scratch::Scratch,
};
use crate::{lock, machine::Buffer, order::Order, row::Row};

/// Takes the share of a stage that is done, and fails if the solve should stop.
pub(super) type Report<'a> = &'a (dyn Fn(f64) -> Result<(), SolveError> + Sync);

/// One column to work on.
pub(super) struct Job<'a> {
    pub grid: &'a Grid,
    pub section: &'a Section,
    pub routes: &'a Routes,
    pub sum: u8,
    pub column: usize,
    /// The column's opposing rows.
    pub lanes: &'static [Row],
}

impl Job<'_> {
    /// Another column of the same section.
    pub fn beside(&self, column: usize) -> Self {
        Job { column, lanes: self.section.lanes(column), ..*self }
    }

    pub fn column(&self) -> Column {
        self.section.columns[self.column]
    }

    /// The stones in the opposing rows once they have this gift.
    #[inline]
    pub fn sum_after(&self, gift: &Gift) -> u8 {
        self.grid.stones - self.sum + gift.stones.sum()
    }
}

pub(super) struct Workers {
    pub pool: ThreadPool,
    pub vectors: Vectors,
    pub sowings: Sowings,
    /// By the stones in the mover's row.
    routes: Vec<Routes>,
    buffers: Vec<Mutex<Buffer>>,
}

impl Workers {
    /// Workers for layers of at most `stones`.
    pub fn new(
        sowings: Sowings,
        stones: u8,
        threads: usize,
        vectors: Vectors,
    ) -> io::Result<Workers> {
        let buffer = |_| Buffer::new(Workers::scratch_bytes(sowings.rules, stones)).map(Mutex::new);
        Ok(Workers {
            pool: ThreadPoolBuilder::new()
                .num_threads(threads)
                .build()
                .map_err(io::Error::other)?,
            vectors,
            routes: Vec::new(),
            buffers: (0..threads).map(buffer).collect::<io::Result<_>>()?,
            sowings,
        })
    }

    pub fn scratch_bytes(rules: Rules, stones: u8) -> usize {
        Lines::total(stones, rules) * WIDTH
    }

    /// Works out the routes that the layer of `stones` adds.
    pub fn prepare(&mut self, stones: u8) {
        let sums = (self.routes.len() as u8..=stones).into_par_iter().with_max_len(1);
        let routes = self.pool.install(|| {
            sums.clone().for_each(|sum| _ = Order::of(sum));
            sums.map(|sum| Routes::new(sum, &self.sowings)).collect::<Vec<_>>()
        });
        self.routes.extend(routes);
    }

    /// Works on every column, and returns the state of each thread.
    pub fn columns<T: Default + Send>(
        &self,
        grid: &Grid,
        walk: Walk,
        report: Report,
        work: impl Fn(&mut T, &mut Scratch, &Job) -> Result<(), SolveError> + Sync,
    ) -> Result<Vec<T>, SolveError> {
        let (columns, done) = (grid.columns(walk), AtomicUsize::new(0));
        self.share(columns.len(), |state, scratch, job| {
            let (sum, column) = columns[job];
            let (section, routes) = (grid.section(sum), &self.routes[usize::from(sum)]);
            report(
                done.fetch_add(section.cells(column).len(), Relaxed) as f64 / grid.cells as f64,
            )?;
            work(
                state,
                scratch,
                &Job { grid, section, routes, sum, column, lanes: section.lanes(column) },
            )
        })
    }

    /// Runs jobs `0..jobs`, started in that order, and returns the state of each thread.
    pub fn share<T: Default + Send>(
        &self,
        jobs: usize,
        work: impl Fn(&mut T, &mut Scratch, usize) -> Result<(), SolveError> + Sync,
    ) -> Result<Vec<T>, SolveError> {
        let next = AtomicUsize::new(0);
        let results = self.pool.broadcast(|thread| {
            let mut buffer = lock(&self.buffers[thread.index()]);
            let mut scratch = Scratch::new(buffer.chunks());
            let mut state = T::default();
            loop {
                match next.fetch_add(1, Relaxed) {
                    job if job < jobs => work(&mut state, &mut scratch, job)
                        .inspect_err(|_| next.store(jobs, Relaxed))?,
                    _ => return Ok(state),
                }
            }
        });
        results.into_iter().collect()
    }
}
