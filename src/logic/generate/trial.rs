//! Plays a layout by logic alone, and can change the layout where logic gets stuck.

use crate::logic::{
    random::Random,
    rules::{Cell, Reasoning, Rules, Topology},
    solver::{Budget, Knowledge, Known},
    work,
};

pub(super) struct Trial {
    blank: Knowledge,
    field: Knowledge,
    pub mined: Vec<bool>,
    /// How many of the field's decided cells have been opened, or passed over as mines.
    followed: usize,
    safe_left: u32,
    pub hardest: Reasoning,
    pub repairs: u32,
    /// The mines that repairs have taken away, less those that they have added.
    pub surplus: i32,
}

pub(super) enum TrialEnd {
    Cleared,
    Stuck,
}

impl Trial {
    pub fn new(rules: &Rules) -> Self {
        let blank = Knowledge::new(rules.topology.clone(), rules.mines);
        let mined = vec![false; rules.grid().span() as usize];
        Self {
            field: blank.clone(),
            blank,
            mined,
            followed: 0,
            safe_left: 0,
            hardest: Reasoning::Single,
            repairs: 0,
            surplus: 0,
        }
    }

    /// Starts over on `mined`, which holds the right number of mines.
    pub fn begin(&mut self, start: Cell, safe_cells: u32) {
        self.field.reset_to(&self.blank);
        self.field.decide(start, false);
        self.followed = 0;
        self.safe_left = safe_cells;
        self.hardest = Reasoning::Single;
        self.repairs = 0;
        self.surplus = 0;
    }

    /// Opens what is proven and proves what it can. `None` when `fuel` runs out first.
    pub fn play(
        &mut self,
        topology: &Topology,
        limit: Reasoning,
        budget: &mut Budget,
        fuel: &mut u32,
    ) -> Option<TrialEnd> {
        // Between repairs the total is not the board's own.
        let limit = if self.repairs > 0 { limit.min(Reasoning::Chains) } else { limit };
        loop {
            while let Some(&cell) = self.field.decided().get(self.followed) {
                *fuel = fuel.checked_sub(1)?;
                self.followed += 1;
                if self.field.known(cell) == Known::Safe {
                    assert!(!self.mined[cell as usize], "the solver called a mine safe");
                    self.field
                        .add_clue(cell, topology.around(cell).map(|other| u8::from(self.mined[other as usize])).sum());
                    self.safe_left -= 1;
                }
            }
            if self.safe_left == 0 {
                return Some(TrialEnd::Cleared);
            }
            match self.field.deduce(limit, budget) {
                Ok(Some(grade)) => self.hardest = self.hardest.max(grade),
                _ => return Some(TrialEnd::Stuck),
            }
        }
    }

    /// Makes the undecided cells of one number all safe or all mines, whichever keeps the total nearer
    /// to what it should be. Its choices depend on the position alone, and not on how that was reached.
    pub fn repair(&mut self, topology: &Topology, random: &mut Random) {
        self.repairs += 1;
        let span = topology.grid().span();
        let from = random.below(span);
        let cells = || (from..span).chain(0..from).inspect(|cell| work::charge(usize::from(cell % 4 == 0)));
        if let Some((clue, (need, room))) = cells().find_map(|cell| Some((cell, self.field.open_clue(cell)?))) {
            let (emptied, filled) = (self.surplus + i32::from(need), self.surplus + i32::from(need) - i32::from(room));
            for cell in self.field.undecided_around(clue).collect::<Vec<_>>() {
                self.set(topology, cell, filled.abs() < emptied.abs());
            }
            return;
        }
        // What is left is walled in by mines: breach the wall, or fill the pocket.
        let undecided = || cells().filter(|&cell| self.field.known(cell) == Known::Nothing);
        let mut walls = undecided()
            .flat_map(|cell| topology.counted_by(cell))
            .filter(|&cell| self.field.known(cell) == Known::Mine);
        let wall = if self.surplus <= 0 { walls.next() } else { None };
        let pocket = undecided().find(|&cell| !self.mined[cell as usize]);
        drop(walls);
        if let Some(wall) = wall {
            self.field.unmine(wall);
            self.set(topology, wall, false);
        } else if let Some(cell) = pocket {
            self.set(topology, cell, true);
        }
    }

    fn set(&mut self, topology: &Topology, cell: Cell, mine: bool) {
        if std::mem::replace(&mut self.mined[cell as usize], mine) != mine {
            let change = if mine { 1 } else { -1 };
            self.surplus -= change;
            self.safe_left = self.safe_left.wrapping_add_signed(-change);
            topology.counted_by(cell).for_each(|counter| self.field.correct_clue(counter, change as i16));
        }
    }
}
