use std::ops::RangeInclusive;

use alemungula_rules::Board;
use fastrand::Rng;

use crate::index;

/// An endless, seeded supply of unbarred boards, each as likely as any other.
///
/// ```
/// use alemungula_tables::RandomBoards;
///
/// assert!(RandomBoards::new(12..=12, 1).take(100).all(|board| board.stones() == 12));
/// ```
#[derive(Clone, Debug)]
pub struct RandomBoards {
    /// Each layer, with the number of boards in it and the layers before it.
    layers: Vec<(u8, u64)>,
    rng: Rng,
}

impl RandomBoards {
    /// Boards with a number of stones in this range. There are none if it holds no layer.
    pub fn new(stones: RangeInclusive<u8>, seed: u64) -> RandomBoards {
        let layers = index::layers(*stones.end()).filter(|layer| stones.contains(layer));
        let layers = layers.scan(0, |boards, layer| {
            *boards += index::boards(layer);
            Some((layer, *boards))
        });
        RandomBoards { layers: layers.collect(), rng: Rng::with_seed(seed) }
    }
}

impl Iterator for RandomBoards {
    type Item = Board;

    fn next(&mut self) -> Option<Board> {
        let chosen = self.rng.u64(..self.layers.last()?.1);
        let &(stones, _) = self.layers.iter().find(|&&(_, boards)| chosen < boards)?;
        // A board is an order of its stones and the nine walls between its holes.
        let (mut holes, mut walls) = ([0; 10], 9);
        for left in (1..=stones + walls).rev() {
            match self.rng.u8(..left) < walls {
                true => walls -= 1,
                false => holes[usize::from(walls)] += 1,
            }
        }
        Board::new(*holes.first_chunk()?, *holes.last_chunk()?)
    }
}
