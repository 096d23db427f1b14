use alemungula_engine::{Engine, Limits, Score};
use alemungula_rules::{Game, Margin, Move, Rules};
use fastrand::Rng;

use crate::support::{self, margin, result_for, scattered};

/// A new engine for every move, as a server has, so that no proof is remembered.
fn fresh_move(game: &Game, seed: u64) -> Move {
    let mut engine = Engine::new().with_seed(seed).with_tables(support::tables(game.rules()));
    let limits = Limits::infinite().nodes(20_000);
    engine.choose(game, &limits).unwrap().mv
}

/// The moves that keep the margin that the tables give.
fn keeping(game: &Game) -> Vec<Move> {
    let position = game.position();
    let keeps = |&mv: &Move| -margin(&position.play(mv).unwrap()) == margin(&position);
    game.legal().iter().filter(keeps).collect()
}

/// A move that keeps the margin, captures nothing if it can, and goes where the game has been most.
fn stalling_move(game: &Game) -> Move {
    let stalls = |&mv: &Move| {
        let next = game.position().play(mv).unwrap();
        (game.occurrences(&next), next.board().stones())
    };
    keeping(game).into_iter().max_by_key(stalls).unwrap()
}

#[test]
fn it_collects_its_whole_margin_against_a_defender_who_plays_for_repetition() {
    let mut rng = Rng::with_seed(1);
    for (rules, seed) in Rules::ALL.into_iter().cycle().zip(0..400) {
        let mut game = scattered(rules, 2 * rng.u8(2..=7), &mut rng);
        let (side, due) = (game.position().turn(), margin(&game.position()));
        let mut kept = Engine::new().with_seed(seed).with_tables(support::tables(rules));
        while !game.is_over() {
            let mv = match game.position().turn() == side {
                true if seed % 4 < 2 => fresh_move(&game, seed),
                true => kept.choose(&game, &Limits::infinite().nodes(20_000)).unwrap().mv,
                false => stalling_move(&game),
            };
            game.play(mv).unwrap();
        }
        assert!(result_for(side, &game) >= due, "{:?} {:?}", game.start(), game.moves());
    }
}

/// Unfinished games in which both sides have kept the margin and circled until a position has come
/// up twice.
fn games_with_history() -> impl Iterator<Item = Game> {
    let mut rng = Rng::with_seed(2);
    (0..6000).filter_map(move |_| {
        let mut game = scattered(Rules::Alemungula, 2 * rng.u8(2..=5), &mut rng);
        while !game.is_over() && !game.legal().iter().any(|mv| game.ends_by_repetition(mv)) {
            game.play(stalling_move(&game)).unwrap();
        }
        (!game.is_over()).then_some(game)
    })
}

#[test]
fn it_takes_a_third_repetition_when_the_board_would_cost_stones_and_else_avoids_it() {
    let (mut taken, mut avoided) = (0, 0);
    for game in games_with_history() {
        let position = game.position();
        let gain = margin(&position) - position.lead();
        let has_other_way = keeping(&game).into_iter().any(|mv| !game.ends_by_repetition(mv));
        if gain < Margin::EVEN {
            assert!(game.ends_by_repetition(fresh_move(&game, 1)), "{position}");
            taken += 1;
        } else if gain > Margin::EVEN && has_other_way {
            assert!(!game.ends_by_repetition(fresh_move(&game, 1)), "{position}");
            avoided += 1;
        }
    }
    assert!(taken > 0 && avoided > 0, "{taken} taken, {avoided} avoided");
}

#[test]
fn the_defender_sees_a_repetition_coming() {
    let mut escapes = 0;
    for mut game in games_with_history() {
        // One ply earlier, the side that gains has to go through with the circle or give way.
        game.undo();
        let position = game.position();
        let mut engine = Engine::new().with_tables(support::tables(game.rules()));
        let score = engine.choose(&game, &Limits::infinite().nodes(2000)).unwrap().score;
        if margin(&position) < position.lead() {
            assert!(score.rounded() >= margin(&position) && score.rounded() <= position.lead());
            escapes += u32::from(score.rounded() > margin(&position));
        }
    }
    assert!(escapes > 0);
}

#[test]
fn in_a_drawn_or_lost_position_it_prefers_a_move_that_can_be_answered_wrongly() {
    let mut rng = Rng::with_seed(3);
    let mut choices = 0;
    for seed in 0..4000 {
        let game = scattered(Rules::Alemungula, 2 * rng.u8(2..=5), &mut rng);
        let sets_a_problem = |mv: Move| {
            let mut after = game.clone();
            after.play(mv).unwrap();
            keeping(&after).len() < after.legal().len()
        };
        let (hard, easy): (Vec<_>, Vec<_>) =
            keeping(&game).into_iter().partition(|&mv| sets_a_problem(mv));
        if margin(&game.position()) <= Margin::EVEN && !hard.is_empty() && !easy.is_empty() {
            assert!(hard.contains(&fresh_move(&game, seed)), "{}", game.position());
            choices += 1;
        }
    }
    assert!(choices >= 10, "{choices}");
}

#[test]
fn a_choice_from_the_tables_is_marked_exact() {
    let game = support::game_from("0,0,1,0,0/2,0,1,0,0 24-22 s -");
    let mut engine = Engine::new().with_tables(support::tables(game.rules()));
    assert_eq!(engine.choose(&game, &Limits::default()).unwrap().score, Score::Exact(Margin(6)));
}
