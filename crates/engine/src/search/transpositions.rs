//! The transposition table: what searches have found out about boards, shared between threads.

use std::{
    fmt,
    sync::atomic::{AtomicU64, Ordering::Relaxed},
};

use alemungula_rules::{Move, Rules};

use super::units::{Depth, Gain};

/// The entries that a board may go in, side by side in one cache line.
const BUCKET: usize = 4;
const AGES: u64 = 8;
/// glibc keeps freed blocks of up to 32 MB for the thread that used them, which adds up in a server.
/// So a table of `LARGE` words or more reserves `OWN_MAPPING`, and leaves the rest untouched.
const LARGE: usize = (1 << 20) / size_of::<AtomicU64>();
const OWN_MAPPING: usize = if cfg!(target_env = "gnu") { 33 * LARGE } else { LARGE };
/// The greatest depth that an entry can record.
const DEEPEST: Depth = 1023;
/// How much deeper an entry from an earlier search must be, to be kept before a fresh one.
const FRESHNESS: u64 = 32;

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
    pub depth: Depth,
    pub best: Move,
}

/// Each entry is one word, so threads never see half of one. From the low end it holds the gain
/// (14 bits), depth (10), move (3), bound (2), age (3) and the low half of the board's hash.
#[derive(Default)]
pub(crate) struct Transpositions {
    words: Vec<AtomicU64>,
    /// The words before the first one that begins a bucket's worth of a cache line.
    skipped: usize,
    buckets: usize,
    rules: Rules,
    age: u64,
}

impl Transpositions {
    /// Readies the table for one more search. It grows to `bytes`, and never shrinks.
    pub fn prepare(&mut self, rules: Rules, bytes: usize) -> &Transpositions {
        let mut words = bytes / size_of::<AtomicU64>();
        if self.words.len() < words || self.rules != rules {
            self.words = Vec::new();
            // Zeroed pages cost nothing until they are touched, so even a huge table is there at
            // once. If the system refuses, a smaller one still plays.
            while self.words.is_empty() {
                let reserved =
                    if words >= LARGE { words.max(OWN_MAPPING) } else { words.max(2 * BUCKET) };
                self.words = bytemuck::try_zeroed_vec(reserved).unwrap_or_default();
                self.words.truncate(words.max(2 * BUCKET));
                words /= 2;
            }
            self.skipped =
                self.words.as_ptr().align_offset(BUCKET * size_of::<AtomicU64>()) % BUCKET;
            // The same wherever the table lies, so that a search of so many nodes is repeatable.
            self.buckets = self.words.len() / BUCKET - 1;
        }
        self.rules = rules;
        self.age = (self.age + 1) % AGES;
        self
    }

    #[inline(always)]
    fn locate(&self, key: u64) -> (&[AtomicU64], u64) {
        let product = u128::from(key) * 0x9E37_79B9_7F4A_7C15;
        let hash = product as u64 ^ (product >> 64) as u64;
        let bucket = ((hash >> 32) * self.buckets as u64) >> 32;
        (&self.words[self.skipped + BUCKET * bucket as usize..][..BUCKET], hash << 32)
    }

    /// Starts to load the place of `key`, so that other work can hide the wait.
    #[inline]
    pub(super) fn prefetch(&self, key: u64) {
        prefetch_index::prefetch_index(self.locate(key).0, 0);
    }

    #[inline]
    pub(super) fn get(&self, key: u64) -> Option<Entry> {
        let (bucket, check) = self.locate(key);
        let word = bucket.iter().map(|slot| slot.load(Relaxed)).find(|w| (w ^ check) >> 32 == 0)?;
        let bound = match word >> 27 & 3 {
            1 => Bound::AtLeast,
            2 => Bound::AtMost,
            3 => Bound::Exactly,
            _ => return None,
        };
        Some(Entry {
            gain: Gain::from((word << 2) as i16 >> 2),
            bound,
            depth: (word >> 14) as Depth & DEEPEST,
            best: *Move::ALL.get((word >> 24 & 7) as usize)?,
        })
    }

    /// Stores `entry` over the same board's, or else over the oldest and shallowest.
    #[inline]
    pub(super) fn put(&self, key: u64, entry: Entry) {
        let (bucket, check) = self.locate(key);
        let worth = |slot: &&AtomicU64| {
            let word = slot.load(Relaxed);
            let freshness = if word >> 29 & 7 == self.age { FRESHNESS } else { 0 };
            if (word ^ check) >> 32 == 0 {
                0
            } else {
                1 + freshness + (word >> 14 & DEEPEST as u64)
            }
        };
        let word = check
            | self.age << 29
            | (entry.bound as u64) << 27
            | (entry.best.index() as u64) << 24
            | (entry.depth.clamp(0, DEEPEST) as u64) << 14
            | entry.gain as u64 & 0x3FFF;
        if let Some(slot) = bucket.iter().min_by_key(worth) {
            slot.store(word, Relaxed);
        }
    }
}

impl fmt::Debug for Transpositions {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Transpositions").field("buckets", &self.buckets).finish_non_exhaustive()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const KEY: u64 = 5;

    #[test]
    fn entries_come_back_as_stored() {
        let mut table = Transpositions::default();
        let table = table.prepare(Rules::Alemungula, 4096);
        assert_eq!(table.get(KEY), None);
        for (gain, bound, depth, best) in [
            (-5000, Bound::AtMost, DEEPEST, Move::Pass),
            (5000, Bound::AtLeast, 0, Move::A),
            (-1, Bound::Exactly, 77, Move::E),
        ] {
            let entry = Entry { gain, bound, depth, best };
            table.put(KEY, entry);
            assert_eq!(table.get(KEY), Some(entry));
        }
    }

    #[test]
    fn stays_within_its_size_and_forgets_the_other_rule_set() {
        let mut table = Transpositions::default();
        let entry = Entry { gain: 0, bound: Bound::Exactly, depth: 1, best: Move::A };
        table.prepare(Rules::Alemungula, 1 << 20).put(KEY, entry);
        assert_eq!(table.words.len() * size_of::<AtomicU64>(), 1 << 20);
        assert_eq!(table.prepare(Rules::Alemungula, 1 << 10).get(KEY), Some(entry));
        assert_eq!(table.prepare(Rules::UmElBagara, 1 << 20).get(KEY), None);
    }
}
