//! Deals a variant's board, a slice of work at a time: a layout that obeys the laws, its silent cells, and the cells
//! that are given.
//!
//! For a no-guess board, a cell is given wherever logic is stuck, in the seed's order. Then each is taken back, the
//! last first, if logic can do without it. So which cells are given depends on what is provable, and not on how it is
//! proven.

use super::{
    candidates,
    clearing::{Clearing, Stage},
    dealer::MOST_STEPS,
};
use crate::logic::{
    message::{Phrase, say},
    random::Random,
    rules::{Cell, Deal, FirstClick, Guessing, Reasoning, Rules},
    solver::general::{Outcome, find_layout, lawful},
    work::{self, Allowance},
};

/// Mines are scattered up to this many times, over the board's cells, before a search lays them.
const SCATTERED_CELLS: u32 = 40_000;
/// How many layouts are tried for a board that keeps the promises: with given cells, and without.
const MOST_LAYOUTS: [u32; 2] = [200, 20_000];
/// Where a guess is allowed, one of so many safe cells is given.
const SAFE_CELLS_PER_GIVEN: u32 = 5;
/// The work of looking for a layout as a preset is read.
const FIRST_LOOK: u64 = 3_000_000;

pub(super) struct VariantDealer {
    layouts: u32,
    giving: Option<Giving>,
    /// The work that is left for the whole deal.
    steps_left: u64,
}

struct Giving {
    deal: Deal,
    clearing: Clearing,
    /// The safe cells that have yet to be looked at, the next last.
    order: Vec<Cell>,
    /// The cells that have been given, each with the stage before it, and that have yet to be tried without.
    doubted: Vec<(Cell, Stage)>,
    /// Those that cannot be spared. `None` until the board has been cleared.
    kept: Option<Vec<Cell>>,
}

/// The first law that leaves no layout together with those before it, if a short search can show that.
pub fn impossible_law(rules: &Rules) -> Option<usize> {
    let is_impossible = |laws| {
        find_layout(rules, lawful(rules, laws, &[]), &mut Random::new(0, 0), Allowance::of(FIRST_LOOK)).1
            == Outcome::Impossible
    };
    let count = rules.variant.fields.laws.len();
    let searched = || {
        (count > 0 && is_impossible(count)).then(|| (1..count).find(|&laws| is_impossible(laws)).unwrap_or(count) - 1)
    };
    rules.indivisible_law().or_else(searched)
}

impl VariantDealer {
    pub fn new() -> Self {
        Self { layouts: 0, giving: None, steps_left: MOST_STEPS }
    }

    pub fn progress(&self) -> f32 {
        self.giving.as_ref().filter(|_| self.layouts == 1).map_or(0.0, |giving| match &giving.kept {
            None => giving.clearing.progress() / 2.0,
            Some(kept) => 1.0 - giving.doubted.len() as f32 / (2 * (giving.doubted.len() + kept.len()) + 1) as f32,
        })
    }

    pub fn work(&mut self, rules: &Rules, seed: u64, start: Cell) -> Option<Result<Deal, Phrase>> {
        let (before, allowance) = (work::spent(), Allowance::of(self.steps_left));
        let found = self.take_step(rules, seed, start, allowance);
        self.steps_left = self.steps_left.saturating_sub(work::spent() - before);
        let most_layouts = MOST_LAYOUTS[usize::from(rules.first_click != FirstClick::Given)];
        let has_failed = self.steps_left == 0 || (self.giving.is_none() && self.layouts >= most_layouts);
        match found {
            Some(Ok(deal)) if self.steps_left > 0 => Some(Ok(deal)),
            Some(Err(cause)) => Some(Err(cause)),
            _ if !has_failed => None,
            _ if rules.guessing != Guessing::Never => Some(Err(say!("no-lawful-board"))),
            _ if rules.first_click != FirstClick::Given && rules.walk.is_none() => {
                Some(Err(say!("no-fair-board-without-givens")))
            }
            _ if rules.reasoning.is_some() && self.layouts > 1 => Some(Err(say!("no-graded-board"))),
            _ => Some(Err(say!("no-board-in-time"))),
        }
    }

