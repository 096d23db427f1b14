//! How long the players may think.

use std::{str::FromStr, time::Duration};

use alemungula_engine::Limits;
use alemungula_rules::Side;

use crate::ugi::{self, client::Go};

const DAY: Duration = Duration::from_secs(24 * 60 * 60);

#[derive(Clone, Copy, Debug, clap::Args)]
pub struct Control {
    /// The milliseconds for each move; levels below 8 ignore this and the other limits
    #[arg(long, value_name = "MS", default_value_t = 100, group = "limit")]
    movetime: u32,

    /// Search each move to this depth instead
    #[arg(long, value_name = "PLIES", group = "limit")]
    depth: Option<u8>,

    /// Search this many positions for each move instead
    #[arg(long, value_name = "N", group = "limit")]
    nodes: Option<u64>,

    /// Play on a clock instead: seconds for the game, and seconds gained a move, as in 10+0.1
    #[arg(long, value_name = "S+S", group = "limit")]
    clock: Option<Clock>,

    /// The milliseconds past its time after which an outside engine loses [default: 1000; 50 on a
    /// clock; 60000 with --depth or --nodes]
    #[arg(long, value_name = "MS")]
    timeout: Option<u32>,
}

#[derive(Clone, Copy, Debug)]
struct Clock {
    initial: Duration,
    increment: Duration,
}

impl FromStr for Clock {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Clock, &'static str> {
        let seconds = |text: &str| {
            let time = Duration::try_from_secs_f64(text.trim().parse().ok()?).ok();
            time.filter(|&time| time <= DAY)
        };
        let (initial, increment) = text.split_once('+').unwrap_or((text, "0"));
        let times = seconds(initial).filter(|time| !time.is_zero()).zip(seconds(increment));
        let (initial, increment) = times.ok_or("write seconds as in 60 or 10+0.1, up to a day")?;
        Ok(Clock { initial, increment })
    }
}

/// The time of one game.
pub struct Budget {
    pub go: Go,
    timeout: Duration,
}

impl Control {
    pub fn budget(&self) -> Budget {
        let (go, timeout) = match (self.clock, self.depth, self.nodes) {
            (Some(Clock { initial, increment }), ..) => {
                (Go::Clock { remaining: [initial; 2], increment }, 50)
            }
            (_, Some(plies), _) => (Go::Depth(plies), 60_000),
            (.., Some(nodes)) => (Go::Nodes(nodes), 60_000),
            _ => (Go::MoveTime(Duration::from_millis(self.movetime.into())), 1000),
        };
        Budget { go, timeout: Duration::from_millis(self.timeout.unwrap_or(timeout).into()) }
    }
}

impl Budget {
    /// The same allowance as `go`, for our own engine.
    pub fn limits(&self, side: Side) -> Limits {
        let limits = Limits::default();
        match self.go {
            Go::MoveTime(time) => limits.time(ugi::less_lag(time)),
            Go::Depth(plies) => limits.depth(plies),
            Go::Nodes(nodes) => limits.nodes(nodes),
            Go::Clock { remaining, increment } => limits.clock(remaining[side.index()], increment),
        }
    }

    /// How long to wait for the move of `side`.
    pub fn patience(&self, side: Side) -> Duration {
        self.timeout
            + match self.go {
                Go::MoveTime(time) => time,
                Go::Clock { remaining, .. } => remaining[side.index()],
                Go::Depth(_) | Go::Nodes(_) => Duration::ZERO,
            }
    }

    pub fn charge(&mut self, side: Side, thought: Duration) {
        if let Go::Clock { remaining, increment } = &mut self.go {
            let clock = &mut remaining[side.index()];
            *clock = clock.saturating_sub(thought) + *increment;
        }
    }
}
