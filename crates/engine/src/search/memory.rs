//! The transposition table: what searches have found out about boards, shared between threads.

use std::{
    fmt,
    sync::atomic::{AtomicU64, Ordering::Relaxed},
};

use alemungula_rules::{Board, Move, Rules};

use super::Gain;

/// How a stored gain relates to the true result of its search.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub(super) enum Bound {
    AtLeast = 1,
    AtMost = 2,
    Exactly = 3,
}

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub(super) struct Entry {
    pub gain: Gain,
    pub bound: Bound,
    pub depth: u8,
    pub best: Move,
}

/// Each entry is one word, so threads never see half of one. From the low end it holds the gain
/// (16 bits), depth (8), move (3), bound (2), age (3) and the low half of the board's hash.
#[derive(Default)]
pub(crate) struct Memory {
    buckets: Vec<Bucket>,
    rules: Rules,
    age: u64,
}

#[derive(Default)]
#[repr(align(32))]
struct Bucket([AtomicU64; 4]);

const AGES: u64 = 8;

impl Memory {
    /// Readies the table for one more search.
    pub fn prepare(&mut self, rules: Rules, megabytes: usize) -> &Memory {
        let buckets = (megabytes.min(16) << 20) / size_of::<Bucket>();
        if self.buckets.len() != buckets || self.rules != rules {
            self.buckets.clear();
            self.buckets.resize_with(buckets, Bucket::default);
        }
        self.rules = rules;
        self.age = (self.age + 1) % AGES;
        self
    }

    #[inline]
    fn locate(&self, board: Board) -> (&Bucket, u64) {
        let product = u128::from(board.key()) * 0x9E37_79B9_7F4A_7C15;
        let hash = product as u64 ^ (product >> 64) as u64;
        let index = ((hash >> 32) * self.buckets.len() as u64) >> 32;
        (&self.buckets[index as usize], hash << 32)
    }

    #[inline]
    pub(super) fn get(&self, board: Board) -> Option<Entry> {
        let (bucket, check) = self.locate(board);
        let word =
            bucket.0.iter().map(|slot| slot.load(Relaxed)).find(|w| (w ^ check) >> 32 == 0)?;
        let bound = match word >> 27 & 3 {
            1 => Bound::AtLeast,
            2 => Bound::AtMost,
            3 => Bound::Exactly,
            _ => return None,
        };
        let best = *Move::ALL.get((word >> 24 & 7) as usize)?;
        Some(Entry { gain: (word as i16).into(), bound, depth: (word >> 16) as u8, best })
    }

    /// Stores `entry` over the same board's, or else over the oldest and shallowest.
    #[inline]
    pub(super) fn put(&self, board: Board, entry: Entry) {
        let (bucket, check) = self.locate(board);
        let worth = |slot: &&AtomicU64| match slot.load(Relaxed) {
            word if (word ^ check) >> 32 == 0 => 0,
            word if word >> 29 & 7 == self.age => 5 + (word >> 16 & 255),
            word => 1 + (word >> 16 & 255),
        };
        let word = check
            | self.age << 29
            | (entry.bound as u64) << 27
            | (entry.best.index() as u64) << 24
            | u64::from(entry.depth) << 16
            | u64::from(entry.gain as u16);
        if let Some(slot) = bucket.0.iter().min_by_key(worth) {
            slot.store(word, Relaxed);
        }
    }
}

impl fmt::Debug for Memory {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Memory").field("buckets", &self.buckets.len()).finish_non_exhaustive()
    }
}
