//! Random positions and games for the property tests.

use alemungula_rules::{Ending, Game, Hole, Position, Rules, STONES, Setup, Side};
use proptest::{
    collection::vec,
    option,
    prelude::*,
    sample::{Index, select},
    test_runner::RngSeed,
};

/// The same cases on every run.
pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1971),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

/// Any valid position. Cutting the stones at random places makes heaps and empty holes common.
pub fn position() -> impl Strategy<Value = Position> {
    let rules = select(&Rules::ALL[..]);
    let turn = select(&Side::ALL[..]);
    (rules, turn, 0..=STONES / 2, any::<[Index; 10]>(), any::<bool>()).prop_map(
        |(rules, turn, pairs, [share, cuts @ ..], barred)| {
            let stones = 2 * pairs;
            let up_to = |most: u8, index: Index| index.index(usize::from(most) + 1) as u8;
            let mut cuts = [&[0, stones][..], &cuts.map(|cut| up_to(stones, cut))].concat();
            cuts.sort_unstable();
            let holes = std::array::from_fn(|hole| cuts[hole + 1] - cuts[hole]);
            let south = up_to(STONES - stones, share);
            let setup = Setup { holes, stores: [south, STONES - stones - south], turn, bar: None };
            let bars = Hole::row(turn).into_iter().filter(|_| barred).map(Some);
            bars.chain([None]).find_map(|bar| Setup { bar, ..setup }.position(rules).ok()).unwrap()
        },
    )
}

/// A game of random moves, from the opening or from anywhere; some are ended by the players.
pub fn game() -> impl Strategy<Value = Game> {
    let start = prop_oneof![select(&Rules::ALL[..]).prop_map(Position::start), position()];
    let by_side = Side::ALL
        .map(|side| vec![Ending::Resignation(side), Ending::Time(side), Ending::Abandoned(side)]);
    let endings = [by_side.concat(), vec![Ending::Agreement, Ending::Aborted]].concat();
    (start, vec(any::<Index>(), 0..120), option::of(select(endings))).prop_map(
        |(start, choices, ending)| {
            let mut game = Game::from_position(start);
            for choice in choices {
                let legal: Vec<_> = game.legal().iter().collect();
                if !legal.is_empty() {
                    game.play(*choice.get(&legal)).unwrap();
                }
            }
            if let Some(ending) = ending.filter(|_| !game.is_over()) {
                game.end(ending).unwrap();
            }
            game
        },
    )
}
