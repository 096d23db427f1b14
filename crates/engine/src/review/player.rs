//! What a player's games have in common.

use std::{cmp::Reverse, collections::BTreeMap, fmt};

use alemungula_rules::Rules;
use serde::Serialize;

use super::{
    digest::{DigestedFault, GameDigest, Phase},
    fault::FaultKind,
    name::Name,
};
use crate::Theme;

/// The most parts into which the trend divides the games.
const PERIODS: usize = 8;
/// The most opening moves that are listed.
const COSTLY_MOVES: usize = 5;

/// What a player gave away over many games. Every `loss` is of the margin, as in a review.
/// It serializes as the object of `alemungula review --player`, and displays as its tables.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct PlayerSummary {
    #[serde(flatten)]
    whole: Period,
    /// The opening, the middle and the ending.
    phases: Vec<PhaseLoss>,
    /// The dearest first.
    kinds: Vec<KindLoss>,
    /// The games in order, in parts of nearly equal size.
    trend: Vec<Period>,
    /// The faults of the first twelve plies that cost most in all.
    openings: Vec<OpeningLoss>,
    /// The theme of puzzles whose kinds of fault cost most.
    theme: Option<Theme>,
}

/// Games that follow one another.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
struct Period {
    games: usize,
    /// The mean of those games' accuracies.
    accuracy: Option<u8>,
    /// The moves in which the player had a choice.
    choices: u64,
    #[serde(flatten)]
    cost: Cost,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
struct Cost {
    faults: usize,
    loss: u64,
    /// Whether these figures are proven.
    exact: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
struct PhaseLoss {
    phase: Phase,
    choices: u64,
    #[serde(flatten)]
    cost: Cost,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
struct KindLoss {
    kind: FaultKind,
    #[serde(flatten)]
    cost: Cost,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
struct OpeningLoss {
    rules: Rules,
    /// The moves that first led to it.
    after: Vec<Name>,
    #[serde(rename = "move")]
    mv: Name,
    best: Vec<Name>,
    #[serde(flatten)]
    cost: Cost,
}

impl PlayerSummary {
    /// Adds up a player's games, the oldest first.
    pub fn of(games: &[GameDigest]) -> PlayerSummary {
        let faults = || games.iter().flat_map(|game| &game.faults);
        let whole = Period::of(games);
        // An estimate may also hide a fault, of any kind and in any phase.
        let cost = |faults: &[&DigestedFault]| Cost {
            exact: whole.cost.exact,
            ..Cost::of(faults.iter().copied())
        };
        let phase = |phase| PhaseLoss {
            phase,
            choices: games.iter().map(|game| u64::from(game.choices[phase as usize])).sum(),
            cost: cost(&faults().filter(|fault| fault.phase == phase).collect::<Vec<_>>()),
        };
        let kinds = group(faults(), |fault| fault.kind).into_iter();
        let mut kinds: Vec<_> =
            kinds.map(|(kind, faults)| KindLoss { kind, cost: cost(&faults) }).collect();
        tiny_sort::stable::sort_by_key(&mut kinds, |kind| Reverse(kind.cost.loss));

        let themes = group(kinds.iter(), |kind| theme(kind.kind)).into_iter();
        let themes = themes.filter_map(|(theme, kinds)| {
            Some((kinds.iter().map(|kind| kind.cost.loss).sum::<u64>(), theme?))
        });
        let periods = games.len().min(PERIODS);
        let border = |period: usize| period * games.len() / periods;
        PlayerSummary {
            phases: Phase::ALL.map(phase).into(),
            theme: themes.max().map(|(_, theme)| theme),
            kinds,
            trend: (0..periods).map(|at| Period::of(&games[border(at)..border(at + 1)])).collect(),
            openings: costly_openings(games),
            whole,
        }
    }
}

impl Period {
    fn of(games: &[GameDigest]) -> Period {
        let accuracies: Vec<_> =
            games.iter().filter_map(|game| game.accuracy).map(usize::from).collect();
        let cost = Cost::of(games.iter().flat_map(|game| &game.faults));
        Period {
            games: games.len(),
            accuracy: accuracies
                .iter()
                .sum::<usize>()
                .checked_div(accuracies.len())
                .map(|mean| mean as u8),
            choices: games.iter().flat_map(|game| game.choices).map(u64::from).sum(),
            cost: Cost { exact: games.iter().all(|game| game.exact), ..cost },
        }
    }
}

impl Cost {
    fn of<'a>(faults: impl Iterator<Item = &'a DigestedFault>) -> Cost {
        faults.fold(Cost { faults: 0, loss: 0, exact: true }, |cost, fault| Cost {
            faults: cost.faults + 1,
            loss: cost.loss + u64::from(fault.loss),
            exact: cost.exact && fault.exact,
        })
    }

