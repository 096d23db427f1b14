use std::collections::HashSet;

use alemungula_engine::{Book, Engine, Limits, Score};
use alemungula_rules::{Board, Game, Margin, Move, Rules};
use fastrand::Rng;

fn gain_by(book: Book, board: Board, mv: Move) -> Option<Margin> {
    let (next, captured) = board.play(mv);
    Some(Margin::between(captured, 0) - book.gain(next)?)
}

#[test]
fn the_first_plies_are_all_there_and_each_value_follows_from_its_moves() {
    for rules in Rules::ALL {
        let book = Book::of(rules);
        let mut boards = HashSet::from([Board::START]);
        for _ in 0..=Book::FULL_PLIES {
            for &board in &boards {
                let gain = book.gain(board);
                assert!(gain.is_some() || board.barred().is_some(), "{board:?}");
                let gains = board.legal(rules).iter().map(|mv| gain_by(book, board, mv));
                if let Some(gains) = gains.collect::<Option<Vec<_>>>() {
                    assert_eq!(gain, gains.into_iter().max(), "{board:?}");
                }
            }
            let children = |board: Board| board.legal(rules).iter().map(move |mv| board.play(mv).0);
            boards = boards.into_iter().flat_map(children).collect();
        }
    }
}

#[test]
fn the_engine_follows_the_book_and_a_mistake_only_raises_its_margin() {
    let mut rng = Rng::with_seed(1);
    for (rules, seed) in Rules::ALL.into_iter().cycle().zip(0..100) {
        let mut engine = Engine::new().with_seed(seed);
        let mut game = Game::new(rules);
        let mut due = Book::of(rules).gain(Board::START).unwrap();
        while !Book::of(rules).moves(game.position().board()).is_empty() {
            let choice = engine.choose(&game, &Limits::default().nodes(100)).unwrap();
            let Score::Exact(margin) = choice.score else { panic!("{choice:?} is not exact") };
            assert!(margin >= due, "{:?}", game.moves());
            due = margin;
            game.play(choice.mv).unwrap();
            let Some(reply) = rng.choice(game.legal()) else { break };
            game.play(reply).unwrap();
        }
        assert!(game.moves().len() >= 4, "{:?}", game.moves());
    }
}

#[test]
fn no_line_circles_where_the_book_has_stones_to_gain() {
    fn walk(rules: Rules, board: Board, path: &mut Vec<Board>, done: &mut HashSet<Board>) {
        let (book, board) = (Book::of(rules), board.min(board.mirrored()));
        assert!(!path.contains(&board) || book.gain(board) <= Some(Margin::EVEN), "{board:?}");
        if done.insert(board) {
            path.push(board);
            for (next, _) in book.moves(board).iter().map(|mv| board.play(mv)) {
                for reply in next.legal(rules) {
                    walk(rules, next.play(reply).0, path, done);
                }
            }
            path.pop();
        }
    }
    for rules in Rules::ALL {
        let done = &mut HashSet::new();
        let as_north = Board::START.legal(rules).iter().map(|mv| Board::START.play(mv).0);
        as_north.chain([Board::START]).for_each(|board| walk(rules, board, &mut Vec::new(), done));
        assert!(done.len() > 100_000, "{}", done.len());
    }
}

#[test]
fn weights_and_books_total_under_five_megabytes() {
    let size = |rules: Rules, kind| {
        let file = format!("{}/data/{}.{kind}", env!("CARGO_MANIFEST_DIR"), rules.id());
        std::fs::metadata(file).unwrap().len()
    };
    let bytes: u64 =
        Rules::ALL.map(|rules| size(rules, "book") + size(rules, "weights")).iter().sum();
    assert!(bytes < 5_000_000, "{bytes}");
}
