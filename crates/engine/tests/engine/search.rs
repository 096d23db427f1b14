use std::{thread, time::Duration};

use alemungula_engine::{Engine, Limits, Score, Stop};
use alemungula_rules::{Game, Move, Rules};
use fastrand::Rng;

use crate::support::{self, game_from, scattered};

fn middle_game() -> Game {
    game_from("9,0,3,1,7/2,8,0,4,6 4-6 s -")
}

#[test]
fn without_tables_it_nearly_always_keeps_the_margin() {
    for rules in Rules::ALL {
        let mut rng = Rng::with_seed(1);
        let kept = (0..200).filter(|_| {
            let game = scattered(rules, support::STONES, &mut rng);
            let choice = Engine::new().with_seed(1).choose(&game, &Limits::default().nodes(5000));
            let next = game.position().play(choice.unwrap().mv).unwrap();
            -support::margin(&next) == support::margin(&game.position())
        });
        let kept = kept.count();
        assert!(kept >= 185, "{rules}: {kept} of 200");
    }
}

#[test]
fn each_depth_is_reported_with_a_legal_line() {
    let game = middle_game();
    let mut depths = Vec::new();
    let choice = Engine::new().choose_with(&game, &Limits::default().depth(7), |choice| {
        depths.push(choice.depth);
        assert_eq!(choice.line[0], choice.mv);
        let mut ahead = game.clone();
        choice.line.iter().for_each(|&mv| ahead.play(mv).unwrap());
    });
    assert_eq!(depths, [1, 2, 3, 4, 5, 6, 7]);
    assert!(choice.unwrap().line.len() >= 4);
}

#[test]
fn a_node_limit_is_kept_and_repeats_the_search() {
    let search = || {
        Engine::new().with_seed(3).choose(&middle_game(), &Limits::default().nodes(20_000)).unwrap()
    };
    let (first, second) = (search(), search());
    assert!((20_000..20_300).contains(&first.nodes), "{}", first.nodes);
    assert_eq!((first.score, first.line), (second.score, second.line));
}

#[test]
fn the_tightest_limits_still_give_a_legal_move() {
    let stopped = Stop::new();
    stopped.stop();
    for limits in [
        Limits::default().time(Duration::ZERO),
        Limits::default().clock(Duration::ZERO, Duration::MAX),
        Limits::default().clock(Duration::MAX, Duration::MAX).depth(0),
        Limits::default().time(Duration::MAX).nodes(0),
        Limits::infinite().stop(stopped),
    ] {
        let game = middle_game();
        let choice = Engine::new().with_hash(0).choose(&game, &limits).unwrap();
        assert!(game.legal().contains(choice.mv));
        assert_eq!(choice.depth, 1, "{limits:?}");
    }
}

#[test]
fn a_stop_from_another_thread_ends_an_endless_search_on_every_thread() {
    let stop = Stop::new();
    let limits = Limits::infinite().stop(stop.clone());
    let (deep_enough, signal) = std::sync::mpsc::channel();
    let search = thread::spawn(move || {
        Engine::new().with_threads(3).choose_with(&middle_game(), &limits, |choice| {
            if choice.depth == 5 {
                deep_enough.send(()).unwrap();
            }
        })
    });
    signal.recv().unwrap();
    stop.stop();
    assert!(search.join().unwrap().unwrap().depth >= 5);
}

#[test]
fn a_finished_game_has_no_choice_and_no_ranking() {
    let game = game_from("0,0,0,0,0/1,1,0,0,0 24-24 s -");
    assert_eq!(Engine::new().choose(&game, &Limits::default()), None);
    assert_eq!(Engine::new().rank(&game, &Limits::default()).moves, []);
}

#[test]
fn a_ranking_past_the_tables_estimates_every_move_best_first() {
    let game = middle_game();
    let ranking = Engine::new().rank(&game, &Limits::default().depth(5));
    assert_eq!(ranking.moves.len(), game.legal().len());
    assert!(ranking.moves.is_sorted_by_key(|ranked| -ranked.score.hundredths()));
    assert!(ranking.moves.iter().all(|ranked| !ranked.score.is_exact()));
}

#[test]
fn a_ranking_is_exact_for_just_the_moves_that_reach_the_tables() {
    let game = game_from("3,3,0,3,2/1,3,0,3,0 16-16 s -");
    let mut engine = Engine::new().with_tables(support::tables(game.rules()));
    for ranked in engine.rank(&game, &Limits::default().depth(5)).moves {
        let next = game.position().play(ranked.mv).unwrap();
        if next.board().stones() <= support::STONES {
            assert_eq!(ranked.score, Score::Exact(-support::margin(&next)));
        } else {
            assert!(!ranked.score.is_exact() && ranked.mv != Move::E);
        }
    }
}

#[test]
fn the_search_knows_that_a_third_repetition_shares_the_stones() {
    let mut game = game_from("2,1,1,0,0/0,0,0,0,0 22-24 s -");
    let circle = [Move::A, Move::D, Move::B, Move::E].repeat(2);
    circle[..6].iter().for_each(|&mv| game.play(mv).unwrap());
    // North's only reply to b is E, which brings up the first position for the third time.
    let ranking = Engine::new().rank(&game, &Limits::default().depth(6));
    let into_repetition = ranking.moves.iter().find(|ranked| ranked.mv == Move::B).unwrap();
    assert_eq!(into_repetition.score.hundredths(), -200);
}
