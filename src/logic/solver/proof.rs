//! The simplest proof that a cell is safe, or that one is a mine.
//!
//! The hardest step is as easy as it can be, and then the steps are few. With one or two numbers a
//! step, mines are marked in rounds until the goal appears, and the steps that it rests on are traced
//! back. Anything harder is one step, from which clues are dropped for as long as it still stands.

use std::collections::{BTreeMap, BTreeSet};

use super::{Budget, Knowledge, Known, Position, component::Component, counting::Counts, deduction::Conclusions};
use crate::logic::{
    rules::{Cell, Reasoning},
    variant::Source,
    work::{self, Allowance},
};

/// How many ways to the goal are worked out in full and compared.
const CANDIDATES: usize = 12;
/// The work that dropping the clues of one step may take.
const SHORTENING: u64 = 100_000_000;
/// The most steps in a proof. Nobody would read a longer one.
const MOST_STEPS: usize = 1_000;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct ProofStep {
    pub clues: Vec<Cell>,
    pub uses_total: bool,
    /// The indices of the laws and of the totals that it cites.
    pub laws: Vec<usize>,
    pub totals: Vec<usize>,
    pub safe: Vec<Cell>,
    pub mines: Vec<Cell>,
}

impl ProofStep {
    fn new(clues: Vec<Cell>, uses_total: bool, mut conclusions: Conclusions) -> Self {
        conclusions.sort_unstable();
        let cells = |kind: bool| conclusions.iter().filter(|(_, mine)| *mine == kind).map(|&(cell, _)| cell).collect();
        Self { clues, uses_total, safe: cells(false), mines: cells(true), ..Self::default() }
    }

    pub fn citing(sources: impl IntoIterator<Item = Source>, conclusions: Conclusions) -> Self {
        let mut step = Self::new(Vec::new(), false, conclusions);
        for source in sources {
            match source {
                Source::Clue(cell) => step.clues.push(cell),
                Source::Total(index) => step.totals.push(index),
                Source::Law(index) => step.laws.push(index),
                Source::Counter => step.uses_total = true,
            }
        }
        step
    }

    pub fn sources(&self) -> Vec<Source> {
        let clues = self.clues.iter().copied().map(Source::Clue);
        let others = self.totals.iter().copied().map(Source::Total).chain(self.laws.iter().copied().map(Source::Law));
        clues.chain(others).chain(self.uses_total.then_some(Source::Counter)).collect()
    }

    pub fn grade(&self) -> Reasoning {
        match self.clues.len() + self.laws.len() + self.totals.len() {
            _ if self.uses_total => Reasoning::Counting,
            0 | 1 => Reasoning::Single,
            2 => Reasoning::Pairs,
            _ => Reasoning::Chains,
        }
    }

    pub fn concluded(&self) -> impl Iterator<Item = Cell> + Clone {
        self.safe.iter().chain(&self.mines).copied()
    }
}

/// Proves one of `goals`, all of which must be certain. Only the last step names a goal.
/// There are no steps where there are no goals, or the budget runs out.
pub fn prove(position: &Position, goals: impl IntoIterator<Item = Cell>) -> Vec<ProofStep> {
    let goals: BTreeSet<_> = goals.into_iter().collect();
    if goals.is_empty() {
        return Vec::new();
    }
    let mut prover = Prover { position, goals, bare: Knowledge::without_clues(position), budget: Budget::default() };
    let easy = [Reasoning::Single, Reasoning::Pairs].into_iter().find_map(|grade| prover.in_rounds(grade));
    easy.or_else(|| prover.in_one_step().map(|step| vec![step])).unwrap_or_default()
}

struct Prover<'a> {
    position: &'a Position,
    goals: BTreeSet<Cell>,
    /// The position without its numbers, to try chosen ones on.
    bare: Knowledge,
    budget: Budget,
}

