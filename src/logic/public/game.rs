//! A game that a program plays, a whole turn at a time.

use super::{Error, Face, Move, Point, Position, Replay, Rules, Status};
use crate::logic::{
    autoplay, generate,
    message::say,
    preset::size_label,
    random::Random,
    replay::ReplayLabel,
    rules::{Action, Cell, Cells, Effect, FlatCells, Forfeit, GameState, Log, LogEvent},
    solver::{self, fairness},
};

/// A game that is being played, by the same rules as in the window. It has no clock, and so no time limit.
///
/// ```
/// use surefoot::logic::{Face, Game, Move, Point, Rules, Status};
///
/// let mut game = Game::with_mines(&Rules::new(3, 2, 1)?, &[Point::new(1, 0)])?;
/// assert_eq!(game.play(Move::Open(Point::new(0, 0)))?, Status::Playing);
/// assert_eq!(game.face(Point::new(0, 0)), Some(Face::Open(1)));
/// assert_eq!(game.play(Move::Open(Point::new(1, 0)))?, Status::Lost);
/// # Ok::<(), surefoot::logic::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Game {
    state: GameState,
    cells: FlatCells,
    log: Log,
    seed: u64,
    /// The cell that the board was dealt for. Given mines have none.
    start: Option<Cell>,
}

impl Game {
    /// A game on the board of `seed`. The first cell that is opened decides that board, as in [`Rules::deal`], and the
    /// mines are laid then. Those of a walker, and of a board with given cells, are laid at once.
    ///
    /// # Errors
    ///
    /// If the rules leave no room for their mines, or no board is found that is due at once.
    pub fn new(rules: &Rules, seed: u64) -> Result<Self, Error> {
        let rules = rules.dealable()?;
        let mut game = Self::from_log(&rules, Log::default(), seed);
        if rules.starts_open() {
            game.deal(generate::usual_start(&rules))?;
        }
        Ok(game)
    }

    /// A game on exactly these mines, however many the rules name. So its first click may be a mine, and it may need a
    /// guess.
    ///
    /// # Errors
    ///
    /// If a mine is off the board or on a walker's start or goal, no cell is safe, or the mines break a law.
    pub fn with_mines(rules: &Rules, mines: &[Point]) -> Result<Self, Error> {
        let mut mines = mines.iter().map(|mine| mine.cell(rules.grid())).collect::<Result<Vec<_>, _>>()?;
        mines.sort_unstable();
        mines.dedup();
        if mines.len() >= rules.grid().cell_count() as usize {
            return Err(Error::new(say!("text-no-safe-cell")));
        }
        if rules.walk.as_ref().is_some_and(|walk| walk.has_an_end_among(&mines)) {
            return Err(Error::new(say!("preset-end-on-mine")));
        }
        rules.check_layout(&mines).map_err(Error::new)?;
        let rules = Rules { mines: mines.len() as u32, puzzle: None, ..rules.with_given_mines() };
        Ok(Self::from_log(&rules, Log::of(Some(mines.into()), []), 0))
    }

    /// The rules that it is played by.
    pub fn rules(&self) -> &Rules {
        self.state.rules()
    }

    /// How far it has got.
    pub fn status(&self) -> Status {
        self.state.status()
    }

    /// What the player sees at `point`. `None` where that is no cell.
    pub fn face(&self, point: Point) -> Option<Face> {
        self.rules().grid().cell(point.x, point.y).map(|cell| self.state.face(&self.cells, cell))
    }

    /// Where the walker stands, in a variant that has one.
    pub fn walker(&self) -> Option<Point> {
        self.state.walker().map(|cell| Point::of(self.rules().grid(), cell))
    }

    /// What the player knows, for the solver. It shows no mine that was not opened, even once the game is lost, and it
    /// remembers the numbers that a walker has passed over.
    pub fn position(&self) -> Position {
        Position::of(&self.state, &self.cells)
    }

