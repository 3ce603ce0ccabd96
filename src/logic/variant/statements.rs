//! The rules in words, made from their fields.

use std::collections::BTreeSet;

use super::{
    Label, Variant,
    fields::{Counts, Law, Members, Shown, TotalField, VariantFields},
    laws::forms,
    sketches::{self, Sketch},
};
use crate::logic::{
    message::{Phrase, say},
    rules::{Neighbours, Rules, Tiling, Wrap},
};

/// One thing that the player must know.
#[derive(Clone, Debug, PartialEq)]
pub struct Statement {
    pub text: Phrase,
    pub sketch: Option<Sketch>,
    /// What a stock picture can show of it, where it has no sketch.
    pub topic: Option<Topic>,
    /// What the sketch shows that the text does not, for somebody who cannot see it.
    pub sketch_in_words: Option<Phrase>,
    /// The index of the law that it states.
    pub law: Option<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Topic {
    Walk,
    Wrap,
    Floors,
    Totals,
}

impl Statement {
    /// All of it, for somebody who cannot see its picture.
    pub fn in_words(&self) -> Phrase {
        self.sketch_in_words
            .clone()
            .map_or(self.text.clone(), |rest| say!("sentences", first = self.text.clone(), rest = rest))
    }
}

/// Such as "1, 2 or 4".
pub(super) fn either<T: ToString>(items: impl IntoIterator<Item = T>) -> String {
    let mut items: Vec<_> = items.into_iter().map(|item| item.to_string()).collect();
    let last = items.pop().unwrap_or_default();
    match items.into_iter().reduce(|first, rest| say!("list", first = first, rest = rest).into()) {
        Some(first) => say!("list-or", first = first, last = last).into(),
        None => last,
    }
}

fn joined(sentences: impl IntoIterator<Item = Phrase>) -> Option<Phrase> {
    sentences.into_iter().reduce(|first, rest| say!("sentences", first = first, rest = rest))
}

/// A small count as a word.
pub(super) fn in_words(count: usize) -> Phrase {
    say!("count-in-words", count = count)
}

/// With a true minus sign.
pub(super) fn signed(value: i32) -> String {
    value.to_string().replace('-', "−")
}

/// A list of counts in words, and the largest, which chooses the plural.
fn counts(list: &[u32]) -> (String, u32) {
    let words = match Vec::from_iter(BTreeSet::from_iter(list))[..] {
        [&count] => say!("law-exactly", count = count).into(),
        ref several => either(several),
    };
    (words, list.iter().copied().max().unwrap_or(0))
}

pub(super) fn kind(is_mine: bool) -> &'static str {
    if is_mine { "mine" } else { "safe" }
}

fn reach(neighbours: &Neighbours) -> &'static str {
    match neighbours {
        Neighbours::Adjacent => "adjacent",
        Neighbours::Orthogonal => "orthogonal",
        Neighbours::Knight => "knight",
        Neighbours::Offsets(offsets) if BTreeSet::from_iter(offsets) == BTreeSet::from([&(-1, 0), &(1, 0)]) => "across",
        Neighbours::Offsets(_) => "offsets",
        Neighbours::Listed(_) => "listed",
    }
}

fn offsets_in_words(neighbours: &Neighbours) -> Option<Phrase> {
    let Neighbours::Offsets(offsets) = neighbours else { return None };
    let steps = offsets.iter().map(|&(x, y)| {
        let way = |step: i32| {
            if step == 0 {
                "none"
            } else if step < 0 {
                "back"
            } else {
                "on"
            }
        };
        say!("sketch-step", across = way(x), columns = x.unsigned_abs(), down = way(y), rows = y.unsigned_abs())
    });
    Some(say!("sketch-steps", steps = steps.reduce(|first, rest| say!("list-apart", first = first, rest = rest))?))
}

