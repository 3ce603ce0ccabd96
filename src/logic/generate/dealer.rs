//! Finds a seed's board, a slice of work at a time.
//!
//! A no-guess board is the first of the seed's deals that logic clears, which makes it uniform among
//! such boards. Where that would take too long, a deal is repaired instead, and played again from the
//! start until it needs no repair. The limits count deals and passes, so that any machine, and any
//! faster solver, finds the same board. Changing one changes what seeds give.

use super::{
    candidates,
    crossing::Crossing,
    scatter,
    trial::{Trial, TrialEnd},
    variants::VariantDealer,
};
use crate::logic::{
    message::{Phrase, say},
    random::Random,
    rules::{Cell, Deal, Guessing, Reasoning, Rules, ThreeBv, Topology},
    solver::Budget,
    work,
};

/// Cells opened in one slice: a millisecond or two.
const SLICE: u32 = 8_000;
/// What starting a deal or making a repair costs, in those cells.
const OVERHEAD: u32 = 40;
/// Repairs can go round in a circle. So when the passes are used up, one more for every `LAST_RESORT`
/// is tried, with a fresh deal every so often.
const LAST_RESORT: u32 = 10;
const FRESH_EVERY: u32 = 25;
const REPAIR_STREAM: u64 = 1 << 63;
/// The solver's budget for all the harder reasoning of one search together.
const WORK: u64 = 500_000_000;
/// A search that has taken this many steps in all gives up, whatever deals are left.
pub(super) const MOST_STEPS: u64 = 1_000_000_000;
/// For each cell of a board whose 3BV is measured.
const STEPS_TO_MEASURE: usize = 20;
/// The most neighbours that a cell has in a stack of layers. Only `Offsets` give more.
pub const MOST_USUAL_NEIGHBOURS: u32 = 26;

pub struct Dealer {
    rules: Rules,
    seed: u64,
    start: Cell,
    search: Option<NoGuessSearch>,
    crossing: Option<Crossing>,
    variant: Option<VariantDealer>,
    spent: u64,
    most_steps: u64,
    /// The work of the boards that were passed over for their 3BV.
    passed_over: u64,
}

struct NoGuessSearch {
    candidates: Vec<Cell>,
    shuffled: Vec<Cell>,
    trial: Trial,
    random: Random,
    budget: Budget,
    /// The number of the current attempt. The deals come first, and then the passes of repair.
    attempt: u32,
    deals: u32,
    passes: u32,
}

/// How many deals are tried before repairing. Few pass once cells × density⁵ is above 1.5.
fn deals_for(rules: &Rules) -> u32 {
    let (cells, mines) = (u128::from(rules.grid().cell_count()), u128::from(rules.mines));
    let is_hopeless = cells > 100 && 2 * mines.pow(5) > 3 * cells.pow(4);
    if is_hopeless { 0 } else { (4_000_000 / cells).min(20_000) as u32 }
}

impl Dealer {
    pub fn new(rules: &Rules, seed: u64, start: Cell) -> Self {
        Self::with_deals(rules, seed, start, deals_for(rules))
    }

    /// A dealer that tries this many `deals` before it repairs. With none it only repairs, which is how that method's
    /// bias is measured.
    pub fn with_deals(rules: &Rules, seed: u64, start: Cell, deals: u32) -> Self {
        let variant = (!rules.has_plain_deals()).then(VariantDealer::new);
        let search = (rules.guessing == Guessing::Never && rules.walk.is_none() && variant.is_none()).then(|| {
            let mut search = NoGuessSearch {
                candidates: candidates(rules, start),
                shuffled: Vec::new(),
                trial: Trial::new(rules),
                random: Random::new(seed, REPAIR_STREAM),
                budget: Budget::of(WORK),
                attempt: 0,
                deals,
                passes: (10_000_000 / rules.grid().cell_count()).clamp(24, 5_000),
            };
            search.deal(rules, seed, start);
            search.trial.begin(start, rules.safe_cells());
            search
        });
        let crossing =
            rules.walk.as_ref().filter(|_| variant.is_none()).map(|walk| Crossing::new(rules, walk, Budget::of(WORK)));
        Self {
            rules: rules.clone(),
            seed,
            start,
            search,
            crossing,
            variant,
            spent: 0,
            most_steps: MOST_STEPS,
            passed_over: 0,
        }
    }

    /// Lifts the limit on steps for a named seed. A seed that the player names has its board in every release, so its
    /// search tries all of its deals and passes.
    pub fn with_named_seed(mut self, is_named: bool) -> Self {
        if is_named && self.variant.is_none() && self.rules.topology.most_neighbours() <= MOST_USUAL_NEIGHBOURS {
            self.most_steps = u64::MAX;
        }
        self
    }

