//! What a review stores in a record, as the fields of a `[%review …]` command.
//!
//! The fields are those of the note's JSON, as `name=value` with the nesting left out. `note` and
//! `why` hold the two codes, and commas part the items of a list.

use alemungula_rules::Side;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};

use super::{
    explanation::Explanation,
    name::Name,
    ply::ReviewedMove,
    summary::SideSummary,
    verdict::{Prospect, Verdict},
};

const LISTS: [&str; 3] = ["best", "line", "holes"];

/// What a review said of a fault, or of a side's whole game. It serializes as a `code` and its
/// `args`, for a page to word.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct ReviewNote(NoteKind);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(inline))]
#[serde(tag = "code", content = "args", rename_all = "kebab-case")]
enum NoteKind {
    Fault {
        side: Side,
        #[serde(rename = "move")]
        mv: Name,
        verdict: Verdict,
        loss: u8,
        exact: bool,
        result_before: Prospect,
        result_after: Prospect,
        best: Vec<Name>,
        why: Explanation,
    },
    Summary {
        side: Side,
        #[serde(flatten)]
        summary: SideSummary,
    },
}

impl ReviewNote {
    pub(super) fn of_fault(reviewed: &ReviewedMove) -> Option<ReviewNote> {
        let side = reviewed.side();
        Some(ReviewNote(NoteKind::Fault {
            side,
            mv: Name::of_move(reviewed.mv, side),
            verdict: reviewed.verdict()?,
            loss: reviewed.loss(),
            exact: reviewed.is_exact(),
            result_before: Prospect::of(reviewed.before),
            result_after: Prospect::of(reviewed.after),
            best: reviewed.best().iter().map(|mv| Name::of_move(mv, side)).collect(),
            why: reviewed.why()?,
        }))
    }

    pub(super) fn of_summary(side: Side, summary: SideSummary) -> ReviewNote {
        ReviewNote(NoteKind::Summary { side, summary })
    }

    pub(super) fn verdict(&self) -> Option<Verdict> {
        match self.0 {
            NoteKind::Fault { verdict, .. } => Some(verdict),
            NoteKind::Summary { .. } => None,
        }
    }

    /// Its fields, as `name=value` with spaces between.
    pub(super) fn fields(&self) -> String {
        let mut fields = Vec::new();
        flatten("note", &json!(self), &mut fields);
        // Sorted here, as the order of a JSON map depends on what else is in the program.
        tiny_sort::stable::sort_by_key(&mut fields, |field| {
            (!field.starts_with("note="), field.clone())
        });
        fields.dedup();
        fields.join(" ")
    }

    /// The note with these fields, if they make one. Unknown ones do no harm.
    pub(super) fn from_fields(fields: &[(&str, &str)]) -> Option<ReviewNote> {
        let read = |&(name, text): &(&str, &str)| match LISTS.contains(&name) {
            true => (name.to_owned(), text.split(',').collect()),
            false => (name.to_owned(), serde_json::from_str(text).unwrap_or(json!(text))),
        };
        let flat: Map<String, Value> = fields.iter().map(read).collect();
        let mut why = flat.clone();
        why.extend([("code".into(), json!(flat.get("why"))), ("args".into(), json!(flat))]);
        let mut args = flat.clone();
        args.insert("why".into(), why.into());
        serde_json::from_value(json!({ "code": flat.get("note"), "args": args })).ok()
    }
}

/// Adds the fields of `value`. A code takes the `name` of what holds it.
fn flatten(name: &str, value: &Value, fields: &mut Vec<String>) {
    let text = |value: &Value| value.as_str().map_or_else(|| value.to_string(), str::to_owned);
    match value {
        Value::Object(object) => {
            for (key, value) in object {
                flatten(if key == "code" { name } else { key }, value, fields);
            }
        }
        Value::Null => {}
        Value::Array(items) if items.is_empty() => {}
        Value::Array(items) => {
            fields.push(format!("{name}={}", items.iter().map(text).collect::<Vec<_>>().join(",")));
        }
        _ => fields.push(format!("{name}={}", text(value))),
    }
}
