//! Which searches of a review would most likely change a verdict.
//!
//! A move is a fault if its best rival is above some margin that it is not above. So the rival is
//! worth weighing against a border where the played move may fall short, and the rival may or may not.

use super::{
    chain,
    chances::{Chances, MARGINS, margin},
    evidence::is_border,
    scored::Scored,
};

/// How much a search against one border grows each time.
const GROWTH: u64 = 3;
/// How much more it matters whether a move changed the result, than whether it was a fault.
const RESULT_WEIGHT: f32 = 10.0;
/// How much worse it is to miss such a move than to mark a perfect one.
const MISS_WEIGHT: f32 = 20.0;
/// Less doubt than this is not worth a first search. A larger search needs as much more.
const LEAST_DOUBT: f32 = 0.004;

/// On which side of the margin at the place `border` the best rival at `ply` lies.
pub(super) struct Question {
    pub ply: usize,
    pub border: usize,
    /// What the next search for the answer gets.
    pub nodes: u64,
    /// The doubt for each `first_nodes` of those.
    urgency: f32,
}

/// The most urgent question of each ply that has one, the most urgent first. `margins` are those of
/// the positions, and a question gets `first_nodes` when it is new.
pub(super) fn questions(scored: &[Scored], margins: &[Chances], first_nodes: u64) -> Vec<Question> {
    let most_urgent = |(ply, scored): (usize, &Scored)| {
        let evidence = scored.evidence.as_ref()?;
        let played = chain::played(scored, margins.get(ply + 1)).at_most();
        let best = margins[ply].at_most();
        let questions = (0..MARGINS - 1).map(|place| {
            let is_result = margin(place).0.signum() != margin(place + 1).0.signum();
            let (weight, miss) = if is_result { (RESULT_WEIGHT, MISS_WEIGHT) } else { (1.0, 1.0) };
            let (fault, no_fault) = (miss * (played[place] - best[place]).max(0.0), best[place]);
            let doubt = weight * fault * no_fault / (fault + no_fault);

            let border = if is_border(scored.position, place) { place } else { place + 1 };
            let nodes = evidence.nodes_at(border).map_or(first_nodes, |n| n.saturating_mul(GROWTH));
            Question { ply, border, nodes, urgency: doubt * first_nodes as f32 / nodes as f32 }
        });
        let urgent = questions.filter(|question| question.urgency >= LEAST_DOUBT);
        urgent.max_by(|a, b| a.urgency.total_cmp(&b.urgency))
    };
    let mut questions: Vec<_> = scored.iter().enumerate().filter_map(most_urgent).collect();
    tiny_sort::stable::sort_by(&mut questions, |a, b| b.urgency.total_cmp(&a.urgency));
    questions
}
