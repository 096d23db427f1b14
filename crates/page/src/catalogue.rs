//! Turns a language's Fluent file into the JSON that `web/lib/messages.js` formats.
//!
//! The JSON maps each id to a pattern. A pattern is a text, or a list of texts and of these:
//!
//! | Fluent | JSON |
//! |---|---|
//! | `{ $name }` | `{"arg": "name"}` |
//! | `{ other-id }` | `{"use": "other-id"}` |
//! | `{ "25–25" }` | `{"quote": "25–25"}` |
//! | `{ NUMBER($n, style: "percent") }` | `{"arg": "n", "as": "NUMBER", "options": {…}}` |
//! | `{ $n -> [one] … *[other] … }` | `{"arg": "n", "cases": {"one": …}, "otherwise": …}` |

use fluent_syntax::{
    ast::{Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey},
    parser::parse_runtime,
    unicode::unescape_unicode_to_string,
};
use serde_json::{Map, Value, json};

/// The messages of a file, and why any others were left out.
pub(crate) fn compile(source: &str) -> (Value, Vec<String>) {
    let source = source.trim_start_matches('\u{feff}');
    let (resource, errors) =
        parse_runtime(source).map_or_else(|broken| broken, |all| (all, vec![]));
    let line =
        |offset: usize| source.bytes().take(offset).filter(|&byte| byte == b'\n').count() + 1;
    let mut faults: Vec<_> =
        errors.iter().map(|error| format!("line {}: {error}", line(error.pos.start))).collect();
    let mut messages = Map::new();
    for entry in &resource.body {
        let (id, compiled) = match entry {
            Entry::Message(message) => {
                let value = message.value.as_ref().filter(|_| message.attributes.is_empty());
                (message.id.name, value.and_then(pattern))
            }
            Entry::Term(term) => (term.id.name, None),
            _ => continue,
        };
        match compiled.map(|compiled| messages.insert(id.to_owned(), compiled)) {
            Some(None) => {}
            Some(Some(_)) => faults.push(format!("{id} is given twice")),
            None => faults.push(format!("{id} uses a part of Fluent that the page does not")),
        }
    }
    (messages.into(), faults)
}

fn pattern(pattern: &Pattern<&str>) -> Option<Value> {
    let mut parts = Vec::new();
    for element in &pattern.elements {
        match (element, parts.last_mut()) {
            (PatternElement::TextElement { value }, Some(Value::String(text))) => *text += value,
            (PatternElement::TextElement { value }, _) => parts.push(json!(value)),
            (PatternElement::Placeable { expression }, _) => parts.push(placeable(expression)?),
        }
    }
    if let [Value::String(_)] = parts[..] { parts.pop() } else { Some(parts.into()) }
}

fn placeable(expression: &Expression<&str>) -> Option<Value> {
    let (selector, variants) = match expression {
        Expression::Inline(expression) => return inline(expression),
        Expression::Select { selector, variants } => (selector, variants),
    };
    let mut choice = json!({ "arg": variable(selector)?, "cases": {} });
    for variant in variants {
        let (VariantKey::Identifier { name: key } | VariantKey::NumberLiteral { value: key }) =
            variant.key;
        let place =
            if variant.default { &mut choice["otherwise"] } else { &mut choice["cases"][key] };
        *place = pattern(&variant.value)?;
    }
    Some(choice)
}

fn inline(expression: &InlineExpression<&str>) -> Option<Value> {
    Some(match expression {
        InlineExpression::MessageReference { id, attribute: None } => json!({ "use": id.name }),
        InlineExpression::StringLiteral { .. } => json!({ "quote": literal(expression)? }),
        InlineExpression::FunctionReference { id, arguments } => {
            let ("NUMBER" | "DATETIME" | "LIST", [argument]) = (id.name, &arguments.positional[..])
            else {
                return None;
            };
            let named = arguments.named.iter();
            let options: Option<Map<_, _>> = named
                .map(|option| Some((option.name.name.into(), literal(&option.value)?)))
                .collect();
            json!({ "arg": variable(argument)?, "as": id.name, "options": options? })
        }
        _ => json!({ "arg": variable(expression)? }),
    })
}

fn variable<'a>(expression: &InlineExpression<&'a str>) -> Option<&'a str> {
    match expression {
        InlineExpression::VariableReference { id } => Some(id.name),
        _ => None,
    }
}

fn literal(expression: &InlineExpression<&str>) -> Option<Value> {
    match expression {
        InlineExpression::StringLiteral { value } => Some(unescape_unicode_to_string(value).into()),
        InlineExpression::NumberLiteral { value } => value.parse().ok(),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::languages;

    #[test]
    fn every_language_compiles_whole() {
        assert!(languages().count() >= 3);
        for file in languages() {
            let (_, faults) = compile(file.contents_utf8().unwrap());
            assert!(faults.is_empty(), "{}: {faults:#?}", file.path().display());
        }
    }

    #[test]
    fn a_file_from_windows_gives_the_same_messages() {
        let source = "a = { $n ->\n    [one] { b }\n   *[other] { NUMBER($n, digits: 1) }\n}\n\
            b =\n    One.\n\n    Two.\n";
        let number = json!({ "arg": "n", "as": "NUMBER", "options": { "digits": 1 } });
        let choice =
            json!({ "arg": "n", "cases": { "one": [{ "use": "b" }] }, "otherwise": [number] });
        let expected = (json!({ "a": [choice], "b": "One.\n\nTwo." }), vec![]);
        assert_eq!(compile(source), expected);
        assert_eq!(compile(&format!("\u{feff}{}", source.replace('\n', "\r\n"))), expected);
    }

    #[test]
    fn a_bad_message_is_named_and_the_others_are_kept() {
        let (messages, faults) = compile("a = A\nb = { $ }\nc = { SUM($n) }\na = Again\n");
        assert_eq!(messages, json!({ "a": "Again" }));
        assert!(faults[0].starts_with("line 2: "), "{faults:?}");
        let others = ["c uses a part of Fluent that the page does not", "a is given twice"];
        assert_eq!(faults[1..], others);
    }
}
