//! The sentence of each kind of page. A number goes by its letter and by what it still needs, never by its digit.

use super::{
    Bound, Letter,
    step::{Group, Outcome},
};
use crate::logic::{
    message::{Phrase, say},
    rules::{Cell, Rules},
    variant::Source,
};

/// A number, as the page shows it.
pub struct Named {
    pub letter: Letter,
    pub need: i32,
    /// How many of its cells are undecided.
    pub room: usize,
    /// Whether some of its mines have been found.
    pub has_mines: bool,
}

impl Named {
    fn name(&self) -> char {
        self.letter.char()
    }

    /// "needs 1 mine", or "still needs 2 mines".
    fn needs(&self) -> Phrase {
        let mines = mines(self.need);
        if self.has_mines { say!("step-still-needs", mines = mines) } else { say!("step-needs", mines = mines) }
    }
}

fn mines(count: i32) -> Phrase {
    say!("count-mines", count = count)
}

fn cells(count: usize) -> Phrase {
    say!("count-cells", count = count)
}

pub fn single(number: &Named, outcome: &Outcome) -> Phrase {
    let (a, count) = (number.name(), number.room);
    match outcome {
        Outcome::Decided { is_mine: true, .. } => {
            say!("step-all-mines", a = a, need = number.needs(), cells = cells(count), count = count)
        }
        Outcome::Decided { .. } if number.has_mines => say!("step-all-safe", a = a, count = count),
        Outcome::Decided { .. } => say!("step-no-mines", a = a, count = count),
        _ if number.need < 0 => say!("step-too-many", a = a, mines = mines(-number.need)),
        _ => say!("step-too-few", a = a, need = number.needs(), cells = cells(count), count = count),
    }
}

pub fn wholes(numbers: &[Named]) -> Phrase {
    let first = &numbers[0];
    match numbers.get(1) {
        None => say!("step-whole", a = first.name(), need = first.needs(), cells = cells(first.room)),
        Some(second) => {
            say!("step-wholes", a = first.name(), need = first.needs(), b = second.name(), other = second.needs())
        }
    }
}

/// `whole` is the group that it is a part of, unless that is all of its number.
pub fn part(owner: &Named, whole: Option<&Group>, part: &Group, toward: &Named) -> Phrase {
    let (a, b, shared, bound) = (owner.name(), toward.name(), cells(part.cells.len()), part.bound.words());
    let start = match whole {
        Some(whole) => say!("step-group-holds", a = a, bound = whole.bound.words()),
        None => say!("step-number-needs", a = a, need = owner.needs()),
    };
    let outside = whole.map_or(owner.room, |whole| whole.cells.len()) - part.cells.len();
    match part.bound {
        Bound::AtLeast(_) => {
            say!("step-part-at-least", start = start, b = b, outside = outside, cells = shared, bound = bound)
        }
        _ => say!("step-part-at-most", start = start, b = b, cells = shared, bound = bound),
    }
}

/// The first clause of a page on two numbers.
pub fn shared(first: &Named, group: &Group, second: &Named) -> Phrase {
    let (a, b, shared) = (first.name(), second.name(), cells(group.cells.len()));
    match group.bound {
        Bound::AtMost(most) => say!("step-shares-at-most", a = a, b = b, mines = mines(most), cells = shared),
        _ => say!("step-shares-all", a = a, b = b, need = first.needs(), cells = shared),
    }
}

/// The first clause of a page that sets one group, or two, against a number.
pub fn given(owners: &[Letter], groups: &[&Group], number: Letter) -> Phrase {
    let (a, to, bound) = (owners[0].char(), number.char(), together(groups).words());
    match owners.get(1) {
        None => say!("step-group-gives", a = a, to = to, bound = bound),
        Some(b) => say!("step-groups-give", a = a, b = b.char(), to = to, bound = bound),
    }
}

