//! Reads records: for each game a title, tags, the moves and the result.

use std::iter::FusedIterator;

use super::{
    Fault, MAX_BYTES, MAX_TAGS, Record, RecordError, VERSION,
    error::Located,
    lexer::{Lexer, Token},
    movetext::{self, MainLine},
    result::{self, Claim},
    tags,
};
use crate::{Ending, Position, Rules, STONES, excerpt::excerpt};

/// The most lines of a title.
const TITLE_LINES: usize = 100;

/// The games of a text, read one at a time. It ends after the first error.
#[derive(Clone, Debug)]
pub struct Records<'a> {
    lexer: Lexer<'a>,
    rules: Rules,
    failed: bool,
}

impl Record {
    /// Reads a text that holds exactly one game. `rules` holds unless a `Variant` tag names others.
    ///
    /// ```
    /// use alemungula_rules::{Rules, record::Record};
    ///
    /// let typed = Record::parse("CR, cr, A", Rules::Alemungula)?;
    /// let clean = Record::parse("1. cr CR 2. a *", Rules::Alemungula)?;
    /// assert_eq!(typed.game(), clean.game());
    /// # Ok::<(), alemungula_rules::record::RecordError>(())
    /// ```
    pub fn parse(text: &str, rules: Rules) -> Result<Record, RecordError> {
        let mut records = Record::parse_all(text, rules);
        let record = records.game().map_err(|located| located.in_text(text))?;
        match records.lexer.peek() {
            None => Ok(record),
            Some(_) => {
                let second = Located(records.lexer.offset, Fault::SecondGame);
                Err(records.game().err().unwrap_or(second).in_text(text))
            }
        }
    }

    /// Reads every game of a text. There is always a first item: a blank text gives an error.
    ///
    /// ```
    /// use alemungula_rules::{Rules, record::Record};
    ///
    /// let text = "1. a B *\n\n[Variant \"Um el Bagara\"]\n1. e *";
    /// let games = Record::parse_all(text, Rules::Alemungula).collect::<Result<Vec<_>, _>>()?;
    /// assert_eq!(games.iter().map(Record::rules).collect::<Vec<_>>(), Rules::ALL);
    /// # Ok::<(), alemungula_rules::record::RecordError>(())
    /// ```
    pub fn parse_all(text: &str, rules: Rules) -> Records<'_> {
        Records { lexer: Lexer::new(text), rules, failed: false }
    }
}

impl Iterator for Records<'_> {
    type Item = Result<Record, RecordError>;

    fn next(&mut self) -> Option<Self::Item> {
        if self.failed || self.lexer.offset > 0 && self.lexer.peek().is_none() {
            return None;
        }
        let game = self.game().map_err(|located| located.in_text(self.lexer.text));
        self.failed = game.is_err();
        Some(game)
    }
}

impl FusedIterator for Records<'_> {}

impl<'a> Records<'a> {
    /// The text that follows the games read so far.
    pub fn rest(&self) -> &'a str {
        &self.lexer.text[self.lexer.offset..]
    }

    fn game(&mut self) -> Result<Record, Located> {
        if self.lexer.text.len() > MAX_BYTES {
            return Err(Located(0, Fault::TooLarge));
        }
        if self.lexer.peek().is_none() {
            return Err(Located(0, Fault::Empty));
        }
        let title = read_title(&mut self.lexer);
        let header = Header::read(&mut self.lexer)?;
        let mut record = Record::untagged(header.start(self.rules)?);
        let main_line = movetext::read(&mut self.lexer, &mut record)
            .map_err(|located| header.blame_other_game(located))?;
        record.ending = header.ending(&main_line)?;
        record.title = title;
        record.tags = header.0.into_iter().map(|tag| (tag.name, tag.value)).collect();
        Ok(record)
    }
}

/// Reads the lines of prose above a game's tags. With no tags below them, they are left to be
/// read as moves.
fn read_title(lexer: &mut Lexer<'_>) -> Vec<String> {
    let mut ahead = *lexer;
    let mut lines = Vec::new();
    while let Some(first) = ahead.peek().filter(|_| lines.len() <= TITLE_LINES) {
        if first == '[' {
            *lexer = ahead;
            return lines.into_iter().map(str::to_owned).collect();
        }
        if !is_prose(ahead) {
            break;
        }
        lines.push(ahead.take_line().trim_end());
    }
    Vec::new()
}

