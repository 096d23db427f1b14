//! What the search measures scores and depth in.

/// What the mover gains from the stones still on the board, in hundredths of a stone. It leaves
/// the stores out, so that what is learnt about a board holds whatever has been captured.
pub(crate) type Gain = i32;
pub(crate) const STONE: Gain = 100;
pub(super) const INFINITE: Gain = 200 * STONE;
/// On a scale of odds, the score of a gain that is proven to be enough.
pub(super) const SURE: Gain = 2000;

/// How much further to search, in sixteenths of a ply.
pub(super) type Depth = i32;
pub(super) const PLY: Depth = 16;
/// The last iteration.
pub(super) const MAX_DEPTH: u8 = 60;
/// The longest line, however little its moves cost.
pub(super) const MAX_PLY: usize = 160;

/// The scores that matter to the caller: those above `alpha` and below `beta`.
#[derive(Clone, Copy)]
pub(super) struct Window {
    pub alpha: Gain,
    pub beta: Gain,
}

impl Window {
    /// The window that only asks whether a score is above `alpha`.
    pub fn above(alpha: Gain) -> Window {
        Window { alpha, beta: alpha + 1 }
    }
}
