//! Draws the board as text. Colour only repeats what the words in the holes say.

use alemungula_rules::{Game, Hole, Position, Side, Sowing};
use anstyle::{AnsiColor, Style};

/// The characters across a hole or a store.
const CELL: usize = 7;
/// The characters across the board: seven cells and their walls.
const WIDTH: usize = 7 * (CELL + 1) + 1;

const PLAIN: Style = Style::new();
const WOOD: Style = AnsiColor::Yellow.on_default();
const SOWN: Style = AnsiColor::Green.on_default();
const CAPTURED: Style = AnsiColor::Red.on_default().bold();

/// The colour of a side's name, letters and stones.
pub const fn colour(side: Side) -> Style {
    match side {
        Side::South => AnsiColor::Cyan.on_default(),
        Side::North => AnsiColor::Magenta.on_default(),
    }
}

/// The board of `game` with `bottom` nearest the reader, and a caption for each side.
pub fn draw(game: &Game, bottom: Side, caption: impl Fn(Side) -> String) -> String {
    let last = game.plies().next_back().and_then(|(before, mv)| before.sowing(mv));
    let diagram = Diagram { position: game.position(), last, bottom };
    let top = !bottom;
    let across = |joint: &str, cells| vec!["─".repeat(CELL); cells].join(joint);
    let heading = |side| centred(&caption(side), WIDTH, colour(side).bold());
    let name = |side: Side| cell(&side.to_string(), colour(side));
    let store = |side| cell(&diagram.position.store(side).to_string(), colour(side).bold());
    let blank = || cell("", PLAIN);

    let lines = [
        heading(top),
        diagram.labels(top),
        wood(&format!("╭{}╮", across("┬", 7))),
        walled(blank(), diagram.counts(top), blank()),
        walled(name(top), diagram.notes(top), name(bottom)),
        [wood("│"), store(top), wood(&format!("├{}┤", across("┼", 5))), store(bottom), wood("│")]
            .concat(),
        walled(diagram.gain(top), diagram.counts(bottom), diagram.gain(bottom)),
        walled(blank(), diagram.notes(bottom), blank()),
        wood(&format!("╰{}╯", across("┴", 7))),
        diagram.labels(bottom),
        heading(bottom),
    ];
    lines.each_ref().map(|line| line.trim_end()).join("\n")
}

struct Diagram {
    position: Position,
    last: Option<Sowing>,
    bottom: Side,
}

impl Diagram {
    /// The holes of `side`, from the reader's left.
    fn holes(&self, side: Side) -> [Hole; 5] {
        let near = Hole::row(self.bottom);
        if side == self.bottom { near } else { near.map(Hole::facing) }
    }

    /// Each move beside the way it sows. In both rows that is away from the centre.
    fn labels(&self, side: Side) -> String {
        let [first, second, centre, fourth, fifth] = self.holes(side);
        let ways = if side == self.bottom { ["l", "r"] } else { ["r", "l"] };
        let [left, right] =
            ways.map(|way| if side == Side::North { way.to_uppercase() } else { way.into() });
        let labels = [
            format!("← {first}  "),
            format!("← {second}  "),
            format!("←{centre}{left} {centre}{right}→"),
            format!("  {fourth} →"),
            format!("  {fifth} →"),
        ];
        " ".repeat(CELL + 2) + &labels.map(|label| cell(&label, colour(side))).join(" ")
    }

    fn counts(&self, side: Side) -> [String; 5] {
        self.holes(side).map(|hole| match self.position.stones_in(hole) {
            0 => cell("0", PLAIN.dimmed()),
            stones => cell(&stones.to_string(), colour(side).bold()),
        })
    }

    fn notes(&self, side: Side) -> [String; 5] {
        self.holes(side).map(|hole| {
            let (text, style) = self.note(hole).unwrap_or_default();
            cell(&text, style)
        })
    }

    /// The bar, or else what the last move did to a hole.
    fn note(&self, hole: Hole) -> Option<(String, Style)> {
        if self.position.bar() == Some(hole) {
            return Some(("barred".into(), CAPTURED));
        }
        let last = self.last?;
        if let Some((_, stones)) = last.captures().find(|&(captured, _)| captured == hole) {
            return Some((format!("{stones} taken"), CAPTURED));
        }
        match last.path().filter(|&sown| sown == hole).count() {
            _ if hole == last.source() => Some(("played".into(), PLAIN)),
            0 => None,
            stones => Some((format!("+{stones}"), SOWN)),
        }
    }

    /// What the last move added to a store.
    fn gain(&self, side: Side) -> String {
        let capture = self.last.filter(|last| last.source().side() == side && last.captured() > 0);
        cell(&capture.map(|last| format!("+{}", last.captured())).unwrap_or_default(), CAPTURED)
    }
}

fn wood(text: &str) -> String {
    format!("{WOOD}{text}{WOOD:#}")
}

fn walled(left: String, holes: [String; 5], right: String) -> String {
    let wall = wood("│");
    format!("{wall}{left}{wall}{}{wall}{right}{wall}", holes.join(&wall))
}

fn cell(text: &str, style: Style) -> String {
    centred(text, CELL, style)
}

/// Only the text is styled, so that the padding can be trimmed from the end of a line.
fn centred(text: &str, width: usize, style: Style) -> String {
    let padded = format!("{text:^width$}");
    match text.trim() {
        "" => padded,
        text => padded.replacen(text, &format!("{style}{text}{style:#}"), 1),
    }
}