/// The patterns that have a name.
pub(super) enum Figure {
    /// So many of one kind, with the direction in which they lie.
    Line(usize, &'static str),
    Block(String),
    Other,
}

pub(super) fn figure(pattern: &[String], turned: bool, tiling: &Tiling) -> (Figure, bool) {
    let form = forms(pattern, false, tiling).remove(0);
    let (is_mine, step) = (form[0].1, form.get(1).map_or((0, 0), |&(step, _)| step));
    let is_line = (0..).zip(&form).all(|(index, &(at, _))| at == (index * step.0, index * step.1));
    let (width, height) = form.last().map_or((0, 0), |&((x, y), _)| (x + 1, y + 1));
    let is_block = form.iter().map(|it| it.0).eq((0..height).flat_map(|y| (0..width).map(move |x| (x, y))));
    let figure = match (tiling, step, turned) {
        _ if form.iter().any(|it| it.1 != is_mine) => Figure::Other,
        (_, (1, 0), false) if is_line => Figure::Line(form.len(), "row"),
        (Tiling::Hex, (1, 0) | (0, 1) | (-1, 1), true) if is_line => Figure::Line(form.len(), "any"),
        (Tiling::Hex, ..) => Figure::Other,
        (_, (0, 1), false) if is_line => Figure::Line(form.len(), "column"),
        (_, (1, 0) | (0, 1), true) if is_line => Figure::Line(form.len(), "straight"),
        (_, (1 | -1, 1), true) if is_line => Figure::Line(form.len(), "diagonal"),
        _ if is_block && !is_line && (width == height || !turned) => Figure::Block(format!("{width}×{height}")),
        _ => Figure::Other,
    };
    (figure, is_mine)
}

fn line_law(line: &str, has: &Option<Vec<u32>>, runs: &Option<Vec<u32>>) -> Phrase {
    match (has.as_deref().map(counts), runs.as_deref().map(counts)) {
        (Some((mines, most)), None) => say!("law-line-has", line = line, mines = mines, most = most),
        (None, Some((runs, most_runs))) => say!("law-line-runs", line = line, runs = runs, most_runs = most_runs),
        (has, runs) => {
            let ((mines, most), (runs, most_runs)) = (has.unwrap_or_default(), runs.unwrap_or_default());
            let first = say!("law-line-has", line = line, mines = mines, most = most);
            say!("law-line-both", first = first, runs = runs, most_runs = most_runs)
        }
    }
}

impl Rules {
    /// The law with this index, as a clause without a capital or a full stop.
    pub(crate) fn law_sentence(&self, index: usize) -> Phrase {
        match &self.variant.fields.laws[index] {
            Law::Never { pattern, turned } => match figure(pattern, *turned, &self.grid().tiling) {
                (Figure::Line(count, way), is_mine) => {
                    say!("law-no-line", count = in_words(count), kind = kind(is_mine), way = way)
                }
                (Figure::Block(size), is_mine) => say!("law-no-block", size = size, kind = kind(is_mine)),
                (Figure::Other, _) if *turned => say!("law-no-pattern-turned"),
                (Figure::Other, _) => say!("law-no-pattern"),
            },
            Law::EachMine { among, has, on } => {
                let ((mines, most), cells) = (counts(has), if on.is_some() { "some" } else { "all" });
                say!("law-each-mine", cells = cells, mines = mines, most = most, reach = reach(among))
            }
            Law::EachRow { has, runs } => line_law("row", has, runs),
            Law::EachColumn { has, runs } => line_law("column", has, runs),
            Law::Groups { of, joined, count, size, at_edge } => {
                let members = say!("law-members", kind = kind(*of == Members::Mines));
                let joined = say!("law-joined", reach = reach(joined));
                let groups = count.as_deref().map_or(0, |list| counts(list).1);
                let count_is_one = count.as_deref() == Some(&[1]);
                let mut law = match count.as_deref().map(counts) {
                    Some((count, most)) => {
                        if count_is_one {
                            say!("law-groups-one", members = members, joined = joined)
                        } else {
                            say!("law-groups-counted", members = members, count = count, most = most, joined = joined)
                        }
                    }
                    None => say!("law-groups", members = members, joined = joined),
                };
                if let Some((cells, most)) = size.as_deref().map(counts) {
                    law = say!("law-groups-size", law = law, groups = groups, cells = cells, most = most);
                }
                if *at_edge { say!("law-groups-edge", law = law, groups = groups) } else { law }
            }
        }
    }

