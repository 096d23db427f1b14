//! What all commands share.

use std::io::{BufRead, BufReader};

use crate::support::Sandbox;

#[test]
fn a_closed_pipe_ends_a_command_quietly() {
    let sandbox = Sandbox::new();
    sandbox.write("many.pgn", "a B *\n".repeat(5000));
    for args in [&["show", "many.pgn"][..], &["show", "many.pgn", "--json"]] {
        let mut child = sandbox.command(args).spawn().unwrap();
        BufReader::new(child.stdout.take().unwrap()).skip_until(b'\n').unwrap();
        let output = child.wait_with_output().unwrap();
        assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
    }
}

#[test]
fn global_options_may_come_before_or_after_the_command() {
    let sandbox = Sandbox::new();
    let before = sandbox.run(&["--rules", "um-el-bagara", "--json", "perft", "3"]).json();
    assert_eq!(before, sandbox.run(&["perft", "3", "--rules", "Um-el-Bagara", "--json"]).json());
    assert_eq!(before[0]["total"], 168);
    assert!(sandbox.run(&["show", "--rules", "oware"]).error().contains("um-el-bagara"));
}

#[test]
fn an_empty_data_variable_is_no_error() {
    let output =
        Sandbox::new().command(&["perft", "0"]).env("ALEMUNGULA_DATA", "").output().unwrap();
    assert_eq!(output.stdout, b"1\n");
}

#[test]
fn completions_know_the_commands_and_their_values() {
    for shell in ["bash", "zsh", "fish"] {
        let script = Sandbox::new().run(&["completions", shell]).ok();
        assert!(script.contains("perft") && script.contains("um-el-bagara"), "{shell}");
    }
}
