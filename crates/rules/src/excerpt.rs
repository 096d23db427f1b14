/// A piece of a user's text, made short and free of control characters so that an error message
/// can quote it.
pub(crate) fn excerpt(text: &str) -> String {
    const LONGEST: usize = 40;
    let mut quoted = String::new();
    for (index, c) in text.chars().enumerate() {
        match c {
            _ if index == LONGEST => return quoted + "…",
            '"' | '\'' | '\\' => quoted.push(c),
            _ => quoted.extend(c.escape_debug()),
        }
    }
    quoted
}
