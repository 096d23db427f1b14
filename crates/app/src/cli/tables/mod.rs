mod export;
mod stats;
mod verify;

use alemungula_tables::Tables;
use anyhow::{Result, ensure};
use clap::Subcommand;

use super::Global;

/// Inspect, check or sample the tables that `solve` built
#[derive(Debug, clap::Args)]
pub struct Args {
    #[command(subcommand)]
    command: Command,
}

#[derive(Debug, Subcommand)]
enum Command {
    Stats(stats::Args),
    Verify(verify::Args),
    Export(export::Args),
}

pub fn run(args: Args, global: &Global) -> Result<()> {
    match args.command {
        Command::Stats(args) => stats::run(args, global),
        Command::Verify(args) => verify::run(args, global),
        Command::Export(args) => export::run(args, global),
    }
}

/// The tables of the data folder, which must hold some.
pub fn open(global: &Global) -> Result<Tables> {
    let tables = Tables::open(global.data_dir()?, global.rules)?;
    ensure!(tables.stones() > 0, none_yet(global)?);
    Ok(tables)
}

fn none_yet(global: &Global) -> Result<String> {
    let (rules, data) = (global.rules, global.data_dir()?);
    Ok(format!(
        "{} holds no tables of {rules}; build some with {}",
        data.display(),
        solve(global, 24)
    ))
}

/// The command that builds the layers up to `stones`.
fn solve(global: &Global, stones: u8) -> String {
    let data = global.data.as_ref().map(|data| format!(" --data {data:?}")).unwrap_or_default();
    format!("`alemungula solve --rules {} --stones {stones}{data}`", global.rules.id())
}

/// Says so if a missing layer keeps larger ones from being used.
fn gap(global: &Global, tables: &Tables) -> Result<Option<String>> {
    let largest = Tables::largest_file(global.data_dir()?, global.rules);
    Ok(largest.filter(|&largest| largest > tables.stones()).map(|largest| {
        format!(
            "the table of {} stones is missing, so the larger ones cannot be used; run {} to repair it",
            tables.stones() + 2,
            solve(global, largest),
        )
    }))
}
