//! Why a game was lost, told on the position before its last move.

use serde::{Deserialize, Serialize};

use crate::logic::{
    explanation::{Page, explain},
    message::{Phrase, percent, say},
    replay::Replay,
    rules::{Cell, Cells, LogEvent, Mark, Rules},
    solver::{self, MineChances, Position},
};

pub(super) struct LosingMove {
    /// All the cells that it opened, in ascending order, and the mines among them.
    pub opened: Vec<Cell>,
    pub hits: Vec<Cell>,
    /// If it was a chord, the flags on safe cells that it trusted.
    pub wrong_flags: Vec<Cell>,
    /// What the counter showed before it.
    pub counter: i32,
}

#[derive(Debug, PartialEq, Deserialize, Serialize)]
pub struct Verdict {
    pub summary: Phrase,
    pub pages: Vec<Page>,
    /// What the last move opened, in ascending order. The pages show those cells covered again.
    pub opened: Vec<Cell>,
    /// What the counter showed before that move, and shows again with the pages.
    pub counter: i32,
}

/// Judges the move that lost a game.
pub fn verdict_on_loss(Replay { label, rules, log }: &Replay) -> Option<Verdict> {
    let ((after, cells_after), played) = (log.replay(rules), log.last_move()?.cell()?);
    let mut log = log.clone();
    log.push(0, LogEvent::Undone);
    let (before, cells) = log.replay(rules);
    let start = label.start.filter(|&start| before.can_start_at(&cells, start));
    let hits = after.exploded().get(before.exploded().len()..)?.to_vec();
    let opened = rules.grid().cells().filter(|&it| cells.get(it).covered && !cells_after.get(it).covered).collect();
    let is_chord = !cells.get(played).covered && rules.walk.is_none();
    let is_wrong_flag = |&it: &Cell| is_chord && cells_after.get(it).mark == Mark::Flag && !cells_after.get(it).mine;
    let wrong_flags = rules.topology.around(played).filter(is_wrong_flag).collect();
    let lost = LosingMove { opened, hits, wrong_flags, counter: before.mines_left() };
    verdict(rules, &Position::of(&before, &cells), start, lost)
}

/// Judges a move from the position before it, and any start that was marked there.
pub(super) fn verdict(
    rules: &Rules,
    position: &Position,
    marked_start: Option<Cell>,
    lost: LosingMove,
) -> Option<Verdict> {
    let analysis = solver::analyse(position).ok()?;
    let by_chance = |&a: &Cell, &b: &Cell| analysis.chance(a).total_cmp(&analysis.chance(b));
    let hit = lost.hits.iter().copied().max_by(by_chance)?;
    let (summary, first, proof) = match lost.wrong_flags.iter().copied().min_by(by_chance) {
        Some(flag) => on_wrong_flag(position, &analysis, flag),
        None => on_mine(rules, position, &analysis, marked_start, hit),
    };
    let names_odds = !analysis.exact && analysis.is_complete && ![0.0, 1.0].contains(&analysis.chance(hit));
    let first = match names_odds {
        true => Page { text: say!("sentences", first = first.text, rest = say!("odds-are-estimates")), ..first },
        false => first,
    };
    Some(Verdict {
        summary,
        pages: [first].into_iter().chain(proof).collect(),
        opened: lost.opened,
        counter: lost.counter,
    })
}

fn on_wrong_flag(position: &Position, analysis: &MineChances, flag: Cell) -> (Phrase, Page, Vec<Page>) {
    let pages = match percent(analysis.chance(flag)) {
        0 => super::without_page_on(flag, explain(position, analysis, [flag], None)),
        percent => vec![Page::new(say!("verdict-unproven-flag-page", percent = percent), [flag])],
    };
    (say!("verdict-wrong-flag"), Page::new(say!("verdict-wrong-flag-page"), [flag]), pages)
}

fn on_mine(
    rules: &Rules,
    position: &Position,
    analysis: &MineChances,
    marked_start: Option<Cell>,
    hit: Cell,
) -> (Phrase, Page, Vec<Page>) {
    let percent = percent(analysis.chance(hit));
    let unproven = |summary, text| (summary, Page::new(text, [hit]), Vec::new());
    match analysis.safe(position).next().or(marked_start) {
        _ if percent == 100 => (
            say!("verdict-provable"),
            Page::new(say!("verdict-provable-page"), [hit]),
            explain(position, analysis, [hit], None),
        ),
        _ if is_forced_sooner_or_later(rules, position, analysis, hit) => {
            unproven(say!("verdict-coin-toss"), say!("verdict-coin-toss-page"))
        }
        Some(safe) => {
            let proof = explain(position, analysis, analysis.safe(position), Some(hit));
            let safe = proof.last().map_or(vec![safe], |page| page.safe.clone());
            let text = say!("verdict-needless-page", percent = percent, count = safe.len());
            (say!("verdict-needless"), Page { safe, ..Page::new(text, [hit]) }, proof)
        }
        None if !analysis.is_complete => unproven(say!("verdict-unknown"), say!("hint-gave-up")),
        None => {
            let least = position.openable().map(|cell| self::percent(analysis.chance(cell))).min().unwrap_or_default();
            let text = match least < percent {
                true => say!("verdict-forced-page", percent = percent, least = least),
                false => say!("verdict-forced-safest-page", percent = percent),
            };
            unproven(say!("verdict-forced", percent = percent), text)
        }
    }
}

/// Whether a guess is forced even while other cells are safe. Rules that rescue a forced guess make waiting better.
pub fn is_forced_sooner_or_later(rules: &Rules, position: &Position, analysis: &MineChances, cell: Cell) -> bool {
    !rules.guessing.moves_mines() && rules.walk.is_none() && solver::coin_toss(position, analysis, cell).is_some()
}
