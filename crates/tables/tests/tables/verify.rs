//! The verifier passes right values and catches wrong ones.

use std::collections::HashMap;

use alemungula_rules::{Board, Margin, Rules};
use alemungula_tables::{RandomBoards, Resident, TableError, Verifier, VerifyError};

use crate::support::boards;

#[test]
fn right_values_pass_whole_and_by_sample() {
    for rules in Rules::ALL {
        let tables = Resident::solve(rules, 10);
        let verifier = Verifier::new(&tables, rules);
        for stones in [2, 4, 6, 8, 10] {
            let all = boards(rules, stones);
            let with_gain = all.iter().filter(|&&board| tables.gain(board) != Some(Margin::EVEN));
            let whole = verifier.whole(stones).unwrap();
            assert_eq!(
                (whole.boards, whole.converted),
                (all.len() as u64, with_gain.count() as u64)
            );
        }
        let sample = verifier.sample(10, 500, 1).unwrap();
        assert!(sample.boards >= 500 && sample.converted > 0 && sample.undecided == 0);
        assert!(matches!(verifier.sample(12, 1, 1), Err(VerifyError::Missing(_))));
    }
}

#[test]
fn one_wrong_value_anywhere_is_caught() {
    for rules in Rules::ALL {
        let tables = Resident::solve(rules, 6);
        for wrong in boards(rules, 6).into_iter().step_by(101) {
            let values = |board| -> Result<_, TableError> {
                Ok(tables.gain(board).map(|gain| gain + Margin(2 * i8::from(board == wrong))))
            };
            let error = Verifier::new(&values, rules).whole(6).unwrap_err();
            assert!(matches!(error, VerifyError::DoesNotFollow { .. }), "{wrong:?}: {error}");
        }
    }
}

/// Values of a layer that all follow from each other, and are wrong: they are what the solver's
/// iteration settles on if endless play gives all the stones to the side that truly gains some.
fn self_supporting(tables: &Resident, stones: u8) -> HashMap<Board, Margin> {
    let (rules, all) = (tables.rules(), boards(tables.rules(), stones));
    let guess = |board| Margin(stones as i8 * tables.gain(board).unwrap().0.signum());
    let mut values: HashMap<_, _> = all.iter().map(|&board| (board, guess(board))).collect();
    for _ in 0..16 {
        for &board in &all {
            let by_move = board.legal(rules).iter().map(|mv| match board.play(mv) {
                (next, 0) => -values[&next],
                (next, captured) => Margin::between(captured, 0) - tables.gain(next).unwrap(),
            });
            let best = by_move.max().unwrap_or(board.row_margin());
            values.insert(board, best);
        }
    }
    values
}

#[test]
fn a_cycle_of_wrong_values_that_supports_itself_is_caught() {
    let tables = Resident::solve(Rules::Alemungula, 8);
    let wrong = self_supporting(&tables, 8);
    assert!(wrong.iter().any(|(&board, &gain)| tables.gain(board) != Some(gain)));
    let values =
        |board| -> Result<_, TableError> { Ok(wrong.get(&board).copied().or(tables.gain(board))) };
    let verifier = Verifier::new(&values, Rules::Alemungula);
    for result in [verifier.whole(8), verifier.sample(8, 5000, 1)] {
        assert!(matches!(result, Err(VerifyError::DoesNotConvert(_))), "{result:?}");
    }
}

#[test]
fn random_boards_are_seeded_and_equally_likely() {
    let first = |seed| RandomBoards::new(20..=50, seed).take(5).collect::<Vec<_>>();
    assert_eq!(first(1), first(1));
    assert_ne!(first(1), first(2));
    assert_eq!(RandomBoards::new(3..=3, 1).next(), None);

    let mut counts = HashMap::new();
    for board in RandomBoards::new(0..=4, 1).take(770 * 400) {
        *counts.entry(board).or_insert(0) += 1;
    }
    assert_eq!(counts.len(), 55 + 715);
    assert!(counts.values().all(|count| (310..490).contains(count)));
}
