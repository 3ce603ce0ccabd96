//! Fills in a message of an `.ftl` file without Fluent, which the library must not depend on.
//!
//! It knows what the shipped files use: variables, quoted text, and choices by a word, a number or English plurals.
//! A test holds it equal to Fluent on all of them.

use super::Value;

/// `None` where `file` has no such message.
pub fn fill(file: &str, id: &str, arguments: &[(&str, Value)]) -> Option<String> {
    let mut lines = file.lines();
    let first = lines.find_map(|line| line.strip_prefix(id)?.strip_prefix(" ="))?;
    let continued = lines.take_while(|line| line.is_empty() || line.starts_with(' '));
    let pattern: Vec<_> = [first].into_iter().chain(continued).map(str::trim).collect();
    Some(fill_pattern(&mut pattern.join("\n").trim(), false, arguments))
}

/// Takes the text of a message from the front of `rest`, or with `is_variant` that of one line of a choice.
fn fill_pattern(rest: &mut &str, is_variant: bool, arguments: &[(&str, Value)]) -> String {
    let mut words = String::new();
    loop {
        let end = rest.find(|letter| letter == '{' || (is_variant && letter == '\n')).unwrap_or(rest.len());
        words += &rest[..end];
        *rest = &rest[end..];
        let Some(inside) = rest.strip_prefix('{') else { return words };
        *rest = inside.trim_start();
        words += &fill_braces(rest, arguments).unwrap_or_default();
    }
}

/// Takes all up to and with the closing brace.
fn fill_braces(rest: &mut &str, arguments: &[(&str, Value)]) -> Option<String> {
    if let Some(quoted) = rest.strip_prefix('"') {
        *rest = quoted;
        let text = take_until(rest, '"')?;
        return take_until(rest, '}').map(|_| text.into());
    }
    let name = take_until(rest, ' ')?.trim_start_matches('$');
    let value = arguments.iter().find(|(known, _)| *known == name).map(|(_, value)| value);
    let shown = value.map(|value| match value {
        Value::Number(number) => number.to_string(),
        Value::Text(text) => text.clone(),
    });
    if !rest.starts_with("->") {
        return take_until(rest, '}').and(shown);
    }
    let (mut chosen, mut default) = (None, None);
    while take_until(rest, '\n').is_some() && !rest.starts_with('}') {
        let is_default = take_until(rest, '[')? == "*";
        let key = take_until(rest, ']')?;
        *rest = rest.trim_start();
        let words = fill_pattern(rest, true, arguments);
        if shown.as_deref() == Some(key) || (key == "one" && matches!(value, Some(Value::Number(1.0 | -1.0)))) {
            chosen.get_or_insert(words);
        } else if is_default {
            default = Some(words);
        }
    }
    take_until(rest, '}').and(chosen.or(default))
}

fn take_until<'a>(rest: &mut &'a str, end: char) -> Option<&'a str> {
    let (taken, after) = rest.split_once(end)?;
    *rest = after;
    Some(taken)
}