    /// Whether a player who knows Minesweeper could not guess these rules.
    pub(crate) fn needs_stating(&self) -> bool {
        !self.has_plain_deals() || !self.grid().is_self_evident() || self.walk.is_some()
    }

    /// These rules without the silent cells and the totals that a puzzle's author paints.
    pub(crate) fn without_painted_clues(&self) -> Self {
        let fields = VariantFields { silent: None, totals: Vec::new(), ..self.variant.fields.clone() };
        let variant = Variant::new(fields, &self.topology, self.mines).map_or(self.variant.clone(), Into::into);
        Self { variant, ..self.clone() }
    }

    /// All that a player must be told of numbers, laws and totals.
    pub(crate) fn statements(&self) -> Vec<Statement> {
        let fields = &self.variant.fields;
        let stating = |text: Phrase, sketch| Statement {
            text: text.capitalised(),
            sketch,
            topic: None,
            sketch_in_words: None,
            law: None,
        };
        let (mut statements, mut last) = (Vec::new(), Vec::new());
        let sentences = self.number_sentences();
        if let Some(text) = joined(sentences.clone()).filter(|_| self.shows_numbers()) {
            let sketch = sketches::of_number(self);
            let is_usual = sentences.len() == 1 && fields.counts == Counts::Sum && self.grid().is_self_evident();
            let number = Statement {
                sketch_in_words: offsets_in_words(&self.grid().neighbours),
                topic: (self.grid().layers > 1).then_some(Topic::Floors),
                ..stating(text, sketch.clone())
            };
            let table = self.table_in_words().map(|table| say!("rules-table", table = table));
            // What every player knows already comes last, and so does a table that only packs counts.
            if is_usual {
                statements.extend(table.map(|table| stating(table, sketch)));
                last.push(number);
            } else if fields.packs_counts() {
                statements.push(number);
                last.extend(joined(self.weight_sentence().into_iter().chain(table)).map(|text| stating(text, None)));
            } else {
                statements.push(number);
                statements.extend(table.map(|table| stating(table, None)));
            }
        }
        for (index, law) in fields.laws.iter().enumerate() {
            let sketch_in_words = match law {
                Law::Never { pattern, turned }
                    if matches!(figure(pattern, *turned, &self.grid().tiling).0, Figure::Other) =>
                {
                    pattern_in_words(pattern)
                }
                Law::EachMine { among: neighbours, .. } | Law::Groups { joined: neighbours, .. } => {
                    offsets_in_words(neighbours)
                }
                _ => None,
            };
            let text = say!("speech-sentence", text = self.law_sentence(index));
            statements.push(Statement {
                law: Some(index),
                sketch_in_words,
                ..stating(text, sketches::of_law(self, index))
            });
        }
        let has = |wanted: TotalField| fields.totals.contains(&wanted);
        let lines = match (has(TotalField::Rows), has(TotalField::Columns) && self.grid().patch().is_none()) {
            (true, true) => Some(say!("rules-totals-both")),
            (true, false) => Some(say!("rules-totals-rows")),
            (false, true) => Some(say!("rules-totals-columns")),
            (false, false) => None,
        };
        let regions = fields
            .totals
            .iter()
            .any(|it| matches!(it, TotalField::Region { .. }))
            .then(|| say!("rules-totals-regions"));
        let bent =
            fields.totals.iter().any(|it| matches!(it, TotalField::Line { .. })).then(|| say!("rules-totals-lines"));
        let silent = fields
            .silent
            .filter(|_| self.shows_numbers())
            .map(|_| stating(say!("rules-silent"), Some(sketches::of_silence(self))));
        let wrap = match self.grid().wrap {
            Wrap::None => None,
            Wrap::Horizontal => Some(say!("rules-wrap-horizontal")),
            Wrap::Vertical => Some(say!("rules-wrap-vertical")),
            Wrap::All => Some(say!("rules-wrap-all")),
        };
        let walk = self.walk.as_ref().map(|walk| say!("rules-walk", reach = reach(&walk.steps.grid().neighbours)));
        let tile_columns =
            (self.grid().patch().is_some() && has(TotalField::Columns)).then(|| say!("rules-totals-tiles"));
        let totals = [lines, bent, tile_columns, regions].map(|text| (text, Topic::Totals));
        let plain = [(walk, Topic::Walk)].into_iter().chain(totals).chain([(wrap, Topic::Wrap)]);
        let plain = plain.filter_map(|(text, topic)| Some(Statement { topic: Some(topic), ..stating(text?, None) }));
        statements
            .into_iter()
            .chain(plain)
            .chain(silent)
            .chain(last)
            .chain(self.puzzle.as_ref().map(|_| stating(say!("rules-puzzle"), None)))
            .collect()
    }

