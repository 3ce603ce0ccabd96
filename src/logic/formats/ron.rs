//! RON for people who are not programmers: no `Some`, and mistakes named with their place.

use ::ron::{Error, Options, error::SpannedError, extensions::Extensions, ser::PrettyConfig};
use serde::{Serialize, de::DeserializeOwned};

use crate::logic::{
    message::{Phrase, say},
    problem::{Place, Problem, excerpt, place_after, suggestion},
};

const MAX_NESTING: usize = 32;

fn options() -> Options {
    Options::default().with_default_extension(Extensions::IMPLICIT_SOME).with_recursion_limit(MAX_NESTING)
}

pub fn parse<T: DeserializeOwned>(text: &str) -> Result<T, Problem> {
    if tokens(text).next().is_none() {
        return Err(Problem::at((1, 1), say!("ron-empty")));
    }
    options().from_str(text).map_err(|SpannedError { code, span }| {
        let at = next_token(text, (span.start.line, span.start.col));
        let lacks_name = code == Error::ExpectedIdentifier && text[at..].starts_with('[');
        let explain = |code| if lacks_name { say!("ron-field-without-name") } else { explain(code) };
        let (at, cause) = foreign_syntax(text, at).unwrap_or_else(|| (at, explain(code)));
        Problem::at(place_after(&text[..at]), cause)
    })
}

pub fn write(value: &impl Serialize) -> String {
    write_as(value, PrettyConfig::new())
}

/// Writes RON with each outer field, and each entry of its list, on one line.
pub fn write_flat(value: &impl Serialize) -> String {
    write_as(value, PrettyConfig::new().depth_limit(2))
}

fn write_as(value: &impl Serialize, style: PrettyConfig) -> String {
    // Writing to a string fails only for types that RON cannot hold, and none of ours is one.
    let text = options().to_string_pretty(value, style.new_line("\n")).unwrap_or_default();
    // Every apostrophe is escaped, and none needs to be.
    text.replace("\\'", "'") + "\n"
}

/// Where the value of the field at `path` stands, or else where the nearest thing around it does.
pub fn place_of(text: &str, path: &[&str]) -> Place {
    place_after(&text[..offset_of(text, path)])
}

/// Where the entry with this index stands, in the first list within the value of `field`.
pub fn place_of_item(text: &str, field: &str, index: usize) -> Place {
    let start = offset_of(text, &[field]);
    let mut inside = tokens(text).skip_while(|&(offset, token)| offset < start || token != "[").skip(1);
    let (mut depth, mut passed) = (0, 0);
    let item = inside.find(|&(_, token)| {
        let is_wanted = passed == index || depth < 0;
        depth += depth_change(token);
        passed += usize::from(depth == 0 && token == ",");
        is_wanted
    });
    let is_named = field_names(text).contains(&field);
    place_after(&text[..item.filter(|_| is_named && depth >= 0).map_or(start, |(offset, _)| offset)])
}

/// The value of an outer field, which must be in brackets, with its offset and without any `Some`.
pub fn value_of<'a>(text: &'a str, field: &str) -> (usize, &'a str) {
    let mut start = offset_of(text, &[field]);
    if let [(_, "Some"), (_, "("), (inner, _)] = tokens(&text[start..]).take(3).collect::<Vec<_>>()[..] {
        start += inner;
    }
    let mut depth = 0;
    let closing = tokens(&text[start..]).find(|&(_, token)| {
        depth += depth_change(token);
        depth == 0 && depth_change(token) < 0
    });
    (start, &text[start..closing.map_or(text.len(), |(offset, _)| start + offset + 1)])
}

/// The entries of an outer field's list, each with its offset.
pub fn items_of<'a>(text: &'a str, field: &str) -> Vec<(usize, &'a str)> {
    let ((list_start, list), mut items) = (value_of(text, field), Vec::new());
    let (mut depth, mut start) = (0, None);
    for (offset, token) in tokens(list).skip(1) {
        if depth == 0 && matches!(token, "," | "]") {
            items.extend(start.take().map(|start| (list_start + start, &list[start..offset])));
        } else {
            start.get_or_insert(offset);
            depth += depth_change(token);
        }
    }
    items
}

fn depth_change(token: &str) -> i32 {
    i32::from(matches!(token, "(" | "[" | "{")) - i32::from(matches!(token, ")" | "]" | "}"))
}

