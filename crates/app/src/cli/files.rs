//! Reading users' files within a limit, and replacing files whole.

use std::{
    fs::{self, File},
    io::{self, BufRead, Read, Write},
    iter,
    ops::Range,
    path::Path,
};

use alemungula_rules::{
    Rules,
    record::{self, Record},
};
use anyhow::{Context, Result, ensure};

/// How a message names the input at `path`.
pub fn name(path: &Path) -> String {
    if path == "-" { "standard input".into() } else { path.display().to_string() }
}

/// The UTF-8 text of a file of at most `limit` bytes. `-` is standard input.
pub fn read_text(path: &Path, limit: usize) -> Result<String> {
    let read = || -> Result<String> {
        let source: Box<dyn Read> =
            if path == "-" { Box::new(io::stdin()) } else { Box::new(File::open(path)?) };
        let mut bytes = Vec::new();
        source.take(limit as u64 + 1).read_to_end(&mut bytes)?;
        ensure!(bytes.len() <= limit, "it is larger than the limit of {} MiB", limit >> 20);
        String::from_utf8(bytes).map_err(|error| {
            let valid = &error.as_bytes()[..error.utf8_error().valid_up_to()];
            let line = 1 + valid.iter().filter(|&&byte| byte == b'\n').count();
            anyhow::anyhow!("line {line} is not UTF-8 text; save the file as UTF-8")
        })
    };
    read().with_context(|| format!("cannot read {}", name(path)))
}

/// A file of game records.
pub struct RecordFile {
    name: String,
    text: String,
}

impl RecordFile {
    /// Reads the text of the file. `-` is standard input.
    pub fn open(path: &Path) -> Result<RecordFile> {
        Ok(RecordFile { name: name(path), text: read_text(path, record::MAX_BYTES)? })
    }

    /// The games, one at a time; at least one, or an error. `rules` holds where a game names none.
    pub fn games(&self, rules: Rules) -> impl Iterator<Item = Result<Record>> {
        Record::parse_all(&self.text, rules).map(|game| game.with_context(|| self.name.clone()))
    }
}

/// The text of the games in a file that is to get more. A file of anything else is refused.
///
/// A last game with no result would run on into the next, so it gets the result `*`.
pub fn earlier_games(path: &Path, rules: Rules) -> Result<String> {
    const NO_RESULT: &str = "\n*\n";
    ensure!(path != "-", "games are saved in a file, not on standard output; name one");
    let text = if path.is_file() { read_text(path, record::MAX_BYTES)? } else { String::new() };
    if text.trim().is_empty() {
        return Ok(text);
    }
    let mut last = 0..0;
    for game in games_with_spans(&text, rules) {
        (_, last) = game.with_context(|| {
            format!("will not save in {}, which is not a file of games", path.display())
        })?;
    }
    let closed = format!("{}{NO_RESULT}", &text[last.start..]);
    let is_open = Record::parse_all(&closed, rules).map(|game| game.is_ok()).eq([true]);
    Ok(if is_open { text + NO_RESULT } else { text })
}

/// Each game of a text, with the part of the text that it was read from.
pub fn games_with_spans(
    text: &str,
    rules: Rules,
) -> impl Iterator<Item = Result<(Record, Range<usize>)>> {
    let mut records = Record::parse_all(text, rules);
    iter::from_fn(move || {
        let start = text.len() - records.rest().len();
        let record = records.next()?.map_err(anyhow::Error::from);
        Some(record.map(|record| (record, start..text.len() - records.rest().len())))
    })
}

/// Refuses a size at which a file of games could no longer be read.
pub fn check_record_size(bytes: u64) -> Result<()> {
    ensure!(
        bytes <= record::MAX_BYTES as u64,
        "it would grow past the limit of {} MiB, so further games need another file",
        record::MAX_BYTES >> 20
    );
    Ok(())
}

/// The start of every message about a failed write.
pub fn cannot_write(path: &Path) -> String {
    format!("cannot write {}", path.display())
}

/// A line that [`read_line`] dropped for its length.
#[derive(Debug, thiserror::Error)]
#[error("the line is longer than the limit of {0} bytes")]
pub struct LongLine(usize);

/// The next line, trimmed and without a byte-order mark, or `None` at the end of the input.
/// A line of over `limit` bytes is skipped, so that the caller can report it and read on.
pub fn read_line(
    input: &mut impl BufRead,
    limit: usize,
) -> io::Result<Option<Result<String, LongLine>>> {
    let mut bytes = Vec::new();
    if input.take(limit as u64 + 1).read_until(b'\n', &mut bytes)? == 0 {
        return Ok(None);
    }
    if bytes.len() > limit && !bytes.ends_with(b"\n") {
        input.skip_until(b'\n')?;
        return Ok(Some(Err(LongLine(limit))));
    }
    let line = String::from_utf8_lossy(&bytes);
    Ok(Some(Ok(line.trim_start_matches('\u{feff}').trim().to_owned())))
}

/// Writes a file so that it holds either its old contents or all of the new, whatever happens.
pub fn write_whole(path: &Path, contents: &[u8]) -> Result<()> {
    replace(path, contents).with_context(|| cannot_write(path))
}

fn replace(path: &Path, contents: &[u8]) -> io::Result<()> {
    let old = fs::metadata(path).ok();
    // A rename would put a plain file in the place of a device or a pipe, such as /dev/stdout.
    if old.as_ref().is_some_and(|old| !old.is_file()) {
        return fs::write(path, contents);
    }
    if old.as_ref().is_some_and(|old| old.permissions().readonly()) {
        return Err(io::Error::new(io::ErrorKind::PermissionDenied, "the file is read-only"));
    }
    // Through a symbolic link, it is the file behind that is replaced.
    let path = if old.is_some() { fs::canonicalize(path)? } else { std::path::absolute(path)? };
    let folder = path.parent().unwrap_or(&path);
    // `File::create_new` gives the usual permissions, where `tempfile` alone would give private ones.
    let mut file = tempfile::Builder::new().make_in(folder, |path| File::create_new(path))?;
    if let Some(old) = old {
        file.as_file().set_permissions(old.permissions())?;
    }
    file.as_file_mut().write_all(contents)?;
    file.as_file().sync_all()?;
    file.persist(&path)?;
    Ok(())
}
