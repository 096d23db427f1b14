//! A bad record is refused with its line and its cause.

use alemungula_rules::{
    Rules,
    record::{MAX_BYTES, MAX_DEPTH, MAX_MOVES, MAX_TAGS, Record},
};

#[track_caller]
fn refuses(text: &str, line: usize, cause: &str) {
    let error = Record::parse(text, Rules::Alemungula).unwrap_err();
    assert!(error.line == line && error.to_string().contains(cause), "{error}");
}

#[test]
fn bad_moves() {
    refuses("1. a B\n2. c", 2, "needs a direction");
    refuses("1. a B\r\n\r\n2. f", 3, "\"f\" is not a move");
    refuses("1. d B\r2. b\r(2. a A 3. \u{1b}[2J)", 3, "\"\\u{1b}\" is not a move");
    refuses("1. a D\n2. a E\n3. pass", 3, "3. pass cannot be played: there is no passing");
    refuses("[FEN \"0,2,0,0,1/0,0,1,0,0\"]\ne A", 2, "1... A cannot be played: hole A is barred");
    refuses("[FEN \"0,0,0,0,2/1,3,0,0,2\"]\ne+4", 2, "1. e+4 is written, but that move captures 6");
    refuses("[FEN \"2,1,1,0,0/0,0,0,0,0\"]\na D b E a D b E\na", 3, "the game is over");
    refuses("1. a B\n\n1. b A", 3, "the move numbers start again");
}

#[test]
fn a_game_with_a_slip_is_not_taken_for_the_next_games_title() {
    refuses("a B cx D *\n\n[South \"x\"]\na *", 1, "\"cx\" is not a move");
}

#[test]
fn bad_brackets_and_marks() {
    refuses("a\n{never closed\nB", 2, "no closing }");
    refuses("a\n(b (d)\nB *", 2, "no closing )");
    refuses("a B\n)", 2, "this ) closes nothing");
    refuses("(a) b", 1, "a variation must follow a move");
    refuses("a (! b)", 1, "! must follow a move");
    refuses("a $256", 1, "\"$256\" is not a mark");
    refuses("a!!!", 1, "\"!!!\" is not a mark");
}

#[test]
fn bad_tags() {
    refuses("[South \"x\"]\n[North y]\na", 2, "expected a tag");
    refuses("[South \"x\n\"]", 1, "expected a tag");
    refuses(
        "[South \"x\"]\n[FEN \"5,5,5,5,5/5,5,5,5,7\"]",
        2,
        "FEN tag: the holes and stores hold 52",
    );
    refuses("[Result \"1-0\"]\n[Result \"0-1\"]", 2, "the Result tag is given twice");
    refuses("[RecordVersion \"2\"]\na", 1, "version \"2\"");
}

#[test]
fn other_games_are_refused_by_name() {
    refuses("[FEN \"4-4-4-4-4-4\"]\n[Variant \"Oware Abapa\"]\n1. F f", 2, "\"Oware Abapa\"");
    refuses("[White \"x\"]\n[Black \"y\"]\n1. e4 e5", 3, "\"chess\"");
}

#[test]
fn results_that_do_not_fit() {
    let start = "[FEN \"3,1,0,0,0/0,0,0,0,0 22-24 s -\"]\n";
    refuses(&format!("{start}b\n0-1"), 3, "South with 26 stones and North with 24");
    refuses(&format!("{start}[Score \"28-22\"]\nb"), 2, "South with 26 stones");
    refuses("[Result \"1-0\"]\na\n0-1", 3, "differs from the Result tag");
    refuses("[Result \"South\"]", 1, "\"South\" is not a result");
    refuses("[Result \"1-0\"]\n[Termination \"no-move\"]\na B", 2, "the game is not over");
}

#[test]
fn no_game_or_two() {
    refuses(" \n\u{feff}\n", 1, "no game");
    refuses("a *\n\nb *", 3, "a second game");
    assert_eq!(Record::parse_all("", Rules::Alemungula).filter(Result::is_err).count(), 1);
}

#[test]
fn limits() {
    refuses(&" ".repeat(MAX_BYTES + 1), 1, "limit of 16 MiB");
    refuses(&format!("a{}", " (a".repeat(MAX_DEPTH + 1)), 1, "limit of 100");
    refuses(&format!("a{}", "(a)".repeat(MAX_MOVES)), 1, "limit of 100000 moves");
    refuses(&"[Note \"x\"]\n".repeat(MAX_TAGS + 1), MAX_TAGS + 1, "limit of 256 tags");
}
