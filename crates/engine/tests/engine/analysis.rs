//! Analysis of single positions.

use std::time::Duration;

use alemungula_engine::{Analyst, CasualGames, Score, Stop, Tablebase};
use alemungula_rules::{Ending, Game, Margin, Move, Position, Rules, Side};

fn analyst() -> Analyst {
    let tables = Tablebase::in_memory(Rules::Alemungula).with_small_stones(8);
    Analyst::new(tables).with_time(Duration::from_millis(20))
}

fn game(position: &str) -> Game {
    Game::from_position(Position::parse(position, Rules::Alemungula).unwrap())
}

#[test]
fn exact_margins_are_reported_before_the_distance() {
    let mut reports = Vec::new();
    let game = game("0,0,1,0,0/2,0,1,0,0 24-22 s -");
    let analysis =
        analyst().analyze_with(&game, |early| reports.push((early.score, early.distance)));
    assert_eq!(reports, [(Score::Exact(Margin(6)), None)]);
    assert_eq!((analysis.distance, analysis.line().len(), analysis.depth), (Some(9), 9, None));
}

#[test]
fn past_the_tables_the_estimates_deepen_and_have_no_distance() {
    let mut depths = Vec::new();
    let game = game("3,0,7,2,4/1,6,0,5,2");
    let analysis = analyst().analyze_with(&game, |early| depths.extend(early.depth));
    assert!(!analysis.is_exact() && !analysis.score.is_exact());
    assert_eq!((analysis.distance, analysis.moves.len()), (None, game.legal().len()));
    assert!(depths.is_sorted() && depths.last() == analysis.depth.as_ref());
    assert!(analysis.moves.is_sorted_by_key(|ranked| -ranked.score.hundredths()));
}

#[test]
fn a_stopped_analysis_still_scores_every_move() {
    let stop = Stop::new();
    stop.stop();
    let mut analyst = analyst().with_time(Duration::from_secs(3600)).with_stop(stop);
    assert_eq!(analyst.analyze(&game("3,0,7,2,4/1,6,0,5,2")).moves.len(), 5);
}

#[test]
fn a_resignation_does_not_hide_the_moves() {
    let mut game = game("0,0,1,0,0/2,0,1,0,0 24-22 s -");
    let expected = analyst().analyze(&game);
    game.end(Ending::Resignation(Side::South)).unwrap();
    assert_eq!(analyst().analyze(&game), expected);
}

#[test]
fn a_game_that_ended_by_repetition_is_worth_its_outcome() {
    let mut game = game("2,1,1,0,0/0,0,0,0,0 22-24 s -");
    for mv in [Move::A, Move::D, Move::B, Move::E].repeat(2) {
        game.play(mv).unwrap();
    }
    let analysis = analyst().analyze(&game);
    assert_eq!((analysis.score, analysis.distance), (Score::Exact(Margin(-2)), None));
    assert!(analysis.moves.is_empty());
}

#[test]
fn tables_of_the_other_rule_set_are_not_used() {
    let position = Position::parse("0,2,0,2,0/0,2,0,2,0", Rules::UmElBagara).unwrap();
    let analysis = analyst().analyze(&Game::from_position(position));
    assert!(!analysis.is_exact() && analysis.distance.is_none());
}

#[test]
fn casual_games_depend_on_the_seed_alone() {
    let games = |seed| CasualGames::new(Rules::UmElBagara, seed).take(3).collect::<Vec<_>>();
    assert_eq!(games(1), games(1));
    assert_ne!(games(1), games(2));
}
