//! Writing a review into a record.

use alemungula_rules::{
    Side,
    record::{NodeId, Notes, Record},
};

use super::{Prospect, Review, ReviewedMove, Verdict};

/// Begins each comment of a review, so that the next review can replace it.
const PREFIX: &str = "Review: ";
const VERDICTS: [Verdict; 3] = [Verdict::Inaccuracy, Verdict::Mistake, Verdict::Blunder];
/// The moves of a better line that become a variation.
const VARIATION: usize = 7;

impl Review {
    /// Adds the summaries to `record`, and to each fault a mark, a comment and a better line.
    /// The marks and comments of an earlier review are replaced, and all else stays. It goes only
    /// as far as the record's main line is the game that was reviewed.
    pub fn annotate(&self, record: &mut Record) {
        if record.start() != self.start {
            return;
        }
        let notes = record.notes_mut(NodeId::ROOT);
        forget(notes);
        for side in Side::ALL {
            notes.add_comment(&format!("{PREFIX}{side}: {}.", self.summary(side)));
        }

        let mut parent = NodeId::ROOT;
        for (node, reviewed) in record.main_line().zip(&self.moves).collect::<Vec<_>>() {
            if record[node].mv() != Some(reviewed.mv) {
                break;
            }
            let notes = record.notes_mut(node);
            forget(notes);
            if let Some((verdict, remark)) = reviewed.verdict().zip(reviewed.remark()) {
                if notes.marks().iter().all(|mark| mark.symbol().is_none()) {
                    notes.add_mark(verdict.mark());
                }
                notes.add_comment(&format!("{PREFIX}{remark}"));
                // A line may run into a repetition, and then ends there.
                let mut better = reviewed.options[0].line.iter().take(VARIATION);
                let _ = better.try_fold(parent, |node, &mv| record.play(node, mv));
            }
            parent = node;
        }
    }
}

impl ReviewedMove {
    /// All that there is to say of a fault, in English sentences.
    pub fn remark(&self) -> Option<String> {
        let side = self.side();
        let (verdict, explanation) = self.verdict().zip(self.explanation())?;
        let proof = if self.is_exact() { "exact" } else { "estimated" };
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
        Some(format!(
            "{} {explanation}. This {verdict} gives away {}{change} ({proof}). Better was {better}.",
            self.mv.name(side),
            self.loss(),
        ))
    }
}

/// Removes an earlier review. A mark is that review's only if it is the one that its comment names.
fn forget(notes: &mut Notes) {
    for verdict in VERDICTS {
        let words = format!("This {verdict} ");
        if notes.comments().iter().any(|text| text.starts_with(PREFIX) && text.contains(&words)) {
            notes.retain_marks(|mark| mark != verdict.mark());
        }
    }
    notes.retain_comments(|comment| !comment.starts_with(PREFIX));
}
