//! What a player is told about a position: hints that go one step further a page, and why a game was lost.

use serde::{Deserialize, Serialize};

use crate::logic::{
    autoplay,
    message::{Phrase, percent, say},
    rules::{Cell, Face, FirstClick, Rules},
    solver::{self, MineChances, Position, ProofStep},
};

/// One sentence, and what to light on the board with it.
#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
pub struct Page {
    pub text: Phrase,
    /// Numbers that the sentence speaks of, or any cell to look at.
    pub focus: Vec<Cell>,
    pub safe: Vec<Cell>,
    pub mines: Vec<Cell>,
    /// Mines that earlier pages have shown.
    pub known_mines: Vec<Cell>,
    pub odds: Option<Odds>,
}

/// The chances of a mine, as they are shown.
#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
pub struct Odds {
    percents: Vec<u8>,
    pub exact: bool,
}

impl Odds {
    pub fn of(position: &Position, analysis: &MineChances) -> Self {
        let percents = (0..position.faces.len() as Cell).map(|cell| percent(analysis.chance(cell))).collect();
        Self { percents, exact: analysis.exact }
    }

    pub fn percent(&self, cell: Cell) -> u8 {
        self.percents[cell as usize]
    }
}

impl Page {
    pub fn new(text: Phrase, focus: impl IntoIterator<Item = Cell>) -> Self {
        Self {
            text,
            focus: focus.into_iter().collect(),
            safe: Vec::new(),
            mines: Vec::new(),
            known_mines: Vec::new(),
            odds: None,
        }
    }

    pub fn cells(&self) -> impl Iterator<Item = Cell> {
        self.safe.iter().chain(&self.mines).chain(&self.focus).copied()
    }
}

#[derive(Debug, PartialEq, Deserialize, Serialize)]
pub struct Verdict {
    pub summary: Phrase,
    pub pages: Vec<Page>,
}

pub fn before_the_first_move(rules: &Rules, start: Option<Cell>) -> Page {
    match (start, rules.first_click) {
        (Some(_), _) => Page::new(say!("hint-marked-start"), start),
        (None, FirstClick::Risky) => Page::new(say!("hint-risky-start"), [solver::first_move(rules)]),
        (None, _) => Page::new(say!("hint-safe-start"), []),
    }
}

pub fn hint(rules: &Rules, position: &Position) -> Vec<Page> {
    let Ok(analysis) = solver::analyse(position) else { return Vec::new() };
    let is_flagged = |cell: &Cell| position.faces[*cell as usize] == Face::Flag;
    if analysis.safe(position).any(|cell| is_flagged(&cell)) {
        let steps = solver::prove(position, analysis.safe(position).filter(is_flagged));
        let proven = steps.last().into_iter().flat_map(|step| step.safe.iter().copied());
        let flag = proven.chain(analysis.safe(position)).find(is_flagged);
        return [Page::new(say!("hint-wrong-flag"), flag)].into_iter().chain(proof_pages(position, &steps)).collect();
    }
    let flags_around = |cell| position.rules.topology.around(cell).filter(is_flagged).count();
    let overflagged = position
        .rules
        .grid()
        .cells()
        .find(|&cell| position.count(cell).is_some_and(|count| flags_around(cell) > count.into()));
    let mut pages = Vec::new();
    if let Some(cell) = overflagged {
        pages.push(Page::new(say!("hint-too-many-flags"), [cell]));
    }

    if let Some(goal) = analysis.safe(position).find(|&cell| Some(cell) == position.goal()) {
        return vec![Page::new(say!("hint-goal"), [goal])];
    }
    let Some(safe) = analysis.safe(position).next() else {
        pages.push(Page::new(if analysis.exact { say!("hint-none") } else { say!("hint-gave-up") }, []));
        let guess = autoplay::next_move(rules, position, &analysis);
        if let Some(cell) = guess {
            pages.push(Page::new(say!("hint-guess", percent = percent(analysis.chance(cell))), [cell]));
        }
        return pages;
    };
    pages.push(Page::new(say!("hint-exists"), []));
    let steps = solver::prove(position, analysis.safe(position));
    let clues: Vec<_> = steps.iter().flat_map(|step| step.clues.iter().copied()).collect();
    pages.push(match solver::pattern(position, &steps) {
        _ if steps.is_empty() => Page { safe: vec![safe], ..Page::new(say!("hint-no-proof"), []) },
        _ if steps.iter().any(|step| step.uses_total) => Page::new(say!("hint-where-count"), clues),
        Some(pattern) => Page::new(say!("hint-where-pattern", pattern = pattern), clues),
        None => Page::new(say!("hint-where", count = clues.len()), clues),
    });
    pages.extend(proof_pages(position, &steps));
    pages
}

