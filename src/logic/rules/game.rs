//! A turn, in three parts: `begin` an action, `spread` its flood, `settle` the outcome.

use std::mem;

use serde::{Deserialize, Serialize};

use super::{
    Action, Cell, CellState, Cells, CellsMut, Clues, Deal, Effect, Face, FirstClick, FlatCells, Forfeit, Mark, OnMine,
    Rules, Ways,
};
use crate::logic::variant::Writing;

/// A flood keeps track of the cells that it has seen once a wave has this many, so that a small one costs little.
const WIDE_WAVE: usize = 32;

/// How far a game has got.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Deserialize, Serialize)]
#[non_exhaustive]
pub enum Status {
    /// The player has not opened a cell yet.
    Ready,
    /// The game is under way.
    Playing,
    /// A mine was opened, and a second chance is on offer.
    Asking,
    /// Every safe cell is open, or the walker has reached the goal.
    Won,
    /// The game has ended without a win.
    Lost,
}

impl Status {
    /// Whether cells can be opened and flagged.
    pub fn takes_moves(self) -> bool {
        matches!(self, Self::Ready | Self::Playing)
    }

    /// Whether the game is won or lost.
    pub fn is_over(self) -> bool {
        matches!(self, Self::Won | Self::Lost)
    }
}

#[derive(Clone, Copy)]
pub struct Surroundings {
    pub count: u8,
    /// The flags around it, and the mines that have gone off there.
    pub flags: u8,
    /// The covered cells around it that have no flag.
    pub unflagged: u8,
}

/// A game's rules and running counts. Its cells are in a [`Cells`] store.
#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
pub struct GameState {
    #[serde(with = "crate::logic::preset::rules_as_fields")]
    rules: Rules,
    status: Status,
    safe_left: u32,
    flags: u32,
    /// The mines that lie open.
    exploded: Vec<Cell>,
    walker: Option<Cell>,
    forfeit: Option<Forfeit>,
    effect: Effect,
    /// A bit for each cell that this turn's flood has looked at, so that it asks the store only once.
    flooded: Vec<u64>,
    writing: Writing,
}

impl GameState {
    pub fn new(rules: Rules) -> Self {
        let safe_left = rules.safe_cells();
        Self {
            rules,
            status: Status::Ready,
            safe_left,
            flags: 0,
            exploded: Vec::new(),
            walker: None,
            forfeit: None,
            effect: Effect::Nothing,
            flooded: Vec::new(),
            writing: Writing::default(),
        }
    }

    /// A game on flat cells, with these mines laid.
    pub fn flat(rules: &Rules, mines: &[Cell]) -> (Self, FlatCells) {
        Self::dealt(rules, &mines.to_vec().into())
    }

    /// A game on flat cells, as this deal begins it.
    pub fn dealt(rules: &Rules, deal: &Deal) -> (Self, FlatCells) {
        let (mut game, mut cells) = (Self::new(rules.clone()), FlatCells::new(rules.grid().span()));
        game.lay(&mut cells, deal);
        (game, cells)
    }

    /// A game that shows these faces and totals. It has no hidden mines, so no move may be made in it.
    pub fn showing(rules: &Rules, faces: &[Face], totals: &[u32]) -> (Self, FlatCells) {
        let (mut game, mut cells) = (Self::new(rules.clone()), FlatCells::new(rules.grid().span()));
        for cell in rules.grid().cells() {
            match faces[cell as usize] {
                Face::Flag => game.mark(&mut cells, cell, Mark::None),
                Face::Open(count) => game.open(&mut cells, cell, CellState { count, ..CellState::FRESH }),
                Face::Label(_) | Face::Blank => game.open(&mut cells, cell, CellState::FRESH),
                Face::Exploded => game.open(&mut cells, cell, CellState { mine: true, ..CellState::FRESH }),
                _ => {}
            }
        }
        (Self { status: Status::Playing, writing: Writing::showing(faces, totals), ..game }, cells)
    }

    /// Lays the mines, opens the cells that are given, and puts any walker on their first cell.
    pub fn lay(&mut self, cells: &mut impl CellsMut, deal: &Deal) {
        self.toggle_mines(cells, &deal.mines);
        self.writing = Writing::new(&self.rules, |cell| cells.get(cell).mine, &deal.silent);
        if let Some(given) = &deal.given {
            self.open_given(cells, given);
        }
        self.walker = self.rules.walk.as_ref().map(|walk| walk.from);
        if let Some(from) = self.walker {
            self.open_even_if_flagged(cells, from);
        }
    }

    /// A flag can be older than the deal.
    fn open_even_if_flagged(&mut self, cells: &mut impl CellsMut, cell: Cell) {
        self.flags -= u32::from(cells.get(cell).mark == Mark::Flag);
        self.open(cells, cell, cells.get(cell));
    }

