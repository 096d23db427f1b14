//! What all the searches of a game say together of each of its positions.
//!
//! A position is worth the better of its best rival and the move that was played, and that move is
//! worth the opposite of the next position. One pass carries that back from the end. Another carries
//! forward what is proven: if the book has a win and no rival keeps it, the played move must have.

use super::{
    chances::{Chances, MARGINS, place},
    scored::Scored,
};
use crate::Score;

/// For each position, the chances of its margins.
pub(super) fn margins(scored: &[Scored]) -> Vec<Chances> {
    let rivals: Vec<_> = scored.iter().map(Scored::best_rival).collect();
    let mut margins = vec![Chances::none(); scored.len()];
    for (ply, scored) in scored.iter().enumerate().rev() {
        margins[ply] = match scored.worth {
            Some(worth) => Chances::certain(place(Score::Exact(worth))),
            None => played(scored, margins.get(ply + 1)).max(&rivals[ply]),
        };
    }
    for (ply, scored) in scored.iter().enumerate().take(margins.len() - 1) {
        let played = played(scored, margins.get(ply + 1));
        margins[ply + 1] = -given_best(&played, &rivals[ply], &margins[ply]);
    }
    margins
}

/// The chances of the move that was played, given those of the `next` position.
pub(super) fn played(scored: &Scored, next: Option<&Chances>) -> Chances {
    let proven = scored.proven_play().map(|score| Chances::certain(place(score)));
    proven.or(next.map(|&next| -next)).unwrap_or_else(Chances::none)
}

/// The chances of `played`, once the better of it and `rival` is known to have those of `best`.
fn given_best(played: &Chances, rival: &Chances, best: &Chances) -> Chances {
    let (expected, rival_at_most) = (played.max(rival), rival.at_most());
    let (mut weights, mut beaten) = (played.0, 0.0);
    for place in (0..MARGINS).rev() {
        let surprise = best.0[place] / expected.0[place];
        weights[place] *= surprise * rival_at_most[place] + beaten;
        beaten += surprise * rival.0[place];
    }
    Chances::new(|place| weights[place])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_chances_are_those_of_counting_every_pair_of_margins() {
        let mut rng = fastrand::Rng::with_seed(1);
        for _ in 0..200 {
            let [played, rival] = [(); 2].map(|()| Chances::new(|_| rng.f32() + 0.1));
            let best = rng.usize(5..MARGINS);
            let pair = |own: usize, other: usize| {
                played.0[own] * rival.0[other] * f32::from(own.max(other) == best)
            };
            let with_played = |own| (0..MARGINS).map(|other| pair(own, other)).sum::<f32>();
            let all: f32 = (0..MARGINS).map(with_played).sum();
            assert!((played.max(&rival).0[best] - all).abs() < 1e-5);

            let found = given_best(&played, &rival, &Chances::certain(best));
            assert!((0..MARGINS).all(|own| (found.0[own] - with_played(own) / all).abs() < 1e-4));
        }
    }
}