    /// How far the search has got, from 0 to 1, where 1 is giving up.
    pub fn progress(&self) -> f32 {
        let of_attempts =
            self.search.as_ref().map_or(self.crossing.as_ref().map_or(0.0, Crossing::progress), |search| match search
                .attempt
                .checked_sub(search.deals)
            {
                None => 0.2 * search.attempt as f32 / search.deals as f32,
                Some(pass) => 0.2 + 0.8 * (pass as f32 / search.passes as f32).min(1.0),
            });
        of_attempts
            .max(self.variant.as_ref().map_or(0.0, VariantDealer::progress))
            .max(self.spent as f32 / self.most_steps as f32)
            .max(self.passed_over as f32 / MOST_STEPS as f32)
    }

    /// Works for a moment. `None` means that there is more to do.
    pub fn work(&mut self) -> Option<Result<Deal, Phrase>> {
        let Some((least, most)) = self.rules.three_bv else { return self.work_on_board() };
        let cells = self.rules.grid().span();
        for _ in 0..(SLICE / cells).max(1) {
            match self.work_on_board()? {
                Ok(deal) if !(least..=most).contains(&ThreeBv::of(&self.rules, &deal).count) => {}
                found => return Some(found),
            }
            let measuring = STEPS_TO_MEASURE * (cells + OVERHEAD) as usize;
            work::charge(measuring);
            let passed_over = self.passed_over + self.spent + measuring as u64;
            if passed_over >= MOST_STEPS {
                return Some(Err(say!("no-board-in-range", least = least, most = most)));
            }
            let next = Self::new(&self.rules, Random::next_seed(self.seed), self.start);
            *self = Self { most_steps: self.most_steps, passed_over, ..next };
        }
        None
    }

    fn work_on_board(&mut self) -> Option<Result<Deal, Phrase>> {
        if let Some(deal) = &self.rules.puzzle {
            return Some(Ok(Deal::clone(deal)));
        }
        let before = work::spent();
        let found = match &mut self.variant {
            Some(variant) => variant.work(&self.rules, self.seed, self.start),
            None => self.try_deals().map(|mines| mines.map(Deal::from)),
        };
        self.spent += work::spent() - before;
        if self.spent < self.most_steps || self.variant.is_some() { found } else { Some(Err(say!("no-fair-board"))) }
    }

    fn try_deals(&mut self) -> Option<Result<Vec<Cell>, Phrase>> {
        let Self { rules, seed, start, search, crossing, .. } = self;
        if let Some(crossing) = crossing {
            return crossing.work(rules, *seed);
        }
        let Some(search) = search else { return Some(Ok(scatter(rules, *seed, 0, *start))) };
        let mut fuel = SLICE;
        loop {
            let repairing = search.attempt >= search.deals;
            // Repairs stop at pairs unless more is asked for, which keeps them linear in the board.
            let limit = rules.reasoning.unwrap_or(if repairing { Reasoning::Pairs } else { Reasoning::Counting });
            let trial = &mut search.trial;
            match trial.play(&rules.topology, limit, &mut search.budget, &mut fuel)? {
                TrialEnd::Stuck if repairing && trial.repairs < rules.safe_cells() => {
                    trial.repair(&rules.topology, &mut search.random)
                }
                TrialEnd::Cleared
                    if trial.repairs == 0 && rules.reasoning.is_none_or(|wanted| wanted == trial.hardest) =>
                {
                    return Some(Ok(rules.grid().cells().filter(|&cell| trial.mined[cell as usize]).collect()));
                }
                _ if search.attempt + 1 >= search.deals + search.passes + search.passes / LAST_RESORT => {
                    return Some(Err(if rules.reasoning.is_some() {
                        say!("no-graded-board")
                    } else {
                        say!("no-fair-board")
                    }));
                }
                _ => {
                    search.attempt += 1;
                    let is_overdue =
                        search.attempt >= search.deals + search.passes && search.attempt.is_multiple_of(FRESH_EVERY);
                    if search.trial.repairs == 0 || is_overdue {
                        search.deal(rules, *seed, *start)
                    } else {
                        search.restore_total()
                    }
                    search.trial.begin(*start, rules.safe_cells());
                    fuel = fuel.saturating_sub(rules.grid().span() / 16);
                }
            }
            fuel = fuel.checked_sub(OVERHEAD)?;
        }
    }

    pub fn work_for(&mut self, slices: u32) -> Option<Result<Deal, Phrase>> {
        (0..slices).find_map(|_| self.work())
    }

