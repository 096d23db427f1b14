use std::{
    io::{BufRead, BufReader, Lines, Write},
    process::{Child, ChildStdout},
};

use crate::support::{Ran, Sandbox};

/// The lines that a script gets back, less the reports of the search.
fn answers(script: &str) -> Vec<String> {
    let output = Sandbox::new().feed(&["engine"], script).ok();
    output.lines().filter(|line| !line.starts_with("info depth")).map(str::to_owned).collect()
}

/// An engine that is spoken to line by line.
struct Conversation {
    child: Child,
    lines: Lines<BufReader<ChildStdout>>,
}

impl Conversation {
    fn start(sandbox: &Sandbox) -> Conversation {
        let mut child = sandbox.command(&["engine"]).spawn().unwrap();
        let lines = BufReader::new(child.stdout.take().unwrap()).lines();
        Conversation { child, lines }
    }

    /// Sends lines, and returns the next answer that is not an `info`.
    fn ask(&mut self, lines: &str) -> String {
        writeln!(self.child.stdin.as_mut().unwrap(), "{lines}").unwrap();
        self.lines.by_ref().map(Result::unwrap).find(|line| !line.starts_with("info")).unwrap()
    }
}

#[test]
fn the_handshake_declares_the_options() {
    let lines = answers("ugi\r\nquit\nisready\n");
    assert!(lines[0].starts_with("id name Alemungula"));
    assert!(lines.contains(&"option name Level type spin default 8 min 1 max 8".into()));
    for name in ["Rules", "Hash", "Threads"] {
        assert!(lines.iter().any(|line| line.starts_with(&format!("option name {name} type"))));
    }
    assert_eq!(lines.last().unwrap(), "ugiok");
}

#[test]
fn queries_follow_the_game_to_its_end_by_repetition() {
    let position = "position fen 2,1,1,0,0/0,0,0,0,0 22-24 s - moves a D b E a D b";
    let queries = "query p1turn\nquery gameover\nquery result";
    let lines = answers(&format!("{position}\n{queries}\n{position} E\n{queries}\ngo\n"));
    let responses: Vec<_> =
        lines.iter().filter_map(|line| line.strip_prefix("response ")).collect();
    assert_eq!(responses, ["false", "false", "none", "true", "true", "p2win"]);
    assert_eq!(lines.last().unwrap(), "bestmove none");
}

#[test]
fn every_kind_of_go_gets_exactly_bestmove_and_the_move() {
    let limits = ["depth 6", "nodes 2000", "movetime 20", "p1time 9 p2time 300 p1inc 0 p2inc 5"];
    let searches = limits.map(|limit| format!("go {limit}\n")).concat();
    let lines = answers(&format!("position fen 1,3,0,0,0/2,0,0,0,2 21-21 n\n{searches}"));
    assert_eq!(lines, ["bestmove E"; 4]);
}

#[test]
fn the_rules_option_brings_the_pass() {
    let script = "setoption name rules value um-el-bagara\nsetoption name Level value 2\n\
                  position fen 1,1,0,0,0/0,0,2,0,0\ngo\n";
    assert_eq!(answers(script), ["bestmove pass"]);
}

#[test]
fn an_infinite_search_answers_isready_and_holds_its_move_until_stop() {
    let sandbox = Sandbox::new();
    let mut engine = Conversation::start(&sandbox);
    for position in ["startpos", "fen 0,0,0,0,2/1,3,0,0,0"] {
        assert_eq!(engine.ask(&format!("position {position}\ngo infinite\nisready")), "readyok");
        assert_eq!(engine.ask("query p1turn"), "response true");
        assert!(engine.ask("stop").starts_with("bestmove "));
    }
    assert!(engine.ask("position startpos\ngo depth 200\nquit").starts_with("bestmove "));
    assert!(engine.child.wait().unwrap().success());
}

#[test]
fn each_bad_line_gets_an_info_string_and_changes_nothing() {
    let long = "go ".repeat(400_000);
    let bad = [
        "hello \u{1b}[2J",
        "position",
        "position fen 5,5",
        "position startpos moves a c",
        "position startpos a",
        "go depth",
        "go movetime soon",
        "go faster",
        "query",
        "setoption",
        "setoption name Hash value 0",
        "setoption name Level value 9",
        "setoption name Rules value oware",
        "setoption name Ponder value true",
        &long,
    ];
    let lines = answers(&format!("position startpos moves e\n{}\nquery p1turn\n", bad.join("\n")));
    let (last, remarks) = lines.split_last().unwrap();
    assert_eq!((remarks.len(), last.as_str()), (bad.len(), "response false"));
    assert!(
        remarks.iter().all(|line| line.starts_with("info string ") && !line.contains('\u{1b}'))
    );
}

#[test]
fn a_closed_pipe_ends_a_deep_search_and_an_endless_script() {
    let sandbox = Sandbox::new();
    for (level, line, times) in [("8", "go depth 60", 1), ("1", "go", usize::MAX)] {
        let mut child = sandbox.command(&["engine", "--level", level]).spawn().unwrap();
        drop(child.stdout.take());
        let mut stdin = child.stdin.take().unwrap();
        let _ = (0..times).try_for_each(|_| writeln!(stdin, "{line}"));
        drop(stdin);
        assert_eq!(Ran(child.wait_with_output().unwrap()).ok(), "");
    }
}
