//! Planning, stopping and resuming a solve.

use std::{
    fs,
    sync::atomic::{AtomicBool, Ordering},
};

use alemungula_rules::Rules;
use alemungula_tables::{Solve, SolveError, Tables};
use tempfile::TempDir;

use crate::support::{digests, run, solved};

const RULES: Rules = Rules::Alemungula;

#[test]
fn a_stopped_solve_goes_on_from_the_last_finished_layer() {
    let data = TempDir::new().unwrap();
    let solve = Solve::new(&data, RULES).stones(14);
    let stop = AtomicBool::new(false);
    let result = solve.clone().plan().unwrap().run(&stop, |progress| {
        stop.fetch_or(progress.finished.is_some_and(|layer| layer.stones == 8), Ordering::Relaxed);
    });
    assert!(matches!(result, Err(SolveError::Stopped)));
    assert_eq!(Tables::open(&data, RULES).unwrap().stones(), 8);

    assert_eq!(solve.clone().plan().unwrap().layers, [10, 12, 14]);
    assert_eq!(run(solve.clone()), [10, 12, 14]);
    assert_eq!(digests(&data, RULES), digests(solved(RULES, 14), RULES));
    assert!(run(solve).is_empty());
}

#[test]
fn spare_memory_is_taken_up_to_the_cap_and_changes_no_value() {
    for rules in Rules::ALL {
        let expected = digests(solved(rules, 18), rules);
        let solve = |data: &TempDir, cap| Solve::new(data, rules).stones(18).threads(2).memory(cap);
        let empty = TempDir::new().unwrap();
        let Err(SolveError::Capped { needed, .. }) = solve(&empty, 1).plan() else {
            panic!("one byte is too little");
        };
        let wanted = solve(&empty, u64::MAX).plan().unwrap().memory - needed;
        assert!(wanted > 0);
        // Two thirds of the rest are taken. That holds none of the last layers or some, or all and a sketch.
        for spare in [0, wanted / 6 * 2, wanted / 20 * 18, wanted / 2 * 2] {
            let data = TempDir::new().unwrap();
            let solve = solve(&data, needed + spare / 2 * 3);
            assert_eq!(solve.clone().plan().unwrap().memory, needed + spare);
            run(solve);
            assert_eq!(digests(&data, rules), expected, "{rules}, {spare} bytes to spare");
        }
    }
}

#[test]
fn a_second_solve_in_the_same_folder_is_refused() {
    let data = TempDir::new().unwrap();
    let plan = Solve::new(&data, RULES).stones(4).plan().unwrap();
    let (second, mut refusals) = (plan.clone(), Vec::new());
    let go = AtomicBool::new(false);
    plan.run(&go, |_| refusals.push(second.clone().run(&go, |_| {}))).unwrap();
    assert!(!refusals.is_empty());
    assert!(refusals.iter().all(|result| matches!(result, Err(SolveError::Busy(_)))));
}

#[test]
fn a_plan_writes_nothing_and_allows_enough_disk() {
    for rules in Rules::ALL {
        let data = TempDir::new().unwrap();
        let solve = Solve::new(&data, rules).stones(17);
        let plan = solve.clone().plan().unwrap();
        assert_eq!(fs::read_dir(&data).unwrap().count(), 0);

        assert_eq!(run(solve), plan.layers);
        let used: u64 =
            Tables::open(&data, rules).unwrap().layers().iter().map(|l| l.bytes()).sum();
        assert!(used <= plan.disk && plan.disk < 2 * used, "{used} of {}", plan.disk);
    }
}

#[test]
fn progress_rises_to_the_whole() {
    let data = TempDir::new().unwrap();
    let mut fractions = Vec::new();
    let plan = Solve::new(&data, RULES).stones(12).plan().unwrap();
    plan.run(&Default::default(), |progress| {
        fractions.extend(progress.finished.map(|_| progress.fraction))
    })
    .unwrap();
    assert!(fractions.is_sorted_by(|a, b| a < b));
    assert_eq!(fractions.last(), Some(&1.0));
}
