//! Marks reviews that have only the small tables against the solution.

use std::{
    collections::BTreeMap,
    fmt,
    time::{Duration, Instant},
};

use alemungula_engine::{
    Analyst, Engine, FaultKind, Level, Limits, Prospect, ReviewedMove, Score, Tablebase,
};
use alemungula_rules::{Game, Margin, Rules};
use anyhow::{Context, Result};
use fastrand::Rng;
use rayon::prelude::*;

use crate::{sample::Sample, solution::Solution};

#[derive(clap::Args)]
pub struct Args {
    /// The games to play and review
    #[arg(long, default_value_t = 100)]
    games: u32,
    /// The two levels that play them, on each side in turn
    #[arg(long, num_args = 2, default_values = ["5", "6"])]
    levels: Vec<Level>,
    /// Reviews as `alemungula review --time` does
    #[arg(long)]
    time: Option<u64>,
    /// Prints each move that was misjudged
    #[arg(long)]
    list: bool,
}

/// How often something was so.
#[derive(Default)]
struct Share {
    hits: u32,
    all: u32,
}

/// A share among all the moves of some sort, and among those that were judged by an estimate.
#[derive(Default)]
struct Rate {
    overall: Share,
    estimated: Share,
}

#[derive(Default)]
struct Tally {
    false_faults: Rate,
    unmarked_changes: Rate,
    unnamed_changes: Rate,
    unmarked_faults: Rate,
    /// Of the marks for an estimated loss of 1, and for more.
    false_marks: [Share; 2],
    kinds: BTreeMap<FaultKind, u32>,
    general: Share,
    far_off: Share,
}

pub fn run(args: &Args, solution: &Solution, rng: &mut Rng) -> Result<()> {
    let tables = Tablebase::in_memory(solution.rules());
    tables.wait();
    let seeds: Vec<_> = (0..args.games).map(|_| [rng.u64(..), rng.u64(..)]).collect();
    let review = |(number, seeds): (usize, [u64; 2])| {
        let levels = [0, 1].map(|side| args.levels[(number + side) % 2]);
        let game = play(solution.rules(), levels, seeds)?;
        let mut analyst = Analyst::new(tables.clone());
        if let Some(time) = args.time {
            analyst = analyst.with_time(Duration::from_millis(time));
        }
        let start = Instant::now();
        let review = analyst.review(&game, |_, _| {}).context("the review was stopped")?;
        Ok((review, start.elapsed()))
    };
    let reviews: Vec<_> =
        seeds.into_par_iter().enumerate().with_max_len(1).map(review).collect::<Result<_>>()?;

    let (mut tally, mut time, mut slowest) = (Tally::default(), Duration::ZERO, Duration::ZERO);
    for (review, taken) in reviews {
        time += taken;
        slowest = slowest.max(taken);
        let choices: Vec<_> = review.moves.iter().filter(|mv| mv.options.len() > 1).collect();
        let boards: Vec<_> = choices.iter().map(|mv| mv.position.board()).collect();
        for (reviewed, truth) in choices.into_iter().zip(solution.label(&boards)?) {
            let truth = margins(reviewed, &truth).context("a move has no value")?;
            if tally.add(reviewed, truth) && args.list {
                let ReviewedMove { position, before, after, .. } = reviewed;
                let name = reviewed.mv.name(reviewed.side());
                println!(
                    "{position} {name}: {before} to {after}, truly {} to {}",
                    truth.0, truth.1
                );
            }
        }
    }
    println!(
        "{} games, {:.2?} a review, {slowest:.2?} at most",
        args.games,
        time / args.games.max(1)
    );
    println!("Perfect moves, of those with a choice, marked as faults: {}", tally.false_faults);
    println!("Moves that change the result, not marked as faults: {}", tally.unmarked_changes);
    println!("Moves that change the result, not said to change it: {}", tally.unnamed_changes);
    println!("Moves that give anything away, not marked as faults: {}", tally.unmarked_faults);
    let [slight, other] = &tally.false_marks;
    println!("Perfect moves among estimated losses of 1: {slight}; among larger ones: {other}");
    println!("Faults with the general wording: {}", tally.general);
    println!("Faults that show only after more than four moves each: {}", tally.far_off);
    tally.kinds.iter().for_each(|(kind, count)| println!("{count:6}  {kind}"));
    Ok(())
}

fn play(rules: Rules, levels: [Level; 2], seeds: [u64; 2]) -> Result<Game> {
    let mut players =
        [0, 1].map(|side| Engine::new().with_level(levels[side]).with_seed(seeds[side]));
    let mut game = Game::new(rules);
    while let Some(choice) =
        players[game.position().turn().index()].choose(&game, &Limits::default())
    {
        game.play(choice.mv)?;
    }
    Ok(game)
}

/// The true margins before and after a move. What a review proves is right, and heeds repetitions,
/// which the solution does not.
fn margins(reviewed: &ReviewedMove, truth: &Sample) -> Option<(Score, Score)> {
    let worth = |gain| Score::Exact(reviewed.position.lead() + Margin(gain));
    Some(match reviewed.is_exact() {
        true => (reviewed.before, reviewed.after),
        false => (worth(truth.gain()), worth(truth.gain_of(reviewed.mv)?)),
    })
}

impl Tally {
    /// Counts a move, and tells whether the review misjudged it.
    fn add(&mut self, reviewed: &ReviewedMove, (before, after): (Score, Score)) -> bool {
        let (is_exact, is_change) =
            (reviewed.is_exact(), Prospect::of(before) != Prospect::of(after));
        if before == after {
            self.false_faults.add(reviewed.fault.is_some(), is_exact);
        } else if is_change {
            self.unmarked_changes.add(reviewed.fault.is_none(), is_exact);
            self.unnamed_changes.add(!reviewed.changed_result(), is_exact);
        }
        if before != after {
            self.unmarked_faults.add(reviewed.fault.is_none(), is_exact);
        }
        if let Some(fault) = &reviewed.fault {
            if !is_exact {
                self.false_marks[usize::from(reviewed.loss() > 1)].add(before == after);
            }
            *self.kinds.entry(fault.kind()).or_default() += 1;
            self.general.add(fault.kind() == FaultKind::LongTerm);
            self.far_off.add(fault.line().len() > 8);
        }
        if before == after {
            reviewed.fault.is_some()
        } else {
            is_change && !reviewed.changed_result()
        }
    }
}

impl Share {
    fn add(&mut self, is_hit: bool) {
        self.hits += u32::from(is_hit);
        self.all += 1;
    }
}

impl Rate {
    fn add(&mut self, is_hit: bool, is_exact: bool) {
        self.overall.add(is_hit);
        if !is_exact {
            self.estimated.add(is_hit);
        }
    }
}

impl fmt::Display for Share {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let percent = 100.0 * f64::from(self.hits) / f64::from(self.all.max(1));
        write!(f, "{} of {} ({percent:.1}%)", self.hits, self.all)
    }
}

impl fmt::Display for Rate {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}; of those judged by an estimate, {}", self.overall, self.estimated)
    }
}