    pub fn finish(mut self) -> Result<Deal, Phrase> {
        loop {
            if let Some(result) = self.work() {
                return result;
            }
        }
    }
}

/// Whether some mine could change places with a safe neighbour, and no number be the wiser.
fn has_coin_toss(topology: &Topology, mined: &[bool], mines: &[Cell], start: Cell) -> bool {
    let is_safe = |&cell: &Cell| !mined[cell as usize];
    // Each safe cell that counts `one` counts `other` too.
    let is_hidden = |one, other| {
        let mut tellers = topology.counted_by(one).filter(|&teller| teller != other && is_safe(&teller));
        tellers.all(|teller| topology.counted_by(other).any(|it| it == teller))
    };
    let swaps = |mine| {
        topology
            .around(mine)
            .filter(is_safe)
            .any(|safe| safe != start && is_hidden(mine, safe) && is_hidden(safe, mine))
    };
    // Two squares share at most four neighbours. Missing a toss on some other grid costs only time.
    let is_walled = |&mine: &Cell| topology.counted_by(mine).filter(is_safe).count() <= 5;
    mines.iter().copied().filter(is_walled).any(swaps)
}

impl NoGuessSearch {
    /// Lays the next deal. It passes over deals that hold a plain coin toss, which nearly halves the work and changes
    /// no result.
    fn deal(&mut self, rules: &Rules, seed: u64, start: Cell) {
        self.scatter(rules, seed);
        for _ in 0..SLICE / rules.grid().span() {
            let mines = &self.shuffled[..rules.mines as usize];
            if self.attempt >= self.deals || !has_coin_toss(&rules.topology, &self.trial.mined, mines, start) {
                break;
            }
            self.attempt += 1;
            self.scatter(rules, seed);
        }
    }

    /// Lays the current attempt's mines as [`scatter`] does, but without allocating.
    fn scatter(&mut self, rules: &Rules, seed: u64) {
        work::charge(self.candidates.len() / 4 + rules.mines as usize);
        self.shuffled.clone_from(&self.candidates);
        self.trial.mined.fill(false);
        for &mine in Random::new(seed, self.attempt.into()).choose(&mut self.shuffled, rules.mines as usize) {
            self.trial.mined[mine as usize] = true;
        }
    }

