//! Turns a proof's steps into pages, and keeps track of what the board shows on each.

use std::rc::Rc;

use super::{
    Letter, Mark, Page, Shading,
    conditions::Citation,
    constraints::{Constraints, Number},
    notes::Notes,
    step::{Group, Inference, Outcome, Step},
    wording::{self, Named},
};
use crate::logic::{
    message::{Phrase, say},
    rules::Cell,
    variant::{Source, Test},
};

pub fn pages(constraints: &Constraints, steps: &[Rc<Step>]) -> Vec<Page> {
    let uses_counter = steps.iter().any(|step| step.uses_counter());
    let numbers: Vec<_> = steps.iter().flat_map(|step| step.numbers()).collect();
    let cited: Vec<_> = steps.iter().flat_map(|step| step.citations()).flat_map(|citation| &citation.sources).collect();
    let is_cited = |flag: Cell| {
        let mut on_flag =
            constraints.variant.iter().flat_map(|it| it.conditions_on(flag).iter().map(|&index| it.condition(index)));
        on_flag.any(|condition| cited.contains(&&condition.source))
    };
    let matters = |&flag: &Cell| {
        uses_counter || is_cited(flag) || constraints.on(flag).iter().any(|number| numbers.contains(number))
    };
    let mut pager = Pager {
        shown: Notes::new(constraints),
        marks: Vec::new(),
        groups: Vec::new(),
        lettered: Vec::new(),
        doubted_flags: constraints.doubted_flags.iter().copied().filter(matters).collect(),
        suppositions: 0,
        pages: Vec::new(),
    };
    if !pager.doubted_flags.is_empty() {
        let (flags, text) =
            (pager.doubted_flags.clone(), say!("step-doubted-flags", count = pager.doubted_flags.len()));
        pager.add_page(text, &[], 0).focus = flags;
    }
    steps.iter().for_each(|step| pager.tell(step));
    pager.pages
}

struct Pager<'a> {
    /// What the pages so far have decided. It can be less than the search knew.
    shown: Notes<'a>,
    marks: Vec<Mark>,
    /// The groups that a later page needs, the latest last.
    groups: Vec<Group>,
    lettered: Vec<Cell>,
    doubted_flags: Vec<Cell>,
    /// How many are in force.
    suppositions: usize,
    pages: Vec<Page>,
}

