//! Ways from a gain to the next capture, against a plain count and against every defence.

use std::{collections::HashMap, sync::LazyLock};

use alemungula_rules::{Board, Game, Margin, Move, Position, Reason, Rules};
use alemungula_tables::{Conversion, Proof, RandomBoards, Resident, Way};

use crate::support::boards;

static TABLES: LazyLock<[Resident; 2]> =
    LazyLock::new(|| Rules::ALL.map(|rules| Resident::solve(rules, 16)));

fn tables(rules: Rules) -> &'static Resident {
    &TABLES[rules.index()]
}

fn game(position: &str) -> Game {
    Game::from_position(Position::parse(position, Rules::Alemungula).unwrap())
}

fn gain(rules: Rules, board: Board) -> Margin {
    tables(rules).gain(board).unwrap()
}

fn keeping(rules: Rules, board: Board) -> impl Iterator<Item = Move> {
    board.legal(rules).iter().filter(move |&mv| {
        let (next, captured) = board.play(mv);
        Margin::between(captured, 0) - gain(rules, next) == gain(rules, board)
    })
}

fn any_way(game: &Game) -> Way {
    Conversion::new(tables(game.rules()), game).any(|| false).unwrap()
}

/// The distances of a layer, worked out ply by ply from the captures backwards.
fn plain_distances(rules: Rules, stones: u8) -> HashMap<Board, u32> {
    let mut open = boards(rules, stones);
    open.retain(|&board| gain(rules, board) != Margin::EVEN);
    let mut distances = HashMap::new();
    for plies in 0.. {
        let is_done = |&board: &Board| {
            let mut results = keeping(rules, board).map(|mv| match board.play(mv) {
                (next, 0) => distances.contains_key(&next),
                _ => plies > 0,
            });
            let hurries = gain(rules, board) > Margin::EVEN && !board.legal(rules).is_empty();
            if hurries { results.any(|done| done) } else { results.all(|done| done) }
        };
        let done: Vec<_>;
        (done, open) = open.iter().copied().partition(is_done);
        distances.extend(done.into_iter().map(|board| (board, plies)));
        if open.is_empty() {
            break;
        }
    }
    distances
}

#[test]
fn the_shortest_way_has_the_plain_distance_on_every_board_of_8_stones() {
    for rules in Rules::ALL {
        let distances = plain_distances(rules, 8);
        for board in boards(rules, 8) {
            let game = Game::from_position(Position::from_board(board, rules));
            let proof = Conversion::new(tables(rules), &game).shortest(|| false).unwrap().proof();
            let found = proof.map(|proof| (proof.plies(), proof.line().len() as u32));
            assert_eq!(found, distances.get(&board).map(|&plies| (plies, plies)), "{board:?}");
        }
    }
}

/// Follows `proof` against random value-keeping defence, up to the capture or the end.
fn follow(mut game: Game, proof: &Proof, rng: &mut fastrand::Rng) {
    let (rules, start, before) = (game.rules(), game.position(), game.moves().len());
    while !game.is_over() && game.position().board().stones() == start.board().stones() {
        let board = game.position().board();
        let moves: Vec<_> = keeping(rules, board).collect();
        let hurries = gain(rules, board) > Margin::EVEN;
        let mv = if hurries { proof.next_move(&game) } else { rng.choice(&moves).copied() };
        assert!(moves.contains(&mv.unwrap()), "{start}");
        game.play(mv.unwrap()).unwrap();
    }
    assert!(game.outcome().is_none_or(|outcome| outcome.reason == Reason::NoMove), "{start}");
    assert!(game.moves().len() - before <= proof.plies() as usize, "{start}");
}

#[test]
fn a_proof_can_be_followed_against_any_defence() {
    let mut rng = fastrand::Rng::with_seed(1);
    for rules in Rules::ALL {
        for board in RandomBoards::new(10..=16, 1).take(3000) {
            let game = Game::from_position(Position::from_board(board, rules));
            match any_way(&game) {
                Way::Forced(proof) => follow(game, &proof, &mut rng),
                way => assert!(matches!(way, Way::Even) && gain(rules, board) == Margin::EVEN),
            }
        }
    }
}

#[test]
fn a_way_avoids_third_repetitions_or_is_blocked() {
    let mut rng = fastrand::Rng::with_seed(2);
    let (rules, mut detours, mut blocked) = (Rules::Alemungula, 0, 0);
    for board in RandomBoards::new(4..=8, 2).take(20_000) {
        // Both sides keep the value and dawdle, which brings positions up again.
        let mut game = Game::from_position(Position::from_board(board, rules));
        while !game.is_over() && gain(rules, board) != Margin::EVEN {
            let now = game.position();
            if game.positions().iter().any(|seen| game.occurrences(seen) > 1) {
                let afresh = any_way(&Game::from_position(now)).proof().unwrap();
                match any_way(&game) {
                    Way::Forced(proof) => {
                        detours += usize::from(proof.plies() > afresh.plies());
                        follow(game.clone(), &proof, &mut rng);
                    }
                    Way::Blocked => {
                        blocked += 1;
                        assert_eq!(afresh.next_move(&game), None, "{now}");
                    }
                    way => panic!("{now}: {way:?}"),
                }
            }
            let quiet = keeping(rules, now.board()).filter(|&mv| now.board().play(mv).1 == 0);
            let Some(mv) = rng.choice(quiet.collect::<Vec<_>>()) else { break };
            game.play(mv).unwrap();
        }
    }
    assert!(detours > 0 && blocked > 0, "{detours} detours, {blocked} blocked");
}

#[test]
fn a_preferred_move_is_taken_when_it_is_as_quick() {
    let game = game("1,0,0,0,1/3,0,0,0,3");
    for mv in [Move::A, Move::E] {
        let (tables, preferred) = (tables(game.rules()), [mv]);
        let way = Conversion::new(tables, &game).prefer(&preferred).any(|| false).unwrap();
        assert_eq!(way.proof().unwrap().line()[0], mv);
    }
}

#[test]
fn a_stopped_search_and_one_past_the_tables_know_nothing() {
    let far_off = game("0,0,1,1,1/4,1,2,1,5 2-32 s -");
    let stopped = Conversion::new(tables(far_off.rules()), &far_off).shortest(|| true);
    assert!(matches!(stopped.unwrap(), Way::Unknown));
    assert!(matches!(any_way(&Game::new(Rules::Alemungula)), Way::Unknown));
}

#[test]
fn a_search_gives_up_rather_than_outgrow_its_memory() {
    let far_off = game("0,0,1,1,1/4,1,2,1,5 2-32 s -");
    let within = |bytes| {
        Conversion::new(tables(far_off.rules()), &far_off).memory(bytes).any(|| false).unwrap()
    };
    assert!(matches!((within(10_000), within(64 << 20)), (Way::Unknown, Way::Forced(_))));
}
