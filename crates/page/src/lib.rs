//! The files of the browser page. A release build carries them; a debug build reads them from
//! `web/`, so that a reload shows an edit.
//!
//! This crate is a part of the `alemungula` program, and offers other programs no interface.

#![doc(hidden)]

mod catalogue;

use std::{borrow::Cow, collections::HashMap, fs, path::Path, sync::LazyLock};

use include_dir::{Dir, include_dir};

/// The first segments of the addresses in `web/routes.js`.
const SECTIONS: &[&str] = &[
    "", "play", "games", "learn", "rules", "study", "analysis", "review", "puzzles", "openings",
    "strategy", "tables", "online", "club",
];

static WEB: Dir = include_dir!("$CARGO_MANIFEST_DIR/web");

/// Each language's messages, by the path of their source.
static CATALOGUES: LazyLock<HashMap<&Path, Vec<u8>>> =
    LazyLock::new(|| languages().map(|file| (file.path(), compile(file.contents()))).collect());

/// One file of the page.
#[derive(Debug)]
pub struct File {
    /// The contents.
    pub bytes: Cow<'static, [u8]>,
    /// The media type, without a character set.
    pub kind: &'static str,
}

/// The file at `path`, which has no leading slash. `text/am.json` is made from `text/am.ftl`.
pub fn file(path: &str) -> Option<File> {
    let stem = path.strip_suffix(".json").filter(|stem| stem.starts_with("text/"));
    let source = WEB.get_file(stem.map_or(path.to_owned(), |stem| format!("{stem}.ftl")))?;
    let bytes = if cfg!(debug_assertions) {
        let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("web");
        let edited = fs::read(folder.join(source.path())).ok()?;
        if stem.is_some() { compile(&edited) } else { edited }.into()
    } else if stem.is_some() {
        CATALOGUES.get(source.path())?.into()
    } else {
        source.contents().into()
    };
    let kind = mime_guess::from_path(path).first_raw().unwrap_or("application/octet-stream");
    Some(File { bytes, kind })
}

fn languages() -> impl Iterator<Item = &'static include_dir::File<'static>> {
    WEB.get_dir("text").into_iter().flat_map(Dir::files)
}

fn compile(source: &[u8]) -> Vec<u8> {
    catalogue::compile(&String::from_utf8_lossy(source)).0.to_string().into_bytes()
}

/// Whether `path`, which has no leading slash, is the address of a screen that `index.html` draws.
pub fn is_screen(path: &str) -> bool {
    let section = path.split('/').next().unwrap_or_default();
    SECTIONS.contains(&section) && !path.ends_with(".js") && !path.ends_with(".css")
}
