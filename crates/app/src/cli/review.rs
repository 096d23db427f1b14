use std::{
    collections::BTreeMap,
    path::{Path, PathBuf},
    time::Duration,
};

use alemungula_engine::{Review, ReviewedMove};
use alemungula_rules::{Outcome, Rules, Side, record::Record};
use anyhow::{Context, Result};
use clap::ValueHint;
use serde::Serialize;

use super::{
    Global,
    analyze::{self, MOST_MILLISECONDS},
    files::{self, RecordFile},
    lock, narrate,
    output::{self, outln, printable},
};

/// Show what each move of a game gave away, and what was better
///
/// Margins are the mover's final score less the opponent's under best play. They are exact where
/// the tables or the opening book reach, and elsewhere estimates, marked with ~. Faults are marked
/// ?! (inaccuracy), ? (mistake) and ?? (blunder).
#[derive(Debug, clap::Args)]
#[command(after_help = "\
Examples:
  alemungula review game.pgn
  alemungula review game.pgn --output annotated.pgn
  echo \"cl A e\" | alemungula review - --json")]
pub struct Args {
    /// A file of game records; - is standard input
    #[arg(value_hint = ValueHint::FilePath)]
    file: PathBuf,

    /// Add the games to this file, with marks, comments and better lines; the input file is
    /// annotated in place, and - prints them in the place of the report
    #[arg(long, short, value_name = "FILE", value_hint = ValueHint::FilePath)]
    output: Option<PathBuf>,

    /// The milliseconds to search each position past the tables [default: 25 to 200, by the
    /// length of the game]
    #[arg(long, value_name = "MS")]
    #[arg(value_parser = clap::value_parser!(u64).range(..=MOST_MILLISECONDS))]
    time: Option<u64>,
}

#[derive(Serialize)]
struct ReviewView<'a> {
    #[serde(flatten)]
    review: &'a Review,
    outcome: Option<Outcome>,
    tags: BTreeMap<&'a str, &'a str>,
    /// The annotated record.
    record: String,
}

pub fn run(args: Args, global: &Global) -> Result<()> {
    let input = RecordFile::open(&args.file)?;
    // A fault in the last game should not come to light after minutes of work.
    input.games(global.rules).try_for_each(|record| record.map(drop))?;
    let prints_records = args.output.as_ref().is_some_and(|path| path == "-");
    let output_file = args.output.filter(|_| !prints_records);
    if let Some(path) = &output_file {
        files::earlier_games(path, global.rules)?;
    }

    let mut annotated = Vec::new();
    let tables = Rules::ALL.map(|rules| global.tablebase(rules));
    let mut analysts = tables.each_ref().map(|tables| match args.time {
        Some(time) => analyze::analyst(tables).with_time(Duration::from_millis(time)),
        None => analyze::analyst(tables),
    });
    let mut warned = None;
    for (index, record) in input.games(global.rules).enumerate() {
        let mut record = record?;
        let (game, rules) = (record.game(), record.rules().index());
        let bar = output::progress_bar(game.moves().len() as u64);
        let review = analysts[rules].review(&game, |done, _| bar.set_position(done as u64));
        let review = review.expect("nothing stops this review");
        bar.finish_and_clear();
        analyze::warn_of_damage(&tables[rules], &mut warned);

        review.annotate(&mut record);
        let text = record.to_string();
        if output_file.is_some() {
            annotated.push(text.clone());
        }
        if global.json {
            let (outcome, tags) = (game.outcome(), record.tags().collect());
            output::json(&ReviewView { review: &review, outcome, tags, record: text })?;
            continue;
        }
        if index > 0 {
            outln!()?;
        }
        match prints_records {
            true => text.lines().try_for_each(|line| outln!("{}", printable(line)))?,
            false => report(index + 1, &record, &review)?,
        }
    }
    let Some(path) = output_file else { return Ok(()) };
    let is_input =
        path.canonicalize().is_ok_and(|path| args.file.canonicalize().ok() == Some(path));
    save(&path, &annotated.join("\n"), is_input.then_some(&input), global.rules)
}

/// Puts the `annotated` games in the place of the `replaced` ones, or else after the file's games.
/// The file is read again, as games may have been saved in it during the review.
fn save(path: &Path, annotated: &str, replaced: Option<&RecordFile>, rules: Rules) -> Result<()> {
    let _turn = lock::take_turn(path).with_context(|| files::cannot_write(path))?;
    let present = files::earlier_games(path, rules)?;
    let parts = match replaced {
        Some(replaced) => {
            let (mut found, mut end) = (files::games_with_spans(&present, rules), 0);
            for reviewed in replaced.games(rules) {
                let reviewed = reviewed?.to_string();
                let same = found.next().transpose()?.filter(|(now, _)| now.to_string() == reviewed);
                let (_, span) = same.with_context(|| {
                    format!("{} was edited during the review, and is left as it is", path.display())
                })?;
                end = span.end;
            }
            [annotated, &present[end..]]
        }
        None => [&present, annotated],
    };
    let parts = parts.map(str::trim).into_iter().filter(|part| !part.is_empty());
    let text = parts.collect::<Vec<_>>().join("\n\n") + "\n";
    files::check_record_size(text.len() as u64).with_context(|| files::cannot_write(path))?;
    files::write_whole(path, text.as_bytes())
}

fn report(number: usize, record: &Record, review: &Review) -> Result<()> {
    let player = |side: Side| match record.player(side) {
        Some(name) => format!("{side} ({})", printable(name)),
        None => side.to_string(),
    };
    let [south, north] = Side::ALL.map(player);
    outln!("Game {number}: {south} against {north}, {}\n", record.rules())?;

    let numbered = |reviewed: &ReviewedMove| {
        let number = (reviewed.ply + review.start.turn().index()) / 2 + 1;
        format!("{number}{}", if reviewed.side() == Side::South { "." } else { "..." })
    };
    outln!("{:6} {:8} {:>6}  {:>9}  Better", "", "Move", "Margin", "Gave away")?;
    for reviewed in &review.moves {
        outln!("{:6} {}", numbered(reviewed), row(reviewed))?;
    }

    let game = record.game();
    if let Some(outcome) = game.outcome() {
        outln!("\n{}", narrate::ending(&game, outcome))?;
    }
    let mut turning = review.moves.iter().filter(|reviewed| reviewed.changed_result()).peekable();
    match turning.peek() {
        Some(_) => outln!("\nMoves that changed the result:")?,
        None => outln!("\nNo move changed the result.")?,
    }
    for reviewed in turning {
        outln!("  {} {}", numbered(reviewed), reviewed.remark().unwrap_or_default())?;
    }
    outln!()?;
    Ok(Side::ALL
        .into_iter()
        .try_for_each(|side| outln!("{}: {}.", player(side), review.summary(side)))?)
}

/// A move's line of the table, after its number.
fn row(reviewed: &ReviewedMove) -> String {
    let name = analyze::line(reviewed.position, &[reviewed.mv]);
    let Some((verdict, explanation)) = reviewed.verdict().zip(reviewed.explanation()) else {
        return format!("{name:8} {:>6}", reviewed.after);
    };
    let name = format!("{name}{}", verdict.mark());
    let loss = format!("{}{}", if reviewed.is_exact() { "" } else { "~" }, reviewed.loss());
    let better: Vec<_> = reviewed.best().iter().map(|mv| mv.name(reviewed.side())).collect();
    format!("{name:8} {:>6}  {loss:>9}  {:7} {explanation}", reviewed.after, better.join(" "))
}
