//! Making, joining, playing and ending games.

use std::{sync::Barrier, thread};

use serde_json::{Value, json};

use super::server::{Answer, Seat, Server};

/// Plays fixed legal moves until `stop` holds, and returns the game then.
fn play_until(server: &Server, seats: &[Seat; 2], stop: impl Fn(&Value) -> bool) -> Value {
    let mut game = server.view(&seats[0]);
    while !stop(&game) {
        let ply = game["moves"].as_array().unwrap().len();
        let legal = game["legal"].as_array().unwrap();
        game = server.play(&seats[ply % 2], ply, legal[ply % legal.len()].as_str().unwrap()).ok();
    }
    game
}

/// Sends the requests at the same moment, and returns those that succeeded.
fn race(racers: usize, request: impl Fn(usize) -> Answer + Sync) -> Vec<Value> {
    let start = Barrier::new(racers);
    let run = |racer| {
        start.wait();
        request(racer)
    };
    let answers: Vec<_> = thread::scope(|scope| {
        let threads: Vec<_> = (0..racers).map(|racer| scope.spawn(move || run(racer))).collect();
        threads.into_iter().map(|thread| thread.join().unwrap()).collect()
    });
    assert!(answers.iter().all(|answer| [200, 409].contains(&answer.status)));
    answers.into_iter().filter(|answer| answer.status == 200).map(Answer::ok).collect()
}

#[test]
fn a_whole_game_under_each_rule_set_agrees_with_show_and_with_its_record() {
    let server = Server::start(&[]);
    for rules in ["alemungula", "um-el-bagara"] {
        let seats = server.game(json!({ "rules": rules }));
        let game = play_until(&server, &seats, |game| game["status"] == "finished");
        let record = server.open(&seats[0].path("/record"), None).body_mut().read_to_string();
        let shown = &server.sandbox.feed(&["show", "--json", "-"], record.unwrap()).json()[0];
        for field in ["position", "legal", "moves", "outcome", "rules"] {
            assert_eq!(game[field], shown[field], "{field}");
        }
        assert_eq!(shown["tags"]["North"], "ብርሃኑ");

        let last = game["moves"].as_array().unwrap().len() - 1;
        let resent = server.play(&seats[last % 2], last, game["moves"][last].as_str().unwrap());
        assert_eq!(resent.ok()["outcome"], game["outcome"]);
        server.play(&seats[0], last + 1, "a").refused(409, "the game is over");
    }
}

#[test]
fn only_the_seat_to_move_can_move_and_only_legally() {
    let server = Server::start(&[]);
    let waiting = server.invite(json!({}));
    server.play(&waiting, 0, "a").refused(409, "has not begun");

    let [south, north] = server.game(json!({}));
    let stranger = Seat { token: waiting.token, ..south.clone() };
    server.post(&south.path("/moves"), json!({ "ply": 0, "move": "a" })).refused(401, "Bearer");
    server.play(&stranger, 0, "a").refused(403, "not that of a seat");
    server.act(&stranger, "/resign").refused(403, "not that of a seat");
    server.play(&north, 0, "A").refused(409, "not your turn");
    server.play(&south, 1, "a").refused(409, "ply is 1");
    server.play(&south, 0, "c").refused(400, "needs a direction");
    server.play(&south, 0, "pass").refused(400, "no passing");
    server.send(&south, "/moves", json!({ "ply": -1, "move": "a" })).refused(400, "ply: ");
    server.get("/api/games/nothing").refused(404, "no game");
    server.get(&format!("/api/games/{}", "0".repeat(24))).refused(404, "no game");
    assert_eq!(server.play(&south, 0, "CL").ok()["moves"], json!(["cl"]));
}

#[test]
fn of_racing_joins_or_moves_exactly_one_wins_and_copies_of_a_move_play_once() {
    let server = Server::start(&[]);
    for _ in 0..5 {
        let south = server.invite(json!({}));
        let joined = race(8, |racer| {
            server.post(&south.path("/join"), json!({ "name": format!("Guest {racer}") }))
        });
        let [north] = <[Value; 1]>::try_from(joined).unwrap().map(Seat::from);

        let played =
            race(6, |racer| server.play(&south, 0, ["a", "b", "cl", "cr", "d", "e"][racer]));
        assert_eq!(played.len(), 1);
        assert_eq!(race(8, |_| server.play(&north, 1, "B")).len(), 8);
        assert_eq!(server.view(&south)["moves"], json!([played[0]["moves"][0], "B"]));
    }
}

#[test]
fn players_take_back_stop_a_decided_game_and_swap_sides_for_a_rematch() {
    let server = Server::start(&[]);
    let seats = server.game(json!({ "clock": { "initial": 600, "increment": 5 } }));
    let [south, north] = &seats;
    server.play(south, 0, "e").ok();
    server.act(south, "/offers/takeback").ok();
    server.act(south, "/offers/takeback/accept").refused(409, "no open offer");
    assert_eq!(server.act(north, "/offers/takeback/accept").ok()["moves"], json!([]));
    let late_copy = json!({ "ply": 0, "move": "e", "takebacks": 0 });
    server.send(south, "/moves", late_copy).refused(409, "taken back");

    assert_eq!(server.act(south, "/offers/draw").ok()["offers"][0]["by"], "south");
    assert_eq!(server.act(north, "/offers/draw/decline").ok()["offers"], json!([]));

    let decided = play_until(&server, &seats, |game| !game["decided"].is_null())["decided"].clone();
    server.act(north, "/offers/stop").ok();
    let outcome = &server.act(south, "/offers/stop/accept").ok()["outcome"];
    assert_eq!((&outcome["winner"], &outcome["reason"]), (&decided, &json!("agreement")));

    server.act(north, "/offers/rematch").ok();
    let id = server.act(south, "/offers/rematch/accept").ok()["rematch"].as_str().unwrap().into();
    let former_south = Seat { id, ..south.clone() };
    let rematch = server.view(&former_south);
    assert_eq!(rematch["you"]["side"], "north");
    assert_eq!(rematch["time"], json!({ "south": 600_000, "north": 600_000, "running": null }));
    assert_eq!(server.act(&former_south, "/resign").ok()["outcome"]["winner"], "south");
}

#[test]
fn the_chat_stays_text_and_stays_between_the_players() {
    let server = Server::start(&[]);
    let [south, north] = server.game(json!({}));
    let text = "ሰላም <img src=x> '); DROP TABLE games; --";
    server.send(&south, "/chat", json!({ "text": text })).ok();
    assert_eq!(server.view(&north)["you"]["chat"][0]["text"], text);
    assert!(!server.get(&south.path("")).ok().to_string().contains("ሰላም"));
    let muted = server.send(&north, "/mute", json!({ "muted": true })).ok();
    assert_eq!(muted["you"]["chat"], json!([]));
}

#[test]
fn a_list_of_games_says_whose_turn_it_is_and_skips_unknown_ids() {
    let server = Server::start(&[]);
    let ([playing, _], [aborted, _]) = (server.game(json!({})), server.game(json!({})));
    server.act(&aborted, "/abort").ok();
    let ids = [&playing.id[..], &"0".repeat(24), &aborted.id].join(",");
    let games = &server.get(&format!("/api/games?ids={ids}")).ok()["games"];
    assert_eq!(games.as_array().unwrap().len(), 2);
    assert_eq!(games[0]["turn"], "south");
    assert_eq!(games[1]["outcome"]["reason"], "aborted");
}