/// Whether the next line has at least as many other words as moves: "A game" is a title, though
/// it starts with a move, and "a B cx" is a game with a slip.
fn is_prose(mut lexer: Lexer<'_>) -> bool {
    // A title is short, and many games may share one long line.
    const ENOUGH: usize = 200;
    lexer.text = &lexer.text[..lexer.text.floor_char_boundary(lexer.offset + ENOUGH)];
    let mut line = Lexer::new(lexer.take_line());
    let (mut moves, mut others, mut results) = (0, 0, 0);
    loop {
        match line.next() {
            Ok((_, Token::End)) | Err(Located(_, Fault::OpenComment)) => break,
            Ok((_, Token::Result(_))) => results += 1,
            Ok((_, Token::Word(word))) if movetext::parse_word(word).is_ok() => moves += 1,
            Ok((_, Token::Word(_))) | Err(_) => others += 1,
            Ok(_) => {}
        }
    }
    let is_empty_game = others == 0 && results == 1;
    others >= moves && !is_empty_game
}

struct Tag {
    offset: usize,
    name: String,
    value: String,
}

impl Tag {
    fn fault(&self, fault: Fault) -> Located {
        Located(self.offset, fault)
    }
}

/// The tags of one game.
struct Header(Vec<Tag>);

impl Header {
    fn read(lexer: &mut Lexer<'_>) -> Result<Header, Located> {
        let mut header = Header(Vec::new());
        let mut free_tags = 0;
        while { *lexer }.peek() == Some('[') {
            let before = *lexer;
            let (offset, Token::Tag { name, value }) = lexer.next()? else { break };
            let known = tags::known(name);
            if let Some((name, earlier)) = known.and_then(|name| Some((name, header.get(name)?))) {
                // The game before had tags but no moves.
                if before.at_blank_line() {
                    *lexer = before;
                    break;
                }
                if earlier.value != value {
                    return Err(Located(offset, Fault::RepeatedTag(name)));
                }
                continue;
            }
            free_tags += usize::from(tags::derived(name).is_none());
            if free_tags > MAX_TAGS {
                return Err(Located(offset, Fault::TooManyTags));
            }
            header.0.push(Tag { offset, name: known.unwrap_or(name).to_owned(), value });
        }
        Ok(header)
    }

    fn get(&self, name: &str) -> Option<&Tag> {
        self.0.iter().find(|tag| tag.name.eq_ignore_ascii_case(name))
    }

    /// A tag that says something: PGN writes `?` or nothing for an unknown value.
    fn filled(&self, name: &str) -> Option<&Tag> {
        self.get(name).filter(|tag| !matches!(tag.value.trim(), "" | "?"))
    }

    fn start(&self, mut rules: Rules) -> Result<Position, Located> {
        if let Some(tag) = self.filled(tags::RECORD_VERSION)
            && tag.value.trim().parse() != Ok(VERSION)
        {
            return Err(tag.fault(Fault::Version(excerpt(&tag.value))));
        }
        if let Some(tag) = self.filled(tags::VARIANT) {
            let other = |_| tag.fault(Fault::OtherGame(excerpt(&tag.value)));
            rules = tag.value.trim().parse().map_err(other)?;
        }
        self.filled(tags::FEN).map_or(Ok(Position::start(rules)), |tag| {
            Position::parse(&tag.value, rules)
                .map_err(|error| self.blame_other_game(tag.fault(Fault::Position(error))))
        })
    }

    /// A record of chess has no `Variant`, so it shows itself only when it cannot be read.
    fn blame_other_game(&self, located: Located) -> Located {
        let is_chess = self.filled(tags::VARIANT).is_none() && self.get("White").is_some();
        match located {
            Located(offset, Fault::Move(_) | Fault::Position(_)) if is_chess => {
                Located(offset, Fault::OtherGame("chess".into()))
            }
            other => other,
        }
    }

    /// Checks what the record says of the result against the moves.
    fn ending(&self, MainLine { game, result }: &MainLine) -> Result<Option<Ending>, Located> {
        let (mut place, mut claim) = result.unwrap_or((0, Claim::Open));
        if let Some(tag) = self.filled(tags::RESULT) {
            let tagged = Claim::parse(tag.value.trim())
                .ok_or_else(|| tag.fault(Fault::Result(excerpt(&tag.value))))?;
            claim = claim.and(tagged).ok_or(Located(place, Fault::TwoResults))?;
            if tagged != Claim::Open {
                place = tag.offset;
            }
        }
        if let (Some(tag), Some(outcome)) = (self.filled(tags::SCORE), game.outcome())
            && let Some([south, north]) = result::parse_score(&tag.value)
            && south + north == STONES
            && south != outcome.south
        {
            return Err(tag.fault(Fault::WrongResult(outcome.south, outcome.north)));
        }
        let termination = self.filled(tags::TERMINATION);
        let reason = termination.and_then(|tag| result::parse_reason(tag.value.trim()));
        result::ending(game, claim, reason).map_err(|fault| match (termination, fault) {
            (Some(tag), fault @ Fault::Unfinished(_)) => tag.fault(fault),
            (_, fault) => Located(place, fault),
        })
    }
}
