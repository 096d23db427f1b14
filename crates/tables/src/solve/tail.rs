//! The third stage of a layer: once few boards still change, update only their parents.
//!
//! Every step here is a cache miss, so changes go through in batches, and each step prefetches
//! what the next will read. That has a loop of its own, as the processor looks up the pages of
//! several addresses at once only if they come close together.
//!
//! A board with a symmetric row is kept twice. Its copies are updated as two boards, and either
//! may lag behind the other.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::{
    SolveError,
    code::{self, EVEN, GAIN},
    floors::{Floors, GROUP},
    gift::Sowings,
    grid::{Grid, Sought, Spot, WIDTH},
    node::Node,
    workers::{Report, Workers},
};
use crate::machine::prefetch;

/// The changes that a thread takes at a time.
const JOB: usize = 2048;
/// The changes whose memory is in flight together.
const BATCH: usize = 64;

/// A board whose gain has moved, with its byte before and after, in one word.
#[derive(Clone, Copy)]
pub(super) struct Change(u64);

impl Change {
    #[inline]
    pub fn new(spot: Spot, old: u8, new: u8) -> Change {
        let place = u64::from(spot.sum) << 40 | u64::from(spot.lane) << 20 | u64::from(spot.line);
        Change(place << 16 | u64::from(old & GAIN) << 8 | u64::from(new & GAIN))
    }

    #[inline]
    fn spot(self) -> Spot {
        let field = |shift: u32| (self.0 >> shift) as u32 & 0xf_ffff;
        Spot { sum: field(56) as u8, lane: field(36), line: field(16) }
    }

    /// The byte that this board offered its parents before, and the one that it offers now.
    #[inline]
    fn offers(self) -> (u8, u8) {
        (code::from_child((self.0 >> 8) as u8), code::from_child(self.0 as u8))
    }
}

/// Follows the changes of the last sweep until nothing moves.
pub(super) fn run(
    workers: &Workers,
    grid: &Grid,
    (words, floors): (&[AtomicU64], &[Vec<Floors>]),
    mut changes: Vec<Vec<Change>>,
    report: Report,
) -> Result<(), SolveError> {
    let tail = Tail { grid, sowings: &workers.sowings, words, floors };
    let first: usize = changes.iter().map(Vec::len).sum();
    loop {
        let jobs: Vec<&[Change]> = changes.iter().flat_map(|list| list.chunks(JOB)).collect();
        if jobs.is_empty() {
            return Ok(());
        }
        // The rounds shrink at a steady rate, so what is left is in proportion to this one.
        let done = 1.0 - changes.iter().map(Vec::len).sum::<usize>() as f64 / first as f64;
        let threads = workers.share(jobs.len(), |work: &mut Work, _, job| {
            jobs[job].chunks(BATCH).for_each(|batch| tail.follow(batch, work));
            report(done.max(0.0))
        })?;
        changes = threads.into_iter().map(|work| work.changes).collect();
    }
}

struct Tail<'a> {
    grid: &'a Grid,
    sowings: &'a Sowings,
    /// The bytes of the cells, eight at a time.
    words: &'a [AtomicU64],
    floors: &'a [Vec<Floors>],
}

/// A board that may follow a change.
#[derive(Clone, Copy)]
struct Parent {
    spot: Spot,
    offset: usize,
    /// Its place in [`Work::found`].
    found: u32,
    offers: (u8, u8),
}

/// One thread's lists. All but `changes` serve one batch.
#[derive(Default)]
struct Work {
    found: Vec<(Node, Sought, (u8, u8))>,
    parents: Vec<Parent>,
    /// The parents that lost a best move, each with its number of quiet moves.
    shaken: Vec<(Parent, usize)>,
    children: Vec<Sought>,
    offsets: Vec<usize>,
    changes: Vec<Change>,
}

