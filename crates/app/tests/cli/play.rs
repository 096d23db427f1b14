use std::io::{BufRead, BufReader, Write};

use serde_json::{Value, json};

use crate::support::{Ran, Sandbox};

/// The last state of a game that is given these lines.
fn play(sandbox: &Sandbox, args: &[&str], input: &str) -> Value {
    sandbox.feed(&[&["play", "--json"], args].concat(), input).json().pop().unwrap()
}

fn saved(sandbox: &Sandbox, name: &str) -> Vec<Value> {
    sandbox.run(&["show", "--json", name]).json()
}

#[test]
fn a_person_who_tries_every_hole_finishes_a_game() {
    let sandbox = Sandbox::new();
    for rules in ["alemungula", "um-el-bagara"] {
        let input = "a\nb\ncl\ncr\nd\ne\npass\n".repeat(300);
        let end = play(&sandbox, &["--rules", rules, "--level", "5", "--seed", "1"], &input);
        let stones = |side: &str| end["outcome"][side].as_u64().unwrap();
        assert_eq!(stones("south") + stones("north"), 50);
        assert_eq!(end["outcome"]["winner"], "north", "the computer tries to win");
    }
}

#[test]
fn a_seed_repeats_a_game_and_another_varies_it() {
    let sandbox = Sandbox::new();
    let game = |seed| play(&sandbox, &["--side", "none", "--seed", seed], "");
    assert_eq!(game("1"), game("1"));
    assert_ne!(game("1")["moves"], game("2")["moves"]);
}

#[test]
fn slips_are_reported_by_line_and_cost_nothing() {
    let long = "x".repeat(10_000);
    let input = format!("\u{feff}CR\r\n\nc\nzz\npass\n{long}\nstop\n  cr \n");
    let ran = Sandbox::new().feed(&["play", "--json", "--side", "both"], input);
    assert_eq!(ran.json().pop().unwrap()["moves"], json!(["cr", "CR"]));
    let errors = ran.stderr();
    assert!(errors.starts_with("error: line 3: the centre hole needs a direction"), "{errors}");
    assert_eq!(errors.lines().count(), 5, "{errors}");
}

#[test]
fn undo_takes_back_the_persons_move_and_the_reply() {
    let sandbox = Sandbox::new();
    assert_eq!(play(&sandbox, &[], "a\nundo\n")["moves"], json!([]));
    assert_eq!(play(&sandbox, &["--side", "both"], "a\nb\nundo\n")["moves"], json!(["a"]));
    let ran = sandbox.feed(&["play", "--side", "north"], "undo\n");
    assert!(ran.stderr().contains("no move to take back"));
}

#[test]
fn a_hint_finds_the_capture_and_plays_nothing() {
    let args = ["--position", "2,0,0,0,2/1,3,0,0,0", "--level", "1"];
    let hint = play(&Sandbox::new(), &args, "hint\n");
    assert_eq!((&hint["hint"], &hint["moves"]), (&json!("e"), &json!([])));
}

#[test]
fn the_game_ends_with_the_gathering_of_the_rows() {
    let args = ["play", "--position", "2,1,0,0,1/0,0,0,0,0 24-22"];
    let text = Sandbox::new().feed(&args, "rules\nhelp\ne\n").ok();
    let end = "\
North has no move, so each player gathers their own row.
  South: 24 captured +  3 gathered = 27
  North: 22 captured +  1 gathered = 23
South wins 27-23.
";
    assert!(text.ends_with(end) && text.contains("barred") && text.contains("resign"), "{text}");
}

#[test]
fn a_decided_game_says_so_and_can_be_stopped() {
    let args = ["play", "--side", "both", "--position", "1,0,0,0,1/1,0,0,0,1 24-22"];
    let text = Sandbox::new().feed(&args, "e\nstop\n").ok();
    assert!(text.contains("The game is decided: South has captured 26"), "{text}");
    assert!(text.ends_with("South wins, with the captures at 26-22.\n"), "{text}");
}

#[test]
fn a_third_repetition_is_announced() {
    let args = ["play", "--side", "both", "--position", "2,1,1,0,0/0,0,0,0,0"];
    let text = Sandbox::new().feed(&args, "a\nD\nb\nE\na\nD\nb\n").ok();
    assert!(text.ends_with("would repeat a position for the third time, and end the game.\n"));
}

#[test]
fn a_resignation_is_saved() {
    let sandbox = Sandbox::new();
    play(&sandbox, &["--save", "game.pgn"], "a\nresign\n");
    let outcome = &saved(&sandbox, "game.pgn")[0]["outcome"];
    assert_eq!((&outcome["winner"], &outcome["reason"]), (&json!("north"), &json!("resignation")));
}

