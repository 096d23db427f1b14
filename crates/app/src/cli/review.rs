use std::{
    collections::BTreeMap,
    ops::Range,
    path::{Path, PathBuf},
    time::Duration,
};

use alemungula_engine::{Review, ReviewedMove};
use alemungula_rules::{Game, Outcome, Rules, Side, record::Record};
use anyhow::{Context, Result};
use clap::ValueHint;
use serde::Serialize;

use super::{
    Global,
    analyze::{self, MOST_MILLISECONDS},
    games::{self, GameFile, RecordFile},
    narrate,
    output::{self, outln, printable},
    player_summary,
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
  alemungula review club.pgn --player Abeba
  echo \"cl A e\" | alemungula review - --json")]
pub struct Args {
    /// A file of game records; - is standard input
    #[arg(value_hint = ValueHint::FilePath)]
    file: PathBuf,

    /// Add the games to this file, with marks, comments and better lines; the input file is
    /// annotated in place, and - prints them in the place of the report
    #[arg(long, short, value_name = "FILE", value_hint = ValueHint::FilePath)]
    output: Option<PathBuf>,

    /// Print one summary of this player's games: what they gave away in each phase and by each
    /// kind of fault, the trend, and their dearest opening moves
    #[arg(long, value_name = "NAME", conflicts_with = "output")]
    player: Option<String>,

    /// Search as many positions as a desktop does in this many milliseconds, on average, for each
    /// move past the tables [default: about two seconds for the whole game]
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
    let input = RecordFile::open(&args.file, global.rules)?;
    // A fault in the last game should not come to light after minutes of work.
    let mut status = Ok(());
    for error in input.games().filter_map(|(_, game)| game.err()) {
        status = input.report(&error);
    }
    let tables = Rules::ALL.map(|rules| global.tablebase(rules));
    let mut analysts = tables.each_ref().map(|tables| match args.time {
        Some(time) => analyze::analyst(tables).with_time(Duration::from_millis(time)),
        None => analyze::analyst(tables),
    });
    let mut warned = None;
    let mut review = |game: &Game| {
        let (rules, bar) = (game.rules().index(), output::progress_bar(game.moves().len() as u64));
        let review = analysts[rules].review(game, |done, _| bar.set_position(done as u64));
        bar.finish_and_clear();
        analyze::warn_of_damage(&tables[rules], &mut warned);
        review.expect("nothing stops this review")
    };
    if let Some(name) = &args.player {
        return player_summary::run(&input, name, global, review).and(status);
    }

    let prints_records = args.output.as_ref().is_some_and(|path| path == "-");
    let path = args.output.as_deref().filter(|_| !prints_records);
    let is_in_place = path.is_some_and(|path| is_same_file(path, &args.file));
    let mut file = None;
    if is_in_place && status.is_err() {
        output::note(format_args!("{} has a bad game, and is left as it is", input.name));
    } else if let Some(path) = path {
        file = Some(GameFile::open(path, global.rules)?);
    }

    let (mut annotated, mut printed, mut lead) = (String::new(), Ok(()), "");
    for (number, record) in input.games() {
        let Ok(mut record) = record else { continue };
        let game = record.game();
        let review = review(&game);
        review.annotate(&mut record);
        let text = match file.is_some() || prints_records {
            true => {
                let refusal = || format!("cannot write game {number} with its review");
                let text = games::readable_text(&record).with_context(refusal)?;
                annotated.extend([lead, &text]);
                games::check_size(annotated.len() as u64).with_context(refusal)?;
                text
            }
            false => record.to_string(),
        };
        printed = printed.and_then(|()| -> Result<()> {
            if global.json {
                let (outcome, tags) = (game.outcome(), record.tags().collect());
                Ok(output::json(&ReviewView { review: &review, outcome, tags, record: text })?)
            } else if prints_records {
                Ok(output::document(&format!("{lead}{text}"))?)
            } else {
                output::text(lead)?;
                report(number, &record, &review)
            }
        });
        lead = "\n";
        // A closed pipe ends the report, but not the file.
        if printed.is_err() && file.is_none() {
            break;
        }
    }
    match &mut file {
        Some(file) if is_in_place => {
            file.replace(&annotated, |file, now| reviewed_part(&input, file, now).map(Some))?;
        }
        Some(file) if !annotated.is_empty() => file.append(&annotated)?,
        _ => {}
    }
    status.and(printed)
}

fn is_same_file(one: &Path, other: &Path) -> bool {
    one.canonicalize().is_ok_and(|one| other.canonicalize().ok() == Some(one))
}

/// The part of the file's text `now` that holds the games of `input`. More may have been saved
/// after them during the review.
fn reviewed_part(input: &RecordFile, file: &GameFile, now: &str) -> Result<Range<usize>> {
    let (mut found, mut end) = (file.games(now), 0);
    for (_, reviewed) in input.games() {
        let reviewed = reviewed?.to_string();
        let same = found.next().transpose()?.filter(|(now, _)| now.to_string() == reviewed);
        let (_, span) = same.with_context(|| {
            format!("{} was edited during the review, and is left as it is", input.name)
        })?;
        end = span.end;
    }
    found.try_for_each(|game| game.map(drop))?;
    Ok(0..end)
}

fn report(number: usize, record: &Record, review: &Review) -> Result<()> {
    let player = |side: Side| match record.player(side) {
        Some(name) => format!("{side} ({})", printable(name)),
        None => side.to_string(),
    };
    let [south, north] = Side::ALL.map(player);
    outln!("Game {number}: {south} against {north}, {}\n", record.rules())?;

    let numbered = |reviewed: &ReviewedMove| record.move_number(reviewed.ply);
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
        None if review.is_exact() => outln!("\nNo move changed the result.")?,
        None => outln!("\nNo move seems to have changed the result.")?,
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