    /// Adds or removes mines anywhere until their total is right. The next pass finds out whether that did harm.
    fn restore_total(&mut self) {
        while self.trial.surplus != 0 {
            let cell = self.candidates[self.random.below(self.candidates.len() as u32) as usize];
            let is_lacking = self.trial.surplus > 0;
            if std::mem::replace(&mut self.trial.mined[cell as usize], is_lacking) != is_lacking {
                self.trial.surplus -= self.trial.surplus.signum();
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;

    use super::*;
    use crate::logic::{
        autoplay::{AutoplayResult, play_layout},
        rules::{FirstClick, Grid, testing::grids},
        solver::tests::hardest_step,
    };

    fn no_guess(grid: Grid, mines: u32, reasoning: Option<Reasoning>) -> Rules {
        Rules { guessing: Guessing::Never, first_click: FirstClick::Opening, reasoning, ..Rules::plain(grid, mines) }
    }

    #[test]
    fn both_methods_give_boards_that_brute_force_clears_on_every_grid() {
        for (seed, grid) in (0..60).zip(grids().into_iter().cycle()) {
            let rules = no_guess(grid, 4, None);
            for deals in [0, 5_000] {
                let mines = Dealer::with_deals(&rules, seed, 0, deals).finish().unwrap().mines;
                assert!(mines.len() == 4 && hardest_step(&rules, &mines, 0).is_some(), "{rules:?} {mines:?}");
            }
        }
    }

    #[test]
    fn a_graded_board_needs_its_grade_and_no_more() {
        for (seed, grade) in (0..12).zip(Reasoning::ALL.into_iter().cycle()) {
            let rules = no_guess(Grid::square(6, 4), 5, Some(grade));
            assert_eq!(hardest_step(&rules, &Dealer::new(&rules, seed, 0).finish().unwrap().mines, 0), Some(grade));
        }
    }

    #[test]
    fn every_solvable_board_comes_equally_often() {
        let rules = no_guess(Grid::square(4, 3), 2, None);
        let mut tally = BTreeMap::new();
        for seed in 0..12_000 {
            *tally.entry(Dealer::new(&rules, seed, 0).finish().unwrap().mines).or_insert(0.0) += 1.0;
        }
        let free = candidates(&rules, 0);
        let layouts = free.iter().flat_map(|&a| free.iter().filter(move |&&b| a < b).map(move |&b| vec![a, b]));
        assert!(layouts.filter(|mines| hardest_step(&rules, mines, 0).is_some()).eq(tally.keys().cloned()));
        assert!(tally.values().all(|count| (count * tally.len() as f64 / 12_000.0 - 1.0).abs() < 0.25));
    }

    #[test]
    fn dense_and_large_boards_are_found_and_the_full_solver_clears_them() {
        for (width, height, mines) in [(30, 16, 170), (100, 100, 2_000)] {
            let rules = no_guess(Grid::square(width, height), mines, None);
            let layout = Dealer::new(&rules, 1, 40).finish().unwrap().mines;
            assert_eq!(layout.len(), mines as usize);
            assert_eq!(play_layout(&rules, &layout.into(), 40, 0), AutoplayResult { won: true, guesses: 0 });
        }
    }

    #[test]
    fn no_guess_boards_are_no_easier_than_the_docs_say() {
        for (mines, least_share) in [(99, 0.96), (170, 0.78)] {
            let rules = no_guess(Grid::square(30, 16), mines, None);
            let start = rules.grid().centre();
            let effort = |deal: &dyn Fn(u64) -> Vec<Cell>| {
                (0..100).map(|seed| ThreeBv::of(&rules, &deal(seed).into()).count).sum::<u32>()
            };
            let fair = effort(&|seed| Dealer::new(&rules, seed, start).finish().unwrap().mines);
            let share = f64::from(fair) / f64::from(effort(&|seed| scatter(&rules, seed, 0, start)));
            assert!(share > least_share, "{mines} mines: {share}");
        }
    }

    #[test]
    fn a_search_that_has_used_its_steps_gives_up_unless_its_seed_was_named() {
        let rules = no_guess(Grid::square(100, 100), 3_000, None);
        let finds = |is_named| {
            Dealer { spent: MOST_STEPS, ..Dealer::new(&rules, 1, 5_050) }.with_named_seed(is_named).finish().is_ok()
        };
        assert_eq!([false, true].map(finds), [false, true]);
    }

    #[test]
    fn a_range_of_3bv_keeps_a_seeds_board_that_is_in_it_and_finds_another_otherwise() {
        for usual in [Rules::plain(Grid::square(9, 9), 10), no_guess(Grid::square(9, 9), 10, None)] {
            let ranged = Rules { three_bv: Some((18, 22)), ..usual.clone() };
            let is_in = |deal: &Deal| (18..=22).contains(&ThreeBv::of(&usual, deal).count);
            for seed in 0..30 {
                let [first, found] = [&usual, &ranged].map(|rules| Dealer::new(rules, seed, 0).finish().unwrap());
                assert!(is_in(&found) && is_in(&first) == (first == found));
            }
        }
        let hopeless = Rules { three_bv: Some((71, 71)), ..Rules::plain(Grid::square(9, 9), 10) };
        let nearly_done = Dealer { passed_over: MOST_STEPS - 10_000, ..Dealer::new(&hopeless, 1, 0) };
        assert_eq!(nearly_done.finish().unwrap_err().id(), "no-board-in-range");
    }

    #[test]
    fn an_impossible_board_is_refused() {
        // Two cells wide, a row with one mine is a coin toss, and an odd total forces such a row.
        assert!(Dealer::new(&no_guess(Grid::square(2, 8), 3, None), 1, 0).finish().is_err());
    }

    #[test]
    fn a_deal_that_is_passed_over_could_not_have_been_cleared() {
        let mut passed_over = 0;
        for (seed, grid) in (0..3_000).zip(grids().into_iter().cycle()) {
            let rules = Rules::plain(grid, 6);
            let (mines, mut trial) = (scatter(&rules, seed, 0, 0), Trial::new(&rules));
            mines.iter().for_each(|&mine| trial.mined[mine as usize] = true);
            if has_coin_toss(&rules.topology, &trial.mined, &mines, 0) {
                trial.begin(0, rules.safe_cells());
                let outcome =
                    trial.play(&rules.topology, Reasoning::Counting, &mut Budget::default(), &mut { u32::MAX });
                assert!(matches!(outcome, Some(TrialEnd::Stuck)), "{seed}");
                passed_over += 1;
            }
        }
        assert!(passed_over > 50, "{passed_over}");
    }

    #[test]
    fn repairs_that_go_round_in_a_circle_start_afresh() {
        let rules = no_guess(Grid::square(30, 16), 170, None);
        assert_eq!(Dealer::new(&rules, 136, rules.grid().centre()).finish().map(|deal| deal.mines.len()), Ok(170));
    }
}