    /// Given cells flood, unless that would leave the player nothing to do.
    fn open_given(&mut self, cells: &mut impl CellsMut, given: &[Cell]) {
        given.iter().for_each(|&cell| self.open_even_if_flagged(cells, cell));
        let (mut wave, mut flooded) = (given.to_vec(), Vec::new());
        while !wave.is_empty() {
            wave = self.spread(cells, &wave);
            flooded.extend(&wave);
        }
        if self.safe_left == 0 {
            self.safe_left = flooded.len() as u32;
            flooded.into_iter().for_each(|cell| cells.edit(cell, |state| state.covered = true));
        }
        self.flooded.clear();
        self.effect = Effect::Nothing;
        if self.safe_left == 0 {
            self.win(cells);
        }
    }

    /// The counts of the totals. There are none before the deal.
    pub fn totals(&self) -> &[u32] {
        &self.writing.totals
    }

    /// What a safe cell with so many mines around it shows once it is open.
    #[inline]
    pub fn face_when_open(&self, cell: Cell, count: u8) -> Face {
        if self.rules.shows_numbers() { self.writing.face(cell, count) } else { Face::Blank }
    }

    /// What the player takes a cell for, by what is open and by their flags.
    pub fn supposed(state: CellState) -> Option<bool> {
        if state.covered { (state.mark == Mark::Flag).then_some(true) } else { Some(state.mine) }
    }

    /// As [`supposed`](Self::supposed), with the player's pencil marks too.
    pub fn supposed_in_pencil(state: CellState) -> Option<bool> {
        match state.mark {
            Mark::PencilMine | Mark::PencilSafe if state.covered => Some(state.mark == Mark::PencilMine),
            _ => Self::supposed(state),
        }
    }

    pub fn walker(&self) -> Option<Cell> {
        self.walker
    }

    pub fn forfeit(&self) -> Option<Forfeit> {
        self.forfeit
    }

    /// What the player sees of a cell.
    pub fn face(&self, cells: &impl Cells, cell: Cell) -> Face {
        match (cells.get(cell).face(self.status), self.rules.clues) {
            (Face::Open(_), Clues::Underfoot) if self.walker != Some(cell) => Face::Blank,
            (Face::Open(count), _) => self.face_when_open(cell, count),
            (face, _) => face,
        }
    }

    /// Whether the walker may move to `cell` now.
    pub fn can_step(&self, cells: &impl Cells, cell: Cell) -> bool {
        let (Some(walk), Some(walker), state) = (&self.rules.walk, self.walker, cells.get(cell)) else { return false };
        let is_visited = !state.covered && !state.mine && cell != walker;
        let is_near = walk.steps.around(walker).any(|next| next == cell);
        self.status.takes_moves() && if is_visited { is_near || walk.jump_back } else { is_near && can_open(state) }
    }

    /// The ways over visited cells, which end where a step would open a new one.
    pub fn ways(&self, cells: &impl Cells) -> Option<Ways> {
        let (walk, walker) = self.rules.walk.as_ref().zip(self.walker)?;
        let is_visited = |cell| matches!(cells.get(cell), CellState { covered: false, mine: false, .. });
        let jumps = self.rules.grid().cells().filter(|&cell| walk.jump_back && is_visited(cell));
        Some(walk.ways([walker].into_iter().chain(jumps), is_visited))
    }

    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    pub fn status(&self) -> Status {
        self.status
    }

    pub fn safe_left(&self) -> u32 {
        self.safe_left
    }

    pub fn exploded(&self) -> &[Cell] {
        &self.exploded
    }

    /// Whether a dealt board can point to `cell` as a safe place to begin.
    pub fn can_start_at(&self, cells: &impl Cells, cell: Cell) -> bool {
        self.status == Status::Ready && cells.get(cell).covered && !cells.get(cell).mine
    }

    pub fn is_untouched(&self) -> bool {
        self.status == Status::Ready && self.flags == 0
    }

    /// The mine counter: mines less flags. A mine that cost a life stays open, and counts as flagged while play goes
    /// on.
    pub fn mines_left(&self) -> i32 {
        let survived = if self.status == Status::Playing { self.exploded.len() } else { 0 };
        self.rules.mines as i32 - self.flags as i32 - survived as i32
    }

    pub fn lives(&self) -> Option<u32> {
        match self.rules.on_mine {
            OnMine::Lives(lives) => Some(lives.saturating_sub(self.exploded.len() as u32)),
            _ => None,
        }
    }

