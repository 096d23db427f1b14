use std::{
    io,
    sync::atomic::{AtomicBool, Ordering},
    time::Instant,
};

use alemungula_rules::STONES;
use alemungula_tables::{LayerReport, Plan, Progress, Solve, Tables};
use anyhow::Result;
use indicatif::{HumanCount, HumanDuration, ProgressBar, ProgressStyle};
use serde::Serialize;

use super::{
    Global,
    output::{self, outln, size},
};

/// The steps of the progress bar.
const STEPS: u64 = 1000;

/// Compute the exact value of every position, and store the tables in the data folder
///
/// Says what memory and disk it takes before it starts. It can be stopped at any moment, and goes on
/// from the last finished layer. It also checks the tables that are there, and repairs damaged ones.
#[derive(Debug, clap::Args)]
pub struct Args {
    /// Solve the positions with at most this many stones on the board
    #[arg(long, value_name = "N", default_value_t = STONES)]
    #[arg(value_parser = clap::value_parser!(u8).range(..=i64::from(STONES)))]
    stones: u8,

    /// The number of threads, at most 1024 [default: one for each core, as far as the memory allows]
    #[arg(long, value_name = "T")]
    #[arg(value_parser = clap::value_parser!(u16).range(1..=Solve::MAX_THREADS as i64))]
    threads: Option<u16>,

    /// The most memory to take, in MB; the whole game fits 6000 [default: what is free]
    #[arg(long, value_name = "MB", value_parser = clap::value_parser!(u32).range(1..))]
    memory: Option<u32>,

    /// Only say what the solve would need
    #[arg(long)]
    dry_run: bool,
}

/// The line of `--dry-run --json`.
#[derive(Serialize)]
struct Needs<'a> {
    layers: &'a [u8],
    boards: u64,
    memory: u64,
    disk: u64,
}

/// The line of `--json` for each layer.
#[derive(Serialize)]
struct Solved {
    stones: u8,
    boards: u64,
    bytes: u64,
    seconds: f64,
}

pub fn run(args: Args, global: &Global) -> Result<()> {
    super::tables::refuse_host(global)?;
    let data = global.data_dir()?;
    let mut solve = Solve::new(&data, global.rules).stones(args.stones);
    if let Some(threads) = args.threads {
        solve = solve.threads(threads.into());
    }
    if let Some(megabytes) = args.memory {
        solve = solve.memory(u64::from(megabytes) * 1_000_000);
    }
    let plan = solve.plan()?;
    if args.dry_run {
        let Plan { ref layers, boards, memory, disk, .. } = plan;
        return Ok(match global.json {
            true => output::json(&Needs { layers, boards, memory, disk }),
            false => outln!("{}", needs(&plan, global)),
        }?);
    }
    output::note(needs(&plan, global));

    let started = Instant::now();
    let style = ProgressStyle::with_template("{bar:30} {percent:>3}%  {wide_msg}")?;
    let bar = ProgressBar::new(STEPS).with_style(style);
    let (missing, stop, mut printed) = (plan.layers.clone(), AtomicBool::new(false), Ok(()));
    let solved = plan.run(&stop, |progress| {
        show(&bar, &progress);
        if let Some(layer) = &progress.finished {
            printed = bar.suspend(|| {
                if !missing.contains(&layer.stones) {
                    output::note(format!(
                        "The {}-stone table was damaged, and is now repaired.",
                        layer.stones
                    ));
                }
                print_layer(layer, global.json)
            });
            stop.store(printed.is_err(), Ordering::Relaxed);
        }
    });
    bar.finish_and_clear();
    printed?;
    solved?;

    if !global.json {
        let tables = Tables::open_up_to(&data, global.rules, args.stones)?;
        let bytes = tables.layers().iter().map(|layer| layer.bytes()).sum();
        outln!(
            "{} is solved up to {} stones, in {:.1} s. The tables take {} in {}.",
            global.rules,
            tables.stones(),
            started.elapsed().as_secs_f64(),
            size(bytes),
            output::printable(&data.display().to_string()),
        )?;
    }
    Ok(())
}

fn needs(plan: &Plan, global: &Global) -> String {
    let Some(largest) = plan.layers.last() else {
        return "No layer is missing; a solve checks the tables, and repairs any that is damaged."
            .to_owned();
    };
    format!(
        "Solving {} up to {largest} stones ({} boards) takes at most {} MB of memory and {} MB of disk.",
        global.rules,
        HumanCount(plan.boards),
        plan.memory.div_ceil(1_000_000),
        plan.disk.div_ceil(1_000_000),
    )
}

fn show(bar: &ProgressBar, progress: &Progress) {
    let left = progress.remaining.map(|time| format!(", about {} left", HumanDuration(time)));
    bar.set_position((progress.fraction * STEPS as f64) as u64);
    bar.set_message(format!(
        "{} stones: {}{}",
        progress.stones,
        progress.stage,
        left.unwrap_or_default()
    ));
}

fn print_layer(layer: &LayerReport, json: bool) -> io::Result<()> {
    let LayerReport { stones, boards, bytes, .. } = *layer;
    let seconds = layer.time().as_secs_f64();
    if json {
        return output::json(&Solved { stones, boards, bytes, seconds });
    }
    let boards = HumanCount(boards).to_string();
    outln!("{stones:2} stones {boards:>15} boards {seconds:8.2} s {:>10}", size(bytes))
}
