//! Reviews of whole games.

use std::{sync::LazyLock, time::Duration};

use alemungula_engine::{
    Analyst, CasualGames, Engine, Level, Limits, MoveFault, Review, ReviewedMove, Score, Stop,
    Tablebase, Verdict,
};
use alemungula_rules::{Game, Move, Position, Reason, Rules, Side, record::Record};
use alemungula_tables::RandomBoards;

pub const STONES: u8 = 14;
static TABLES: LazyLock<[Tablebase; 2]> =
    LazyLock::new(|| Rules::ALL.map(|rules| Tablebase::in_memory(rules).with_small_stones(STONES)));

pub fn analyst(rules: Rules) -> Analyst {
    Analyst::new(TABLES[rules.index()].clone()).with_time(Duration::from_millis(1))
}

pub fn review(game: &Game) -> Review {
    analyst(game.rules()).review(game, |_, _| {}).unwrap()
}

pub fn record(position: &str, moves: &str) -> Record {
    Record::parse(&format!("[FEN \"{position}\"]\n\n{moves}"), Rules::Alemungula).unwrap()
}

/// Seeded games of random moves within the tables.
pub fn endgames(rules: Rules, count: usize) -> impl Iterator<Item = Game> {
    let mut rng = fastrand::Rng::with_seed(1);
    RandomBoards::new(6..=STONES, 1).take(count).map(move |board| {
        let mut game = Game::from_position(Position::from_board(board, rules));
        while let Some(mv) = rng.choice(game.legal()) {
            game.play(mv).unwrap();
        }
        game
    })
}

#[test]
fn exact_losses_add_up_to_the_difference_between_the_value_and_the_outcome() {
    for game in Rules::ALL.into_iter().flat_map(|rules| endgames(rules, 200)) {
        let review = review(&game);
        let repeats = game.positions().iter().any(|seen| game.occurrences(seen) > 1);
        assert!(review.is_exact() || repeats);
        if let Some(first) = review.moves.first().filter(|_| review.is_exact()) {
            let [south, north] = Side::ALL.map(|side| review.summary(side).loss as i32);
            let end = game.outcome().unwrap().margin(Side::South);
            assert_eq!(i32::from(first.before.rounded().0) - south + north, i32::from(end.0));
        }
    }
}

#[test]
fn a_missed_capture_is_named_judged_and_counted() {
    let review = review(&record("0,1,0,0,2/1,3,0,0,1 21-21 s -", "b").game());
    let missed = &review.moves[0];
    assert_eq!(missed.explanation().unwrap(), "misses taking 6 with e");
    assert_eq!((missed.verdict(), missed.changed_result()), (Some(Verdict::Blunder), true));
    assert_eq!(missed.best().iter().collect::<Vec<_>>(), [Move::E]);

    let [south, north] = Side::ALL.map(|side| review.summary(side));
    assert_eq!(
        (south.blunders, south.changed_results, south.loss),
        (1, 1, u32::from(missed.loss()))
    );
    assert!(south.accuracy.unwrap() < 50 && north.accuracy.is_none());
}

#[test]
fn a_gain_that_is_thrown_away_by_repetition_is_charged_to_the_side_that_had_it() {
    let mut thrown_away = 0;
    for game in endgames(Rules::Alemungula, 3000) {
        if game.outcome().unwrap().reason == Reason::Repetition {
            let review = review(&game);
            let last = review.moves.last().unwrap();
            assert_eq!(last.after.exact(), Some(last.position.lead()));
            let faults = review.moves.iter().filter_map(|reviewed| reviewed.fault.as_ref());
            thrown_away +=
                faults.filter(|f| matches!(f, MoveFault::AllowsRepetition { .. })).count();
            // Nobody is credited with more than their opponent left them.
            for pair in review.moves.windows(2) {
                assert_eq!(pair[0].after.hundredths(), -pair[1].before.hundredths());
            }
        }
    }
    assert!(thrown_away > 0);
}

#[test]
fn a_whole_game_is_estimated_until_the_tables_reach_it() {
    let ends_in_reach = |game: &Game| game.plies().last().unwrap().0.board().stones() <= STONES;
    let game = CasualGames::new(Rules::Alemungula, 1).find(ends_in_reach).unwrap();
    let mut reports = Vec::new();
    let review = analyst(game.rules()).review(&game, |done, total| reports.push((done, total)));
    let (review, total) = (review.unwrap(), game.moves().len());
    assert!(reports.into_iter().eq((0..=total).map(|done| (done, total))));
    assert!(review.moves.iter().map(|reviewed| (reviewed.position, reviewed.mv)).eq(game.plies()));
    assert!(!review.is_exact() && review.moves[total - 1].is_exact());
}

