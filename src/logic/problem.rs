//! What is wrong with some input, and where.

use std::fmt;

use crate::logic::message::{Phrase, plain, say};

/// A line and a column, both from 1.
pub type Place = (usize, usize);

/// A mistake in some input, shown as `file:line:column: cause`.
#[derive(Clone, Debug, PartialEq)]
pub struct Problem {
    /// A file or an option; empty where the cause stands alone.
    pub source: String,
    pub place: Option<Place>,
    pub cause: Phrase,
}

impl Problem {
    pub fn at(place: Place, cause: Phrase) -> Self {
        Self { place: Some(place), ..cause.into() }
    }

    pub fn of(source: impl fmt::Display, cause: Phrase) -> Self {
        Self::from(cause).within(source)
    }

    /// The problem of a part of some text, at its place in the whole. The part begins after `before`.
    pub fn after(self, before: &str) -> Self {
        let (lines, columns) = place_after(before);
        let shifted = |(line, column): Place| (lines + line - 1, if line == 1 { columns + column - 1 } else { column });
        Self { place: self.place.map(shifted), ..self }
    }

    pub fn within(self, source: impl fmt::Display) -> Self {
        Self { source: plain(&source.to_string()), ..self }
    }
}

impl From<Phrase> for Problem {
    fn from(cause: Phrase) -> Self {
        Self { source: String::new(), place: None, cause }
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match (self.source.as_str(), self.place) {
            ("", _) => write!(out, "{}", self.cause),
            (source, None) => write!(out, "{source}: {}", self.cause),
            (source, Some((line, column))) => write!(out, "{source}:{line}:{column}: {}", self.cause),
        }
    }
}

/// The place just after `text`.
pub fn place_after(text: &str) -> Place {
    let line = text.rsplit('\n').next().unwrap_or_default();
    (text.matches('\n').count() + 1, line.chars().count() + 1)
}

/// Enough of somebody's text to recognise it by.
pub fn excerpt(text: &str) -> String {
    const LONGEST: usize = 60;
    match text.char_indices().nth(LONGEST) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.into(),
    }
}

/// A word with this [`likeness`] to a name is taken for a misspelling of it.
pub const TYPO: f64 = 0.85;

pub fn likeness(typed: &str, name: &str) -> f64 {
    strsim::jaro_winkler(&excerpt(typed).to_lowercase(), &name.to_lowercase())
}

/// Answers an unknown name with the nearest known one, or with all of them where none is near.
pub fn suggestion<'a>(found: &str, known: impl IntoIterator<Item = &'a str>) -> Phrase {
    const NEAR: f64 = 0.7;
    let (known, likeness) = (Vec::from_iter(known), |name: &str| likeness(found, name));
    match known.iter().max_by(|a, b| likeness(a).total_cmp(&likeness(b))) {
        Some(&name) if likeness(name) >= NEAR => say!("did-you-mean", name = name),
        _ => say!("choose-from", names = known.join(", ")),
    }
}

impl From<Problem> for Phrase {
    fn from(problem: Problem) -> Self {
        let place = problem.place.map_or(String::new(), |(line, column)| format!(":{line}:{column}"));
        match problem.source.is_empty() {
            true => problem.cause,
            false => say!("file-unusable", source = problem.source + &place, cause = problem.cause),
        }
    }
}