fn offset_of(text: &str, path: &[&str]) -> usize {
    let (mut depth, mut matched) = (0, 0);
    let mut tokens = tokens(text).peekable();
    let mut found = tokens.peek().map_or(0, |&(offset, _)| offset);
    while let Some((_, token)) = tokens.next().filter(|_| matched < path.len()) {
        match token {
            "(" | "[" | "{" => depth += 1,
            ")" | "]" | "}" => depth -= 1,
            name if depth == matched as i32 + 1
                && name == path[matched]
                && tokens.next_if(|&(_, next)| next == ":").is_some() =>
            {
                found = tokens.peek().map_or(found, |&(offset, _)| offset);
                matched += 1;
            }
            _ => {}
        }
    }
    found
}

/// The names before a colon within the outermost brackets.
pub fn field_names(text: &str) -> Vec<&str> {
    const MOST: usize = 100;
    let (mut depth, mut names, mut last) = (0, Vec::new(), "");
    for (_, token) in tokens(text) {
        match token {
            "(" | "[" | "{" => depth += 1,
            ")" | "]" | "}" => depth -= 1,
            ":" if depth == 1 && names.len() < MOST => names.push(last),
            _ => {}
        }
        last = token;
    }
    names
}

/// The offset of the token at or after a place. The parser often points at the blanks before a mistake.
fn next_token(text: &str, (line, column): Place) -> usize {
    let line_start: usize = text.split_inclusive('\n').take(line - 1).map(str::len).sum();
    let from = line_start + text[line_start..].chars().take(column - 1).map(char::len_utf8).sum::<usize>();
    let mut tokens = tokens(text).skip_while(|(offset, token)| offset + token.len() <= from);
    tokens.next().map_or(text.trim_end().len(), |(offset, _)| offset)
}

/// What people write from habits of other languages, at or right after the token at `at`, with its own offset.
/// The parser can only say what it expected there.
fn foreign_syntax(text: &str, at: usize) -> Option<(usize, Phrase)> {
    let is_number = |token: &str| token.trim_start_matches('-').starts_with(|it: char| it.is_ascii_digit());
    let before = tokens(text).take_while(|&(offset, _)| offset < at).last();
    let near: Vec<_> = before.into_iter().chain(tokens(text).skip_while(|&(offset, _)| offset < at).take(2)).collect();
    near.iter().enumerate().filter(|(_, (offset, _))| *offset >= at).find_map(|(index, &(offset, token))| {
        let touching = near[..index].last().filter(|(start, last)| start + last.len() == offset);
        let is_first = offset == at;
        match (token, touching) {
            ("." | "%", Some(&(start, number))) if is_number(number) => Some((start, say!("ron-not-whole"))),
            (_, Some(&(start, ","))) if is_number(token) && text[..start].ends_with(|it: char| it.is_ascii_digit()) => {
                Some((start, say!("ron-comma-in-number")))
            }
            ("#", _) if is_first && text[..offset].trim_end().ends_with(':') => {
                Some((offset, say!("ron-expected-text")))
            }
            ("#", _) if is_first => Some((offset, say!("ron-hash-comment"))),
            // At the top of a file, the parser takes `#` for the beginning of an attribute.
            _ if token != "!"
                && let Some((start, "#")) = before =>
            {
                Some((start, say!("ron-hash-comment")))
            }
            ("\u{1b}", _) => Some((offset, say!("ron-terminal-code"))),
            (";", _) if is_first => Some((offset, say!("ron-semicolon"))),
            ("{", _) if is_first => Some((offset, say!("ron-curly-bracket"))),
            ("，" | "：" | "（" | "）" | "【" | "】" | "；", _) => {
                Some((offset, say!("ron-wide-mark", found = token)))
            }
            _ => None,
        }
    })
}

/// Words, strings and punctuation with their offsets, without blanks and comments.
fn tokens(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let mut rest = text;
    std::iter::from_fn(move || {
        loop {
            rest = rest.trim_start();
            let through = |end: &str| rest.find(end).map_or(rest.len(), |at| at + end.len());
            let is_word = |c: char| c.is_alphanumeric() || c == '_' || c == '-';
            let length = match rest.chars().next()? {
                '/' if rest.starts_with("//") => through("\n"),
                '/' if rest.starts_with("/*") => comment_length(rest),
                'r' if let Some(length) = raw_string_length(rest) => length,
                '"' => string_length(rest),
                first if is_word(first) => rest.find(|c| !is_word(c)).unwrap_or(rest.len()),
                other => other.len_utf8(),
            };
            let (offset, token) = (text.len() - rest.len(), &rest[..length]);
            rest = &rest[length..];
            if !token.starts_with("//") && !token.starts_with("/*") {
                return Some((offset, token));
            }
        }
    })
}

