//! A board's state in twelve bits: one byte, and half of a byte in its cell's [`Floors`].
//!
//! The byte is `64 − gain`, which is what the board is worth to the player who moves into it. So
//! the best move is the largest byte among the children, and 0 can stand for no move.
//!
//! Captures and finished games are worked out once, and give a *floor* under the gain. A gain only
//! ever moves away from 0, so a floor above 0 is kept as the gain itself. A floor below 0 needs
//! five bits: the lowest is bit 0 of the byte, which an even gain leaves free.

use fearless_simd::{Simd, prelude::*, u8x32};

use super::grid::{Cell, Floors, WIDTH};

/// The byte of a gain of 0. Lower bytes are gains for the mover.
pub(super) const EVEN: u8 = 64;
/// The bits of a byte that hold the gain.
pub(super) const GAIN: u8 = !1;

/// The byte of a gain, or the gain of a byte, as the files have it.
#[inline]
pub(super) fn flip(byte: u8) -> u8 {
    EVEN.wrapping_sub(byte & GAIN)
}

/// The byte that a board gets from a child with this byte.
#[inline]
pub(super) fn from_child(byte: u8) -> u8 {
    2 * EVEN - (byte & GAIN)
}

/// The largest byte that the floor allows the board at `offset`.
#[inline]
pub(super) fn ceiling(byte: u8, floors: &[Floors], offset: usize) -> u8 {
    let shared = floors[offset / WIDTH][offset % (WIDTH / 2)];
    let nibble = if offset % WIDTH < WIDTH / 2 { shared & 15 } else { shared >> 4 };
    EVEN + 4 * nibble + 2 * (byte & 1)
}

/// The first state of a cell, from the best that captures and the end of the game offer.
#[inline(always)]
pub(super) fn start<S: Simd>(simd: S, best: &Cell, cell: &mut Cell, floors: &mut Floors) {
    let mut shared = u8x32::splat(simd, 0);
    for half in 0..2 {
        let lanes = 32 * half..32 * half + 32;
        let byte = u8x32::splat(simd, 2 * EVEN) - u8x32::from_slice(simd, &best[lanes.clone()]);
        let floor = (byte.max(EVEN).min(2 * EVEN - 2) - EVEN) >> 1;
        (byte.min(EVEN) | floor & 1).store_slice(&mut cell[lanes]);
        shared |= (floor >> 1) << (4 * half as u32);
    }
    shared.store_slice(floors);
}

/// The next state of a cell, from the best of its quiet moves, and a bit for each lane that changed.
#[inline(always)]
pub(super) fn advance<S: Simd>(simd: S, best: &Cell, cell: &Cell, floors: &Floors) -> (Cell, u64) {
    let shared = u8x32::from_slice(simd, floors);
    let (mut next, mut same) = ([0; WIDTH], 0);
    for (half, quadrupled) in [shared << 2, shared >> 2].into_iter().enumerate() {
        let lanes = 32 * half..32 * half + 32;
        let old = u8x32::from_slice(simd, &cell[lanes.clone()]);
        let low = old & 1;
        let floor = (quadrupled & 0b11_1100) + low + low + EVEN;
        let ceiling = old.simd_lt(EVEN).select(old & GAIN, floor);
        let moved =
            u8x32::splat(simd, 2 * EVEN) - (u8x32::from_slice(simd, &best[lanes.clone()]) & GAIN);
        let new = moved.min(ceiling) | low;
        new.store_slice(&mut next[lanes]);
        same |= new.simd_eq(old).to_bitmask() << (32 * half);
    }
    (next, !same)
}
