//! Turning a tile, so that each of its lanes becomes a cell.

use std::hint::black_box;

use fearless_simd::{Simd, prelude::*, u8x16, u8x32};

use super::{grid::Cell, scratch::Transposed};

/// The parts that a tile is transposed in.
pub(super) const STEPS: usize = 8;

/// Transposes one part of a tile, if `quarters` has a bit for any of its lanes.
#[inline(always)]
pub(super) fn step<'a, S: Simd>(
    simd: S,
    tile: impl Fn(usize) -> &'a Cell + Copy,
    quarters: u8,
    step: usize,
    to: &mut Transposed,
) {
    let (quarter, half) = (step / 2, step % 2);
    #[cfg(target_arch = "x86_64")]
    if let Some(avx512) = simd.level().as_avx512() {
        if quarter % 2 == half && quarters >> (quarter & 2) & 3 != 0 {
            x86::four_squares(avx512, tile, quarter / 2, half, to);
        }
        return;
    }
    if quarters >> quarter & 1 == 1 {
        two_squares(simd, tile, quarter, half, to);
    }
}

/// Transposes 16 lanes of 32 lines, as squares side by side.
#[inline(always)]
fn two_squares<'a, S: Simd>(
    simd: S,
    tile: impl Fn(usize) -> &'a Cell + Copy,
    quarter: usize,
    half: usize,
    to: &mut Transposed,
) {
    // Left to itself, the compiler loads all 16 rows first, and has no registers for that.
    let even = black_box(eight_rows(simd, tile, quarter, 32 * half));
    let odd = eight_rows(simd, tile, quarter, 32 * half + 1);
    for (pair, to) in to.0[16 * quarter..][..16].chunks_exact_mut(2).enumerate() {
        let (first, second) = even[pair].riffle(odd[pair]);
        first.store_slice(&mut to[0][32 * half..][..32]);
        second.store_slice(&mut to[1][32 * half..][..32]);
    }
}

/// Every other row of those squares, with all but the last shuffle.
#[inline(always)]
fn eight_rows<'a, S: Simd>(
    simd: S,
    tile: impl Fn(usize) -> &'a Cell,
    quarter: usize,
    first: usize,
) -> [u8x32<S>; 8] {
    let mut rows = [u8x32::splat(simd, 0); 8];
    for (place, row) in rows.iter_mut().enumerate() {
        let line = first + 2 * place;
        let upper = u8x16::from_slice(simd, &tile(line)[16 * quarter..][..16]);
        *row = upper.combine(u8x16::from_slice(simd, &tile(line + 16)[16 * quarter..][..16]));
    }
    shuffle(shuffle(shuffle(rows)))
}

/// A row of squares of 16 by 16 bytes, which lie side by side.
trait Squares: Copy {
    /// Interleaves two rows within each square.
    fn riffle(self, other: Self) -> (Self, Self);
}

/// Four perfect shuffles of the 256 bytes of a square transpose it.
#[inline(always)]
fn shuffle<V: Squares, const N: usize>(rows: [V; N]) -> [V; N] {
    let mut next = rows;
    for row in 0..N / 2 {
        (next[2 * row], next[2 * row + 1]) = rows[row].riffle(rows[row + N / 2]);
    }
    next
}

impl<S: Simd> Squares for u8x32<S> {
    #[inline(always)]
    fn riffle(self, other: Self) -> (Self, Self) {
        #[cfg(target_arch = "x86_64")]
        if let Some(avx2) = self.simd.level().as_avx2() {
            let [low, high] = x86::riffle_two(avx2, self.into(), other.into());
            return (low.simd_into(self.simd), high.simd_into(self.simd));
        }
        let ((a0, a1), (b0, b1)) = (self.split(), other.split());
        (a0.zip_low(b0).combine(a1.zip_low(b1)), a0.zip_high(b0).combine(a1.zip_high(b1)))
    }
}

/// AVX riffles all the squares of a row in one instruction, which has no portable name.
#[cfg(target_arch = "x86_64")]
mod x86 {
    use std::arch::x86_64::*;

    use fearless_simd::{Avx512, kernel, prelude::*, u8x32, u8x64};

    use super::{Cell, Squares, Transposed, shuffle};

    kernel!(
        #[inline(always)]
        pub fn riffle_two(avx2: Avx2, a: [u8; 32], b: [u8; 32]) -> [[u8; 32]; 2] {
            let [a, b]: [__m256i; 2] = [a, b].map(|v| u8x32::from_slice(avx2, &v).into());
            let low: u8x32<_> = _mm256_unpacklo_epi8(a, b).simd_into(avx2);
            let high: u8x32<_> = _mm256_unpackhi_epi8(a, b).simd_into(avx2);
            [low.into(), high.into()]
        }
    );

    kernel!(
        #[inline(always)]
        fn riffle_four(avx512: Avx512, a: __m512i, b: __m512i) -> [__m512i; 2] {
            [_mm512_unpacklo_epi8(a, b), _mm512_unpackhi_epi8(a, b)]
        }
    );

    kernel!(
        #[inline(always)]
        fn swap_middle(avx512: Avx512, row: __m512i) -> __m512i {
            _mm512_shuffle_i64x2::<0b11_01_10_00>(row, row)
        }
    );

    impl Squares for u8x64<Avx512> {
        #[inline(always)]
        fn riffle(self, other: Self) -> (Self, Self) {
            let [low, high] = riffle_four(self.simd, self.into(), other.into());
            (low.simd_into(self.simd), high.simd_into(self.simd))
        }
    }

    /// Transposes one half of the lanes in one half of the lines.
    #[inline(always)]
    pub fn four_squares<'a>(
        simd: Avx512,
        tile: impl Fn(usize) -> &'a Cell,
        lanes: usize,
        lines: usize,
        to: &mut Transposed,
    ) {
        let mut rows = [u8x64::splat(simd, 0); 16];
        for (line, row) in (32 * lines..).zip(&mut rows) {
            let upper = u8x32::from_slice(simd, &tile(line)[32 * lanes..][..32]);
            *row = upper.combine(u8x32::from_slice(simd, &tile(line + 16)[32 * lanes..][..32]));
        }
        for (lane, row) in (32 * lanes..).zip(shuffle(shuffle(shuffle(shuffle(rows))))) {
            let row: u8x64<_> = swap_middle(simd, row.into()).simd_into(simd);
            let (first, second) = row.split();
            first.store_slice(&mut to.0[lane][32 * lines..][..32]);
            second.store_slice(&mut to.0[lane + 16][32 * lines..][..32]);
        }
    }
}
