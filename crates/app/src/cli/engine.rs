use alemungula_engine::Level;
use anyhow::Result;

use super::Global;
use crate::ugi::{self, Options};

/// Speak the UGI engine protocol on standard input and output
///
/// For referees such as cutegames, and for the match and bot commands. South is player 1. The
/// options are Level, Rules, Hash, Threads and Seed.
#[derive(Debug, clap::Args)]
#[command(after_help = "\
Example:
  printf 'ugi\\nposition startpos moves cr\\ngo movetime 500\\n' | alemungula engine")]
pub struct Args {
    /// The strength, from 1 to 8, until the Level option is set
    #[arg(long, value_name = "L", default_value_t = Level::MAX)]
    level: Level,
}

pub fn run(args: Args, global: &Global) -> Result<()> {
    ugi::serve(Options::new(args.level, global.rules), |rules| global.tablebase(rules))
}
