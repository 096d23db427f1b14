//! The signs of assessment that books and chess programs print, as PGN numbers them.

use super::{Mark, chars::DASHES};

/// A sign comes before any that it starts with.
#[rustfmt::skip]
const SIGNS: [(&str, u8); 37] = [
    ("+/=", 14), ("=/+", 15), ("+/-", 16), ("-/+", 17), ("+--", 20), ("--+", 21), ("=/∞", 44),
    ("+=", 14), ("=+", 15), ("+-", 18), ("-+", 19), ("=∞", 44), ("~~", 13),
    ("‼", 3), ("⁇", 4), ("⁉", 5), ("⁈", 6), ("□", 7), ("=", 10), ("∞", 13), ("~", 13), ("≈", 13),
    ("⩲", 14), ("⩱", 15), ("±", 16), ("∓", 17), ("⨀", 22), ("⊙", 22), ("⟳", 32), ("↑", 36),
    ("→", 40), ("⇆", 132), ("⨁", 138), ("∆", 140), ("Δ", 140), ("⌓", 142), ("N", 146),
];

/// The mark whose sign `text` starts with, and what follows it.
pub(super) fn split(text: &str) -> Option<(Mark, &str)> {
    // Most tokens are moves and their numbers, with a space after them.
    if text.starts_with(|c: char| c.is_ascii_whitespace() || c.is_ascii_alphanumeric() && c != 'N')
    {
        return None;
    }
    SIGNS.iter().find_map(|&(sign, code)| {
        let mut chars = text.chars();
        let is_next = |wanted| {
            chars.next().is_some_and(|c| c == wanted || wanted == '-' && DASHES.contains(&c))
        };
        let is_sign =
            sign.chars().all(is_next) && !chars.as_str().starts_with(char::is_alphanumeric);
        is_sign.then_some((Mark(code), chars.as_str()))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_sign_is_read_as_its_own_mark() {
        for (sign, code) in SIGNS {
            assert_eq!(split(&format!("{sign} a")), Some((Mark(code), " a")), "{sign}");
        }
    }
}
