use std::fmt;

/// A judgement of a move: one of PGN's numeric annotation glyphs, written `$1`, or `!` for short.
///
/// ```
/// use alemungula_rules::record::Mark;
///
/// assert_eq!(Mark::from_symbol("??"), Some(Mark::BLUNDER));
/// assert_eq!([Mark(1), Mark(14)].map(|mark| mark.to_string()), ["!", "$14"]);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Mark(pub u8);

impl Mark {
    /// `!`
    pub const GOOD: Mark = Mark(1);
    /// `?`
    pub const MISTAKE: Mark = Mark(2);
    /// `!!`
    pub const BRILLIANT: Mark = Mark(3);
    /// `??`
    pub const BLUNDER: Mark = Mark(4);
    /// `!?`
    pub const INTERESTING: Mark = Mark(5);
    /// `?!`
    pub const DUBIOUS: Mark = Mark(6);

    /// The short form, which only the six named marks have.
    pub fn symbol(self) -> Option<&'static str> {
        ["!", "?", "!!", "??", "!?", "?!"].get(usize::from(self.0).checked_sub(1)?).copied()
    }

    /// The mark with this short form.
    pub fn from_symbol(symbol: &str) -> Option<Mark> {
        (1..=6).map(Mark).find(|mark| mark.symbol() == Some(symbol))
    }
}

impl fmt::Display for Mark {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.symbol() {
            Some(symbol) => f.write_str(symbol),
            None => write!(f, "${}", self.0),
        }
    }
}

/// What a record says about one move. Any text is safe as a comment.
///
/// ```
/// use alemungula_rules::record::Notes;
///
/// let mut notes = Notes::default();
/// notes.add_comment(" a {risky} idea ");
/// assert_eq!(notes.comments(), ["a {risky} idea"]);
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Notes {
    marks: Vec<Mark>,
    comments_before: Vec<String>,
    comments: Vec<String>,
}

impl Notes {
    /// The marks, in the order given.
    pub fn marks(&self) -> &[Mark] {
        &self.marks
    }

    /// The comments that follow the move.
    pub fn comments(&self) -> &[String] {
        &self.comments
    }

    /// The comments that lead up to the move, as at the start of a variation.
    pub fn comments_before(&self) -> &[String] {
        &self.comments_before
    }

    /// Adds a mark, unless it is there already.
    pub fn add_mark(&mut self, mark: Mark) {
        if !self.marks.contains(&mark) {
            self.marks.push(mark);
        }
    }

    /// Adds a comment after the move, trimmed. An empty one is left out, and one that holds a `}`
    /// becomes one comment for each of its lines.
    pub fn add_comment(&mut self, text: &str) {
        append(&mut self.comments, text);
    }

    /// Like [`add_comment`](Notes::add_comment), but before the move.
    pub fn add_comment_before(&mut self, text: &str) {
        append(&mut self.comments_before, text);
    }

    /// Keeps only the marks that `keep` accepts.
    pub fn retain_marks(&mut self, mut keep: impl FnMut(Mark) -> bool) {
        self.marks.retain(|&mark| keep(mark));
    }

    /// Keeps only the comments, before and after the move, that `keep` accepts.
    pub fn retain_comments(&mut self, mut keep: impl FnMut(&str) -> bool) {
        self.comments_before.retain(|comment| keep(comment));
        self.comments.retain(|comment| keep(comment));
    }
}

fn append(comments: &mut Vec<String>, text: &str) {
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    // PGN can hold a `}` only in a `;` comment, which ends with its line.
    let pieces = if text.contains('}') { text.lines().collect() } else { vec![text.as_str()] };
    comments.extend(pieces.iter().map(|piece| piece.trim().to_owned()).filter(|c| !c.is_empty()));
}
