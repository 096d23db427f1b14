//! One test for each rule. A position reads `a,b,c,d,e/A,B,C,D,E south-north mover bar`.

use alemungula_rules::{
    Ending, Game, Move, Position, Reason,
    Rules::{self, Alemungula, UmElBagara},
    Side::{self, North, South},
};

fn game(rules: Rules, start: &str, moves: &str) -> Game {
    let mut game = Game::from_position(Position::parse(start, rules).unwrap());
    for mv in moves.split_whitespace() {
        game.play(mv.parse().unwrap()).unwrap();
    }
    game
}

fn after(start: &str, moves: &str) -> String {
    game(Alemungula, start, moves).position().to_string()
}

fn refusal(mut game: Game, mv: Move) -> String {
    game.play(mv).unwrap_err().to_string()
}

fn result(game: &Game) -> Option<(u8, u8, Option<Side>, Reason)> {
    game.outcome().map(|outcome| (outcome.south, outcome.north, outcome.winner, outcome.reason))
}

#[test]
fn every_hole_starts_with_five_stones_and_south_moves_first() {
    assert_eq!(Game::new(Alemungula).position().to_string(), "5,5,5,5,5/5,5,5,5,5 0-0 s -");
}

#[test]
fn the_two_left_holes_sow_clockwise() {
    assert_eq!(after("startpos", "a"), "0,5,5,5,5/6,6,6,6,6 0-0 n -");
    assert_eq!(after("startpos", "b"), "6,0,5,5,5/5,6,6,6,6 0-0 n -");
}

#[test]
fn the_two_right_holes_sow_anticlockwise() {
    assert_eq!(after("startpos", "d"), "5,5,5,0,6/6,6,6,6,5 0-0 n -");
    assert_eq!(after("startpos", "e"), "5,5,5,5,0/6,6,6,6,6 0-0 n -");
}

#[test]
fn the_centre_sows_either_way() {
    assert_eq!(after("startpos", "cl"), "6,6,0,5,5/5,5,6,6,6 0-0 n -");
    assert_eq!(after("startpos", "cr"), "5,5,0,6,6/6,6,6,5,5 0-0 n -");
}

#[test]
fn north_has_their_own_left_and_right() {
    assert_eq!(after("5,5,5,5,5/5,5,5,5,5 0-0 n", "B"), "5,6,6,6,6/6,0,5,5,5 0-0 s -");
}

#[test]
fn an_empty_hole_cannot_be_played() {
    assert_eq!(refusal(game(Alemungula, "0,2,0,0,0/2,0,0,0,0", ""), Move::A), "hole a is empty");
}

#[test]
fn ten_or_more_stones_go_round_and_sow_the_emptied_hole() {
    assert_eq!(after("0,0,0,11,0/0,0,0,0,1", "d"), "1,1,1,1,2/1,1,1,1,2 19-19 n -");
}

#[test]
fn a_last_stone_that_makes_two_or_four_captures() {
    assert_eq!(after("0,0,0,0,2/0,1,0,0,1", "e"), "0,0,0,0,0/1,0,0,0,1 25-23 n -");
    assert_eq!(after("0,0,0,0,2/0,3,0,0,1", "e"), "0,0,0,0,0/1,0,0,0,1 26-22 n -");
}

#[test]
fn any_other_count_captures_nothing_even_behind_it() {
    assert_eq!(after("0,0,0,0,2/1,2,0,0,1", "e"), "0,0,0,0,0/2,3,0,0,1 22-22 n -");
}

#[test]
fn nothing_is_captured_in_the_movers_own_row() {
    assert_eq!(after("1,1,0,0,0/0,0,0,0,2", "b"), "2,0,0,0,0/0,0,0,0,2 23-23 n -");
}

#[test]
fn a_capture_runs_back_along_the_sowing_in_either_direction() {
    assert_eq!(after("0,0,0,0,3/1,3,1,2,2", "e"), "0,0,0,0,0/0,0,0,2,2 27-19 n -");
    assert_eq!(after("3,0,0,0,0/2,2,1,3,1", "a"), "0,0,0,0,0/2,2,0,0,0 27-19 n -");
}

#[test]
fn a_run_stops_at_the_first_other_count() {
    assert_eq!(after("0,0,0,0,3/1,2,1,0,1", "e"), "0,0,0,0,0/2,3,0,0,1 23-21 n -");
}

#[test]
fn a_run_stops_at_the_end_of_the_row() {
    assert_eq!(after("0,0,0,2,1/1,0,0,0,2", "d"), "0,0,0,0,2/0,0,0,0,2 24-22 n -");
}

