//! The work of a review. It is counted in positions and done on one thread, from an empty memory,
//! so the same game and tables give the same review on any machine.
//!
//! Each pass walks the game from its end backwards, so that a search finds what the later ones
//! have learnt.

use std::{cell::Cell, time::Duration};

use alemungula_rules::{Game, Move};

use super::{
    cause, chain,
    chances::margin,
    doubt::{self, Question},
    evidence::Evidence,
    playout::Playout,
    ply::ReviewedMove,
    result::Review,
    scored::{self, Scored},
    verdict::loss,
};
use crate::{
    Analysis, Analyst, Limits, Stop,
    course::Course,
    exact::ExactValues,
    prover::{Prover, spend},
    search::{self, Goal, SearchJob, Transpositions},
};

/// The most nodes that the searches of one game share, as far as the next two allow for each position.
const GAME_NODES: u64 = 8_000_000;
const LEAST_NODES: u64 = 2_000;
const MOST_NODES: u64 = 600_000;
/// What a desktop searches, for a caller who names a time.
const NODES_A_SECOND: f64 = 4e6;
/// The first search of every position gets one part in this many of its share.
const FIRST_LOOK: u64 = 12;
/// The passes that spend the rest on questions in doubt.
const ROUNDS: u64 = 20;
/// The first search for such a question gets one part in this many of a share.
const FIRST_WEIGHING: u64 = 32;
/// Each move of a fault's lines gets one part in this many of a position's share, up to a limit.
const LINE_MOVE: u64 = 128;
const MOST_LINE_NODES: u64 = 1_000;
/// The patience that the proofs of one game share, as far as the next two allow for each position.
const GAME_PATIENCE: usize = 2_000_000;
const THINNEST_PATIENCE: usize = 16;
const MOST_PATIENCE: usize = 16_384;
/// The bytes for remembered positions.
const LEAST_MEMORY: u64 = 1 << 14;
const MOST_MEMORY: u64 = 16 << 20;

/// The shares of the work that are done after the first pass, and after the rounds.
const SCORED: f64 = 0.2;
const SETTLED: f64 = 0.9;

impl Analyst {
    /// Reviews a game, or returns `None` if it is [stopped](Analyst::with_stop). `progress` is told
    /// how much is done, as so many moves out of so many.
    ///
    /// ```
    /// use alemungula_engine::{Analyst, Tablebase};
    /// use alemungula_rules::{Game, Move, Position, Rules};
    ///
    /// let start = Position::parse("0,1,0,0,2/1,3,0,0,1 21-21 s -", Rules::Alemungula)?;
    /// let mut game = Game::from_position(start);
    /// game.play(Move::B)?;
    ///
    /// let tables = Tablebase::in_memory(Rules::Alemungula).with_small_stones(8);
    /// let review = Analyst::new(tables).review(&game, |_, _| {}).unwrap();
    /// assert_eq!(review.moves[0].explanation().unwrap(), "misses taking 6 with e");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn review(
        &mut self,
        game: &Game,
        mut progress: impl FnMut(usize, usize),
    ) -> Option<Review> {
        let total = game.moves().len();
        progress(0, total);
        let tables = self.tables_for(game);
        let exact = ExactValues::new(game.rules(), &tables);
        exact.prefetch(game.positions());

        let searched = game.positions().iter().filter(|p| exact.gain(p.board()).is_none()).count();
        let share = share(searched.max(1) as u64, self.time);
        let mut transpositions = Transpositions::default();
        let memory = share.saturating_mul(2 * searched as u64 + 1).clamp(LEAST_MEMORY, MOST_MEMORY);
        let mut reviewer = Reviewer {
            exact,
            end: Course::new(game, exact),
            transpositions: transpositions.prepare(game.rules(), memory as usize),
            share,
            stop: &self.stop,
            progress: &mut progress,
            done: 0,
        };
        let mut scored = reviewer.score()?;
        reviewer.settle_doubts(&mut scored)?;
        let moves = reviewer.judge(scored::analyses(&scored))?;
        Some(Review { start: game.start(), moves })
    }
}

/// The nodes for each of the `searched` positions, on average.
fn share(searched: u64, time: Option<Duration>) -> u64 {
    let asked = time.map(|time| (time.as_secs_f64() * NODES_A_SECOND) as u64);
    asked.unwrap_or((GAME_NODES / searched).clamp(LEAST_NODES, MOST_NODES)).max(FIRST_WEIGHING)
}

/// Its passes return `None` once it is stopped.
struct Reviewer<'a> {
    exact: ExactValues<'a>,
    /// The whole game.
    end: Course<'a>,
    transpositions: &'a Transpositions,
    share: u64,
    stop: &'a Stop,
    progress: &'a mut dyn FnMut(usize, usize),
    done: usize,
}

