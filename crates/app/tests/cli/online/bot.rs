//! The `bot` command.

use std::{
    io::{BufRead, BufReader},
    process::Child,
};

use serde_json::{Value, json};

use super::server::Server;
use crate::support::{PROGRAM, Ran};

fn start_bot(server: &Server, link: &str, flags: &[&str]) -> Child {
    server.sandbox.command(&["bot", "--json", link]).args(flags).spawn().unwrap()
}

fn last_line(bot: Child) -> Value {
    Ran(bot.wait_with_output().unwrap()).json().pop().unwrap()
}

#[test]
fn one_bot_invites_and_another_plays_it_to_the_end() {
    let server = Server::start(&[]);
    let terms = ["--rules", "um-el-bagara", "--side", "north", "--clock", "5+3", "--public"];
    let mut host = start_bot(&server, &server.url, &[&terms[..], &["--level", "1"]].concat());
    let mut line = String::new();
    BufReader::new(host.stdout.as_mut().unwrap()).read_line(&mut line).unwrap();
    let invitation: Value = serde_json::from_str(&line).unwrap();
    let listed = &server.get("/api/lobby").ok()["invitations"][0];
    assert_eq!(listed["players"]["north"]["name"], "Computer, level 1");
    assert_eq!(listed["clock"], json!({ "initial": 300, "increment": 3 }));

    let engine = format!("'{PROGRAM}' engine");
    let flags = ["--engine", &engine, "--option", "Level=2"];
    let guest = last_line(start_bot(&server, invitation["url"].as_str().unwrap(), &flags));
    let game = server.get(&format!("/api/games/{}", invitation["id"].as_str().unwrap())).ok();
    assert_eq!(
        game["outcome"]["south"].as_u64().unwrap() + game["outcome"]["north"].as_u64().unwrap(),
        50
    );
    assert_eq!((&guest["side"], &guest["outcome"]), (&json!("south"), &game["outcome"]));
    assert_eq!(last_line(host)["moves"], game["moves"]);
}

#[test]
fn a_bot_takes_over_a_seat_declines_a_draw_and_outlasts_a_kill() {
    let mut server = Server::start(&[]);
    let [south, north] = server.game(json!({}));
    let link = format!("{}/online/{}#seat={}", server.url, north.id, north.token);
    let bot = start_bot(&server, &link, &["--level", "1"]);
    let until = |server: &Server, wanted: fn(&Value) -> bool| {
        server.events(&south.path("/events"), None).until(wanted)
    };
    server.act(&south, "/offers/draw").ok();
    assert_eq!(until(&server, |game| game["offers"] == json!([]))["status"], "playing");

    server.kill();
    server.restart();
    server.play(&south, 0, "a").ok();
    until(&server, |game| game["ply"] == 2);
    server.act(&south, "/resign").ok();
    assert_eq!(last_line(bot)["outcome"]["winner"], "north");
}

#[cfg(unix)]
#[test]
fn a_broken_engine_takes_no_seat_or_calls_the_game_off() {
    let server = Server::start(&[]);
    let host = server.invite(json!({}));
    let link = format!("{}/online/{}", server.url, host.id);
    let missing = server.sandbox.run(&["bot", &link, "--engine", "./missing"]);
    assert!(missing.error().contains("cannot be started"));

    let script = "while read word rest; do case $word in \
        ugi) echo ugiok;; isready) echo readyok;; go) echo bestmove z;; quit) exit;; esac; done";
    server.sandbox.write("engine.sh", script);
    let bot = start_bot(&server, &link, &["--engine", "sh engine.sh"]);
    server.events(&host.path("/events"), None).until(|game| game["status"] == "playing");
    server.play(&host, 0, "a").ok();
    assert!(Ran(bot.wait_with_output().unwrap()).error().contains("played \"z\""));
    assert_eq!(server.view(&host)["outcome"]["reason"], "aborted");
    assert!(server.sandbox.run(&["bot", &link]).error().contains("both seats are taken"));
}
