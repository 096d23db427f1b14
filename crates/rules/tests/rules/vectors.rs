//! Agreement with an independent implementation.

use alemungula_rules::{Game, Outcome, Position, Rules, perft};
use serde_json::{Value, json};

/// Deeper counts take seconds each.
const QUICK_DEPTH: u32 = 10;

fn check_perft(wanted: impl Fn(u32) -> bool) -> usize {
    let mut checked = 0;
    for line in include_str!("../vectors/perft.tsv").lines().skip(1) {
        let [rules, position, depth, count] = line.split('\t').collect::<Vec<_>>()[..] else {
            panic!("not four fields: {line}");
        };
        let depth = depth.parse().unwrap();
        if wanted(depth) {
            let position = Position::parse(position, rules.parse().unwrap()).unwrap();
            assert_eq!(perft(&position, depth).to_string(), count, "{line}");
            checked += 1;
        }
    }
    checked
}

#[test]
fn move_counts_agree() {
    assert_eq!(check_perft(|depth| depth <= QUICK_DEPTH), 95);
}

#[test]
#[ignore = "counts over a billion sequences"]
fn deep_move_counts_agree() {
    assert_eq!(check_perft(|depth| depth > QUICK_DEPTH), 4);
}

#[test]
fn games_agree_move_by_move() {
    let lines: Vec<_> = include_str!("../vectors/games.jsonl").lines().collect();
    assert_eq!(lines.len(), 165);
    for line in lines {
        let vector: Value = serde_json::from_str(line).unwrap();
        let rules: Rules = vector["rules"].as_str().unwrap().parse().unwrap();
        let start = Position::parse(vector["positions"][0].as_str().unwrap(), rules).unwrap();
        let mut game = Game::from_position(start);
        for (ply, mv) in vector["moves"].as_array().unwrap().iter().enumerate() {
            let position = game.position();
            let legal: Vec<_> = game.legal().iter().map(|mv| mv.name(position.turn())).collect();
            assert_eq!(legal.join(" "), vector["legal"][ply], "{position}");
            game.play(mv.as_str().unwrap().parse().unwrap()).unwrap();
            assert_eq!(
                game.position().to_string(),
                vector["positions"][ply + 1],
                "{position} {mv}"
            );
        }
        let outcome = game.outcome().map(|Outcome { south, north, reason, .. }| {
            json!({ "south": south, "north": north, "reason": reason.id() })
        });
        assert_eq!(json!(outcome), vector["outcome"], "{}", game.position());
    }
}
