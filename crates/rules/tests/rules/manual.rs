//! The diagrams of `docs/rules.md` are what the library makes of them.
//!
//! Each follows a comment `<!-- rules | position | moves -->`, and shows the position before and
//! after the moves. A failure prints the diagram as it should be.

use std::fs;

use alemungula_rules::{Game, Hole, Position, Side};

const MANUAL: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../docs/rules.md");

fn board(position: Position) -> [String; 4] {
    let south = Hole::row(Side::South);
    let row = |holes: [Hole; 5]| {
        let mark = |hole| if position.bar() == Some(hole) { '*' } else { ' ' };
        holes.map(|hole| format!("{:2}{}", position.stones_in(hole), mark(hole))).concat()
    };
    [
        "      E  D  C  B  A".into(),
        format!("({:2}) {}", position.store(Side::North), row(south.map(Hole::facing))),
        format!("     {}({:2})", row(south), position.store(Side::South)),
        "      a  b  c  d  e".into(),
    ]
}

fn diagram(recipe: &str) -> String {
    let [rules, start, moves] = recipe.split('|').map(str::trim).collect::<Vec<_>>()[..] else {
        panic!("not three fields: {recipe}");
    };
    let mut game = Game::from_position(Position::parse(start, rules.parse().unwrap()).unwrap());
    for mv in moves.split_whitespace() {
        game.play(mv.parse().unwrap()).unwrap();
    }
    let between = if moves.is_empty() { None } else { Some(["", moves, "-->", ""]) };
    let (before, after) = (board(game.start()), board(game.position()));
    let mut lines: Vec<_> = (0..4)
        .map(|line| match between {
            Some(between) => format!("{:24}{:^19}{}", before[line], between[line], after[line]),
            None => before[line].clone(),
        })
        .collect();
    if let Some(outcome) = game.outcome() {
        lines.push(format!("\nThe game is over: South {}, North {}", outcome.south, outcome.north));
    }
    lines.iter().map(|line| line.trim_end().to_owned() + "\n").collect()
}

#[test]
fn every_diagram_follows_the_rules() {
    let manual = fs::read_to_string(MANUAL).unwrap().replace("\r\n", "\n");
    let sections: Vec<_> = manual.split("<!--").skip(1).collect();
    assert_eq!(sections.len(), manual.matches("```text").count(), "a diagram has no recipe");
    assert!(sections.len() >= 10);
    for section in sections {
        let (recipe, rest) = section.split_once("-->\n```text\n").unwrap();
        let (drawn, right) = (rest.split("```").next().unwrap(), diagram(recipe));
        assert!(drawn == right, "the diagram for{recipe}should be:\n{right}");
    }
}