    fn take_step(
        &mut self,
        rules: &Rules,
        seed: u64,
        start: Cell,
        allowance: Allowance,
    ) -> Option<Result<Deal, Phrase>> {
        if let Some(giving) = &mut self.giving {
            let given = giving.take_step(allowance)?;
            let deal = Deal { given: Some(given.clone()), ..self.giving.take()?.deal };
            return (!is_too_easy(rules, &deal, &given, allowance)).then_some(Ok(deal));
        }
        let mut random = Random::new(seed, self.layouts.into());
        self.layouts += 1;
        let mut deal = match lay_mines(rules, start, &mut random, allowance) {
            Ok(mines) => Deal::from(mines),
            Err(cause) => return Some(Err(cause)),
        };
        let mined = deal.mined(rules.grid().span());
        let mut safe: Vec<_> = rules.grid().cells().filter(|&cell| !mined[cell as usize]).collect();
        let is_given = rules.first_click == FirstClick::Given;
        let mut may_be_silent: Vec<_> = safe.iter().copied().filter(|&cell| is_given || cell != start).collect();
        let silent = rules.variant.silent_among(rules.safe_cells()).min(may_be_silent.len());
        deal.silent = random.choose(&mut may_be_silent, silent).to_vec();
        deal.silent.sort_unstable();
        let count = safe.len();
        random.choose(&mut safe, count);

        if rules.guessing != Guessing::Never {
            // Numbers are given before silent cells are.
            safe.sort_by_cached_key(|cell| deal.silent.binary_search(cell).is_ok());
            safe.truncate(rules.safe_cells().div_ceil(SAFE_CELLS_PER_GIVEN).min(rules.safe_cells() - 1) as usize);
            safe.sort_unstable();
            deal.given = is_given.then_some(safe);
            let has_route =
                rules.walk.as_ref().is_none_or(|walk| !walk.sure_route || walk.has_route(|cell| mined[cell as usize]));
            return has_route.then_some(Ok(deal));
        }
        let limit = rules.reasoning.unwrap_or(Reasoning::Counting);
        if !is_given {
            let is_fair =
                clears(rules, &deal, &[start], limit, allowance) && !is_too_easy(rules, &deal, &[start], allowance);
            return is_fair.then_some(Ok(deal));
        }
        safe.sort_by_cached_key(|cell| deal.silent.binary_search(cell).is_err());
        let clearing = Clearing::new(rules, &deal, limit, allowance)?;
        self.giving = Some(Giving { deal, clearing, order: safe, doubted: Vec::new(), kept: None });
        None
    }
}

impl Giving {
    /// Gives one cell, or tries to do without one. The answer is the cells that stay given.
    fn take_step(&mut self, allowance: Allowance) -> Option<Vec<Cell>> {
        let clearing = &mut self.clearing;
        let Some(kept) = &mut self.kept else {
            clearing.play(None, allowance);
            match std::iter::from_fn(|| self.order.pop()).find(|&cell| !clearing.is_open(cell)) {
                Some(cell) => {
                    self.doubted.push((cell, clearing.stage()));
                    clearing.open(cell);
                }
                None => self.kept = Some(Vec::new()),
            }
            return None;
        };
        let Some((cell, stage)) = self.doubted.pop() else {
            kept.sort_unstable();
            return Some(std::mem::take(kept));
        };
        clearing.return_to(stage);
        kept.iter().for_each(|&other| clearing.open(other));
        clearing.play(Some(cell), allowance);
        if !clearing.is_open(cell) {
            kept.push(cell);
        }
        None
    }
}

fn clears(rules: &Rules, deal: &Deal, opened: &[Cell], limit: Reasoning, allowance: Allowance) -> bool {
    Clearing::new(rules, deal, limit, allowance).is_some_and(|mut clearing| {
        opened.iter().for_each(|&cell| clearing.open(cell));
        clearing.play(None, allowance);
        clearing.is_cleared()
    })
}

/// Whether the grade below the one that is asked for clears the board.
fn is_too_easy(rules: &Rules, deal: &Deal, opened: &[Cell], allowance: Allowance) -> bool {
    let easier = Reasoning::ALL.into_iter().rfind(|&grade| Some(grade) < rules.reasoning);
    easier.is_some_and(|limit| clears(rules, deal, opened, limit, allowance))
}

/// Scattering is tried first, since it makes every lawful layout equally likely. A search does not.
fn lay_mines(rules: &Rules, start: Cell, random: &mut Random, allowance: Allowance) -> Result<Vec<Cell>, Phrase> {
    let impossible = say!("no-layout-obeys", mines = rules.mines);
    if rules.indivisible_law().is_some() {
        return Err(impossible);
    }
    let (mut free, grid) = (candidates(rules, start), rules.grid());
    let mut mined = vec![false; grid.span() as usize];
    let mines_of = |mined: &[bool]| grid.cells().filter(|&cell| mined[cell as usize]).collect();
    for _ in 0..SCATTERED_CELLS / grid.cell_count() {
        work::charge(4 * rules.mines as usize);
        mined.fill(false);
        random.choose(&mut free, rules.mines as usize).iter().for_each(|&mine| mined[mine as usize] = true);
        if rules.broken_law(&mined).is_none() {
            return Ok(mines_of(&mined));
        }
    }
    free.sort_unstable();
    let spared: Vec<_> = grid.cells().filter(|cell| free.binary_search(cell).is_err()).collect();
    match find_layout(rules, lawful(rules, usize::MAX, &spared), random, allowance) {
        (search, Outcome::Found) => Ok(mines_of(&search.layout)),
        (_, Outcome::Impossible) if spared.is_empty() || impossible_law(rules).is_some() => Err(impossible),
        (_, Outcome::Impossible) => Err(say!("no-layout-from-start")),
        (_, Outcome::GaveUp) => Err(say!("no-lawful-board")),
    }
}
