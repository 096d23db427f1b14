//! All that pairing needs to know. Entrants are named by their places in the list of entrants.

use alemungula_rules::Side;

use super::{Bye, Pairing};

pub struct Field {
    /// Those who have not withdrawn, by points and then by seed.
    pub active: Vec<usize>,
    pub pasts: Vec<Past>,
}

/// What one entrant has done so far.
#[derive(Clone)]
pub struct Past {
    pub half_points: i32,
    /// Games as South, less games as North.
    pub balance: i32,
    pub last_side: Option<Side>,
    pub byes: u32,
    /// In how many rounds they were paired with each entrant.
    pub meetings: Vec<u32>,
}

impl Field {
    /// For entrants with these points, after rounds in which each pair played so many `games`.
    pub fn new(
        points: Vec<f64>,
        mut active: Vec<usize>,
        (pairings, games): (&[Pairing], usize),
        byes: &[Bye],
    ) -> Field {
        let count = points.len();
        let fresh = |points: f64| Past {
            half_points: (2.0 * points) as i32,
            balance: 0,
            last_side: None,
            byes: 0,
            meetings: vec![0; count],
        };
        let mut pasts: Vec<_> = points.into_iter().map(fresh).collect();
        for (index, pairing) in pairings.iter().enumerate() {
            for side in Side::ALL {
                let past = &mut pasts[pairing.sides[side.index()]];
                past.balance += if side == Side::South { 1 } else { -1 };
                past.last_side = Some(side);
                let is_first_game = index % games == 0;
                past.meetings[pairing.sides[(!side).index()]] += u32::from(is_first_game);
            }
        }
        byes.iter().for_each(|bye| pasts[bye.entrant].byes += 1);
        tiny_sort::stable::sort_by_key(&mut active, |&place| -pasts[place].half_points);
        Field { active, pasts }
    }

    /// The pairs of active entrants who have not met, each with the lower place first.
    pub fn unmet(&self) -> impl Iterator<Item = [usize; 2]> {
        let all =
            self.active.iter().flat_map(|&one| self.active.iter().map(move |&other| [one, other]));
        all.filter(|&[one, other]| one < other && self.pasts[one].meetings[other] == 0)
    }

    /// South and North. South goes to the one who has had it less, then to the one who did not have
    /// it last, and then to the first of the pair.
    pub fn seat(&self, mut pair: [usize; 2]) -> [usize; 2] {
        tiny_sort::stable::sort_by_key(&mut pair, |&place| {
            (self.pasts[place].balance, self.pasts[place].last_side == Some(Side::South))
        });
        pair
    }
}