#[test]
fn a_single_stone_played_into_an_empty_hole_across_is_barred() {
    let game = game(Alemungula, "0,2,0,0,1/0,0,1,0,0", "e");
    assert_eq!(game.position().to_string(), "0,2,0,0,0/1,0,1,0,0 23-23 n A");
    assert_eq!(
        refusal(game, Move::A),
        "hole A is barred: that stone was just played across, and may not go straight back"
    );
}

#[test]
fn the_bar_lasts_one_move() {
    assert!(game(Alemungula, "0,1,0,0,1/0,0,2,0,0", "e CR b").legal().contains(Move::A));
}

#[test]
fn the_last_of_several_stones_is_not_barred() {
    assert_eq!(after("0,0,0,2,0/0,0,2,0,0", "d"), "0,0,0,0,1/1,0,2,0,0 23-23 n -");
}

#[test]
fn the_game_ends_when_the_mover_has_no_stones_and_each_takes_their_row() {
    let game = game(Alemungula, "3,1,0,0,0/0,0,0,0,0 22-24 s", "b");
    assert_eq!(result(&game), Some((26, 24, Some(South), Reason::NoMove)));
    assert_eq!(refusal(game, Move::A), "the game is over");
}

#[test]
fn the_game_ends_when_the_mover_has_only_a_barred_stone() {
    let game = game(Alemungula, "0,1,0,0,1/0,0,0,0,0 22-26 s", "e");
    assert_eq!(result(&game), Some((23, 27, Some(North), Reason::NoMove)));
}

#[test]
fn emptying_your_own_row_does_not_end_the_game() {
    assert_eq!(result(&game(Alemungula, "0,0,0,0,2/2,0,0,0,0", "e")), None);
    assert_eq!(result(&game(Alemungula, "0,0,0,0,2/2,0,0,0,0", "e A")), None);
}

#[test]
fn capturing_the_whole_row_is_legal() {
    let game = game(Alemungula, "2,0,0,0,2/1,3,0,0,0", "e");
    assert_eq!(result(&game), Some((29, 21, Some(South), Reason::NoMove)));
}

#[test]
fn twenty_five_each_is_a_draw() {
    let game = game(Alemungula, "1,1,0,0,0/0,0,0,0,0 23-25 s", "b");
    assert_eq!(result(&game), Some((25, 25, None, Reason::NoMove)));
}

#[test]
fn the_third_occurrence_of_a_position_ends_the_game_and_shares_the_board() {
    let mut game = game(Alemungula, "2,1,1,0,0/0,0,0,0,0 22-24 s -", "a D b E a D b");
    assert_eq!(result(&game), None);
    assert!(game.ends_by_repetition(Move::E));
    game.play(Move::E).unwrap();
    assert_eq!(result(&game), Some((24, 26, Some(North), Reason::Repetition)));
    assert!(game.legal().is_empty() && !game.ends_by_repetition(Move::A));
}

#[test]
fn twenty_six_stones_decide_the_game_but_do_not_end_it() {
    let game = game(Alemungula, "1,0,0,0,1/1,0,0,0,1 24-22 s", "e");
    assert_eq!((game.position().decided(), result(&game)), (Some(South), None));
}

#[test]
fn alemungula_has_no_pass() {
    assert_eq!(refusal(Game::new(Alemungula), Move::Pass), "there is no passing in Alemungula");
}

#[test]
fn um_el_bagara_never_plays_a_single_stone() {
    assert_eq!(
        refusal(game(UmElBagara, "1,2,0,0,0/1,0,0,0,0", ""), Move::A),
        "hole a holds a single stone, which may not be played in Um el Bagara"
    );
}

#[test]
fn um_el_bagara_passes_only_without_a_move() {
    let game = game(UmElBagara, "1,1,0,0,0/0,0,2,0,0", "pass");
    assert_eq!(game.position().to_string(), "1,1,0,0,0/0,0,2,0,0 23-23 n -");
    assert!(refusal(game, Move::Pass).starts_with("a player may pass only when"));
}

#[test]
fn um_el_bagara_ends_when_neither_can_move() {
    let game = game(UmElBagara, "1,1,0,0,0/0,0,2,0,0 24-22", "pass CL");
    assert_eq!(result(&game), Some((26, 24, Some(South), Reason::NoMove)));
}

#[test]
fn running_out_of_time_cannot_cost_stones_that_are_captured() {
    for (stores, winner) in [("24-22", Some(North)), ("25-21", None), ("26-20", Some(South))] {
        let mut game = game(Alemungula, &format!("2,0,0,0,0/2,0,0,0,0 {stores}"), "");
        game.end(Ending::Time(South)).unwrap();
        assert_eq!(game.outcome().unwrap().winner, winner, "{stores}");
        assert!(game.end(Ending::Agreement).is_err());
    }
}
