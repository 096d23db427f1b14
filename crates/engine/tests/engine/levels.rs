use std::{collections::HashSet, time::Duration};

use alemungula_engine::{Engine, Level, Limits};
use alemungula_rules::{Game, Move, Rules, Side};

use crate::support::{self, game_from};

fn play(rules: Rules, mut choose: impl FnMut(&Game) -> Move) -> Game {
    let mut game = Game::new(rules);
    while !game.is_over() {
        game.play(choose(&game)).unwrap();
    }
    game
}

#[test]
fn below_the_top_a_seed_repeats_the_game_whatever_the_time_and_tables() {
    for (level, rules) in Level::ALL[..7].iter().zip(Rules::ALL.into_iter().cycle()) {
        let engine = || Engine::new().with_level(*level).with_seed(7);
        let mut kept = engine();
        let at_leisure = play(rules, |game| kept.choose(game, &Limits::default()).unwrap().mv);
        let in_haste = play(rules, |game| {
            let mut fresh =
                engine().with_tables(support::tables(rules)).with_threads(2).with_hash(1);
            fresh.choose(game, &Limits::default().time(Duration::ZERO)).unwrap().mv
        });
        assert_eq!(at_leisure.moves(), in_haste.moves(), "level {level}");
    }
}

#[test]
fn every_level_varies_its_games() {
    for level in Level::ALL {
        let openings: HashSet<_> = (0..12)
            .map(|seed| {
                let mut engine = Engine::new().with_level(level).with_seed(seed);
                let mut game = Game::new(Rules::Alemungula);
                for _ in 0..10 {
                    game.play(engine.choose(&game, &Limits::default().nodes(1000)).unwrap().mv)
                        .unwrap();
                }
                game.moves().to_vec()
            })
            .collect();
        assert!(openings.len() >= 2, "level {level}");
    }
}

#[test]
fn each_level_beats_the_one_two_below() {
    for levels in Level::ALL[..6].windows(3) {
        let wins = (0..20).filter(|&seed| {
            let stronger = Side::ALL[seed as usize % 2];
            let game = play(Rules::Alemungula, |game| {
                let level = if game.position().turn() == stronger { levels[2] } else { levels[0] };
                Engine::new()
                    .with_level(level)
                    .with_seed(seed)
                    .choose(game, &Limits::default())
                    .unwrap()
                    .mv
            });
            game.outcome().unwrap().winner == Some(stronger)
        });
        assert!(wins.count() >= 14, "{levels:?}");
    }
}

#[test]
fn the_first_level_sees_a_short_capture_far_more_often_than_a_long_one() {
    let takes = |position| {
        let game = game_from(position);
        let engine = |seed| Engine::new().with_level(Level::MIN).with_seed(seed);
        let moves = (0..200).map(|seed| engine(seed).choose(&game, &Limits::default()).unwrap().mv);
        moves.filter(|&mv| mv == Move::E).count()
    };
    // In both, only e captures, and takes 8.
    let short = takes("0,1,1,1,2/3,3,5,5,5 12-12 s -");
    let long = takes("0,1,1,1,12/2,2,5,5,5 8-8 s -");
    assert!(short > 190 && long < 140, "{short} and {long} of 200");
}

#[test]
fn only_1_to_8_are_levels() {
    for text in ["0", "9", "-1", "", "1.5", "256"] {
        assert_eq!(
            text.parse::<Level>().unwrap_err().to_string(),
            "a level is a whole number from 1 to 8"
        );
    }
}