/// Such comments nest.
fn comment_length(text: &str) -> usize {
    let (mut depth, mut at) = (1, 2);
    while depth > 0 && at < text.len() {
        let change = match text.as_bytes()[at..] {
            [b'/', b'*', ..] => 1,
            [b'*', b'/', ..] => -1,
            _ => 0,
        };
        depth += change;
        at += if change == 0 { 1 } else { 2 };
    }
    at
}

/// `None` where `text` does not begin as `r"` or `r#"` does.
fn raw_string_length(text: &str) -> Option<usize> {
    let inside = text[1..].trim_start_matches('#').strip_prefix('"')?;
    let opening = text.len() - inside.len();
    let closing = format!("\"{}", &text[1..opening - 1]);
    Some(inside.find(&closing).map_or(text.len(), |at| opening + at + closing.len()))
}

fn string_length(text: &str) -> usize {
    let mut escaped = true;
    let closes = |byte: u8| {
        let end = byte == b'"' && !escaped;
        escaped = byte == b'\\' && !escaped;
        end
    };
    text.bytes().position(closes).map_or(text.len(), |at| at + 1)
}

fn explain(error: Error) -> Phrase {
    match error {
        Error::NoSuchStructField { expected, found, .. } => {
            let advice = suggestion(&found, expected.iter().copied());
            say!("ron-unknown-field", name = excerpt(&found), advice = advice)
        }
        Error::NoSuchEnumVariant { expected, found, .. } => {
            let advice = suggestion(&found, expected.iter().copied());
            say!("ron-unknown-value", name = excerpt(&found), advice = advice)
        }
        Error::MissingStructField { field, .. } => say!("ron-missing-field", name = field),
        Error::DuplicateStructField { field, .. } => say!("ron-repeated-field", name = field),
        Error::ExpectedInteger | Error::InvalidIntegerDigit { .. } => say!("ron-expected-number"),
        Error::ExpectedFloat => say!("ron-expected-decimal"),
        Error::ExpectedMap => say!("ron-expected-table"),
        Error::IntegerOutOfBounds => say!("ron-number-out-of-range"),
        Error::ExpectedString => say!("ron-expected-text"),
        Error::ExpectedStringEnd => say!("ron-unclosed-text"),
        Error::ExpectedBoolean => say!("ron-expected-boolean"),
        Error::ExpectedComma => say!("ron-expected-comma"),
        Error::ExpectedMapColon => say!("ron-expected-colon"),
        Error::ExpectedIdentifier => say!("ron-expected-name"),
        Error::ExpectedArray => say!("ron-expected-list"),
        Error::ExpectedStructLike | Error::ExpectedNamedStructLike(_) | Error::ExpectedDifferentStructName { .. } => {
            say!("ron-expected-bracket")
        }
        Error::Eof | Error::ExpectedStructLikeEnd | Error::ExpectedArrayEnd => say!("ron-unclosed"),
        Error::TrailingCharacters => say!("ron-trailing"),
        Error::ExceededRecursionLimit => say!("ron-too-deep", limit = MAX_NESTING),
        Error::Message(ours) => say!("ron-other", reason = ours),
        other => say!("ron-other", reason = excerpt(&other.to_string())),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_field_is_found_past_its_name_in_comments_strings_and_inner_values() {
        let text = "// mines: 1\n(name: \"\\\" mines: 2\", /* mines: 3 */ a: (mines: 4),\n  mines: 5)";
        assert_eq!(place_of(text, &["mines"]), (3, 10));
        assert_eq!(place_of(text, &["a", "mines"]), (2, 49));
        assert_eq!(place_of(text, &["absent"]), (2, 1));
    }

    #[test]
    fn a_terminals_colour_code_is_named() {
        let problem = parse::<(u32, u32)>("(1, \u{1b}[32m2)").unwrap_err();
        assert!(problem.to_string().contains("colour code"), "{problem}");
    }
}
