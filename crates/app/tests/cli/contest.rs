//! The `match` command.

use alemungula_rules::record::MAX_BYTES;
use serde_json::{Value, json};

use crate::support::{PROGRAM, Sandbox};

/// The games of a match in order, and its summary.
fn run(sandbox: &Sandbox, args: &[&str]) -> (Vec<Value>, Value) {
    let mut games = sandbox.run(&[&["match", "--json"], args].concat()).json();
    let summary = games.pop().unwrap();
    games.sort_by_key(|game| game["game"].as_u64());
    (games, summary)
}

#[test]
fn a_stronger_level_wins_by_more_than_the_error() {
    let (games, summary) = run(&Sandbox::new(), &["3", "1", "--games", "200", "--seed", "1"]);
    let wins = games.iter().filter(|game| game["outcome"]["winner"] == game["first_side"]).count();
    assert_eq!((games.len(), &summary["wins"]), (200, &json!(wins)));
    assert!(summary["elo"].as_f64().unwrap() > summary["elo_error"].as_f64().unwrap());
}

#[test]
fn a_seed_gives_the_same_match_on_any_number_of_threads() {
    let sandbox = Sandbox::new();
    let on =
        |threads| run(&sandbox, &["2", "2", "--games=20", "--seed=7", "--concurrency", threads]);
    assert_eq!(on("1"), on("3"));
}

#[test]
fn saved_games_come_in_pairs_with_the_sides_swapped() {
    let sandbox = Sandbox::new();
    run(&sandbox, &["2", "1", "--games", "4", "--concurrency", "1", "--save", "games.pgn"]);
    let games = sandbox.run(&["show", "--json", "games.pgn"]).json();
    let opening = |index: usize| &games[index]["moves"].as_array().unwrap()[..4];
    assert!(opening(0) == opening(1) && opening(1) != opening(2) && opening(2) == opening(3));
    assert_eq!([&games[0]["tags"]["South"], &games[1]["tags"]["North"]], ["Level 2"; 2]);
    assert!(games.iter().all(|game| game["outcome"].is_object()));
}

#[test]
fn our_own_engine_plays_through_ugi_under_both_rule_sets() {
    let engine = shlex::try_join([PROGRAM, "engine"]).unwrap();
    for (rules, limit) in [("alemungula", "--depth=2"), ("um-el-bagara", "--clock=600+1")] {
        let options = ["--first-option", "Level=3", "--rules", rules, limit, "--games", "2"];
        let (_, summary) = run(&Sandbox::new(), &[&[&engine, "1"][..], &options].concat());
        assert_eq!((&summary["games"], &summary["forfeits"]), (&json!(2), &json!([0, 0])));
    }
}

#[cfg(unix)]
#[test]
fn an_engine_that_fails_loses_even_a_decided_game_and_the_match_goes_on() {
    let sandbox = Sandbox::new();
    sandbox.write("openings.txt", "# South has won already\r\n2,2,2,2,2/2,2,2,2,2 30-0\r\n");
    for (on_go, cause) in [
        ("echo out of luck >&2; exit 3", "ended unexpectedly (exit status: 3)"),
        ("exec sleep 60", "sent no bestmove within 60 ms"),
        ("exec yes info", "sent no bestmove within 60 ms"),
        ("echo bestmove pass", "played \"pass\", but there is no passing"),
        ("echo bestmove", "that is not a move"),
    ] {
        let script = format!(
            "while read -r word rest; do case $word in \
             ugi) echo ugiok;; isready) echo readyok;; go) {on_go};; quit) exit;; esac; done"
        );
        sandbox.write("engine.sh", script);
        let limits = ["--games=2", "--concurrency=1", "--movetime=10", "--timeout=50"];
        let files = ["--openings", "openings.txt", "--save", "games.pgn"];
        let timeout = if cause.contains("within") { &limits[..] } else { &limits[..2] };
        let (games, summary) =
            run(&sandbox, &[&["sh engine.sh", "1"][..], timeout, &files].concat());
        assert_eq!((&summary["losses"], &summary["forfeits"]), (&json!(2), &json!([2, 0])));
        assert!(games[0]["forfeit"].as_str().unwrap().contains(cause), "{}", games[0]);
    }
    let saved = sandbox.run(&["show", "--json", "games.pgn"]).json();
    assert_eq!((saved.len(), &saved[0]["outcome"]["winner"]), (10, &json!("north")));
}

#[cfg(target_os = "linux")]
#[test]
fn a_hung_engine_behind_a_script_is_ended_too() {
    let sandbox = Sandbox::new();
    let script = "while read -r word rest; do case $word in ugi) echo ugiok;; \
        isready) echo readyok;; go) sleep 60 & echo $! >pid; echo bestmove; wait;; esac; done";
    sandbox.write("engine.sh", script);
    run(&sandbox, &["sh engine.sh", "1", "--games=2", "--concurrency=1"]);
    let command = format!("/proc/{}/cmdline", sandbox.read("pid").trim());
    let is_gone = || {
        std::thread::sleep(std::time::Duration::from_millis(10));
        std::fs::read(&command).unwrap_or_default().is_empty()
    };
    assert!((0..1000).any(|_| is_gone()));
}

#[test]
fn what_cannot_be_played_is_refused() {
    let sandbox = Sandbox::new();
    sandbox.write("openings.txt", "startpos\n5,5\n");
    for (args, cause) in [
        (&["1", "./no-such-engine"][..], "cannot run ./no-such-engine"),
        (&["1", "9"], "from 1 to 8"),
        (&["1", "2", "--clock", "-1"], "-1"),
        (&["1", "2", "--first-option", "Hash=1"], "only an outside engine has options"),
        (&["1", "2", "--openings", "openings.txt"], "openings.txt: line 2: expected two rows"),
    ] {
        let error = sandbox.run(&[&["match"], args].concat()).error();
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn a_file_that_is_full_ends_the_match_with_its_summary_and_stays_readable() {
    let sandbox = Sandbox::new();
    sandbox.write("games.pgn", format!("{{{}}} *\n", " ".repeat(MAX_BYTES - 3000)));
    let ran = sandbox.run(&["match", "--json", "2", "1", "--seed=1", "--save", "games.pgn"]);
    assert!(ran.error().contains("games.pgn: it would grow past the limit of 16 MiB"));
    let summary: Value = serde_json::from_str(ran.stdout().lines().last().unwrap()).unwrap();
    let added = sandbox.run(&["show", "--json", "games.pgn"]).json().len() - 1;
    assert_eq!(summary["games"], added);
}

#[test]
fn an_option_that_an_engine_refuses_is_reported_once() {
    let engine = shlex::try_join([PROGRAM, "engine", "--level=1"]).unwrap();
    let args = ["match", &engine, "1", "--first-option=Levle=3", "--games=4", "--concurrency=2"];
    let remarks = Sandbox::new().run(&args).stderr();
    assert_eq!(remarks.matches("says: \"Levle\" is not an option").count(), 1, "{remarks}");
}