/// What separate groups hold between them. None has a least alone while another has a most alone.
fn together(groups: &[&Group]) -> Bound {
    let sum = groups.iter().map(|group| group.bound.count()).sum();
    match groups.iter().map(|group| group.bound).find(|bound| !matches!(bound, Bound::Exactly(_))) {
        None => Bound::Exactly(sum),
        Some(Bound::AtLeast(_)) => Bound::AtLeast(sum),
        Some(_) => Bound::AtMost(sum),
    }
}

pub fn rest(given: Phrase, groups: &[&Group], number: &Named, outcome: &Outcome) -> Phrase {
    let (b, need) = (number.name(), number.needs());
    let count = number.room - groups.iter().map(|group| group.cells.len()).sum::<usize>();
    match outcome {
        Outcome::Decided { is_mine: false, .. } => say!("step-rest-safe", given = given, b = b, count = count),
        Outcome::Decided { .. } => {
            say!("step-rest-mines", given = given, b = b, need = need, cells = cells(count), count = count)
        }
        Outcome::Group(Group { bound, .. }) => {
            say!("step-rest-group", given = given, b = b, need = need, cells = cells(count), bound = bound.words())
        }
        Outcome::Contradiction if together(groups).count() > number.need => {
            say!("step-rest-too-many", given = given, b = b, mines = mines(number.need))
        }
        Outcome::Contradiction => {
            say!("step-rest-too-few", given = given, b = b, need = need, cells = cells(count), count = count)
        }
    }
}

/// The counter knows nothing of the mines that the pages have marked, and takes every flag for a mine.
pub fn counter(left: i32, has_marks: bool, has_doubted_flags: bool) -> Phrase {
    let left = say!("step-mines-left", count = left);
    match (has_marks, has_doubted_flags) {
        (false, false) => say!("step-counter", left = left),
        (true, false) => say!("step-counter-less-marks", left = left),
        (false, true) => say!("step-counter-plus-flags", left = left),
        (true, true) => say!("step-counter-both", left = left),
    }
}

/// `left` mines lie in the groups and in so many `others` cells.
pub fn count(groups: &[&Group], (left, others): (i32, usize), counts_safe_cells: bool, outcome: &Outcome) -> Phrase {
    let (bound, is_contradiction) = (together(groups), *outcome == Outcome::Contradiction);
    let left_words = say!("step-mines-left", count = left);
    match (counts_safe_cells, groups.is_empty(), is_contradiction) {
        _ if left < 0 => say!("step-count-overdrawn"),
        (false, true, _) => say!("step-count-none-left", count = others),
        (false, false, false) => say!("step-count-safe", left = left, count = others),
        (false, false, true) => say!("step-count-too-many", bound = bound.words(), count = left),
        (true, true, false) => say!("step-count-all-mines", cells = cells(others), count = others),
        (true, false, false) => {
            say!("step-count-mines", bound = bound.words(), left = left, cells = cells(others), count = others)
        }
        (true, true, true) if others == 0 => say!("step-count-no-room", count = left),
        (true, _, true) => say!("step-count-too-few", room = bound.count() + others as i32, left = left_words),
    }
}