    fn weight_sentence(&self) -> Option<Phrase> {
        match self.variant.numbers.as_ref()?.unusual_weights[..] {
            [] => None,
            [weight] => Some(say!("rules-weight", weight = signed(weight))),
            _ => Some(say!("rules-weights")),
        }
    }

    fn number_sentences(&self) -> Vec<Phrase> {
        let fields = &self.variant.fields;
        let value = match fields.counts {
            Counts::Sum => say!("rules-sum", reach = reach(&self.grid().neighbours)),
            Counts::Runs => say!("rules-runs"),
            Counts::LongestRun => say!("rules-longest-run"),
            Counts::RunLengths => say!("rules-run-lengths"),
            Counts::Sight => say!("rules-sight"),
        };
        let weights = self.weight_sentence().map(|it| if fields.packs_counts() { say!("rules-packed") } else { it });
        let is_across_layers =
            self.grid().layers > 1 && matches!(self.grid().neighbours, Neighbours::Adjacent | Neighbours::Orthogonal);
        let layers = (is_across_layers && fields.counts == Counts::Sum).then(|| say!("rules-layers"));
        let shown = match &fields.shown {
            Shown::Exact | Shown::Table(_) => None,
            Shown::Absolute => Some(say!("rules-absolute")),
            &Shown::Modulo(divisor) => Some(say!("rules-modulo", divisor = divisor)),
            &Shown::OffBy(by) => Some(say!("rules-off-by", by = by)),
        };
        [Some(value), layers, weights, shown].into_iter().flatten().collect()
    }

    /// A string, since a phrase for each of a thousand labels would nest too deep.
    fn table_in_words(&self) -> Option<String> {
        let is_table = matches!(self.variant.fields.shown, Shown::Table(_)) && self.shows_numbers();
        let numbers = self.variant.numbers.as_ref().filter(|_| is_table)?;
        let entry = |label: Label| {
            Some(say!("rules-table-entry", label = &**numbers.text(label)?, values = either(numbers.values_of(label))))
        };
        numbers
            .all_labels()
            .filter_map(entry)
            .map(String::from)
            .reduce(|first, rest| say!("list-apart", first = first, rest = rest).into())
    }
}

fn pattern_in_words(pattern: &[String]) -> Option<Phrase> {
    let mark = |mark| say!("sketch-mark", kind = if mark == '-' { "any" } else { kind(mark == '*') });
    let rows = pattern
        .iter()
        .filter_map(|row| row.chars().map(mark).reduce(|first, rest| say!("list", first = first, rest = rest)));
    Some(say!("sketch-rows", rows = rows.reduce(|first, rest| say!("list-apart", first = first, rest = rest))?))
}
