use serde_json::json;

use crate::support::Sandbox;

#[test]
fn json_holds_the_position_the_legal_moves_and_the_moves() {
    let shown = &Sandbox::new().run(&["show", "--json", "--moves", "CR, cr"]).json()[0];
    assert_eq!(shown["position"], "6,6,1,7,6/6,6,0,6,6 0-0 s -");
    assert_eq!(shown["legal"], json!(["a", "b", "cl", "cr", "d", "e"]));
    assert_eq!(shown["moves"], json!(["cr", "CR"]));
    assert_eq!((shown.get("outcome"), shown.get("tags")), (Some(&json!(null)), None));
}

#[test]
fn a_finished_game_has_an_outcome_and_its_rows_ungathered() {
    let args = ["show", "--json", "--position", "2,1,0,0,1/0,0,0,0,0_24-22", "--moves", "e"];
    let shown = &Sandbox::new().run(&args).json()[0];
    assert_eq!(shown["position"], "2,1,0,0,0/1,0,0,0,0 24-22 n A");
    assert_eq!(shown["legal"], json!([]));
    let outcome = json!({ "south": 27, "north": 23, "winner": "south", "reason": "no-move" });
    assert_eq!(shown["outcome"], outcome);
}

#[test]
fn the_board_shows_what_the_last_move_did() {
    let args = ["show", "--position", "4,0,2,0,1/2,1,3,2,1 16-18", "--moves", "a"];
    let expected = "                          North
          ← E     ← D    ←CR CL→    B →     A →
╭───────┬───────┬───────┬───────┬───────┬───────┬───────╮
│       │   2   │   3   │   0   │   0   │   2   │       │
│ North │  +1   │  +1   │4 taken│2 taken│       │ South │
│  18   ├───────┼───────┼───────┼───────┼───────┤  22   │
│       │   0   │   0   │   2   │   0   │   1   │  +6   │
│       │played │       │       │       │       │       │
╰───────┴───────┴───────┴───────┴───────┴───────┴───────╯
          ← a     ← b    ←cl cr→    d →     e →
                          South

Position: 0,0,2,0,1/2,0,0,3,2 22-18 n -
South plays a: sows 4 stones, ending in B, and captures 6 from B and C.
North to move: A D E
";
    assert_eq!(Sandbox::new().run(&args).ok(), expected);
}

#[test]
fn an_illegal_move_is_named_with_its_cause() {
    let args = ["show", "--position", "0,2,0,0,1/0,0,1,0,0", "--moves", "e a"];
    let error = Sandbox::new().run(&args).error();
    assert!(error.starts_with("error: move 2 (A) cannot be played: hole A is barred"), "{error}");
}

#[test]
fn each_game_of_a_record_is_shown_with_its_tags() {
    let text = "[South \"x\"]\n1. a 0-1\n\n[Variant \"Um el Bagara\"]\n1. e *\n";
    let shown = Sandbox::new().feed(&["show", "--json", "-"], text).json();
    assert_eq!(shown.len(), 2);
    assert_eq!(shown[0]["tags"], json!({ "South": "x" }));
    assert_eq!(shown[0]["outcome"]["reason"], "resignation");
    assert_eq!(shown[1]["rules"], "um-el-bagara");
}

#[test]
fn a_bad_file_gets_one_message_with_its_name_and_line() {
    let sandbox = Sandbox::new();
    for (contents, cause) in [
        (&b"1. a B\n2. x"[..], "bad.pgn: line 2: \"x\" is not a move"),
        (b"a\n{caf\xe9}", "bad.pgn: line 2 is not UTF-8"),
        (&vec![b' '; (16 << 20) + 1], "bad.pgn: it is larger than the limit of 16 MiB"),
    ] {
        sandbox.write("bad.pgn", contents);
        let error = sandbox.run(&["show", "bad.pgn"]).error();
        assert!(error.contains(cause) && error.lines().count() == 1, "{error}");
    }
    assert!(sandbox.run(&["show", "absent.pgn"]).error().contains("cannot read absent.pgn"));
}

#[test]
fn escape_codes_in_a_record_never_reach_the_terminal() {
    let sandbox = Sandbox::new();
    sandbox.write("game.pgn", "[South \"\u{1b}[2J\"] a");
    let output =
        sandbox.command(&["show", "game.pgn"]).env("CLICOLOR_FORCE", "1").output().unwrap();
    let text = String::from_utf8(output.stdout).unwrap();
    assert!(text.contains("\u{1b}[33m"), "the board is in colour");
    assert!(text.contains(r"South: \u{1b}[2J") && !text.contains("\u{1b}[2J"));
}