/// Judges the move that opened the mines `hits`, from the position before it and any start that it marked.
pub fn verdict(rules: &Rules, position: &Position, marked_start: Option<Cell>, hits: &[Cell]) -> Option<Verdict> {
    let analysis = solver::analyse(position).ok()?;
    let hit = hits.iter().copied().max_by(|&a, &b| analysis.chance(a).total_cmp(&analysis.chance(b)))?;
    let percent = percent(analysis.chance(hit));
    let with_proof = |summary, first: Page, steps: &[ProofStep]| Verdict {
        summary,
        pages: [first].into_iter().chain(proof_pages(position, steps)).collect(),
    };
    Some(match analysis.safe(position).next().or(marked_start) {
        _ if percent == 100 => with_proof(
            say!("verdict-provable"),
            Page::new(say!("verdict-provable-page"), []),
            &solver::prove(position, [hit]),
        ),
        Some(_) if is_forced_sooner_or_later(rules, position, &analysis, hit) => {
            with_proof(say!("verdict-forced", percent = percent), Page::new(say!("verdict-coin-toss-page"), []), &[])
        }
        Some(safe) => {
            let steps = solver::prove(position, analysis.safe(position));
            let safe = steps.last().map_or(vec![safe], |step| step.safe.clone());
            with_proof(
                say!("verdict-needless"),
                Page { safe, ..Page::new(say!("verdict-needless-page", percent = percent), []) },
                &steps,
            )
        }
        None if !analysis.exact => with_proof(say!("verdict-unknown"), Page::new(say!("hint-gave-up"), []), &[]),
        None => {
            let page = Page::new(
                say!("verdict-forced-page", percent = percent, least = least_percent(position, &analysis)),
                [],
            );
            with_proof(say!("verdict-forced", percent = percent), page, &[])
        }
    })
}

/// Whether a guess is forced even while other cells are safe. Rules that rescue a forced guess make waiting better.
pub fn is_forced_sooner_or_later(rules: &Rules, position: &Position, analysis: &MineChances, cell: Cell) -> bool {
    !rules.guessing.moves_mines() && rules.walk.is_none() && solver::is_coin_toss(position, analysis, cell)
}

fn least_percent(position: &Position, analysis: &MineChances) -> u8 {
    position.openable().map(|cell| percent(analysis.chance(cell))).min().unwrap_or_default()
}

pub fn proof_pages(position: &Position, steps: &[ProofStep]) -> impl Iterator<Item = Page> {
    steps.iter().zip(solver::sentences(position, steps)).enumerate().map(|(index, (step, sentence))| Page {
        safe: step.safe.clone(),
        mines: step.mines.clone(),
        known_mines: steps[..index].iter().flat_map(|earlier| earlier.mines.iter().copied()).collect(),
        ..Page::new(sentence, step.clues.iter().copied())
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::logic::solver::tests::position;

    fn hint(position: &Position) -> Vec<Page> {
        super::hint(&position.rules, position)
    }

    #[test]
    fn a_hint_says_whether_then_where_and_only_then_which() {
        let pages = hint(&position("3x3/1 1.. 11. ..."));
        assert_eq!(pages[0], Page::new(say!("hint-exists"), []));
        assert!(!pages[1].focus.is_empty() && pages[1].safe.is_empty());
        assert_eq!((&pages[2].mines, &pages[3].known_mines, pages[3].safe.is_empty()), (&vec![1], &vec![1], false));
    }

    #[test]
    fn wrong_flags_and_forced_guesses_are_named() {
        assert_eq!(hint(&position("3x3/1 1.. 11. F.."))[0], Page::new(say!("hint-wrong-flag"), [6]));
        assert_eq!(hint(&position("2x2/1 FF .1"))[0], Page::new(say!("hint-too-many-flags"), [3]));
        let texts: Vec<_> = hint(&position("2x2/1 .. .1")).into_iter().map(|page| page.text).collect();
        assert_eq!(texts, [say!("hint-none"), say!("hint-guess", percent = 33)]);
    }

    #[test]
    fn a_loss_is_provable_needless_or_forced() {
        let judged = |text, hit| {
            let position = position(text);
            verdict(&position.rules, &position, None, &[hit]).unwrap()
        };
        let toss = judged("9x2/3 .10002... .10002...", 0);
        assert_eq!(toss.summary, say!("verdict-forced", percent = 50));
        let provable = judged("3x3/1 1.. 11. ...", 1);
        assert_eq!((provable.summary, &provable.pages[1].mines), (say!("verdict-provable"), &vec![1]));
        let needless = judged("4x3/2 001. 111. ....", 7);
        assert_eq!((needless.summary, needless.pages[0].safe.is_empty()), (say!("verdict-needless"), false));
        assert_eq!(judged("2x2/1 .. .1", 0).summary, say!("verdict-forced", percent = 33));
    }
}
