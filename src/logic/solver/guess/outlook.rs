//! Scores a guess by what each number that it could show would leave.
//!
//! A position is worth 1, less these costs. They lie halfway between surviving two moves and nothing
//! more, and what a regression of wins on the numbers shown gave, which won more games than either.

use crate::logic::{
    rules::Cell,
    solver::{Budget, Knowledge, Known, counting::Counts},
};

/// The costs of a position with no safe cell: for that alone, for the next guess's risk, and for how much riskier the
/// runner-up is.
const STUCK: f64 = 0.05;
const NEXT_RISK: f64 = 1.1;
const RUNNER_UP: f64 = 0.35;
/// The cost of a position with safe cells, to be divided by how many there are.
const FEW_SAFE: f64 = 0.06;

/// Whether its number is plain already: it has no undecided neighbours, or just those of another number.
pub(super) fn is_dead(field: &Knowledge, cell: Cell) -> bool {
    let Some(first) = field.undecided_around(cell).next() else { return true };
    let (room, is_undecided) = (field.entries[cell as usize].room, field.known(cell) == Known::Nothing);
    let counts = |clue, counted| field.topology.around(clue).any(|it| it == counted);
    field.clues_on(first).any(|clue| {
        field.entries[clue as usize].room == room + u8::from(is_undecided)
            && (!is_undecided || counts(clue, cell))
            && field.undecided_around(clue).all(|other| other == cell || counts(cell, other))
    })
}

/// What opening `cell` is worth. `None` where it cannot reach `to_beat`, or can show only one number and so tells
/// nothing.
pub(super) fn score(
    field: &mut Knowledge,
    counts: &Counts,
    (cell, safety): (Cell, f64),
    to_beat: f64,
    budget: &mut Budget,
) -> Option<f64> {
    let entry = field.entries[cell as usize];
    let least = entry.need.unsigned_abs() as u8;
    let (mut score, mut unseen, mut outcomes, mut frees_a_cell) = (0.0, safety, 0, false);
    for count in least..=least + entry.room {
        if score + unseen <= to_beat {
            return None;
        }
        if unseen < super::ROUNDING {
            break;
        }
        budget.spend(field.undecided as usize)?;
        if let Some(outlook) = field.supposing(|field| Outlook::of(field, counts, cell, count, budget)) {
            (score, unseen) = (score + outlook.share * outlook.worth, unseen - outlook.share);
            (outcomes, frees_a_cell) = (outcomes + 1, frees_a_cell || !outlook.is_stuck);
        }
    }
    (outcomes > 1 || frees_a_cell).then_some(score)
}

struct Outlook {
    /// The share of all layouts in which the cell shows this number.
    share: f64,
    worth: f64,
    is_stuck: bool,
}

impl Outlook {
    fn of(field: &mut Knowledge, before: &Counts, cell: Cell, count: u8, budget: &mut Budget) -> Option<Self> {
        field.decide(cell, false);
        let checkpoint = field.checkpoint();
        field.add_clue(cell, count);
        field.settle().ok()?;
        let counts = before.again(field, Some(cell), budget).ok()?;
        let (share, odds) = (counts.share_of(before)?, counts.odds(field));
        let certain = odds.frontier.iter().filter(|(_, chance)| [0.0, 1.0].contains(chance));
        certain.for_each(|&(cell, chance)| field.decide(cell, chance == 1.0));
        if field.undecided == 0 || odds.interior == Some(0.0) {
            return Some(Self { share, worth: 1.0, is_stuck: false });
        }
        if let safe @ 1.. = field.since(checkpoint).filter(|&(cell, mine)| !mine && !is_dead(field, cell)).count() {
            return Some(Self { share, worth: 1.0 - FEW_SAFE / safe as f64, is_stuck: false });
        }
        let doubtful = || odds.frontier.iter().copied().filter(|&(_, chance)| chance > 0.0);
        let (mut first, mut second) = (odds.interior.unwrap_or(1.0), odds.interior.unwrap_or(1.0));
        for (cell, chance) in doubtful() {
            if chance < second && !is_dead(field, cell) {
                (first, second) = (first.min(chance), second.min(first.max(chance)));
            }
        }
        if first == 1.0 {
            first = doubtful().map(|(_, chance)| chance).fold(0.5, f64::min);
            second = first;
        }
        let gap = second.min(first.max(0.5)) - first;
        Some(Self { share, worth: 1.0 - STUCK - NEXT_RISK * first - RUNNER_UP * gap, is_stuck: true })
    }
}