impl Tail<'_> {
    fn follow(&self, batch: &[Change], work: &mut Work) {
        self.find_parents(batch, work);
        self.locate(work);
        self.offer(work);
        self.reconsider(work);
    }

    fn find_parents(&self, batch: &[Change], Work { found, .. }: &mut Work) {
        batch.iter().for_each(|change| self.grid.prefetch_rows(change.spot()));
        found.clear();
        for change in batch {
            let add = |parent| found.push((parent, self.grid.seek(parent), change.offers()));
            self.grid.node(change.spot()).parents(self.sowings, add);
        }
    }

    fn locate(&self, Work { found, parents, .. }: &mut Work) {
        for (found, &(node, sought, offers)) in (0..).zip(&*found) {
            let mut add = |spot| {
                if let (offset, true) = self.grid.offset(spot) {
                    parents.push(Parent { spot, offset, found, offers });
                }
            };
            let spot = self.grid.spot(sought);
            add(spot);
            if node.opponent.is_symmetric() | node.mover.is_symmetric() & node.bar.is_none() {
                let line = self.grid.section(spot.sum).lines.mirrored(spot.line as usize);
                add(Spot { line: line as u32, ..spot });
            }
        }
        parents.iter().for_each(|parent| self.prefetch(parent.offset));
    }

    /// A child that now offers a gain settles the matter. One that now offers a greater loss
    /// matters only if the parent's value rested on it.
    fn offer(&self, Work { found, parents, shaken, children, changes, .. }: &mut Work) {
        for parent in parents.drain(..) {
            let (byte, (old, new)) = (self.byte(parent.offset), parent.offers);
            if new < (byte & GAIN).min(EVEN) {
                changes.extend(
                    self.update(parent, |byte| (new < byte & GAIN).then_some(new | byte & !GAIN)),
                );
            } else if (old..new).contains(&(byte & GAIN)) & code::can_fall(byte) {
                let (nodes, count) = found[parent.found as usize].0.children(self.sowings);
                children.extend(nodes[..count].iter().map(|&child| self.grid.seek(child)));
                shaken.push((parent, count));
            }
        }
    }

    /// Works out each shaken parent anew from its floor and all its children.
    fn reconsider(&self, Work { shaken, children, offsets, changes, .. }: &mut Work) {
        let offset = |child| self.grid.offset(self.grid.spot(child)).0;
        offsets.extend(children.drain(..).map(offset));
        offsets.iter().for_each(|&offset| self.prefetch(offset));
        let mut bytes = offsets.drain(..).map(|offset| self.byte(offset));
        for (parent, moves) in shaken.drain(..) {
            let new = code::from_child(bytes.by_ref().take(moves).max().unwrap_or(0));
            changes.extend(self.update(parent, |byte| {
                let fallen = (code::can_fall(byte) && byte < new).then_some(new | byte & !GAIN)?;
                Some(if code::is_above_floor(byte) {
                    code::hold(fallen, self.listed(parent))
                } else {
                    fallen
                })
            }));
        }
    }

    /// The number that [`Floors`] has for a listed board.
    fn listed(&self, Parent { spot, offset, .. }: Parent) -> u8 {
        let (line, lane) = (spot.line as usize, spot.lane as usize);
        let floors = &self.floors[usize::from(spot.sum)][lane / WIDTH];
        let group = offset - line % GROUP * WIDTH - lane % WIDTH;
        let read = |word: &AtomicU64| u64::from_le(word.load(Relaxed));
        let own = read(&self.words[offset / 8]) & !(u64::MAX << (8 * (offset % 8)));
        floors.get(
            floors.before(line, self.words[group / 8..offset / 8].iter().map(read).chain([own])),
        )
    }

    #[inline]
    fn prefetch(&self, offset: usize) {
        prefetch(self.words.as_ptr().addr() + offset);
    }

    #[inline]
    fn byte(&self, offset: usize) -> u8 {
        byte_of(self.words[offset / 8].load(Relaxed), offset)
    }

    /// Replaces the byte of a board, if `rule` gives a new one for the one that it has now.
    #[inline]
    fn update(&self, parent: Parent, rule: impl Fn(u8) -> Option<u8>) -> Option<Change> {
        let (offset, mut new) = (parent.offset, 0);
        let replace = |word: u64| {
            let old = byte_of(word, offset);
            new = rule(old)?;
            Some(word ^ (u64::from(old ^ new) << (8 * (offset % 8))).to_le())
        };
        let old = self.words[offset / 8].fetch_update(Relaxed, Relaxed, replace).ok()?;
        Some(Change::new(parent.spot, byte_of(old, offset), new))
    }
}

#[inline]
fn byte_of(word: u64, offset: usize) -> u8 {
    (u64::from_le(word) >> (8 * (offset % 8))) as u8
}