    /// Makes a move, with all that follows from it, and gives the status after it. A move that the rules do not allow
    /// now changes nothing, as a wasted click does.
    ///
    /// # Errors
    ///
    /// If the move's point is no cell, or if it opens the first cell and no board is found for that. The game is then
    /// as it was.
    pub fn play(&mut self, chosen: Move) -> Result<Status, Error> {
        let Some(action) = chosen.action(self.rules())? else { return Ok(self.status()) };
        if let Some(&first) = self.state.targets(&self.cells, action).first() {
            if self.log.deal.is_none() {
                self.deal(first)?;
            }
            self.judge_guess(action);
        }
        self.take_turn(action);
        if self.is_proven_blocked() {
            self.take_turn(Action::Forfeit(Forfeit::Blocked));
        }
        Ok(self.status())
    }

    /// A move towards opening [`Analysis::best_cell`](super::Analysis::best_cell): it takes a flag off that cell, steps
    /// a walker nearer, or opens it. It declines a second chance. `None` once the game is over, or where a walker has
    /// nothing but mines within reach.
    ///
    /// ```
    /// use surefoot::logic::{Game, Rules};
    ///
    /// let mut game = Game::new(&Rules::new(9, 9, 10)?, 1)?;
    /// while let Some(next) = game.best_move() {
    ///     game.play(next)?;
    /// }
    /// assert!(game.status().is_over());
    /// # Ok::<(), surefoot::logic::Error>(())
    /// ```
    pub fn best_move(&self) -> Option<Move> {
        if !self.status().takes_moves() {
            return (self.status() == Status::Asking).then_some(Move::GiveUp);
        }
        let position = self.position();
        let cell = autoplay::next_move(self.rules(), &position, &solver::analyse(&position).ok()?)?;
        let point = |cell| Point::of(self.rules().grid(), cell);
        if position.faces[cell as usize] == Face::Flag {
            return Some(Move::Flag(point(cell)));
        }
        let mut route = autoplay::moves_to(&self.state, &self.cells, cell).into_iter().filter_map(Action::cell);
        route.find(|&step| Some(step) != self.state.walker()).map(|step| Move::Open(point(step)))
    }

    /// The game so far, marked as assisted, with every move at time zero. `None` until the mines are laid.
    pub fn replay(&self) -> Option<Replay> {
        let mut log = self.log.clone();
        log.deal.as_mut()?.mines.sort_unstable();
        let name = size_label(self.rules()).into();
        let label = ReplayLabel { name, seed: self.seed, start: self.start, assisted: true, ..ReplayLabel::default() };
        Some(Replay { label, rules: self.rules().clone(), log })
    }

    fn from_log(rules: &Rules, log: Log, seed: u64) -> Self {
        let (state, cells) = log.beginning(rules);
        Self { state, cells, log, seed, start: None }
    }

    fn deal(&mut self, start: Cell) -> Result<(), Error> {
        let deal = self.rules().deal_cells(self.seed, start)?;
        self.state.lay(&mut self.cells, &deal);
        self.start = deal.given.is_none().then_some(start);
        self.log.deal = Some(deal);
        Ok(())
    }

    /// Moves the hidden mines before `action`, where the rules rescue or punish guesses. Given mines stay for the
    /// first click.
    fn judge_guess(&mut self, action: Action) {
        let is_given_start = self.status() == Status::Ready && self.start.is_none() && !self.rules().starts_open();
        if !self.rules().guessing.moves_mines() || is_given_start {
            return;
        }
        let random = &mut Random::for_rulings(self.seed, self.log.moves() as u64);
        let toggled = fairness::judge(self.state.clone(), self.cells.clone(), action, random).toggled;
        if !toggled.is_empty() {
            self.state.toggle_mines(&mut self.cells, &toggled);
            self.log.push(0, LogEvent::Relaid(toggled.into()));
        }
    }

    fn take_turn(&mut self, action: Action) {
        if self.state.play(&mut self.cells, action) != Effect::Nothing {
            self.log.push(0, LogEvent::Acted(action));
        }
    }

    /// Whether the player could prove that the walker has no route. The solver is asked only where there is none.
    fn is_proven_blocked(&self) -> bool {
        let walk = self.rules().walk.as_ref().filter(|_| self.status() == Status::Playing);
        walk.is_some_and(|walk| !walk.has_route(|cell| self.cells.get(cell).mine))
            && solver::is_blocked(&self.position())
    }
}
