//! The second stage of a layer: sweep its [`Sketch`] if there is room for one, and then the layer
//! itself, until few boards change.

use super::{
    LayerReport, SolveError, Stage,
    floors::Floors,
    grid::{Cell, Grid, WIDTH},
    lines::Part,
    sketch::Sketch,
    solver::StageReport,
    sweep::{self, Swept},
    tail::Change,
    workers::{Job, Workers},
};

/// The sweeps end at one change in this many boards, when one more would cost as much as it spares
/// the tail.
pub(super) const BOARDS_PER_CHANGE: usize = 1200;

/// About how many sweeps a large layer's greater gains take. Those also settle what a sketch has left.
const LAST_SWEEPS: i32 = 7;
/// The least share of its changes that a late sweep leaves for the next.
const LEAST_RATE: f64 = 0.66;

pub(super) struct Sweeps<'a> {
    pub workers: &'a Workers,
    pub grid: &'a Grid,
    /// A guess at their number.
    pub expected: u32,
    pub layer: &'a mut LayerReport,
    pub report: StageReport<'a>,
}

impl Sweeps<'_> {
    /// Takes a layer from its first state most of the way to its small gains.
    pub fn sketch(
        &mut self,
        (cells, floors): (&mut [Cell], &[Vec<Floors>]),
        room: &mut [Cell],
    ) -> Result<(), SolveError> {
        let sketch =
            Sketch::new(self.workers, self.grid, (cells, floors), room, &|_| self.tell(0.0))?;
        let mut before = 0;
        loop {
            let swept = sketch.sweep(&|done| self.tell(done))?;
            self.count(&swept);
            // The first sweeps say little of the rate at which the changes will dwindle.
            let rate = (swept.changed as f64 / f64::max(before as f64, 1.0)).clamp(LEAST_RATE, 1.0);
            if swept.changed as f64 * rate.powi(LAST_SWEEPS) <= self.few() as f64 {
                return sketch.finish((cells, floors), &|_| self.tell(0.0));
            }
            before = swept.changed;
        }
    }

    /// Returns the changes of the last sweep.
    pub fn until_few(
        &mut self,
        (cells, floors): (&mut [Cell], &[Vec<Floors>]),
    ) -> Result<Vec<Vec<Change>>, SolveError> {
        let (live, mut listed) = (|job: &Job| Some(Part::all(job.column().live)), 0);
        loop {
            let report = |done| self.tell(done);
            let swept =
                sweep::run(self.workers, self.grid, (cells, floors), &live, listed, &report)?;
            self.count(&swept);
            if swept.changed <= listed {
                return Ok(swept.changes);
            }
            // Listing takes time, so it starts only when the next sweep may be the last.
            listed = if swept.changed <= self.few() * 3 / 2 { self.few() } else { 0 };
        }
    }

    fn few(&self) -> usize {
        self.grid.cells * WIDTH / BOARDS_PER_CHANGE
    }

    fn count(&mut self, swept: &Swept) {
        self.layer.sweeps += 1;
        self.layer.traffic += swept.traffic;
    }

    /// Reports the share of a sweep that is done.
    fn tell(&self, done: f64) -> Result<(), SolveError> {
        let (before, expected) = (self.layer.sweeps, self.expected.max(self.layer.sweeps + 1));
        (self.report)(Stage::Sweeps, (f64::from(before) + done) / f64::from(expected))
    }
}
