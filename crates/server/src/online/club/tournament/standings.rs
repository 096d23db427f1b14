//! The table, and its tie-breaks. Every sum is of quarters, which floating point holds exactly.

use alemungula_rules::Side;
use serde::Serialize;

use super::{System, Tournament};

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "Marks"))]
pub struct Standing {
    /// The place in the list of entrants.
    #[serde(skip)]
    pub entrant: usize,
    /// Counts from 1. Those whom no tie-break parts share one.
    pub rank: usize,
    pub points: f64,
    /// The opponent's points, summed over the games. The first tie-break, in a Swiss only.
    pub buchholz: f64,
    /// The opponent's points times the game's, summed over the games. The next tie-break.
    pub sonneborn_berger: f64,
    /// The last tie-break.
    pub wins: u32,
    /// The games that have a result.
    pub games: u32,
}

impl Tournament {
    /// Each entrant's points, byes included.
    pub(super) fn points(&self) -> Vec<f64> {
        let mut points = vec![0.0; self.entrants.len()];
        self.results().for_each(|(own, _, earned)| points[own] += earned);
        self.byes.iter().for_each(|bye| points[bye.entrant] += self.format.bye_points());
        points
    }

    /// Best first.
    pub fn standings(&self) -> Vec<Standing> {
        let points = self.points();
        let row = |(entrant, &points)| Standing { entrant, points, ..Standing::default() };
        let mut rows: Vec<_> = points.iter().enumerate().map(row).collect();
        for (own, opponent, earned) in self.results() {
            let row = &mut rows[own];
            row.buchholz += points[opponent];
            row.sonneborn_berger += points[opponent] * earned;
            row.wins += u32::from(earned == 1.0);
            row.games += 1;
        }
        let order = |row: &Standing| {
            let buchholz = if self.format.system == System::Swiss { row.buchholz } else { 0.0 };
            [row.points, buchholz, row.sonneborn_berger, row.wins.into()]
                .map(|sum| (-4.0 * sum) as i64)
        };
        tiny_sort::stable::sort_by_key(&mut rows, order);
        let mut rank = 1;
        for tied in rows.chunk_by_mut(|one, other| order(one) == order(other)) {
            tied.iter_mut().for_each(|row| row.rank = rank);
            rank += tied.len();
        }
        rows
    }

    /// For both sides of each decided game: the entrant, the opponent and the points earned.
    fn results(&self) -> impl Iterator<Item = (usize, usize, f64)> {
        let decided =
            self.pairings.iter().filter_map(|pairing| Some((pairing.sides, pairing.winner?)));
        decided.flat_map(|(sides, winner)| {
            Side::ALL.map(|side| (sides[side.index()], sides[(!side).index()], winner.points(side)))
        })
    }
}
