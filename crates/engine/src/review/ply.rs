use alemungula_rules::{Move, MoveSet, Position, Side};

use super::{
    explanation::Explanation,
    fault::MoveFault,
    verdict::{Prospect, Verdict, loss},
};
use crate::{RankedMove, Score};

/// Proven losses are even. This one is only a chance of a change of result.
const DOUBT: u8 = 1;
const MISTAKE: u8 = 6;
const BLUNDER: u8 = 12;

/// One move of a [`Review`](crate::Review). Its scores are the mover's.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ReviewedMove {
    /// The number of moves before this one.
    pub ply: usize,
    /// The position in which it was played.
    pub position: Position,
    /// The move.
    pub mv: Move,
    /// The worth of the best move.
    pub before: Score,
    /// The worth of this move.
    pub after: Score,
    /// Every legal move, best first.
    pub options: Vec<RankedMove>,
    /// What was wrong with it, if it gave anything away.
    pub fault: Option<MoveFault>,
    /// Whether the lines that show the fault are proven best play.
    pub(super) is_line_exact: bool,
}

impl ReviewedMove {
    /// The side that played it.
    pub fn side(&self) -> Side {
        self.position.turn()
    }

    /// Whether both margins, and so the loss, are proven.
    pub fn is_exact(&self) -> bool {
        self.before.is_exact() && self.after.is_exact()
    }

    /// How much of the margin it gave away. A stone that changes hands counts twice. A loss of 1
    /// is only a doubt: the move may have changed the result, or have given nothing away.
    pub fn loss(&self) -> u8 {
        if self.fault.is_some() { loss(self.position.rules(), self.before, self.after) } else { 0 }
    }

    /// The moves that give nothing away.
    pub fn best(&self) -> MoveSet {
        let keeps = self
            .options
            .iter()
            .filter(|option| loss(self.position.rules(), self.before, option.score) == 0);
        keeps.chain(self.options.first()).map(|option| option.mv).collect()
    }

    /// Whether it turned a win into a draw or a loss, or a draw into a loss.
    pub fn changed_result(&self) -> bool {
        self.loss() > DOUBT && Prospect::of(self.before) != Prospect::of(self.after)
    }

    /// How grave its fault was, if it had one.
    pub fn verdict(&self) -> Option<Verdict> {
        let prospects = (Prospect::of(self.before), Prospect::of(self.after));
        match self.loss() {
            0 => None,
            BLUNDER.. => Some(Verdict::Blunder),
            MISTAKE.. if prospects == (Prospect::Win, Prospect::Loss) => Some(Verdict::Blunder),
            MISTAKE.. => Some(Verdict::Mistake),
            _ if self.changed_result() && self.is_exact() => Some(Verdict::Mistake),
            _ => Some(Verdict::Inaccuracy),
        }
    }

    /// Its fault as a code with arguments, and the line that shows it.
    pub fn why(&self) -> Option<Explanation> {
        let fault = self.fault.as_ref()?;
        Some(Explanation::new(self.position, self.mv, fault, self.is_line_exact))
    }

    /// Its fault in English, such as `lets North take 6 with D`.
    pub fn explanation(&self) -> Option<String> {
        self.fault.as_ref().map(|fault| fault.explain(self.side()))
    }

    /// All that there is to say of a fault, in English sentences.
    pub fn remark(&self) -> Option<String> {
        let side = self.side();
        let (verdict, explanation) = self.verdict().zip(self.explanation())?;
        let proof = match (self.is_exact(), self.is_line_exact) {
            (true, true) => "exact",
            (true, false) => "exact, by an estimated line",
            (false, _) => "estimated",
        };
        let change = match self.changed_result() {
            true => format!(
                " and turns a {} into a {}",
                Prospect::of(self.before),
                Prospect::of(self.after)
            ),
            false => String::new(),
        };
        let names: Vec<_> = self.best().iter().map(|mv| mv.name(side)).collect();
        let better = match names.split_last()? {
            (only, []) => only.to_string(),
            (last, others) => format!("{} or {last}", others.join(", ")),
        };
        let (name, loss) = (self.mv.name(side), self.loss());
        let judgement = match loss {
            DOUBT => format!(
                "It may give nothing away, but could change the result ({proof}). {better} may have been better"
            ),
            _ => format!("This {verdict} gives away {loss}{change} ({proof}). Better was {better}"),
        };
        Some(format!("{name} {explanation}. {judgement}."))
    }
}
