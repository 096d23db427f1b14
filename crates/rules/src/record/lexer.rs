//! Cuts the text of records into tokens.

use super::{
    Mark, RecordFault,
    chars::{LINE_ENDS, is_invisible, is_space},
    claim::Claim,
    error::Located,
    quoting, signs, tags,
};
use crate::{Move, digits, excerpt::excerpt};

#[derive(Debug)]
pub(super) enum Token<'a> {
    Tag {
        name: &'a str,
        value: String,
    },
    Comment(&'a str),
    Number(Number),
    /// A move as it is written, and the capture that its suffix claims.
    Move {
        mv: Move,
        name: &'a str,
        captures: Option<u8>,
    },
    /// Any other word.
    Word(&'a str),
    Mark(Mark),
    Open,
    Close,
    Result(Claim),
    End,
}

/// A move number.
#[derive(Clone, Copy, Debug)]
pub(super) struct Number {
    pub value: u64,
    /// None in `3`, one in `3.`, `3)` and `3:`, and more in `3...`, which is for the second mover.
    pub dots: usize,
}

/// A place in a text. A copy can look ahead.
#[derive(Clone, Copy, Debug)]
pub(super) struct Lexer<'a> {
    pub text: &'a str,
    pub offset: usize,
    /// The offset of the last `}`, so that no `{` after it starts a search.
    last_brace: usize,
}

fn is_separator(c: char) -> bool {
    c.is_whitespace() || is_invisible(c) || matches!(c, ',' | '.' | '…' | '،' | '፣' | '፡')
}

impl<'a> Lexer<'a> {
    pub fn new(text: &'a str) -> Lexer<'a> {
        Lexer { text, offset: 0, last_brace: text.rfind('}').unwrap_or(0) }
    }

    #[inline]
    pub fn rest(&self) -> &'a str {
        &self.text[self.offset..]
    }

    /// Moves on to `rest`, which is the end of the text.
    fn skip_to(&mut self, rest: &str) {
        self.offset = self.text.len() - rest.len();
    }