impl Prover<'_> {
    fn reaches_goal(&self, step: &ProofStep) -> bool {
        step.concluded().any(|cell| self.goals.contains(&cell))
    }

    fn in_rounds(&mut self, hardest: Reasoning) -> Option<Vec<ProofStep>> {
        let mut field = Knowledge::of(self.position);
        let (mut steps, mut reasons) = (Vec::new(), BTreeMap::new());
        loop {
            self.budget.spend(field.clue_count())?;
            let round = steps_available(&field, hardest, &mut self.budget)?;
            let mut candidates = Vec::new();
            for step in &round {
                if self.reaches_goal(step) {
                    let plan = self.trace(step, &steps, &reasons);
                    if self
                        .budget
                        .spend(8 * plan.len() * self.position.rules.topology.most_neighbours() as usize)
                        .is_none()
                    {
                        break;
                    }
                    candidates.push(plan);
                }
            }
            if round.is_empty() || !candidates.is_empty() {
                candidates.sort_by_key(Vec::len);
                candidates.retain(|plan| plan.len() <= MOST_STEPS);
                let proofs = candidates.into_iter().take(CANDIDATES).filter_map(|proof| self.shorten(proof));
                return proofs
                    .min_by_key(|proof| (proof.len(), proof.iter().map(|step| step.clues.len()).sum::<usize>()));
            }
            for step in round {
                for cell in step.concluded() {
                    reasons.entry(cell).or_insert(steps.len());
                    field.decide(cell, step.mines.contains(&cell));
                }
                steps.push(step);
            }
        }
    }

    /// The clues of `last` and of every step that it may rest on, in order.
    fn trace(&self, last: &ProofStep, steps: &[ProofStep], reasons: &BTreeMap<Cell, usize>) -> Vec<Vec<Cell>> {
        let (mut needed, mut waiting) = (BTreeSet::new(), vec![(last, steps.len())]);
        while let Some((step, number)) = waiting.pop() {
            for cell in step.clues.iter().flat_map(|&clue| self.position.rules.topology.around(clue)) {
                if let Some(&reason) = reasons.get(&cell).filter(|&&reason| reason < number && needed.insert(reason)) {
                    waiting.push((&steps[reason], reason));
                }
            }
        }
        needed.into_iter().map(|number| &steps[number]).chain([last]).map(|step| step.clues.clone()).collect()
    }

    /// Drops steps and clues for as long as the goal is still reached.
    fn shorten(&mut self, mut plan: Vec<Vec<Cell>>) -> Option<Vec<ProofStep>> {
        loop {
            let steps = self.follow(&plan)?;
            plan = steps.iter().map(|step| step.clues.clone()).collect();
            let places =
                plan.iter().enumerate().flat_map(|(step, clues)| (0..=clues.len()).map(move |clue| (step, clue)));
            let mut shorter = places.map(|(step, clue)| {
                let mut shorter = plan.clone();
                if clue == 0 {
                    shorter[step].clear()
                } else {
                    _ = shorter[step].remove(clue - 1)
                }
                shorter
            });
            match shorter.find(|shorter| self.follow(shorter).is_some()) {
                Some(shorter) => plan = shorter,
                None => return Some(steps),
            }
        }
    }

    /// The steps that these sets of clues give in turn, up to the first that reaches a goal.
    fn follow(&mut self, plan: &[Vec<Cell>]) -> Option<Vec<ProofStep>> {
        let (checkpoint, mut steps) = (self.bare.checkpoint(), Vec::new());
        self.budget.spend(plan.len())?;
        for clues in plan {
            let conclusions = self.follows(clues, false);
            self.bare.accept(conclusions.clone());
            if !conclusions.is_empty() {
                steps.push(ProofStep::new(clues.clone(), false, conclusions));
            }
            if steps.last().is_some_and(|step| self.reaches_goal(step)) {
                break;
            }
        }
        self.bare.return_to(checkpoint);
        steps.last().is_some_and(|step| self.reaches_goal(step)).then_some(steps)
    }

    /// All that follows from these clues alone, and what `bare` has been told.
    fn follows(&mut self, clues: &[Cell], with_total: bool) -> Conclusions {
        let Self { position, bare, budget, .. } = self;
        bare.supposing(|field| {
            let checkpoint = field.checkpoint();
            clues.iter().for_each(|&clue| field.add_clue(clue, position.count(clue).unwrap_or_default()));
            budget.spend(50 * clues.len() + if with_total { field.entries.len() } else { 0 })?;
            field.settle().ok()?;
            if with_total {
                let conclusions = Counts::of(field, budget).ok()?.odds(field).certain(field);
                field.accept(conclusions);
            } else {
                for component in Component::all(field, clues.to_vec()) {
                    field.accept(
                        component.sweep(budget).ok()?.map(|sweep| sweep.certain(&component)).unwrap_or_default(),
                    );
                }
            }
            Some(field.since(checkpoint).collect())
        })
        .unwrap_or_default()
    }

    fn in_one_step(&mut self) -> Option<ProofStep> {
        let position = self.position;
        let counts_covered = |&clue: &Cell| position.rules.topology.around(clue).any(|cell| position.is_covered(cell));
        let all: Vec<_> = position.clues().map(|(clue, _)| clue).filter(counts_covered).collect();
        for with_total in [false, true] {
            let proven = self.follows(&all, with_total);
            let goals: Vec<_> =
                proven.into_iter().map(|(cell, _)| cell).filter(|cell| self.goals.contains(cell)).collect();
            let tries = if with_total { 1 } else { 3 };
            let spread = goals.iter().step_by(goals.len().div_ceil(tries).max(1));
            let clues = spread.map(|&goal| self.fewest_clues(goal, &all, with_total)).min_by_key(Vec::len);
            if let Some(clues) = clues {
                // The mines that simpler steps would have shown are no news.
                let mut conclusions = self.follows(&clues, with_total);
                conclusions.retain(|(cell, mine)| self.goals.contains(cell) || !mine);
                return Some(ProofStep::new(clues, with_total, conclusions)).filter(|step| self.reaches_goal(step));
            }
        }
        None
    }

    /// A set of clues that proves `goal` and has none to spare, with the nearest preferred.
    fn fewest_clues(&mut self, goal: Cell, all: &[Cell], with_total: bool) -> Vec<Cell> {
        let mut clues = self.nearest_first(goal, all);
        let mut proves = |clues: &[Cell]| self.follows(clues, with_total).iter().any(|&(cell, _)| cell == goal);
        let enough = std::iter::successors(Some(4), |count| Some(count * 2))
            .find(|&count| count >= clues.len() || proves(&clues[..count]));
        clues.truncate(enough.unwrap_or(usize::MAX));
        // Runs of clues go first, and then ever shorter ones.
        let allowance = Allowance::of(SHORTENING);
        let mut run = clues.len().div_ceil(4).max(1).next_power_of_two();
        while run > 0 {
            for start in (0..clues.len()).step_by(run).rev() {
                if allowance.is_used_up() {
                    break;
                }
                work::charge(clues.len() / 16);
                let mut fewer = clues.clone();
                fewer.drain(start..clues.len().min(start + run));
                if proves(&fewer) {
                    clues = fewer;
                }
            }
            run /= 2;
        }
        clues.sort_unstable();
        clues
    }

    /// Sorts clues by how many covered cells lie between each and `goal`.
    fn nearest_first(&self, goal: Cell, all: &[Cell]) -> Vec<Cell> {
        let (topology, mut unseen) = (&self.position.rules.topology, BTreeSet::from_iter(all.iter().copied()));
        let mut order: Vec<_> = topology.counted_by(goal).filter(|clue| unseen.remove(clue)).collect();
        let mut next = 0;
        while let Some(&clue) = order.get(next) {
            let covered = topology.around(clue).filter(|&cell| self.bare.known(cell) == Known::Nothing);
            order.extend(covered.flat_map(|cell| topology.counted_by(cell)).filter(|clue| unseen.remove(clue)));
            next += 1;
        }
        order.extend(unseen);
        order
    }
}

/// Every step with one number, or where there is none and two are allowed, every step with two.
pub(super) fn steps_available(field: &Knowledge, hardest: Reasoning, budget: &mut Budget) -> Option<Vec<ProofStep>> {
    let single = |clue| {
        let mine = field.single(clue)?;
        Some(ProofStep::new(vec![clue], false, field.undecided_around(clue).map(|cell| (cell, mine)).collect()))
    };
    let mut steps: Vec<_> = field.open_clues().filter_map(single).collect();
    if steps.is_empty() && hardest >= Reasoning::Pairs {
        let mut partners = Vec::new();
        for clue in field.open_clues() {
            field.partners(clue, &mut partners, budget)?;
            for &partner in partners.iter().filter(|(other, _)| *other > clue) {
                let conclusions = field.pair(clue, partner).unwrap_or_default();
                if !conclusions.is_empty() {
                    steps.push(ProofStep::new(vec![clue, partner.0], false, conclusions));
                }
            }
        }
    }
    Some(steps)
}
