//! A small network, fitted to the solution, that judges a board at a glance.
//!
//! ```text
//! features of the board  ─ sum ─ WIDTH ─ products of pairs ─┐
//!                                                           ├─ HIDDEN ─ gain, spread, six moves
//! features of its mirror ─ sum ─ WIDTH ─ products of pairs ─┘
//! ```
//!
//! All arithmetic is in integers, so every processor gets the same answer.

pub mod features;

use alemungula_rules::Board;
use fearless_simd::{Level, dispatch, i16x16, i16x32, i32x8, i32x16, prelude::*};
use features::{FEATURES, SOWINGS};

/// Whether `board` is among the one in eight that are kept for measuring, and never fitted to.
/// They are also the test split of the Python package, so this must never change.
pub fn is_held_out(board: Board) -> bool {
    fastrand::Rng::with_seed(board.min(board.mirrored()).key()).u8(..8) == 0
}

/// The numbers that each feature adds to.
pub const WIDTH: usize = 96;
/// The units of the middle layer.
pub const HIDDEN: usize = 32;
/// The gain, the logarithm of its spread, and a logit for each sowing.
pub const OUTPUTS: usize = 2 + SOWINGS;

/// 1.0 in the sums of features. Its square fits 16 bits.
pub const SUM_UNIT: i16 = 128;
/// 1.0 in the weights of the later layers, which lie within [`LARGEST_WEIGHT`].
pub const WEIGHT_UNIT: i32 = 256;
/// Small enough that no sum of products leaves 32 bits.
pub const LARGEST_WEIGHT: i32 = 4;
const _: () = assert!(
    (WIDTH as i64 * LARGEST_WEIGHT as i64 + 64) * (SUM_UNIT as i64).pow(2) * (WEIGHT_UNIT as i64)
        < 1 << 31
);
/// 1.0 in the middle layer and in the biases.
pub const HIDDEN_UNIT: i32 = 512;
/// The most that a unit of the middle layer puts out.
pub const LARGEST_HIDDEN: i32 = 16;
/// The stones that a gain of 1.0 stands for.
pub const GAIN_STONES: i32 = 8;
/// 1.0 in a [`Prediction`]'s logarithms.
pub const LOG_UNIT: i32 = 64;

/// The start of a file of weights, with the format's version. Little-endian 16-bit numbers follow:
/// each feature's weights, then for either later layer its biases and each input's weights.
pub const HEADER: &[u8; 8] = b"ALMGNET1";

const LANES: usize = 16;

/// The network's opinion of a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Prediction {
    /// What the mover gains from the stones on the board, in hundredths of a stone.
    pub gain: i32,
    /// The natural logarithm of how many stones that is likely to be off by.
    pub log_spread: i32,
    /// For each sowing, the natural logarithm of its odds of being best, up to a shared constant.
    pub logits: [i32; SOWINGS],
}

#[derive(Clone, Copy)]
#[repr(align(64))]
struct Aligned<T>(T);

/// The weights, laid out for vector instructions.
pub struct Network {
    features: Vec<Aligned<[i16; WIDTH]>>,
    middle: Dense<{ HIDDEN / 8 }>,
    last: Dense<{ OUTPUTS / 8 }>,
    level: Level,
}

/// A layer with `8 * BLOCKS` outputs.
struct Dense<const BLOCKS: usize> {
    biases: [[i32; 8]; BLOCKS],
    /// For each pair of inputs and each output, the two weights side by side.
    pairs: Vec<Aligned<[[i16; LANES]; BLOCKS]>>,
}

impl Network {
    /// Reads a file of weights. `None` if it is of another version or shape.
    pub fn read(file: &[u8]) -> Option<Network> {
        let (numbers, _) = file.strip_prefix(HEADER)?.as_chunks();
        let numbers: Vec<i16> = numbers.iter().copied().map(i16::from_le_bytes).collect();
        let (features, rest) = numbers.split_at_checked(FEATURES * WIDTH)?;
        let (middle, last) = rest.split_at_checked((1 + WIDTH) * HIDDEN)?;
        (last.len() == (1 + HIDDEN) * OUTPUTS).then(|| Network {
            features: features.as_chunks().0.iter().copied().map(Aligned).collect(),
            middle: Dense::new(middle, i32::from(SUM_UNIT).pow(2)),
            last: Dense::new(last, HIDDEN_UNIT),
            level: Level::new(),
        })
    }

    /// Judges `board`, with the best vector instructions that this processor has.
    #[inline]
    pub fn predict(&self, board: Board) -> Prediction {
        dispatch!(self.level, simd => self.forward(simd, board))
    }