impl Pager<'_> {
    fn tell(&mut self, step: &Step) {
        match (&step.inference, &step.outcome) {
            (&Inference::Single(number), _) => self.tell_single(number),
            (Inference::Whole, Outcome::Group(group)) => self.tell_wholes(&[group]),
            (&Inference::Part { toward }, Outcome::Group(part)) => self.tell_part(step, part, toward),
            (&Inference::Rest(number), _) => self.tell_rest(step, number),
            (&Inference::Count(counts_safe_cells), _) => self.tell_count(step, counts_safe_cells),
            (&Inference::Suppose { cell, is_mine }, _) => self.tell_supposition(step, cell, is_mine),
            (Inference::Cited(citation), outcome) => self.tell_cited(citation, outcome),
            (Inference::Whole | Inference::Part { .. }, _) => {}
        }
    }

    /// Numbers that are taken whole go two to a page.
    fn tell_premises(&mut self, step: &Step) {
        let (wholes, others): (Vec<_>, Vec<_>) = step.premises.iter().partition(|it| it.inference == Inference::Whole);
        others.into_iter().for_each(|premise| self.tell(premise));
        let wholes: Vec<_> = wholes.into_iter().filter_map(|premise| premise.group()).collect();
        wholes.chunks(2).for_each(|groups| self.tell_wholes(groups));
    }

    fn tell_single(&mut self, number: Number) {
        let Some(step) = self.shown.single(number) else { return };
        let text = wording::single(&self.name(number), &step.outcome);
        self.conclude(self.then(text), &[number], 0, &step.outcome);
    }

    fn tell_cited(&mut self, citation: &Citation, outcome: &Outcome) {
        let Constraints { rules, faces, .. } = self.shown.constraints;
        let (mut clues, mut laws, mut totals) = (Vec::new(), Vec::new(), Vec::new());
        for &source in &citation.sources {
            match source {
                Source::Clue(cell) => clues.push(cell),
                Source::Law(index) => laws.push(index),
                Source::Total(index) => totals.push(index),
                Source::Counter => {}
            }
        }
        let letters: Vec<_> =
            clues.iter().filter(|_| citation.sources.len() <= 2).map(|&it| (it, self.letter_of(it))).collect();
        let name =
            |cell: Cell| letters.iter().find(|it| it.0 == cell).map(|it| (it.1, rules.meaning(faces[cell as usize])));
        let text = match (&citation.sources[..], &self.shown.variant) {
            (&[source @ Source::Total(index)], Some(partial)) => {
                let is_zero = partial.conditions().any(|it| it.source == source && matches!(it.test, Test::Count(0)));
                Some(wording::total(rules.total_name(index), is_zero, outcome))
            }
            (&[Source::Clue(cell)], Some(partial)) => {
                let (turned, is_mine) = if let Outcome::Decided { cells, is_mine } = outcome {
                    (&cells[..], *is_mine)
                } else {
                    (&[][..], false)
                };
                let is_new = turned.iter().all(|&it| partial.known[it as usize].is_none());
                let mismatch = is_new
                    .then(|| rules.mismatch((cell, faces[cell as usize]), &partial.known, turned, is_mine))
                    .flatten();
                mismatch.map(|mismatch| wording::label(letters[0].1, mismatch, outcome))
            }
            _ => None,
        };
        let sources = || wording::sources(rules, &citation.sources, name);
        let text = text.unwrap_or_else(|| wording::cited(sources(), citation.breach.clone(), outcome));
        let text = if self.suppositions > 0 { self.then(text) } else { text.capitalised() };
        let page = self.conclude(text, &[], 0, outcome);
        page.letters.extend(letters);
        page.focus.extend(citation.because.iter().filter(|_| citation.breach.is_some()));
        page.uses_counter = citation.sources.contains(&Source::Counter);
        page.clues = clues;
        page.laws = laws;
        page.totals = totals;
    }

    fn tell_wholes(&mut self, groups: &[&Group]) {
        let numbers: Vec<_> = groups.iter().map(|group| group.owner).collect();
        let named: Vec<_> = numbers.iter().map(|&number| self.name(number)).collect();
        self.groups.extend(groups.iter().copied().cloned());
        self.add_page(self.then(wording::wholes(&named)), &numbers, groups.len());
    }

    fn tell_part(&mut self, step: &Step, part: &Group, toward: Number) {
        self.tell_premises(step);
        let (owner, other) = (self.name(part.owner), self.name(toward));
        let whole = step.premises.first().and_then(|premise| premise.group());
        let (text, clue) = (wording::part(&owner, whole, part, &other), self.clue(toward));
        self.groups.push(part.clone());
        // The number that the part leads to is not reasoned from yet.
        let page =
            self.add_page(self.then(text), if whole.is_some() { &[] } else { std::slice::from_ref(&part.owner) }, 1);
        page.focus.push(clue);
        page.letters.push((clue, other.letter));
        if whole.is_some() {
            self.groups.swap_remove(self.groups.len() - 2);
        }
    }

    fn tell_rest(&mut self, step: &Step, number: Number) {
        let premises: Vec<_> = step.premises.iter().filter_map(|premise| premise.group()).collect();
        let mut numbers = vec![number];
        let given = if step.reads_two_numbers() {
            numbers.insert(0, premises[0].owner);
            self.groups.push(premises[0].clone());
            wording::shared(&self.name(premises[0].owner), premises[0], &self.name(number))
        } else {
            self.tell_premises(step);
            let owners: Vec<_> = premises.iter().map(|group| self.letter(group.owner)).collect();
            wording::given(&owners, &premises, self.letter(number))
        };
        let text = wording::rest(given, &premises, &self.name(number), &step.outcome);
        self.conclude(self.then(text), &numbers, premises.len(), &step.outcome);
    }

    fn tell_count(&mut self, step: &Step, counts_safe_cells: bool) {
        let left = self.shown.left(true);
        if left >= 0 {
            let (marked, flags) = (self.marks.iter().filter(|mark| mark.is_mine).count(), self.doubted_flags.clone());
            let page = self.add_page(wording::counter(left, false, false), &[], 0);
            (page.uses_counter, page.mines_left) = (true, Some(left));
            page.read_counter(left + marked as i32 - flags.len() as i32, |cell| flags.contains(&cell));
        }
        self.tell_premises(step);
        let groups: Vec<_> = step.premises.iter().filter_map(|premise| premise.group()).collect();
        let others = self.shown.undecided().count() - groups.iter().map(|group| group.cells.len()).sum::<usize>();
        let text = wording::count(&groups, (left, others), counts_safe_cells, &step.outcome);
        self.conclude(text, &[], groups.len(), &step.outcome).uses_counter = true;
    }

    fn tell_supposition(&mut self, step: &Step, cell: Cell, is_mine: bool) {
        let (notes, marks, is_within_another) = (self.shown.len(), self.marks.len(), self.suppositions > 0);
        self.suppositions += 1;
        let supposed = Outcome::Decided { cells: vec![cell], is_mine };
        self.conclude(wording::supposition(is_mine, is_within_another), &[], 0, &supposed).focus.push(cell);
        step.premises.iter().for_each(|premise| self.tell(premise));
        self.suppositions -= 1;
        self.shown.forget_from(notes);
        self.marks.truncate(marks);
        self.conclude(wording::refuted(is_mine, is_within_another), &[], 0, &step.outcome);
    }

    /// Adds a page that uses up the last `premises` groups, and shows what comes of it.
    fn conclude(&mut self, text: Phrase, numbers: &[Number], premises: usize, outcome: &Outcome) -> &mut Page {
        let (first_premise, is_pencilled) = (self.groups.len() - premises, self.suppositions > 0);
        let new_group = if let Outcome::Group(group) = outcome { Some(group.clone()) } else { None };
        let lit = premises + usize::from(new_group.is_some());
        self.groups.extend(new_group);
        let mut page = self.page(text, numbers, lit);
        self.groups.drain(first_premise..first_premise + premises);
        page.is_contradiction = *outcome == Outcome::Contradiction;
        if let &Outcome::Decided { ref cells, is_mine } = outcome {
            let marks = |is_new| cells.iter().map(move |&cell| Mark { cell, is_mine, is_pencilled, is_new });
            match (is_pencilled, is_mine) {
                (true, _) => page.marks.extend(marks(true)),
                (false, true) => page.mines.clone_from(cells),
                (false, false) => page.safe.clone_from(cells),
            }
            self.marks.extend(marks(false));
            self.shown.decide(cells, is_mine, None);
        }
        self.pages.push_mut(page)
    }

    fn add_page(&mut self, text: Phrase, numbers: &[Number], lit: usize) -> &mut Page {
        let page = self.page(text, numbers, lit);
        self.pages.push_mut(page)
    }

    /// The board as it stands. The sentence is about the last `lit` groups.
    fn page(&mut self, text: Phrase, numbers: &[Number], lit: usize) -> Page {
        let mut page = Page::new(text, []);
        page.clues = numbers.iter().map(|&number| self.clue(number)).collect();
        let groups = self.groups.clone();
        for &number in numbers.iter().chain(groups.iter().map(|group| &group.owner)) {
            if page.letter(self.clue(number)).is_none() {
                page.letters.push((self.clue(number), self.letter(number)));
            }
        }
        let first_lit = groups.len() - lit;
        for (index, Group { cells, bound, owner }) in groups.into_iter().enumerate() {
            page.groups.push(Shading { cells, bound, letter: self.letter(owner), is_faint: index < first_lit });
        }
        let is_proven = |flag: Cell| self.marks.iter().any(|it| it.cell == flag && it.is_mine && !it.is_pencilled);
        page.doubted_flags = self.doubted_flags.iter().copied().filter(|&flag| !is_proven(flag)).collect();
        Page { marks: self.marks.clone(), ..page }
    }

    fn then(&self, sentence: Phrase) -> Phrase {
        if self.suppositions > 0 { say!("step-then", sentence = sentence) } else { sentence }
    }

    fn clue(&self, number: Number) -> Cell {
        self.shown.constraints.list[number].clue
    }

    /// A number keeps the letter that it gets when it is first named.
    fn letter(&mut self, number: Number) -> Letter {
        self.letter_of(self.clue(number))
    }

    fn letter_of(&mut self, clue: Cell) -> Letter {
        if !self.lettered.contains(&clue) {
            self.lettered.push(clue);
        }
        Letter::nth(self.lettered.iter().take_while(|&&it| it != clue).count())
    }

    fn name(&mut self, number: Number) -> Named {
        let (group, constraint) = (self.shown.group_of(number), &self.shown.constraints.list[number]);
        let need = group.bound.count();
        let has_mines = constraint.has_known_mines || need < constraint.mines;
        Named { letter: self.letter(number), need, room: group.cells.len(), has_mines }
    }
}
