//! What survives a crash, and what happens when the database cannot be used.

use std::{
    fs, thread,
    time::{Duration, Instant},
};

use serde_json::{Value, json};

use super::server::{Seat, Server, eventually};

#[test]
fn every_acknowledged_change_survives_a_kill() {
    let mut server = Server::start(&[]);
    let seats = server.game(json!({ "visibility": "public" }));
    let [finished, _] = server.game(json!({}));
    let result = server.act(&finished, "/resign").ok();
    server.send(&seats[0], "/chat", json!({ "text": "መልካም ጨዋታ" })).ok();

    for (ply, mv) in ["cr", "CR", "a", "A"].into_iter().enumerate() {
        let acknowledged = server.play(&seats[ply % 2], ply, mv).ok();
        server.kill();
        server.restart();
        assert_eq!(server.view(&seats[ply % 2]), acknowledged);
        assert_eq!(server.play(&seats[ply % 2], ply, mv).ok(), acknowledged);
    }
    assert_eq!(server.view(&finished), result);
    assert_eq!(server.get("/api/lobby").ok()["playing"][0]["id"], seats[0].id);
}

#[test]
fn time_before_a_crash_is_charged_and_time_while_down_is_not() {
    let mut server = Server::start(&[]);
    let [south, north] = server.game(json!({ "clock": { "initial": 600 } }));
    let used =
        |game: Value| Duration::from_millis(600_000 - game["time"]["south"].as_u64().unwrap());
    let stored = |server: &Server| -> i64 {
        let query = "SELECT milliseconds FROM uptime";
        server.database().query_row(query, [], |row| row.get(0)).unwrap()
    };
    server.play(&south, 0, "cr").ok();
    let began = Instant::now();
    server.play(&north, 1, "CR").ok();
    let moved_at = stored(&server);
    eventually(|| stored(&server) >= moved_at + 500);

    server.kill();
    let down = Duration::from_secs(1);
    thread::sleep(down);
    server.restart();
    let used = used(server.view(&south));
    assert!(used >= Duration::from_millis(500), "{used:?}");
    assert!(used <= began.elapsed() - down + Duration::from_millis(1), "{used:?}");
}

#[test]
fn a_failed_write_is_an_error_and_changes_nothing() {
    let server = Server::start(&[]);
    let [south, _] = server.game(json!({}));
    let database = server.database();
    database.execute_batch("BEGIN IMMEDIATE").unwrap();
    server.play(&south, 0, "a").refused(500, "could not save");
    server.get("/api/health").refused(500, "could not save");
    assert_eq!(server.view(&south)["moves"], json!([]));
    eventually(|| server.log().contains("cannot save games: database is locked"));

    database.execute_batch("ROLLBACK").unwrap();
    server.get("/api/health").ok();
    assert_eq!(server.play(&south, 0, "b").ok()["moves"], json!(["b"]));
}

#[test]
fn a_newer_or_damaged_database_is_refused_and_left_alone() {
    let mut server = Server::start(&[]);
    server.game(json!({}));
    server.kill();
    server.database().pragma_update(None, "user_version", 2).unwrap();
    let path = server.sandbox.path().join("data/games.sqlite");
    let refusal = || {
        let before = fs::read(&path).unwrap();
        let message = server.sandbox.run(&["serve", "--port", "0"]).error();
        assert_eq!(fs::read(&path).unwrap(), before);
        message
    };
    assert!(refusal().contains("games.sqlite: it has schema version 2"));
    fs::write(&path, "not a database, but long enough to be taken for the start of one").unwrap();
    assert!(refusal().contains("games.sqlite: it is damaged"));
}

/// The row is as the first release wrote it, and must stay readable.
#[test]
fn a_stored_game_of_schema_version_1_is_resumed_and_a_damaged_one_is_skipped() {
    let mut server = Server::start(&[]);
    server.kill();
    let room = include_str!("room-v1.json");
    let id = serde_json::from_str::<Value>(room).unwrap()["id"].as_str().unwrap().to_owned();
    let insert = "INSERT INTO games VALUES (?, 1, ?), ('damaged', 1, '{')";
    server.database().execute(insert, [&id, room]).unwrap();
    server.restart();

    let south = Seat { id, token: "77333e6537bc01459ee22b70c4d1fc2a".to_owned() };
    let game = server.play(&south, 2, "a").ok();
    assert_eq!(game["moves"], json!(["cr", "CR", "a"]));
    assert_eq!(game["you"]["chat"][0]["text"], "ሰላም");
    eventually(|| server.log().contains("cannot read game damaged"));
}