/// Such as "both A and the row's total". `name` gives a number's letter, if it has one, and what its label means.
pub fn sources(rules: &Rules, sources: &[Source], name: impl Fn(Cell) -> Option<(Letter, Option<String>)>) -> Phrase {
    let alone = |&source: &Source| match source {
        Source::Clue(cell) => match name(cell) {
            Some((letter, Some(values))) => say!("cited-label", letter = letter.char(), values = values),
            Some((letter, None)) => say!("cited-number", letter = letter.char()),
            None => say!("cited-numbers", count = 1),
        },
        Source::Total(index) => rules.total_name(index),
        Source::Law(index) => say!("cited-law", law = rules.law_sentence(index)),
        Source::Counter => say!("cited-counter"),
    };
    let of_kind = |kind: fn(&Source) -> bool| sources.iter().filter(|it| kind(it)).count();
    let unnamed = sources.iter().filter(|it| matches!(it, &&Source::Clue(cell) if name(cell).is_none())).count();
    let [totals, laws] = [of_kind(|it| matches!(it, Source::Total(_))), of_kind(|it| matches!(it, Source::Law(_)))];
    let is_alike =
        |a: &Source, b: &Source| matches!((a, b), (Source::Total(_), Source::Total(_))) && alone(a) == alone(b);
    let mut parts: Vec<_> = match sources {
        [first, second] if unnamed < 2 && laws < 2 && !is_alike(first, second) => vec![alone(first), alone(second)],
        [only] => vec![alone(only)],
        _ => {
            let parts = [
                (unnamed, say!("cited-numbers", count = unnamed)),
                (totals, say!("cited-totals", count = totals)),
                (laws, say!("cited-laws", count = laws)),
                (of_kind(|it| *it == Source::Counter), say!("cited-counter")),
            ];
            parts.into_iter().filter(|&(count, _)| count > 0).map(|(_, words)| words).collect()
        }
    };
    let last = parts.pop().unwrap_or(say!("cited-counter"));
    let others = parts.into_iter().reduce(|first, rest| say!("list", first = first, rest = rest));
    others.map_or(last.clone(), |first| say!("list-and", first = first, last = last))
}

/// It begins without a capital. `breach` is what the opposite would do to a law that is cited alone.
pub fn cited(sources: Phrase, breach: Option<Phrase>, outcome: &Outcome) -> Phrase {
    match (outcome, breach) {
        (Outcome::Decided { cells, is_mine: false }, Some(breach)) => {
            say!("step-law-safe", count = cells.len(), breach = breach)
        }
        (Outcome::Decided { cells, .. }, Some(breach)) => say!("step-law-mines", count = cells.len(), breach = breach),
        (_, Some(breach)) => say!("step-law-broken", breach = breach),
        (Outcome::Decided { cells, is_mine: false }, None) => {
            say!("step-cited-safe", count = cells.len(), sources = sources)
        }
        (Outcome::Decided { cells, .. }, None) => say!("step-cited-mines", count = cells.len(), sources = sources),
        (_, None) => say!("step-cited-broken", sources = sources),
    }
}

/// For a total by itself.
pub fn total(name: Phrase, is_zero: bool, outcome: &Outcome) -> Phrase {
    match outcome {
        Outcome::Decided { .. } if is_zero => say!("step-total-zero", total = name),
        Outcome::Decided { cells, is_mine: false } => say!("step-total-safe", total = name, count = cells.len()),
        Outcome::Decided { cells, .. } => say!("step-total-mines", total = name, count = cells.len()),
        _ => say!("step-cited-broken", sources = name),
    }
}

/// For a label by itself. `mismatch` is what its value would be otherwise.
pub fn label(letter: Letter, mismatch: Phrase, outcome: &Outcome) -> Phrase {
    let a = letter.char();
    match outcome {
        Outcome::Decided { cells, is_mine: false } => {
            say!("step-label-safe", count = cells.len(), a = a, mismatch = mismatch)
        }
        Outcome::Decided { cells, .. } => say!("step-label-mines", count = cells.len(), a = a, mismatch = mismatch),
        _ => say!("step-label-broken", a = a, mismatch = mismatch),
    }
}

pub fn supposition(is_mine: bool, is_within_another: bool) -> Phrase {
    let kind = if is_mine { "mine" } else { "safe" };
    if is_within_another { say!("step-first-case", kind = kind) } else { say!("step-suppose", kind = kind) }
}

/// `is_mine` is what was supposed.
pub fn refuted(is_mine: bool, is_within_another: bool) -> Phrase {
    let kind = if is_mine { "mine" } else { "safe" };
    if is_within_another { say!("step-other-case", kind = kind) } else { say!("step-refuted", kind = kind) }
}
