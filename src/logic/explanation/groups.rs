//! Passes groups along: a number gives a group, and groups against another number give a new one, or decide cells.

use std::{
    collections::{BTreeMap, HashSet},
    rc::Rc,
};

use super::{
    Bound,
    notes::Notes,
    step::{Group, Inference, Outcome, Step},
};
use crate::logic::{
    rules::Cell,
    work::{self, Allowance},
};

/// A chain that is harder than this, about eight pages, is no better than a supposition.
const MOST_EFFORT: u32 = 24;

#[derive(Default)]
pub struct GroupSearch {
    /// The steps that decide cells, or end in a contradiction.
    pub findings: Vec<Rc<Step>>,
    /// The groups that have been tried against the numbers, the easiest first.
    pub groups: Vec<Rc<Step>>,
    /// The groups that have yet to be, by their effort.
    waiting: BTreeMap<u32, Vec<Rc<Step>>>,
    seen: HashSet<(Vec<Cell>, Bound)>,
}

impl GroupSearch {
    /// Tries each number against each other. With `follows_chains`, goes on until the easiest findings are in. No
    /// single number may have anything left to decide.
    pub fn run(notes: &Notes, follows_chains: bool, allowance: Allowance) -> Self {
        let numbers: Vec<_> = (0..notes.constraints.list.len()).map(|number| notes.group_of(number)).collect();
        let (mut search, mut parts_of) = (Self::default(), vec![Vec::<Rc<Step>>::new(); numbers.len()]);
        for group in numbers.iter().filter(|group| !group.cells.is_empty()) {
            search.add(Step::new(Inference::Whole, Outcome::Group(group.clone()), Vec::new()));
        }
        while let Some((effort, sources)) = search.waiting.pop_first() {
            if search.findings.iter().any(|finding| finding.effort <= effort) {
                break;
            }
            for source in sources.into_iter().take_while(|_| !allowance.is_used_up()) {
                let Some(group) = source.group().filter(|it| search.seen.insert((it.cells.clone(), it.bound))) else {
                    continue;
                };
                for target in notes.constraints.on_any(&group.cells).into_iter().filter(|&it| it != group.owner) {
                    for part in parts(&source, group, &numbers[target]) {
                        search.add_rest(&numbers[target], &[&part]);
                        if follows_chains && parts_of[target].iter().all(|other| !says_the_same(other, &part)) {
                            parts_of[target]
                                .iter()
                                .for_each(|other| search.add_rest(&numbers[target], &[other, &part]));
                            parts_of[target].push(part);
                        }
                    }
                }
                search.groups.push(source);
            }
            if !follows_chains {
                break;
            }
        }
        search
    }

    fn add(&mut self, step: Rc<Step>) {
        match step.outcome {
            _ if step.effort > MOST_EFFORT => {}
            Outcome::Group(_) => self.waiting.entry(step.effort).or_default().push(step),
            _ => self.findings.push(step),
        }
    }

    /// Takes `parts` from a number, and adds what that says of its other cells.
    fn add_rest(&mut self, number: &Group, parts: &[&Rc<Step>]) {
        let groups = || parts.iter().filter_map(|part| part.group());
        let is_taken = |cell: &&Cell| groups().any(|group| group.cells.contains(cell));
        work::charge(10 + 4 * number.cells.len());
        let (need, taken) = (number.bound.count(), number.cells.iter().filter(is_taken).count());
        let have_one_owner = parts.len() > 1 && groups().map(|it| it.owner).min() == groups().map(|it| it.owner).max();
        if have_one_owner || taken < groups().map(|group| group.cells.len()).sum() {
            return;
        }
        let left = need - groups().map(|group| group.bound.count()).sum::<i32>();
        let bound = match (groups().all(|it| it.bound.least().is_some()), groups().all(|it| it.bound.most().is_some()))
        {
            (true, true) => Bound::Exactly(left),
            (true, false) => Bound::AtMost(left),
            (false, true) => Bound::AtLeast(left),
            (false, false) => return,
        };
        let cells: Vec<_> = number.cells.iter().filter(|cell| !is_taken(cell)).copied().collect();
        let says_more = bound.most().is_some_and(|most| most < need.min(cells.len() as i32))
            || bound.least().is_some_and(|least| least > 0.max(need - taken as i32));
        let outcome = match Outcome::certain(&cells, bound) {
            Some(outcome) => outcome,
            None if says_more => Outcome::Group(Group { cells, bound, owner: number.owner }),
            None => return,
        };
        let mut premises: Vec<_> = parts.iter().copied().cloned().collect();
        // The longer chain is told first, so that the other is still fresh when both are needed.
        premises.sort_by_key(|premise| std::cmp::Reverse(premise.effort));
        self.add(Step::new(Inference::Rest(number.owner), outcome, premises));
    }
}

fn says_the_same(a: &Step, b: &Step) -> bool {
    a.group().map(|it| (&it.cells, it.bound)) == b.group().map(|it| (&it.cells, it.bound))
}

/// What `group`, which `source` gave, says of the cells that it shares with `number`.
fn parts(source: &Rc<Step>, group: &Group, number: &Group) -> Vec<Rc<Step>> {
    work::charge(10 + group.cells.len() * number.cells.len() / 2);
    let shared: Vec<_> = group.cells.iter().copied().filter(|cell| number.cells.contains(cell)).collect();
    let outside = (group.cells.len() - shared.len()) as i32;
    if outside == 0 {
        return vec![source.clone()];
    }
    let at_most = group.bound.most().filter(|&most| most < shared.len() as i32).map(Bound::AtMost);
    let at_least = group.bound.least().filter(|&least| least > outside).map(|least| Bound::AtLeast(least - outside));
    let part = |bound| {
        let premises = if source.inference == Inference::Whole { Vec::new() } else { vec![source.clone()] };
        let part = Group { cells: shared.clone(), bound, owner: group.owner };
        Step::new(Inference::Part { toward: number.owner }, Outcome::Group(part), premises)
    };
    [at_most, at_least].into_iter().flatten().map(part).collect()
}