impl Reviewer<'_> {
    /// Looks up or briefly searches every position.
    fn score(&mut self) -> Option<Vec<Scored>> {
        let (mut course, total) = (self.end.clone(), self.total());
        let patience = (GAME_PATIENCE / (total + 1)).clamp(THINNEST_PATIENCE, MOST_PATIENCE);
        let mut scored = Vec::with_capacity(total + 1);
        for ply in (0..=total).rev() {
            course.back_to(ply);
            let (game, patience) = (course.game(), Cell::new(patience as u32));
            let is_late = &|| self.stop.is_stopped() || !spend(&patience);
            let known = Prover::new(self.exact, course.repeats(), is_late).known_moves(game);
            let played = self.end.game().moves().get(ply).copied();
            let is_open =
                |&mv: &Move| Some(mv) != played && known.iter().all(|known| known.mv != mv);
            let rivals = game.legal().iter().filter(is_open);
            let estimated = self.search(&course, rivals, self.share / FIRST_LOOK, |job| {
                search::run(job, self.transpositions, &mut |_| {}).moves
            });
            let position = game.position();
            let evidence =
                estimated.first().map(|best| Box::new(Evidence::new(position, best.score)));
            let worth = self.exact.worth(game, course.repeats());
            scored.push(Scored { position, played, worth, known, estimated, evidence });
            self.advance(SCORED * scored.len() as f64 / (total + 1) as f64)?;
        }
        scored.reverse();
        Some(scored)
    }

    /// Weighs the rivals against borders, where that removes the most doubt for the fewest nodes.
    fn settle_doubts(&mut self, scored: &mut [Scored]) -> Option<()> {
        let searched = scored.iter().filter(|scored| !scored.estimated.is_empty()).count();
        let budget = (self.share - self.share / FIRST_LOOK).saturating_mul(searched as u64);
        let (first_nodes, mut spent) = (self.share / FIRST_WEIGHING, 0);
        for round in (1..=ROUNDS).filter(|_| searched > 0) {
            let mut questions = doubt::questions(scored, &chain::margins(scored), first_nodes);
            if questions.is_empty() {
                break;
            }
            let mut planned = spent;
            questions.retain(|question| {
                let fits = planned < budget / ROUNDS * round && question.nodes <= budget - planned;
                planned += if fits { question.nodes } else { 0 };
                fits
            });
            tiny_sort::stable::sort_by_key(&mut questions, |question| question.ply);

            let mut course = self.end.clone();
            for &Question { ply, border, nodes, .. } in questions.iter().rev() {
                course.back_to(ply);
                let rivals = scored[ply].estimated.iter().map(|rival| rival.mv);
                let weigh =
                    |job: &SearchJob| search::weigh(job, margin(border), self.transpositions);
                let answer = self.search(&course, rivals, nodes, weigh)?;
                scored[ply].learn(border, nodes, answer);
                spent += nodes;
                self.advance(SCORED + (SETTLED - SCORED) * spent as f64 / budget as f64)?;
            }
        }
        Some(())
    }

    /// Finds the faults, and their causes.
    fn judge(&mut self, mut analyses: Vec<Analysis>) -> Option<Vec<ReviewedMove>> {
        let (mut course, total) = (self.end.clone(), self.total());
        let playout = Playout {
            exact: self.exact.local(),
            limits: Limits::default()
                .nodes(MOST_LINE_NODES.min(self.share / LINE_MOVE))
                .stop(self.stop.clone()),
            transpositions: self.transpositions,
        };
        analyses.pop();
        let mut moves = Vec::with_capacity(total);
        for (ply, analysis) in analyses.into_iter().enumerate().rev() {
            course.back_to(ply);
            moves.push(judge_move(&playout, &mut course, self.end.game().moves()[ply], analysis));
            self.advance(1.0 - (1.0 - SETTLED) * ply as f64 / total as f64)?;
        }
        moves.reverse();
        Some(moves)
    }

    /// Runs a search of some moves at the position where `course` stands.
    fn search<T>(
        &self,
        course: &Course,
        moves: impl Iterator<Item = Move>,
        nodes: u64,
        run: impl FnOnce(&SearchJob) -> T,
    ) -> T {
        let limits = Limits::default().nodes(nodes).stop(self.stop.clone());
        let (game, moves) = (course.game(), moves.map(|mv| (mv, 0)).collect());
        run(&SearchJob::new(game, course.repeats(), self.exact.tables, &limits, moves, Goal::All))
    }

    fn total(&self) -> usize {
        self.end.game().moves().len()
    }

    /// Tells the caller of each step up to this share of the work.
    fn advance(&mut self, share: f64) -> Option<()> {
        let total = self.total();
        while !self.stop.is_stopped() && self.done < (share * total as f64) as usize {
            self.done += 1;
            (self.progress)(self.done, total);
        }
        (!self.stop.is_stopped()).then_some(())
    }
}

/// `course` stands before `mv`, and is left so.
fn judge_move(
    playout: &Playout,
    course: &mut Course,
    mv: Move,
    analysis: Analysis,
) -> ReviewedMove {
    let Analysis { position, score: before, moves: mut options, .. } = analysis;
    let place = options.iter().position(|ranked| ranked.mv == mv);
    let place = place.expect("an analysis holds every legal move");
    let after = options[place].score;
    let (mut fault, mut is_line_exact) = (None, false);
    if place > 0 && loss(position.rules(), before, after) > 0 {
        let [played, best] = [place, 0].map(|place| playout.story(course, &options[place]));
        let cause = cause::find(&played, &best);
        let plies = cause.line().len().max(2);
        is_line_exact = before.is_exact()
            && after.is_exact()
            && played.exact_plies.min(best.exact_plies) >= plies;
        (options[place].line, options[0].line, fault) = (played.line, best.line, Some(cause));
    }
    let ply = course.game().moves().len();
    ReviewedMove { ply, position, mv, before, after, options, fault, is_line_exact }
}
