//! How far a review believes its searches, in each rule set.
//!
//! These were fitted to the solution, so that the chances come true as often as they say. Draws are
//! far more common in Um el Bagara.

use alemungula_rules::Rules;

pub(super) struct Calibration {
    /// The usual error of a first look, in stones.
    pub error: f32,
    /// A first look's weight for a border, against 1 for another margin.
    pub border: f32,
    /// The same for a border that is an equal split of the board, where an unsure search drifts.
    pub equal_split: f32,
    /// How quickly the odds grow with the leaning of a search against a border.
    pub sharpness: f32,
    /// That search's weight for the border itself, against 1 for either side if it leans to neither.
    pub level: f32,
    /// The least gap near a draw that is marked, in hundredths of a stone. An estimate is a mean of
    /// margins, so 20 is one chance in twenty of a win turned into a loss. It is set where about as
    /// large a share of perfect moves is marked, as of changes of result is missed.
    pub least_doubt: i16,
}

impl Calibration {
    pub fn of(rules: Rules) -> Calibration {
        match rules {
            Rules::Alemungula => Calibration {
                error: 0.75,
                border: 1.0,
                equal_split: 0.07,
                sharpness: 4.2,
                level: 1.3,
                least_doubt: 18,
            },
            Rules::UmElBagara => Calibration {
                error: 0.58,
                border: 0.18,
                equal_split: 0.15,
                sharpness: 5.5,
                level: 8.0,
                least_doubt: 36,
            },
        }
    }
}
