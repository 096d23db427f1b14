//! The inner loop: transpose a tile, and hand each of its lanes to the mover rows that lead there.

use fearless_simd::{Simd, dispatch, prelude::*, u8x64};

use super::{
    Vectors,
    columns::Shared,
    grid::{Cell, WIDTH},
    routes::{Route, Wanted},
    scratch::{Scratch, Transposed},
    transpose::{self, STEPS},
};
use crate::machine::{Ahead, prefetch};

/// The cell of children that a move does not have.
pub(super) const NO_MOVE: Cell = [0; WIDTH];

/// The cells of a later tile that are fetched with each step of a transposition. The others are
/// fetched one to a route, so that memory is never idle and never swamped.
const FETCHED_PER_STEP: usize = 4;

/// A tile in the layer or in its sketch.
#[derive(Clone, Copy)]
pub(super) struct Source<'a, 'b> {
    pub column: &'a Shared<'b>,
    pub lines: &'a [u32; WIDTH],
    pub wanted: Wanted<'a>,
}

#[inline(always)]
pub(super) fn load<S: Simd>(simd: S, cell: &Cell) -> u8x64<S> {
    u8x64::from_slice(simd, cell)
}

/// Prefetches for a walk down a column. The processor's own prefetcher stops at each page.
#[inline(always)]
pub(super) fn fetch_past(cell: &Cell) {
    const AHEAD: usize = 48;
    prefetch(std::ptr::from_ref(cell).wrapping_add(AHEAD).addr());
}

/// Raises the best child of each mover row with the children in a tile that is at hand.
#[inline(always)]
pub(super) fn spread<S: Simd>(
    simd: S,
    tile: &[Cell; WIDTH],
    wanted: Wanted,
    scratch: &mut Scratch,
) {
    let (best, transposed) = (&mut *scratch.best, &mut scratch.transposed);
    turn(simd, |line| &tile[line], wanted, best, &mut transposed[0], &mut Ahead::default());
    follow::<S, Bytes, false>(simd, wanted.routes, transposed, best, Ahead::default());
}

/// How the lanes of two transposed tiles raise a cell of best children.
pub(super) trait Raise {
    /// For a route of the first tile, or of the `SECOND`.
    fn raise<S: Simd, const SECOND: bool>(best: u8x64<S>, lanes: [u8x64<S>; 2]) -> u8x64<S>;
}

/// Tiles that have nothing to do with each other, at a byte a board.
pub(super) struct Bytes;

impl Raise for Bytes {
    #[inline(always)]
    fn raise<S: Simd, const SECOND: bool>(best: u8x64<S>, lanes: [u8x64<S>; 2]) -> u8x64<S> {
        best.max(lanes[usize::from(SECOND)])
    }
}

/// Takes in tiles two at a time, while it fetches the next two. It returns the bytes read.
pub(super) fn gather<'a, 'b: 'a, R: Raise>(
    vectors: Vectors,
    pairs: impl Iterator<Item = [Source<'a, 'b>; 2]>,
    scratch: &mut Scratch,
) -> usize {
    dispatch!(vectors.level, simd => gather_with::<_, R>(simd, pairs, scratch))
}

#[inline(always)]
fn gather_with<'a, 'b: 'a, S: Simd, R: Raise>(
    simd: S,
    mut pairs: impl Iterator<Item = [Source<'a, 'b>; 2]>,
    scratch: &mut Scratch,
) -> usize {
    let Some(mut pair) = pairs.next() else { return 0 };
    let (best, transposed) = (&mut *scratch.best, &mut scratch.transposed);
    let mut picks = [[pair[0].column.pick(pair[0].lines), pair[1].column.pick(pair[1].lines)]; 2];
    let mut round = 0;
    loop {
        let next = pairs.next();
        let [first, second] = next.as_ref().unwrap_or(&pair);
        picks[!round & 1] = [first.column.pick(first.lines), second.column.pick(second.lines)];
        let (now, later) = (&picks[round & 1], &picks[!round & 1]);
        let mut ahead = [first.column.ahead(&later[0]), second.column.ahead(&later[1])];
        for (half, Source { column, wanted, .. }) in pair.into_iter().enumerate() {
            let (to, ahead) = (&mut transposed[half], &mut ahead[half]);
            turn(simd, now[half].of(&column.read()), wanted, best, to, ahead);
        }
        let [first, second] = ahead;
        follow::<S, R, false>(simd, pair[0].wanted.routes, transposed, best, first);
        follow::<S, R, true>(simd, pair[1].wanted.routes, transposed, best, second);
        round += 1;
        let Some(next) = next else { return round * size_of_val(transposed) };
        pair = next;
    }
}

/// Transposes a tile, and meanwhile fetches the cells of `best` that its routes lead to.
#[inline(always)]
fn turn<'a, S: Simd>(
    simd: S,
    tile: impl Fn(usize) -> &'a Cell + Copy,
    wanted: Wanted,
    best: &[Cell],
    transposed: &mut Transposed,
    ahead: &mut Ahead,
) {
    let mut routes = wanted.routes.chunks(wanted.routes.len() / STEPS + 1);
    for step in 0..STEPS {
        (0..FETCHED_PER_STEP).for_each(|_| ahead.fetch_one());
        for route in routes.next().unwrap_or_default() {
            prefetch(best.as_ptr().wrapping_add(route.line()).addr());
        }
        transpose::step(simd, tile, wanted.quarters, step, transposed);
    }
}

#[inline(always)]
fn follow<S: Simd, R: Raise, const SECOND: bool>(
    simd: S,
    routes: &[Route],
    [first, second]: &[Transposed; 2],
    best: &mut [Cell],
    mut ahead: Ahead,
) {
    for route in routes {
        ahead.fetch_one();
        let lanes = [load(simd, &first.0[route.lane()]), load(simd, &second.0[route.lane()])];
        let best = &mut best[route.line()];
        R::raise::<S, SECOND>(load(simd, best), lanes).store_slice(best);
    }
    ahead.fetch_all();
}