    /// Turns each of these cells into a mine, or back into a safe cell, and corrects the counts and the covered labels.
    pub fn toggle_mines(&mut self, cells: &mut impl CellsMut, toggled: &[Cell]) {
        for &cell in toggled {
            let change = if cells.get(cell).mine { -1 } else { 1 };
            cells.edit(cell, |state| state.mine = !state.mine);
            for counter in self.rules.topology.counted_by(cell) {
                cells.edit(counter, |state| state.count = state.count.wrapping_add_signed(change));
            }
        }
        self.writing.relabel(&self.rules, |cell| cells.get(cell).mine, |cell| cells.get(cell).covered);
    }

    /// The cells that `action` would open, before any flood.
    pub fn targets(&self, cells: &impl Cells, action: Action) -> Vec<Cell> {
        let can_open = |&cell: &Cell| can_open(cells.get(cell));
        match action {
            _ if !self.status.takes_moves() => Vec::new(),
            _ if self.rules.walk.is_some() => self.step(cells, action).into_iter().filter(can_open).collect(),
            Action::Open(cell) | Action::OpenOrChord(cell) if can_open(&cell) => vec![cell],
            Action::Chord(cell) | Action::OpenOrChord(cell) if self.is_satisfied(cells, cell) => {
                self.rules.topology.around(cell).filter(can_open).collect()
            }
            _ => Vec::new(),
        }
    }

    /// Carries out `action`, and returns the cells that it opened: the flood's first wave.
    pub fn begin(&mut self, cells: &mut impl CellsMut, action: Action) -> Vec<Cell> {
        self.effect = Effect::Nothing;
        match (action, self.status) {
            (Action::Flag(cell), status) if status.takes_moves() => self.mark(cells, cell, Mark::None),
            (Action::CycleMark(cell), status) if status.takes_moves() => self.mark(cells, cell, Mark::Question),
            (Action::PencilMine(cell), status) if status.takes_moves() => self.pencil(cells, cell, Mark::PencilMine),
            (Action::PencilSafe(cell), status) if status.takes_moves() => self.pencil(cells, cell, Mark::PencilSafe),
            (Action::ErasePencil, status) if status.takes_moves() => {
                for cell in self.rules.topology.clone().grid().cells() {
                    if let mark @ (Mark::PencilMine | Mark::PencilSafe) = cells.get(cell).mark {
                        self.pencil(cells, cell, mark);
                    }
                }
            }
            (Action::GoOn, Status::Asking) => {
                for mine in mem::take(&mut self.exploded) {
                    cells.edit(mine, |state| state.covered = true);
                }
                self.status = Status::Playing;
                self.effect = Effect::Answered;
            }
            (Action::Forfeit(reason), status) if status.takes_moves() => {
                self.status = Status::Lost;
                self.forfeit = Some(reason);
                self.effect = Effect::Answered;
            }
            (Action::GiveUp, Status::Asking) => {
                self.status = Status::Lost;
                self.effect = Effect::Answered;
            }
            _ => {}
        }
        // Where cells are given, marking is as much a part of solving as opening is.
        if self.effect == Effect::Marked && self.rules.first_click == FirstClick::Given {
            self.status = Status::Playing;
        }
        let wave = self.targets(cells, action);
        if let Some(cell) = self.step(cells, action).filter(|&cell| !cells.get(cell).mine) {
            self.walker = Some(cell);
            self.status = Status::Playing;
            self.effect = Effect::Opened;
        }
        if let Some(&first) = wave.first() {
            self.status = Status::Playing;
            self.effect = if action.cell() == Some(first) { Effect::Opened } else { Effect::Chorded };
        }
        for &cell in &wave {
            self.open(cells, cell, cells.get(cell));
        }
        wave
    }

    /// Opens the covered neighbours of a wave's zeros, and returns them as the next wave.
    pub fn spread(&mut self, cells: &mut impl CellsMut, wave: &[Cell]) -> Vec<Cell> {
        let topology = self.rules.topology.clone();
        let mut next = Vec::new();
        if wave.len() >= WIDE_WAVE {
            self.flooded.resize(topology.grid().span().div_ceil(64) as usize, 0);
        }
        for &cell in wave {
            if self.walker.is_some() || !self.floods(cell, cells.get(cell)) {
                continue;
            }
            for neighbour in topology.around(cell) {
                if self.is_new_to_flood(neighbour)
                    && let state = cells.get(neighbour)
                    && can_open(state)
                {
                    self.open(cells, neighbour, state);
                    next.push(neighbour);
                }
            }
        }
        if !next.is_empty() && self.effect != Effect::Hit {
            self.effect = Effect::Flooded;
        }
        next
    }

    /// Whether what the cell shows says by itself that none of its neighbours is a mine.
    #[inline]
    pub fn floods(&self, cell: Cell, state: CellState) -> bool {
        let says_so = |face| face == Face::Open(0) || self.rules.clears_neighbours(cell, face, |_| None);
        state.count == 0 && !state.mine && says_so(self.writing.face(cell, 0))
    }

