//! The first stage of a layer: what each board gets by capturing, or because the game is over.
//!
//! A capture reads the same tiles as a quiet move. Only its lines come from a smaller layer.

use std::sync::OnceLock;

use fearless_simd::{Simd, dispatch};

use super::{
    SolveError, code,
    columns::Columns,
    floors::{Floors, GROUP},
    gift::Landing,
    grid::{Cell, Grid, WIDTH, Walk},
    kernel::{self, NO_MOVE},
    lines::Part,
    node::Node,
    recent::Recent,
    scratch::Scratch,
    workers::{Job, Report, Workers},
};
use crate::{Layer, TableError, Tables, blocks::Blocks, machine::prefetch, order::Order};

/// The layers that captures lead to.
#[derive(Clone, Copy)]
pub(super) struct Smaller<'a> {
    pub tables: &'a Tables,
    pub recent: &'a Recent,
}

#[derive(Default)]
struct Work {
    listed: Vec<u8>,
    starts: Vec<u32>,
}

/// Gives every cell its first state, and returns the floors by section and column.
pub(super) fn run(
    workers: &Workers,
    grid: &Grid,
    smaller: Smaller,
    cells: &mut [Cell],
    report: Report,
) -> Result<Vec<Vec<Floors>>, SolveError> {
    let columns = Columns::new(grid.split(cells));
    let floors: Vec<Vec<_>> = (grid.sections.iter())
        .map(|section| section.columns.iter().map(|_| OnceLock::new()).collect())
        .collect();
    workers.columns(grid, Walk::Up, report, |work: &mut Work, scratch, job| {
        let cells = &mut **columns.get(job.sum, job.column).write();
        let (spare, cells) = cells.split_last_mut().expect("a column ends in a spare cell");
        *spare = NO_MOVE;
        let Work { listed, starts } = work;
        gather(workers, job, Part::all(job.column().stored), smaller, scratch)?;
        dispatch!(workers.vectors.level, simd => {
            for (line, (best, cell)) in scratch.best.iter_mut().zip(cells).enumerate() {
                if line % GROUP == 0 {
                    starts.push(listed.len() as u32);
                }
                *cell = code::start(simd, best, listed);
                *best = NO_MOVE;
            }
        });
        floors[usize::from(job.sum)][job.column].get_or_init(|| Floors::new(listed, starts));
        listed.clear();
        starts.clear();
        Ok(())
    })?;
    let section = |columns: Vec<_>| columns.into_iter().flat_map(OnceLock::into_inner).collect();
    Ok(floors.into_iter().map(section).collect())
}

/// Raises the best child of each board on the lines of `part` to what captures and the end give.
pub(super) fn gather(
    workers: &Workers,
    job: &Job,
    part: Part,
    smaller: Smaller,
    scratch: &mut Scratch,
) -> Result<(), TableError> {
    if job.column == 0 {
        read_ahead(smaller, job.grid.stones, job.sum)?;
    }
    dispatch!(workers.vectors.level, simd => capture(simd, job, part, smaller, scratch))?;
    let lines = part.range(|tier| job.section.lines.count(tier));
    for &(line, mover, bar) in job.routes.stuck.iter().filter(|stuck| lines.contains(&stuck.0)) {
        for (best, &opponent) in scratch.best[line].iter_mut().zip(job.lanes) {
            let board = Node { mover, opponent, bar }.board();
            if let Some(board) =
                board.filter(|board| board.legal(smaller.tables.rules()).is_empty())
            {
                *best = code::giving(board.row_margin().0 as u8);
            }
        }
    }
    Ok(())
}

/// Reads, in order, the sections that mover rows of `sum` stones are the first to lead to. Captures
/// jump about in them, which would take hours if they were not in the system's file cache.
fn read_ahead(smaller: Smaller, stones: u8, sum: u8) -> Result<(), TableError> {
    const LARGEST_CAPTURE: u8 = 20;
    let is_read = |smaller_stones: u8| {
        smaller_stones + LARGEST_CAPTURE >= stones && smaller.recent.get(smaller_stones).is_none()
    };
    for layer in smaller.tables.layers().iter().filter(|layer| is_read(layer.stones())) {
        // A capturing move gives at least one stone away.
        if let Some(section) = (layer.stones() + 1).checked_sub(sum).filter(|_| sum > 0) {
            layer.check_places(layer.index().with_empty_hole(section))?;
        }
    }
    Ok(())
}

/// An opposing row that a gift captures from.
struct Victim<'a> {
    lane: usize,
    captured: u8,
    /// The line of the children, and its mirror image.
    lines: [Line<'a>; 2],
}

/// The gains of one line of a smaller layer.
enum Line<'a> {
    /// The board is left empty.
    Empty,
    Unpacked(&'a [u8]),
    /// With its first place, and a guess at its slot among the thread's blocks.
    Packed(&'a Layer, u64, usize),
}

impl<'a> Victim<'a> {
    fn new(job: &Job, smaller: Smaller<'a>, lane: usize, landing: Landing) -> Option<Victim<'a>> {
        let Landing::Capture(row, captured) = landing else { return None };
        let (stones, number) = (job.grid.stones - captured, Order::of(row.sum()).line(row));
        let lines = [number, number ^ 1].map(|number| {
            let Some(layer) = smaller.tables.layer(stones) else { return Line::Empty };
            let start = layer.index().line_start(row.sum(), number);
            match smaller.recent.get(stones) {
                Some(unpacked) => Line::Unpacked(unpacked.from(row.sum(), start)),
                None => Line::Packed(layer, start, 0),
            }
        });
        Some(Victim { lane, captured, lines })
    }
}

impl Line<'_> {
    #[inline(always)]
    fn read(&mut self, column: usize, blocks: &mut Blocks) -> Result<Cell, TableError> {
        match self {
            Line::Empty => Ok([0; WIDTH]),
            Line::Unpacked(values) => {
                prefetch(values.as_ptr().addr() + (column + 4) * WIDTH);
                Ok(values.as_chunks().0[column])
            }
            Line::Packed(layer, start, slot) => {
                blocks.read(layer, *start + (column * WIDTH) as u64, slot)
            }
        }
    }
}

#[inline(always)]
fn capture<S: Simd>(
    simd: S,
    job: &Job,
    part: Part,
    smaller: Smaller,
    scratch: &mut Scratch,
) -> Result<(), TableError> {
    let mut victims = Vec::new();
    for (gift, tiles) in job.routes.gifts.iter().filter(|(gift, _)| gift.can_capture()) {
        victims.clear();
        let landings = job.lanes.iter().map(|&row| gift.land(row)).enumerate();
        victims.extend(
            landings.filter_map(|(lane, landing)| Victim::new(job, smaller, lane, landing)),
        );
        if victims.is_empty() {
            continue;
        }
        let mut children = [NO_MOVE; WIDTH];
        for tile in tiles.iter().map(|&tile| &job.routes.tiles[tile as usize]) {
            let Some(wanted) = job.routes.wanted(tile, part) else { continue };
            for victim in &mut victims {
                let line = &mut victim.lines[usize::from(tile.mirrored)];
                let gains = line.read(tile.column.into(), &mut scratch.blocks)?;
                for (child, gain) in children[victim.lane].iter_mut().zip(gains) {
                    *child = code::giving(victim.captured.wrapping_sub(gain));
                }
            }
            kernel::spread(simd, &children, wanted, scratch);
        }
    }
    Ok(())
}
