//! The players' side of the conversation: a terminal, a pipe, or a program that reads JSON.

use std::{
    fmt::Display,
    io::{self, IsTerminal},
    thread,
    time::{Duration, Instant},
};

use anyhow::{Context, Result};

use super::request::Request;
use crate::cli::{
    files,
    output::{self, outln},
};

/// Enough for `save` and the longest path.
const LONGEST_LINE: usize = 8192;
/// The least time that a board stays the latest, so that a watcher can take it in.
const PACE: Duration = Duration::from_millis(700);

pub struct Console {
    pub json: bool,
    /// Whether a person is typing. Piped input gets no prompts and no questions.
    pub is_interactive: bool,
    lines_read: usize,
}

impl Console {
    pub fn new(json: bool) -> Console {
        Console { json, is_interactive: io::stdin().is_terminal() && !json, lines_read: 0 }
    }

    /// Prints words for people; beside JSON they go to standard error.
    pub fn say(&self, text: impl Display) -> io::Result<()> {
        if self.json {
            output::note(text);
            return Ok(());
        }
        outln!("{text}")
    }

    /// Reports a line that could not be carried out. The game goes on.
    pub fn refuse(&self, error: &anyhow::Error) {
        if self.is_interactive {
            let mut message = format!("{error:#}.");
            if let Some(first) = message.get_mut(..1) {
                first.make_ascii_uppercase();
            }
            output::note(message);
        } else {
            output::error(format_args!("line {}: {error:#}", self.lines_read));
        }
    }

    /// The next line that can be understood, or `None` at the end of the input.
    pub fn request(&mut self, prompt: &str) -> Result<Option<Request>> {
        loop {
            if self.is_interactive {
                output::text(prompt)?;
            }
            let line = files::read_line(&mut io::stdin().lock(), LONGEST_LINE);
            let Some(line) = line.context("cannot read standard input")? else {
                if self.is_interactive {
                    outln!()?;
                }
                return Ok(None);
            };
            self.lines_read += 1;
            match line.map_err(anyhow::Error::from).and_then(|line| line.parse()) {
                Ok(request) => return Ok(Some(request)),
                Err(error) => self.refuse(&error),
            }
        }
    }

    /// Holds back a quick move by the computer, if someone is watching.
    pub fn pace(&self, since: Instant) {
        if self.is_interactive && io::stdout().is_terminal() {
            thread::sleep(PACE.saturating_sub(since.elapsed()));
        }
    }
}