    #[inline]
    fn is_new_to_flood(&mut self, cell: Cell) -> bool {
        let bit = 1 << (cell % 64);
        self.flooded.get_mut(cell as usize / 64).is_none_or(|word| mem::replace(word, *word | bit) & bit == 0)
    }

    /// Decides the game, once the flood has run out.
    pub fn settle(&mut self, cells: &mut impl CellsMut) -> Effect {
        self.flooded.clear();
        if self.effect == Effect::Hit {
            self.status = match self.rules.on_mine {
                OnMine::SecondChance => Status::Asking,
                OnMine::Lives(_) if self.lives() != Some(0) => Status::Playing,
                _ => Status::Lost,
            };
        }
        let is_done = self.rules.walk.as_ref().map_or(self.safe_left == 0, |walk| self.walker == Some(walk.to));
        if self.status == Status::Playing && is_done {
            self.win(cells);
        }
        self.effect
    }

    /// Plays a whole turn at once.
    pub fn play(&mut self, cells: &mut impl CellsMut, action: Action) -> Effect {
        self.play_and_watch(cells, action, |_, _| {})
    }

    /// Plays a whole turn, and tells `watch` of each cell that opens.
    pub fn play_and_watch(
        &mut self,
        cells: &mut impl CellsMut,
        action: Action,
        mut watch: impl FnMut(Cell, CellState),
    ) -> Effect {
        let mut wave = self.begin(cells, action);
        while !wave.is_empty() {
            wave.iter().for_each(|&cell| watch(cell, cells.get(cell)));
            wave = self.spread(cells, &wave);
        }
        self.settle(cells)
    }

    fn step(&self, cells: &impl Cells, action: Action) -> Option<Cell> {
        let (Action::Open(cell) | Action::OpenOrChord(cell)) = action else { return None };
        (self.walker.is_some() && self.can_step(cells, cell)).then_some(cell)
    }

    /// A plain number that shows, with what lies around it.
    pub fn surroundings(&self, cells: &impl Cells, cell: Cell) -> Option<Surroundings> {
        let Face::Open(count) = self.face(cells, cell) else { return None };
        let around = self.rules.topology.around(cell).map(|other| cells.get(other));
        let flags =
            around.clone().filter(|other| other.mark == Mark::Flag || (other.mine && !other.covered)).count() as u8;
        Some(Surroundings { count, flags, unflagged: around.filter(|&other| can_open(other)).count() as u8 })
    }

    fn is_satisfied(&self, cells: &impl Cells, cell: Cell) -> bool {
        match self.face(cells, cell) {
            face @ Face::Label(_) => self.rules.clears_neighbours(cell, face, |other| Self::supposed(cells.get(other))),
            _ => self.surroundings(cells, cell).is_some_and(|it| it.flags == it.count),
        }
    }

    fn open(&mut self, cells: &mut impl CellsMut, cell: Cell, state: CellState) {
        cells.set(cell, CellState { covered: false, mark: Mark::None, ..state });
        if state.mine {
            self.exploded.push(cell);
            self.effect = Effect::Hit;
        } else {
            // A replay from outside may have laid the wrong number of mines.
            self.safe_left = self.safe_left.saturating_sub(1);
        }
    }

    fn mark(&mut self, cells: &mut impl CellsMut, cell: Cell, after_flag: Mark) {
        let state = cells.get(cell);
        if !state.covered {
            return;
        }
        let mark = match state.mark {
            Mark::Flag => after_flag,
            Mark::Question if after_flag == Mark::Question => Mark::None,
            _ => Mark::Flag,
        };
        self.flags = self.flags + u32::from(mark == Mark::Flag) - u32::from(state.mark == Mark::Flag);
        cells.set(cell, CellState { mark, ..state });
        self.effect = Effect::Marked;
    }

    fn pencil(&mut self, cells: &mut impl CellsMut, cell: Cell, mark: Mark) {
        if can_open(cells.get(cell)) {
            cells.edit(cell, |state| state.mark = if state.mark == mark { Mark::None } else { mark });
            self.effect = Effect::Marked;
        }
    }

    fn win(&mut self, cells: &mut impl CellsMut) {
        self.status = Status::Won;
        self.flags = self.rules.mines;
        let is_mine = |&cell: &Cell| cells.get(cell).mine;
        for mine in Vec::from_iter(self.rules.grid().cells().filter(is_mine).take(self.rules.mines as usize)) {
            cells.edit(mine, |state| {
                state.covered = true;
                state.mark = Mark::Flag;
            });
        }
    }
}

fn can_open(state: CellState) -> bool {
    state.covered && state.mark != Mark::Flag
}