#[test]
fn a_stopped_review_gives_nothing() {
    let (game, stop) = (CasualGames::new(Rules::Alemungula, 1).next().unwrap(), Stop::new());
    let mut analyst = analyst(game.rules()).with_stop(stop.clone());
    let mut reports = 0;
    let review = analyst.review(&game, |done, _| {
        reports += 1;
        if done == 3 {
            stop.stop();
        }
    });
    assert_eq!((review, reports), (None, 4));
}

#[test]
fn the_same_game_gets_the_same_review_whatever_came_before() {
    let games: Vec<_> = CasualGames::new(Rules::Alemungula, 2).take(2).collect();
    let mut used = analyst(Rules::Alemungula).with_threads(2).with_hash(1);
    used.analyze(&Game::from_position(games[0].positions()[20]));
    let [_, again] = [1, 0].map(|game| used.review(&games[game], |_, _| {}).unwrap());
    assert_eq!(again, review(&games[0]));

    let summary = again.summary(Side::South);
    assert!(!summary.exact && summary.estimated > 0 && summary.estimated < summary.moves);
    assert!(summary.to_string().starts_with("accuracy ~"), "{summary}");
}

#[test]
fn known_moves_and_a_review_agree_with_an_analysis_after_repetitions() {
    let (tables, mut changed) = (&TABLES[0], 0);
    let scores = |moves: &[alemungula_engine::RankedMove]| {
        Move::ALL.map(|mv| moves.iter().find(|ranked| ranked.mv == mv).map(|ranked| ranked.score))
    };
    for mut game in crate::history::careless_games(200) {
        let mut analyst = analyst(game.rules()).with_time(Duration::from_secs(3600));
        let expected = scores(&analyst.analyze(&game).moves);
        assert!(expected.iter().flatten().copied().all(Score::is_exact));
        assert_eq!(scores(&tables.known_moves(&game)), expected);
        let fresh = tables.known_moves(&Game::from_position(game.position()));
        changed += usize::from(scores(&fresh) != expected);

        // The review comes to this position from later ones.
        let ply = game.moves().len();
        for _ in 0..6 {
            game.legal().iter().next().into_iter().for_each(|mv| game.play(mv).unwrap());
        }
        assert_eq!(scores(&review(&game).moves[ply].options), expected);
    }
    assert!(changed > 10, "{changed}");
}

#[test]
fn estimates_mark_the_moves_that_change_the_result_and_few_perfect_ones() {
    for rules in Rules::ALL {
        let [mut truthful, mut estimating] = [20, 6].map(|stones| {
            let tables = Tablebase::in_memory(rules).with_small_stones(stones);
            Analyst::new(tables).with_time(Duration::from_millis(5))
        });
        let mut player = Engine::new().with_level(Level::new(4).unwrap()).with_seed(1);
        let mut pairs = Vec::new();
        for board in RandomBoards::new(20..=20, 1).take(120) {
            let mut game = Game::from_position(Position::from_board(board, rules));
            while let Some(choice) = player.choose(&game, &Limits::default()) {
                game.play(choice.mv).unwrap();
            }
            let [truth, estimate] =
                [&mut truthful, &mut estimating].map(|analyst| analyst.review(&game, |_, _| {}));
            pairs.extend(truth.unwrap().moves.into_iter().zip(estimate.unwrap().moves));
        }
        pairs.retain(|(truth, estimate)| truth.is_exact() && !estimate.is_exact());
        for (_, estimate) in &pairs {
            assert_eq!(estimate.fault.is_some(), !estimate.best().contains(estimate.mv));
            assert_eq!(
                estimate.remark().is_some_and(|r| r.contains("may give nothing")),
                estimate.loss() == 1
            );
        }
        let marked = |is_wanted: fn(&ReviewedMove) -> bool| {
            let wanted = || pairs.iter().filter(|(truth, _)| is_wanted(truth));
            (wanted().filter(|(_, estimate)| estimate.fault.is_some()).count(), wanted().count())
        };
        let (found, changes) = marked(ReviewedMove::changed_result);
        let (wronged, perfect) = marked(|truth| truth.options.len() > 1 && truth.loss() == 0);
        assert!(changes > 30 && 100 * found >= 95 * changes, "{found} of {changes}");
        assert!(100 * wronged <= 3 * perfect, "{wronged} of {perfect}");
    }
}