    #[inline(always)]
    fn forward<S: Simd>(&self, simd: S, board: Board) -> Prediction {
        let mut products = [[0; WIDTH / 2]; 2];
        for (view, products) in features::views(board).iter().zip(&mut products) {
            let mut sums = [i16x32::splat(simd, 0); WIDTH / LANES / 2];
            for &feature in view {
                let (weights, _) = self.features[usize::from(feature)].0.as_chunks();
                for (sum, weights) in sums.iter_mut().zip(weights) {
                    *sum += i16x32::load_array_ref(simd, weights);
                }
            }
            let ((a, b), (c, d), (e, f)) = (sums[0].split(), sums[1].split(), sums[2].split());
            let sums = [a, b, c, d, e, f];
            let (left, right) = sums.split_at(WIDTH / LANES / 2);
            for ((a, b), product) in left.iter().zip(right).zip(products.as_chunks_mut().0) {
                (a.max(0).min(SUM_UNIT) * b.max(0).min(SUM_UNIT)).store_array(product);
            }
        }

        const SHIFT: u32 = (SUM_UNIT as i32 * SUM_UNIT as i32 * WEIGHT_UNIT / HIDDEN_UNIT).ilog2();
        let sums = self.middle.apply(simd, products.as_flattened());
        let mut hidden = [0; HIDDEN];
        for (sums, hidden) in sums.as_chunks::<2>().0.iter().zip(hidden.as_chunks_mut().0) {
            let units = simd.saturating_narrow_i32x8(sums[0] >> SHIFT, sums[1] >> SHIFT);
            units.max(0).min((LARGEST_HIDDEN * HIDDEN_UNIT) as i16).store_array(hidden);
        }

        const UNIT: i32 = HIDDEN_UNIT * WEIGHT_UNIT;
        let [outputs] = self.last.apply(simd, &hidden);
        let [_, log_spread, logits @ ..] = (outputs >> (UNIT / LOG_UNIT).ilog2()).to_array();
        let gain = outputs[0] / WEIGHT_UNIT * (100 * GAIN_STONES) / HIDDEN_UNIT;
        Prediction { gain, log_spread, logits }
    }
}

impl<const BLOCKS: usize> Dense<BLOCKS> {
    /// From the biases and then each input's weights. An input of `input_unit` stands for 1.0.
    fn new(numbers: &[i16], input_unit: i32) -> Self {
        let outputs = 8 * BLOCKS;
        let (biases, weights) = numbers.split_at(outputs);
        let bias =
            |output: usize| i32::from(biases[output]) * (input_unit / HIDDEN_UNIT) * WEIGHT_UNIT;
        let interleave = |pair: &[i16]| {
            Aligned(std::array::from_fn(|block| {
                std::array::from_fn(|lane| pair[lane % 2 * outputs + 8 * block + lane / 2])
            }))
        };
        Dense {
            biases: std::array::from_fn(|block| std::array::from_fn(|lane| bias(8 * block + lane))),
            pairs: weights.chunks_exact(2 * outputs).map(interleave).collect(),
        }
    }

    #[inline(always)]
    fn apply<S: Simd>(&self, simd: S, inputs: &[i16]) -> [i32x8<S>; BLOCKS] {
        let mut sums = [i32x8::splat(simd, 0); BLOCKS];
        for (sum, biases) in sums.iter_mut().zip(&self.biases) {
            *sum = i32x8::load_array_ref(simd, biases);
        }
        let (pairs, _) = inputs.as_chunks::<2>();
        let pairs = pairs.iter().zip(&self.pairs[..pairs.len()]);
        // Two blocks at a time fill the widest vectors.
        if let [a, b, c, d] = &mut sums[..] {
            let mut wide = [a.combine(*b), c.combine(*d)];
            for (&pair, weights) in pairs {
                let pair: i16x32<S> = i32x16::splat(simd, bytemuck::cast(pair)).bitcast();
                for (sum, weights) in wide.iter_mut().zip(weights.0.as_flattened().as_chunks().0) {
                    *sum += simd
                        .pairwise_dot_product_i16x32(pair, i16x32::load_array_ref(simd, weights));
                }
            }
            ((*a, *b), (*c, *d)) = (wide[0].split(), wide[1].split());
            return sums;
        }
        for (&pair, weights) in pairs {
            let pair: i16x16<S> = i32x8::splat(simd, bytemuck::cast(pair)).bitcast();
            for (sum, weights) in sums.iter_mut().zip(&weights.0) {
                *sum +=
                    simd.pairwise_dot_product_i16x16(pair, i16x16::load_array_ref(simd, weights));
            }
        }
        sums
    }
}

#[cfg(test)]
mod tests {
    use alemungula_rules::Rules;

    use super::*;

    #[test]
    fn the_widest_and_the_plainest_instructions_agree() {
        let network = Network::read(include_bytes!("../../data/alemungula.weights")).unwrap();
        let mut rng = fastrand::Rng::with_seed(1);
        let mut board = Board::START;
        for _ in 0..1000 {
            let plainest = dispatch!(Level::baseline(), simd => network.forward(simd, board));
            assert_eq!(network.predict(board), plainest, "{board:?}");
            let mv = rng.choice(board.legal(Rules::Alemungula));
            board = mv.map_or(Board::START, |mv| board.play(mv).0);
        }
    }

    #[test]
    fn weights_of_another_version_or_size_are_refused() {
        let file = include_bytes!("../../data/alemungula.weights");
        assert!(Network::read(&file[..file.len() - 2]).is_none());
        assert!(Network::read(&[b"ALMGNET2", &file[HEADER.len()..]].concat()).is_none());
    }
}
