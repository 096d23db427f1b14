use std::{
    fs,
    path::{Path, PathBuf},
    thread,
    time::Duration,
};

use alemungula_engine::{Engine, Limits, Tablebase};
use alemungula_rules::Rules;
use alemungula_tables::{Solve, Tables};
use fastrand::Rng;

use crate::support::{margin, scattered};

const RULES: Rules = Rules::Alemungula;

fn open(data: &Path) -> Tablebase {
    Tablebase::open(data, RULES).with_small_stones(8)
}

fn solve(data: &Path, stones: u8) {
    Solve::new(data, RULES)
        .stones(stones)
        .plan()
        .unwrap()
        .run(&Default::default(), |_| {})
        .unwrap();
}

fn layer(data: &Path, stones: u8) -> PathBuf {
    data.join(format!("tables/alemungula/{stones:02}.table"))
}

/// Checks that every value that `tables` give is right, and counts them.
fn right_values(tables: &Tablebase, stones: u8) -> usize {
    let (snapshot, mut rng) = (tables.wait(), Rng::with_seed(1));
    let positions = (0..200).map(|_| scattered(RULES, stones, &mut rng).position());
    let known =
        positions.filter_map(|position| Some((position, snapshot.gain(position.board()).ok()??)));
    known.inspect(|(position, gain)| assert_eq!(position.lead() + *gain, margin(position))).count()
}

#[test]
fn first_use_builds_and_saves_the_small_tables() {
    let data = tempfile::tempdir().unwrap();
    let tables = open(data.path());
    assert_eq!(fs::read_dir(data.path()).unwrap().count(), 0);
    tables.snapshot();
    while tables.snapshot().resident().is_none() {
        thread::sleep(Duration::from_millis(5));
    }
    assert_eq!(right_values(&tables, 8), 200);
    assert_eq!(Tables::open(data.path(), RULES).unwrap().stones(), 8);
    assert_eq!(tables.problem(), None);
}

#[test]
fn the_layers_of_a_later_solve_are_picked_up_and_played_from() {
    let data = tempfile::tempdir().unwrap();
    let tables = open(data.path());
    assert_eq!(tables.wait().stones(), 8);
    solve(data.path(), 12);
    while tables.snapshot().stones() < 12 {
        thread::sleep(Duration::from_millis(20));
    }
    let game = scattered(RULES, 12, &mut Rng::with_seed(1));
    let choice = Engine::new().with_tables(tables).choose(&game, &Limits::default()).unwrap();
    assert_eq!(choice.score.exact(), Some(margin(&game.position())));
}

#[test]
fn a_folder_that_cannot_be_written_gives_tables_in_memory() {
    let data = tempfile::tempdir().unwrap();
    let file = data.path().join("not-a-folder");
    fs::write(&file, "").unwrap();
    assert_eq!(right_values(&open(&file), 8), 200);
}

#[test]
fn a_folder_that_a_solve_holds_is_left_to_it() {
    let data = tempfile::tempdir().unwrap();
    solve(data.path(), 4);
    let lock = fs::File::open(data.path().join("tables/alemungula/solve.lock")).unwrap();
    lock.lock().unwrap();
    assert_eq!(right_values(&open(data.path()), 8), 200);
    assert!(!layer(data.path(), 6).exists());
}

#[test]
fn a_cut_small_layer_is_reported_and_left_alone() {
    let data = tempfile::tempdir().unwrap();
    solve(data.path(), 8);
    let cut = &fs::read(layer(data.path(), 6)).unwrap()[..100];
    fs::write(layer(data.path(), 6), cut).unwrap();

    let tables = open(data.path());
    assert_eq!(right_values(&tables, 8), 200);
    let problem = tables.problem().unwrap();
    assert!(problem.contains("06.table") && problem.contains("alemungula solve"), "{problem}");
    assert_eq!(fs::read(layer(data.path(), 6)).unwrap(), cut);
}

#[test]
fn play_goes_on_past_an_altered_large_layer() {
    let data = tempfile::tempdir().unwrap();
    solve(data.path(), 10);
    let mut bytes = fs::read(layer(data.path(), 10)).unwrap();
    let half = bytes.len() / 2;
    bytes[100..half].fill(0);
    fs::write(layer(data.path(), 10), bytes).unwrap();

    let tables = open(data.path());
    assert!(right_values(&tables, 10) < 200);
    assert!(tables.problem().unwrap().contains("10.table"));
    let mut rng = Rng::with_seed(2);
    for _ in 0..20 {
        let game = scattered(RULES, 10, &mut rng);
        let mut engine = Engine::new().with_tables(tables.clone());
        let choice = engine.choose(&game, &Limits::default().nodes(500)).unwrap();
        assert!(choice.score.exact().is_none_or(|exact| exact == margin(&game.position())));
    }
}
