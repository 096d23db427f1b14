//! The ways in which people and programs spell a result.

use super::chars::{DASHES, is_space};
use crate::{Outcome, Reason, STONES, Side, digits};

/// What a record says of the result.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Claim {
    /// Nothing, as `*` does.
    Open,
    Won(Side),
    Drawn,
    /// South's stones and North's.
    Score([u8; 2]),
}

impl Claim {
    /// Reads the whole value of a tag.
    pub fn parse(text: &str) -> Option<Claim> {
        match text.trim() {
            "=" => Some(Claim::Drawn),
            text => Claim::split(text).filter(|(_, rest)| rest.is_empty()).map(|(claim, _)| claim),
        }
    }

    /// The result that `text` starts with, and what follows it.
    pub fn split(text: &str) -> Option<(Claim, &str)> {
        let labelled = after_word(text, &["result", "score"]);
        let text =
            labelled.map_or(text, |rest| rest.trim_start_matches(|c| c == ':' || is_space(c)));
        for (open, close) in [('(', ')'), ('[', ']')] {
            if let Some(inside) = text.strip_prefix(open) {
                let (claim, rest) = bare(spaced(inside))?;
                return Some((claim, spaced(rest).strip_prefix(close)?));
            }
        }
        bare(text)
    }

    pub fn of(outcome: Option<Outcome>) -> Claim {
        match outcome {
            None | Some(Outcome { reason: Reason::Aborted, .. }) => Claim::Open,
            Some(outcome) => outcome.winner.map_or(Claim::Drawn, Claim::Won),
        }
    }

    /// Who won, without the score.
    pub fn plain(self) -> Claim {
        const HALF: u8 = STONES / 2;
        match self {
            Claim::Score([HALF, HALF]) => Claim::Drawn,
            Claim::Score([south, _]) if south > HALF => Claim::Won(Side::South),
            Claim::Score([_, north]) if north > HALF => Claim::Won(Side::North),
            Claim::Score(_) => Claim::Open,
            plain => plain,
        }
    }

    pub fn text(self) -> &'static str {
        match self.plain() {
            Claim::Won(Side::South) => "1-0",
            Claim::Won(Side::North) => "0-1",
            Claim::Drawn => "1/2-1/2",
            _ => "*",
        }
    }

    /// Who won according to both claims, unless they disagree.
    pub fn and(self, other: Claim) -> Option<Claim> {
        match (self.plain(), other.plain()) {
            (Claim::Open, claim) | (claim, Claim::Open) => Some(claim),
            (one, other) => (one == other).then_some(one),
        }
    }
}

fn spaced(text: &str) -> &str {
    text.trim_start_matches(is_space)
}

/// What follows one of `words`, in any letter case.
#[inline(always)]
fn after_word<'a>(text: &'a str, words: &[&str]) -> Option<&'a str> {
    words.iter().find_map(|word| {
        let (found, rest) = text.split_at_checked(word.len())?;
        (found.eq_ignore_ascii_case(word) && !rest.starts_with(char::is_alphanumeric))
            .then_some(rest)
    })
}

fn bare(text: &str) -> Option<(Claim, &str)> {
    if let Some(rest) = text.strip_prefix('*') {
        return Some((Claim::Open, rest));
    }
    in_words(text).or_else(|| in_figures(text)).filter(|(_, rest)| {
        !rest.starts_with(|c: char| c.is_alphanumeric() || c == '/' || DASHES.contains(&c))
    })
}

fn in_words(text: &str) -> Option<(Claim, &str)> {
    if let Some(rest) = after_word(text, &["draw", "drawn"]) {
        return Some((Claim::Drawn, rest));
    }
    let names = [(Side::South, ["south", "white"]), (Side::North, ["north", "black"])];
    let (side, rest) =
        names.iter().find_map(|(side, names)| Some((*side, spaced(after_word(text, names)?))))?;
    let won = after_word(rest, &["wins", "won"]).map(|rest| (Claim::Won(side), rest));
    won.or_else(|| Some((Claim::Won(!side), after_word(rest, &["resigns", "resigned"])?)))
}

fn in_figures(text: &str) -> Option<(Claim, &str)> {
    let (south, rest) = halves(text)?;
    let second = spaced(rest).strip_prefix(|c| c == ':' || DASHES.contains(&c));
    let Some((north, rest)) = second.and_then(|second| halves(spaced(second))) else {
        return (south == 1 && text.starts_with(['1', '١', '½'])).then_some((Claim::Drawn, rest));
    };
    let claim = match [south, north] {
        [1, 1] => Claim::Drawn,
        [2, 0] => Claim::Won(Side::South),
        [0, 2] => Claim::Won(Side::North),
        _ if south % 2 == 0 && north % 2 == 0 => Claim::Score([south / 2, north / 2]),
        _ => return None,
    };
    Some((claim, rest))
}

/// Twice the number, below 100, that `text` starts with.
fn halves(text: &str) -> Option<(u8, &str)> {
    const HALVES: [&str; 8] = ["1/2", "1⁄2", "½", "0.5", "0,5", ".5", "١/٢", "٠٫٥"];
    if let Some(rest) = HALVES.iter().find_map(|half| text.strip_prefix(half)) {
        return Some((1, rest));
    }
    let number = text.chars().take(2).take_while(|&c| digits::is_digit(c));
    let (number, rest) = text.split_at(number.map(char::len_utf8).sum());
    let whole = rest.strip_prefix(".0").or(rest.strip_prefix(",0"));
    Some((2 * digits::parse::<u8>(number)?, whole.unwrap_or(rest)))
}
