use crate::support::Sandbox;

#[test]
fn the_total_alone_is_the_last_line() {
    let sandbox = Sandbox::new();
    assert_eq!(sandbox.run(&["perft", "3"]).ok().lines().last(), Some("214"));
    assert_eq!(sandbox.run(&["perft", "0"]).ok(), "1\n");
    assert_eq!(sandbox.run(&["perft", "2", "--position", "0,0,0,0,0/2,0,0,0,0"]).ok(), "0\n");
}

#[test]
fn json_gives_the_count_after_each_move() {
    let count = &Sandbox::new().run(&["perft", "2", "--json"]).json()[0];
    assert_eq!((&count["total"], &count["moves"]["cl"]), (&36.into(), &6.into()));
}

#[test]
fn a_bad_position_or_depth_is_refused() {
    let sandbox = Sandbox::new();
    assert_eq!(
        sandbox.run(&["perft", "1", "--position", "5,5,5,5/5,5,5,5,5"]).error(),
        "error: bad position: South's row has 4 holes, but needs 5\n"
    );
    assert!(sandbox.run(&["perft", "25"]).error().contains("24"));
}