#[test]
fn a_killed_game_has_been_saved() {
    let sandbox = Sandbox::new();
    let mut child = sandbox.command(&["play", "--json", "--save", "game.pgn"]).spawn().unwrap();
    child.stdin.as_mut().unwrap().write_all(b"cr\n").unwrap();
    let after_reply =
        BufReader::new(child.stdout.as_mut().unwrap()).lines().nth(2).unwrap().unwrap();
    child.kill().unwrap();
    child.wait().unwrap();
    let shown: Value = serde_json::from_str(&after_reply).unwrap();
    assert_eq!(saved(&sandbox, "game.pgn")[0]["moves"], shown["moves"]);
}

#[test]
fn a_resumed_game_keeps_its_side_and_level() {
    let sandbox = Sandbox::new();
    play(&sandbox, &["--side", "north", "--level", "2"], "a\nsave game.pgn\n");
    let text = sandbox.run(&["play", "game.pgn"]).ok();
    assert!(text.contains("North (you)") && text.contains("South (computer, level 2)"), "{text}");
}

#[test]
fn saving_keeps_comments_and_the_other_games_of_a_file() {
    let sandbox = Sandbox::new();
    sandbox.write("games.pgn", "e,E *\n[South \"Abeba\"]\n1. a {mine} (1. b) *\nd,D *\n");
    let args = ["--side", "both", "--game", "2", "--save", "./games.pgn", "games.pgn"];
    play(&sandbox, &args, "B\n");
    play(&sandbox, &["--side", "both", "--save", "games.pgn"], "cl\n");

    let moves: Value =
        saved(&sandbox, "games.pgn").iter().map(|game| game["moves"].clone()).collect();
    assert_eq!(moves, json!([["e", "E"], ["a", "B"], ["d", "D"], ["cl"]]));
    let text = sandbox.read("games.pgn");
    for kept in ["e,E *", "[South \"Abeba\"]", "1. a {mine} (1. b) 1... B *", "d,D *"] {
        assert!(text.contains(kept), "{text}");
    }
}

#[test]
fn a_file_that_cannot_take_the_game_is_refused_before_it_starts() {
    let sandbox = Sandbox::new();
    sandbox.write("notes.txt", "Dear diary");
    assert!(sandbox.run(&["play", "--save", "notes.txt"]).error().contains("not a file of games"));
    assert_eq!(sandbox.read("notes.txt"), "Dear diary");
    assert!(sandbox.run(&["play", "--save", "no/game.pgn"]).error().contains("cannot write"));
}

/// The moves of each game of a file that `edit` changes between two moves of a saved game.
fn after_an_edit(edit: impl Fn(String) -> String) -> Value {
    let sandbox = Sandbox::new();
    let args = ["play", "--json", "--side", "both", "--save", "games.pgn"];
    let mut child = sandbox.command(&args).spawn().unwrap();
    child.stdin.as_mut().unwrap().write_all(b"a\n").unwrap();
    BufReader::new(child.stdout.as_mut().unwrap()).lines().nth(1).unwrap().unwrap();
    sandbox.write("games.pgn", edit(sandbox.read("games.pgn")));
    child.stdin.as_mut().unwrap().write_all(b"B\n").unwrap();
    Ran(child.wait_with_output().unwrap()).ok();
    saved(&sandbox, "games.pgn").iter().map(|game| game["moves"].clone()).collect()
}

#[test]
fn saving_keeps_what_was_written_in_the_file_meanwhile() {
    let around = after_an_edit(|text| format!("e *\n{text}\nd *\n"));
    assert_eq!(around, json!([["e"], ["a", "B"], ["d"]]));
    let within = after_an_edit(|text| text.replace("1. a", "1. a E"));
    assert_eq!(within, json!([["a", "E"], ["a", "B"]]));
    assert_eq!(after_an_edit(|_| String::new()), json!([["a", "B"]]));
}

#[cfg(unix)]
#[test]
fn games_and_a_match_can_save_in_one_file_at_once() {
    let sandbox = Sandbox::new();
    let play = ["play", "--side=none", "--level=1", "--save=games.pgn"];
    let contest = ["match", "1", "1", "--games=20", "--save=games.pgn"];
    std::thread::scope(|scope| {
        for args in [&play[..], &play, &contest] {
            scope.spawn(|| sandbox.run(args).ok());
        }
    });
    let games = saved(&sandbox, "games.pgn");
    assert_eq!(games.len(), 22);
    assert!(games.iter().all(|game| game["outcome"].is_object()));
}

#[test]
fn the_computer_goes_on_with_its_game_against_itself() {
    let sandbox = Sandbox::new();
    sandbox.write("game.pgn", "[South \"Computer, level 1\"] [North \"Computer, level 1\"] a");
    assert!(play(&sandbox, &["game.pgn"], "")["outcome"].is_object());
}
