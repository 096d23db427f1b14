//! The options that a referee can set.

use std::ops::RangeInclusive;

use alemungula_engine::{Engine, Level};
use alemungula_rules::Rules;
use anyhow::{Context, Result, bail};

const HASH: RangeInclusive<usize> = 1..=Engine::MAX_HASH;
const THREADS: RangeInclusive<usize> = 1..=Engine::MAX_THREADS;
/// Referees hold a `spin` value in 32 bits, with a sign.
const SEED: RangeInclusive<usize> = 0..=i32::MAX as usize;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Options {
    pub level: Level,
    pub rules: Rules,
    hash: usize,
    threads: usize,
    /// 0 asks for a new seed in each game.
    seed: usize,
}

impl Options {
    pub fn new(level: Level, rules: Rules) -> Options {
        Options { level, rules, hash: Engine::DEFAULT_HASH, threads: 1, seed: 0 }
    }

    /// The `option` lines that answer `ugi`.
    pub(super) fn declarations(&self) -> [String; 5] {
        let spin = |name, default: usize, range: RangeInclusive<usize>| {
            let (min, max) = range.into_inner();
            format!("option name {name} type spin default {default} min {min} max {max}")
        };
        let levels = Level::MIN.get().into()..=Level::MAX.get().into();
        let rule_sets = Rules::ALL.map(Rules::id).join(" var ");
        [
            spin("Level", self.level.get().into(), levels),
            format!("option name Rules type combo default {} var {rule_sets}", self.rules.id()),
            spin("Hash", self.hash, HASH),
            spin("Threads", self.threads, THREADS),
            spin("Seed", self.seed, SEED),
        ]
    }

    /// Sets an option, whatever the letter case of its name. An error changes nothing.
    pub(super) fn set(&mut self, name: &str, value: &str) -> Result<()> {
        let within = |range: RangeInclusive<usize>| {
            let number = value.parse().ok().filter(|number| range.contains(number));
            let (min, max) = range.into_inner();
            number.with_context(|| format!("{name} is a whole number from {min} to {max}"))
        };
        match name.to_ascii_lowercase().as_str() {
            "level" => self.level = value.parse()?,
            "rules" => self.rules = value.parse()?,
            "hash" => self.hash = within(HASH)?,
            "threads" => self.threads = within(THREADS)?,
            "seed" => self.seed = within(SEED)?,
            _ => bail!(
                "\"{name:.40}\" is not an option; the options are Level, Rules, Hash, Threads and Seed"
            ),
        }
        Ok(())
    }

    /// A fresh engine with these options, and no tables.
    pub(super) fn engine(&self) -> Engine {
        let engine =
            Engine::new().with_level(self.level).with_hash(self.hash).with_threads(self.threads);
        if self.seed == 0 { engine } else { engine.with_seed(self.seed as u64) }
    }
}
