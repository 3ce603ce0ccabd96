//! Decides the chords one by one, and keeps each way of deciding them that no other dominates.

use super::{
    dominance::{Costs, Prospect, SampleFutures, never_costs_more},
    steps::{Bits, Step, Unfinished},
};
use crate::logic::{
    rules::Cell,
    work::{self, Allowance},
};

/// The most lines that are kept, and once the allowance is used up. Dropping any more makes the result inexact.
const MOST_LINES: usize = 20_000;
const MOST_LINES_IN_HASTE: usize = 100;
/// Fewer lines than this are quicker to compare outright.
const FEWEST_LINES_TO_SAMPLE: usize = 24;

/// One way to decide the chords so far.
#[derive(Clone, Copy, Default)]
struct Line {
    /// Its clicks, less those of the board without chords.
    cost: i32,
    savings: Bits,
    /// Where its chains begin and end among those of all the lines.
    chains: (u32, u32),
    /// The lesser comes first, so that no line dominates an earlier one.
    rank: i32,
    /// Its last chord before this step, as an index into the trail.
    last: Option<u32>,
    chords_here: bool,
}

#[derive(Default)]
struct Lines {
    all: Vec<Line>,
    chains: Vec<Bits>,
}

impl Lines {
    fn prospect(&self, line: &Line) -> Prospect<'_> {
        let chains = &self.chains[line.chains.0 as usize..line.chains.1 as usize];
        Prospect { cost: line.cost, savings: line.savings, chains }
    }

    fn push(&mut self, line: Line, chains: &[Bits], open: &Unfinished) {
        let (first, savings) = (self.chains.len(), line.savings & open.savings);
        self.chains.extend(chains.iter().map(|chain| chain & open.links).filter(|&chain| chain != 0));
        let own = &self.chains[first..];
        let worth = savings.count_ones() + own.iter().fold(0, |all, chain| all | chain).count_ones();
        let rank = (line.cost << 16) - (worth << 8) as i32 - own.len() as i32;
        self.all.push(Line { savings, chains: (first as u32, self.chains.len() as u32), rank, ..line });
    }

    /// Becomes each line of `before`, without the step's chord and with it.
    fn follow(&mut self, before: &Self, step: &Step) {
        self.all.clear();
        self.chains.clear();
        let mut chains = Vec::new();
        let split = |&chain: &Bits| {
            step.split_links.iter().fold(chain, |all, &(rest, link)| if chain & rest != 0 { all | link } else { all })
        };
        for line in &before.all {
            chains.clear();
            chains.extend(before.prospect(line).chains.iter().map(split).chain(step.new_openings.iter().copied()));
            let savings = line.savings | step.new_lone_numbers;
            self.push(Line { savings, chords_here: false, ..*line }, &chains, &step.after);

            let (count, met) = (chains.len(), chains.extract_if(.., |chain| *chain & step.own_link != 0));
            let joined = met.fold(step.neighbour_links, |all, chain| all | chain);
            // The chord, the click that begins its chain, and its flags.
            let paid = 2 + (step.mines & !savings).count_ones() as i32;
            let saved = (count - chains.len()) as i32 + (step.lone_numbers & savings).count_ones() as i32;
            let savings = (savings | step.mines) & !step.lone_numbers;
            chains.push(joined);
            self.push(
                Line { cost: line.cost + paid - saved, savings, chords_here: true, ..*line },
                &chains,
                &step.after,
            );
        }
    }

    /// `costs` are those of the `rivals`. The latest of them are the likeliest.
    fn is_dominated(&self, line: Prospect, own: &Costs, rivals: &[Line], costs: &[Costs], open: &Unfinished) -> bool {
        let mut rest = costs;
        while let [earlier @ .., theirs] = rest {
            rest = earlier;
            if never_costs_more(theirs, own) {
                work::charge(20);
                if self.prospect(&rivals[rest.len()]).dominates(line, open) {
                    return true;
                }
            }
        }
        false
    }

    /// Drops the lines that others dominate, and the costliest where too many are left. It says whether it kept those.
    fn prune(&mut self, open: &Unfinished, allowance: Allowance) -> bool {
        self.all.sort_unstable_by_key(|line| line.rank);
        let futures =
            if self.all.len() < FEWEST_LINES_TO_SAMPLE { SampleFutures::NONE } else { SampleFutures::of(open) };
        let (mut kept, mut costs, mut is_whole) = (Vec::new(), Vec::<Costs>::new(), true);
        for line in &self.all {
            work::charge(60 + kept.len());
            let prospect = self.prospect(line);
            let own = futures.costs_of(prospect, self.all[0].cost);
            if self.is_dominated(prospect, &own, &kept, &costs, open) {
                continue;
            } else if kept.len() >= if allowance.is_used_up() { MOST_LINES_IN_HASTE } else { MOST_LINES } {
                is_whole = false;
                break;
            }
            kept.push(*line);
            costs.push(own);
        }
        self.all = kept;
        is_whole
    }
}

/// The chords of the best line, the last first, and whether it is surely the best.
pub fn best_chords(steps: &[Step], allowance: Allowance) -> (Vec<Cell>, bool) {
    let (mut lines, mut next) = (Lines { all: vec![Line::default()], chains: Vec::new() }, Lines::default());
    let (mut trail, mut is_exact) = (Vec::new(), true);
    for step in steps {
        next.follow(&lines, step);
        is_exact &= next.prune(&step.after, allowance);
        for line in next.all.iter_mut().filter(|line| line.chords_here) {
            trail.push((step.cell, line.last.replace(trail.len() as u32)));
        }
        std::mem::swap(&mut lines, &mut next);
    }
    let at = |index: Option<u32>| index.map(|index| trail[index as usize]);
    let chords = std::iter::successors(at(lines.all[0].last), |&(_, before)| at(before));
    (chords.map(|(cell, _)| cell).collect(), is_exact)
}