    /// The mark of an estimate.
    fn about(self) -> &'static str {
        if self.exact { "" } else { "~" }
    }
}

fn costly_openings(games: &[GameDigest]) -> Vec<OpeningLoss> {
    let faults = games.iter().flat_map(|game| game.faults.iter().map(move |fault| (game, fault)));
    let early = faults.filter(|(game, fault)| (fault.ply as usize) < game.opening.len());
    let same = group(early, |&(game, fault)| (game.rules, &fault.position, fault.mv));
    let loss = |same: Vec<(&GameDigest, &DigestedFault)>| {
        let (game, fault) = same[0];
        OpeningLoss {
            rules: game.rules,
            after: game.opening[..fault.ply as usize].to_vec(),
            mv: fault.mv,
            best: fault.best.clone(),
            cost: Cost::of(same.iter().map(|&(_, fault)| fault)),
        }
    };
    let mut openings: Vec<_> = same.into_values().map(loss).collect();
    tiny_sort::stable::sort_by_key(&mut openings, |opening| {
        (Reverse(opening.cost.loss), opening.after.len())
    });
    openings.truncate(COSTLY_MOVES);
    openings
}

fn group<T, K: Ord>(items: impl Iterator<Item = T>, key: impl Fn(&T) -> K) -> BTreeMap<K, Vec<T>> {
    let mut groups: BTreeMap<K, Vec<T>> = BTreeMap::new();
    items.for_each(|item| groups.entry(key(&item)).or_default().push(item));
    groups
}

/// The puzzles that practise against a kind of fault.
fn theme(kind: FaultKind) -> Option<Theme> {
    use FaultKind::*;
    match kind {
        AllowsCapture | MissesCapture => Some(Theme::CaptureRun),
        SpendsHole | OverfillsHole | FeedsHole => Some(Theme::LongLap),
        AllowsBar | MissesBar => Some(Theme::BarredStone),
        AllowsEnding | MissesEnding | AllowsStarving | MissesStarving => Some(Theme::Starving),
        AllowsRepetition | MissesRepetition | LongTerm => None,
    }
}

impl fmt::Display for PlayerSummary {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let heading = |f: &mut fmt::Formatter, name: &str, more: &str| {
            writeln!(f, "{name:30} {:>6}  {:>9}{more}", "Faults", "Gave away")
        };
        let row = |f: &mut fmt::Formatter, name: &str, cost: Cost, more: &str| {
            let [faults, loss] =
                [cost.faults as u64, cost.loss].map(|n| format!("{}{n}", cost.about()));
            writeln!(f, "{name:30} {faults:>6}  {loss:>9}{more}")
        };
        let names =
            |names: &[Name]| names.iter().map(Name::to_string).collect::<Vec<_>>().join(" ");

        heading(f, "Phase", "  Choices")?;
        for (name, phase) in
            ["opening (over 40 stones)", "middle", "ending (24 or fewer)"].iter().zip(&self.phases)
        {
            row(f, name, phase.cost, &format!("  {:7}", phase.choices))?;
        }
        if !self.kinds.is_empty() {
            writeln!(f)?;
            heading(f, "Kind of fault", "")?;
            self.kinds.iter().try_for_each(|kind| row(f, &kind.kind.to_string(), kind.cost, ""))?;
        }

        writeln!(f)?;
        heading(f, "Games", "  Accuracy")?;
        let period = |f: &mut fmt::Formatter, name: &str, period: &Period| {
            let accuracy =
                period.accuracy.map(|percent| format!("{}{percent}%", period.cost.about()));
            row(f, name, period.cost, &format!("  {:>8}", accuracy.as_deref().unwrap_or("-")))
        };
        let mut done = 0;
        for part in &self.trend {
            let first = done + 1;
            done += part.games;
            period(
                f,
                &if first == done { first.to_string() } else { format!("{first} to {done}") },
                part,
            )?;
        }
        period(f, "all", &self.whole)?;

        if !self.openings.is_empty() {
            writeln!(f)?;
            heading(f, "Opening move", "  Better     After")?;
        }
        for opening in &self.openings {
            let after =
                if opening.after.is_empty() { "the start".into() } else { names(&opening.after) };
            let more = format!("  {:10} {after}", names(&opening.best));
            row(f, &format!("{} ({})", opening.mv, opening.rules), opening.cost, &more)?;
        }
        if let Some(theme) = self.theme {
            writeln!(f, "\nPuzzles to practise: {theme}.")?;
        }
        match self.whole.cost.exact {
            true => Ok(()),
            false => writeln!(f, "Figures with ~ rest on estimates."),
        }
    }
}