    #[inline]
    fn take(&mut self, bytes: usize) -> &'a str {
        let taken = &self.rest()[..bytes];
        self.offset += bytes;
        taken
    }

    fn take_while(&mut self, accept: impl Fn(char) -> bool) -> &'a str {
        self.take(self.rest().find(|c| !accept(c)).unwrap_or(self.rest().len()))
    }

    pub fn take_line(&mut self) -> &'a str {
        self.take_while(|c| !LINE_ENDS.contains(&c))
    }

    /// Moves to the next token, and returns its first character.
    pub fn peek(&mut self) -> Option<char> {
        // The point of `.5-.5` is no separator.
        if self.take_while(is_separator).ends_with('.')
            && Claim::split(&self.text[self.offset - 1..]).is_some()
        {
            self.offset -= 1;
        }
        self.rest().chars().next()
    }

    /// The separators before the next token, and whether they start the text.
    fn space_before(mut self) -> (&'a str, bool) {
        self.peek();
        let before = &self.text[..self.offset];
        let start = before.trim_end_matches(is_separator).len();
        (&before[start..], start == 0)
    }

    /// Whether the next token is the first of its line.
    pub fn at_new_line(self) -> bool {
        let (space, is_first) = self.space_before();
        is_first || space.contains(LINE_ENDS)
    }

    /// Whether a blank line lies before the next token.
    pub fn at_blank_line(self) -> bool {
        let (space, _) = self.space_before();
        LINE_ENDS.iter().any(|&end| space.matches(end).count() > 1)
    }

    /// Whether the next token is a tag, or is meant for one.
    pub fn at_tag(mut self) -> bool {
        self.peek() == Some('[')
            && !self.rest().starts_with("[%")
            && Claim::split(self.rest()).is_none()
    }

    /// The next token, without moving on.
    pub fn look(mut self) -> Option<Token<'a>> {
        self.next().ok().map(|(_, token)| token)
    }

    /// The next token and its offset. After a fault too, the lexer has moved on.
    pub fn next(&mut self) -> Result<(usize, Token<'a>), Located> {
        self.peek();
        let start = self.offset;
        self.token().map(|token| (start, token)).map_err(|fault| Located(start, fault))
    }

    fn token(&mut self) -> Result<Token<'a>, RecordFault> {
        let (before, rest) = self.text.split_at(self.offset);
        let Some(first) = rest.chars().next() else { return Ok(Token::End) };
        if let Some((claim, after)) = Claim::split(rest) {
            self.skip_to(after);
            return Ok(Token::Result(claim));
        }
        if let Some((mark, after)) = signs::split(rest) {
            self.skip_to(after);
            return Ok(Token::Mark(mark));
        }
        if let Some(number) = self.number() {
            return Ok(Token::Number(number));
        }
        match first {
            '[' => return self.bracket(),
            '!' | '?' => {
                let symbol = self.take_while(|c| matches!(c, '!' | '?'));
                let mark = Mark::from_symbol(symbol).map(Token::Mark);
                return mark.ok_or_else(|| RecordFault::Mark(excerpt(symbol)));
            }
            '{' | ';' | '%' | '(' | ')' | '}' | ']' | '$' => self.offset += 1,
            _ => return Ok(self.word()),
        }
        match first {
            '{' => self.comment(),
            ';' => {
                let comment = self.take_line();
                let follows_move =
                    before.ends_with(|c: char| c.is_alphanumeric() || c == '!' || c == '?');
                match follows_move && is_only_moves(comment) {
                    true => Err(RecordFault::Semicolon),
                    false => Ok(Token::Comment(comment)),
                }
            }
            '%' => match before.trim_end_matches(is_invisible).chars().next_back() {
                None | Some('\n' | '\r') => Ok(Token::Comment(self.take_line())),
                _ => Err(RecordFault::Percent),
            },
            '(' => Ok(Token::Open),
            ')' => Ok(Token::Close),
            '$' => {
                let code = self.take_while(char::is_alphanumeric);
                let mark = code.parse().map(|code| Token::Mark(Mark(code)));
                mark.map_err(|_| RecordFault::Mark(excerpt(&format!("${code}"))))
            }
            _ => Err(RecordFault::Unopened(first)),
        }
    }

    fn number(&mut self) -> Option<Number> {
        let mut ahead = *self;
        let in_brackets = ahead.rest().starts_with('(');
        ahead.offset += usize::from(in_brackets);
        let value = digits::parse::<u32>(ahead.take_while(digits::is_digit))?.into();
        let dots = if ahead.rest().starts_with(')') || !in_brackets && ahead.rest().starts_with(':')
        {
            ahead.take(1).len()
        } else if in_brackets {
            return None;
        } else {
            let dots = ahead.take_while(|c| matches!(c, '.' | '…') || is_space(c));
            let is_joined = dots.is_empty() && !{ ahead }.take_word().is_empty();
            if is_joined && !matches!({ ahead }.word(), Token::Move { .. }) {
                return None;
            }
            dots.matches('.').count() + 3 * dots.matches('…').count()
        };
        *self = ahead;
        Some(Number { value, dots })
    }

    fn take_word(&mut self) -> &'a str {
        self.take_while(|c| !is_separator(c) && !"[]{}();%$!?*".contains(c))
    }

    /// A move ends where a sign of assessment starts, as in `e+4±`.
    fn word(&mut self) -> Token<'a> {
        let mut ahead = *self;
        let name = ahead.take_while(|c| c.is_ascii_alphabetic());
        let mut suffix = ahead;
        let is_plus = suffix.take_while(|c| c == '+') == "+";
        let captures = digits::parse(suffix.take_while(digits::is_digit)).filter(|_| is_plus);
        let after = if captures.is_some() { suffix } else { ahead };
        match name.parse() {
            Ok(mv) if signs::split(after.rest()).is_some() || { after }.take_word().is_empty() => {
                *self = after;
                Token::Move { mv, name, captures }
            }
            _ => Token::Word(self.take_word()),
        }
    }

    /// Reads what follows a `{`.
    fn comment(&mut self) -> Result<Token<'a>, RecordFault> {
        let start = self.offset;
        if start > self.last_brace {
            return Err(RecordFault::OpenComment);
        }
        loop {
            let part = self.take_while(|c| c != '{' && c != '}');
            let comment = &self.text[start..self.offset];
            if self.rest().starts_with('{') && is_game_text(part) {
                self.offset -= part.len();
                return Err(RecordFault::OpenComment);
            }
            if self.take(1) == "}" {
                return Ok(Token::Comment(comment));
            }
        }
    }

    /// Reads a tag, or a command such as `[%clk 0:05:00]` that has lost its braces.
    fn bracket(&mut self) -> Result<Token<'a>, RecordFault> {
        let mut ahead = *self;
        if self.rest().starts_with("[%") {
            let command = ahead.take_while(|c| c != ']' && !LINE_ENDS.contains(&c));
            if ahead.rest().starts_with(']') {
                return Ok(Token::Comment(self.take(command.len() + 1)));
            }
        } else {
            ahead.take(1);
            ahead.take_while(is_space);
            let name = ahead.take_while(tags::is_name_char);
            ahead.take_while(is_space);
            if let Some((value, after)) = quoting::split(ahead.rest()).filter(|_| !name.is_empty())
            {
                self.skip_to(after);
                return Ok(Token::Tag { name, value });
            }
        }
        Err(RecordFault::Tag(excerpt(self.take_line())))
    }
}

fn is_only_moves(text: &str) -> bool {
    text.split(';').all(|part| {
        let mut lexer = Lexer::new(part);
        loop {
            match lexer.next() {
                Ok((_, Token::End)) => return true,
                Ok((_, Token::Word(_))) | Err(_) => return false,
                Ok(_) => {}
            }
        }
    }) && text.contains(char::is_alphanumeric)
}

/// Whether a comment would be taken for one that was left open, and closed by a later comment.
pub(super) fn runs_on(comment: &str) -> bool {
    comment.rsplit('{').skip(1).any(is_game_text)
}

/// Whether text that stands before a `{` is a game's rather than a comment's: it ends in tags, a
/// numbered move or North's reply.
fn is_game_text(text: &str) -> bool {
    let (mut is_numbered, mut is_game) = (false, false);
    for part in text.split([';', '%']) {
        let mut lexer = Lexer::new(part);
        loop {
            match lexer.next() {
                Ok((_, Token::End)) => break,
                Ok((_, Token::Number(number))) => is_numbered = number.dots > 0,
                Ok((_, Token::Move { name, .. })) => {
                    is_game |= is_numbered || !name.contains(char::is_lowercase);
                }
                Ok((_, Token::Tag { .. })) => is_game = true,
                Ok((_, Token::Word(_))) | Err(_) => (is_numbered, is_game) = (false, false),
                Ok(_) => {}
            }
        }
    }
    is_game
}
