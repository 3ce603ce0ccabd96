//! Deals a field for a walker: the seed's first deal that keeps the preset's promises.

use super::{candidates, candidates_beside_route, dealer::MOST_STEPS};
use crate::logic::{
    message::{Phrase, say},
    random::Random,
    rules::{Cell, Guessing, Reasoning, Rules, Walk},
    solver::{Budget, Knowledge, Known},
    work::{self, Allowance},
};

pub(super) struct Crossing {
    walk: Walk,
    deal: u32,
    deals: u32,
    budget: Budget,
}

impl Crossing {
    pub fn new(rules: &Rules, walk: &Walk, budget: Budget) -> Self {
        Self { walk: walk.clone(), deal: 0, deals: (2_000_000 / rules.grid().cell_count()).clamp(4, 10_000), budget }
    }

    pub fn progress(&self) -> f32 {
        self.deal as f32 / self.deals as f32
    }

    /// Tries one deal. On a field too full for a route to come by chance, the last keeps one clear.
    pub fn work(&mut self, rules: &Rules, seed: u64) -> Option<Result<Vec<Cell>, Phrase>> {
        work::charge((rules.grid().span() * (4 + self.walk.steps.most_neighbours())) as usize / 2);
        let is_last = self.deal + 1 >= self.deals;
        let mut free =
            if is_last { candidates_beside_route(rules, &self.walk) } else { candidates(rules, self.walk.from) };
        let mines = Random::new(seed, self.deal.into()).choose(&mut free, rules.mines as usize).to_vec();
        self.deal += 1;
        let mut mined = vec![false; rules.grid().span() as usize];
        mines.iter().for_each(|&mine| mined[mine as usize] = true);
        let suits = match rules.guessing {
            Guessing::Never => {
                self.hardest_step(rules, &mined).is_some_and(|hardest| rules.reasoning.is_none_or(|it| it == hardest))
            }
            _ => !self.walk.sure_route || self.walk.has_route(|cell| mined[cell as usize]),
        };
        if suits { Some(Ok(mines)) } else { is_last.then(|| Err(say!("no-fair-board"))) }
    }

    /// The hardest reasoning that a walk on proven cells alone needs. `None` if such a walk does not reach the goal.
    fn hardest_step(&mut self, rules: &Rules, mined: &[bool]) -> Option<Reasoning> {
        let (walk, mut field) = (&self.walk, Knowledge::new(rules.topology.clone(), rules.mines));
        [walk.from, walk.to].into_iter().for_each(|end| field.decide(end, false));
        let (mut seen, mut border, mut hardest) = (vec![false; mined.len()], vec![walk.from], Reasoning::Single);
        seen[walk.from as usize] = true;
        let allowance = Allowance::of(MOST_STEPS);
        while !allowance.is_used_up() {
            while let Some(at) = border.iter().rposition(|&cell| field.known(cell) == Known::Safe) {
                let cell = border.swap_remove(at);
                if cell == walk.to {
                    return Some(hardest);
                }
                field.add_clue(cell, rules.topology.around(cell).map(|other| u8::from(mined[other as usize])).sum());
                border
                    .extend(walk.steps.around(cell).filter(|&next| !std::mem::replace(&mut seen[next as usize], true)));
            }
            work::charge(border.len());
            border.retain(|&cell| field.known(cell) != Known::Mine);
            hardest =
                hardest.max(field.deduce(rules.reasoning.unwrap_or(Reasoning::Counting), &mut self.budget).ok()??);
        }
        None
    }
}
