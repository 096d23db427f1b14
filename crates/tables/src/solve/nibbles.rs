//! The cells of a [sketch](super::sketch).
//!
//! Each holds one line of a pair of columns, the first in the lower nibbles. A nibble is 8 less half
//! the gain, from 1 to 15. So as in [`super::code`], the best move is the largest child, and 0 is no
//! move.

use fearless_simd::{Simd, prelude::*, u8x64, u16x32};

use super::{
    code::{self, EVEN, Step},
    floors::Floors,
    grid::Cell,
    kernel::{NO_MOVE, Raise, fetch_past, load},
};

/// The byte that a nibble of 0 would stand for.
const BASE: u8 = EVEN - 4 * 8;

/// The children of the two columns of a pair, in the same pair of columns. The routes of the first
/// tile lead from the lower nibbles of both, and those of the second from the upper ones.
pub(super) struct Nibbles;

impl Raise for Nibbles {
    #[inline(always)]
    fn raise<S: Simd, const SECOND: bool>(best: u8x64<S>, [low, high]: [u8x64<S>; 2]) -> u8x64<S> {
        if SECOND { raise(best, low, high) } else { raise(best, up(low), up(high)) }
    }
}

/// Moves the lower nibbles up, and leaves anything in their place.
#[inline(always)]
fn up<S: Simd>(bytes: u8x64<S>) -> u8x64<S> {
    (bytes.bitcast::<u16x32<S>>() << 4).bitcast()
}

/// Raises the nibbles of `best` to the upper nibbles of `low` and of `high`.
#[inline(always)]
fn raise<S: Simd>(best: u8x64<S>, low: u8x64<S>, high: u8x64<S>) -> u8x64<S> {
    up(best).max(low) >> 4 | best.max(high) & 0xf0
}

/// What a board gets from its best child: 16 less each nibble, none of which is 0.
#[inline(always)]
fn from_child<S: Simd>(best: u8x64<S>) -> u8x64<S> {
    u8x64::splat(best.simd, 16) - best
}

/// The nibbles of some boards, one to a byte.
#[inline(always)]
fn cut_off<S: Simd>(bytes: u8x64<S>) -> u8x64<S> {
    (bytes.max(BASE + 4).min(BASE + 4 * 15) - BASE) >> 2
}

/// Fills in a pair from the live cells of its two columns. Where only one has the line, the boards
/// of the other have no parent, and are held still.
#[inline(always)]
pub(super) fn draw<S: Simd>(
    simd: S,
    columns: [(&[Cell], &Floors); 2],
    gains: &mut [Cell],
    offers: &mut [Cell],
) {
    let mut listed_before = [0; 2];
    for (line, (gains, offers)) in gains.iter_mut().zip(offers).enumerate() {
        let (mut now, mut least) = ([u8x64::splat(simd, 1); 2], [u8x64::splat(simd, 1); 2]);
        for (half, (cells, floors)) in columns.into_iter().enumerate() {
            let Some(cell) = cells.get(line) else { continue };
            fetch_past(cell);
            let Step { next, listed, .. } =
                code::advance(simd, &NO_MOVE, cell, floors, listed_before[half]);
            listed_before[half] += listed.count_ones() as usize;
            (now[half], least[half]) = (cut_off(load(simd, cell)), cut_off(next));
        }
        (now[0] | now[1] << 4).store_slice(gains);
        from_child(least[0] | least[1] << 4).store_slice(offers);
    }
    *gains.last_mut().expect("a column ends in a spare cell") = NO_MOVE;
}

/// Moves each board of a pair to the gain of its best child, and counts the bytes that change.
#[inline(always)]
pub(super) fn store<S: Simd>(
    simd: S,
    best: &mut [Cell],
    offers: &[Cell],
    gains: &mut [Cell],
) -> usize {
    let mut count = 0;
    for ((best, offers), gains) in best.iter_mut().zip(offers).zip(gains) {
        for cell in [&*best, offers, &*gains] {
            fetch_past(cell);
        }
        let offers = load(simd, offers);
        let next = from_child(raise(load(simd, best), up(offers), offers));
        count += (!next.simd_eq(load(simd, gains))).to_bitmask().count_ones() as usize;
        next.store_slice(gains);
        *best = NO_MOVE;
    }
    count
}

/// Moves the cells of a column to the gains in the nibbles at `shift`.
#[inline(always)]
pub(super) fn copy<S: Simd>(
    simd: S,
    gains: &[Cell],
    shift: u32,
    cells: &mut [Cell],
    floors: &Floors,
) {
    let mut listed_before = 0;
    for (gains, cell) in gains.iter().zip(cells) {
        for cell in [gains, &*cell] {
            fetch_past(cell);
        }
        let best = ((from_child(load(simd, gains)) >> shift & 15) << 2) + BASE;
        let Step { next, listed, .. } =
            code::advance(simd, &best.into(), cell, floors, listed_before);
        next.store_slice(cell);
        listed_before += listed.count_ones() as usize;
    }
}
