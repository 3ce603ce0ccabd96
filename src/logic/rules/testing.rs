//! Grids, games and random play for the tests.

use proptest::{prelude::*, sample::select};

use super::*;
use crate::logic::{
    formats::{self, BoardFile},
    generate::scatter,
};

/// One small grid of every kind, none of them as wide as it is high.
pub fn grids() -> Vec<Grid> {
    let plain = || Grid::square(6, 4);
    let lopsided = || Neighbours::Offsets(vec![(1, 0), (2, 0), (0, 1), (-1, -1), (1, -2)]);
    vec![
        plain(),
        Grid { tiling: Tiling::Hex, ..plain() },
        Grid { tiling: Tiling::Hex, wrap: Wrap::All, ..plain() },
        Grid { wrap: Wrap::All, ..plain() },
        Grid { neighbours: Neighbours::Orthogonal, ..plain() },
        Grid { neighbours: Neighbours::Knight, ..plain() },
        Grid { neighbours: lopsided(), ..plain() },
        Grid { neighbours: lopsided(), wrap: Wrap::All, ..plain() },
        Grid { holes: (0..24).map(|cell| cell % 7 == 3).collect(), ..plain() },
        Grid { layers: 3, ..Grid::square(4, 2) },
        Grid { wrap: Wrap::Horizontal, ..plain() },
        Grid { tiling: triangles([3, 4]), neighbours: Neighbours::Orthogonal, ..plain() },
    ]
}

/// Squares cut in halves, so many across and down.
fn triangles(repeats: [u32; 2]) -> Tiling {
    let halves = vec![vec![(0.0, 0.0), (1.0, 0.0), (0.0, 1.0)], vec![(1.0, 0.0), (1.0, 1.0), (0.0, 1.0)]];
    Tiling::Tiles(Arc::new(Patch::new(((1.0, 0.0), (0.0, 1.0), halves), repeats, [false; 2]).unwrap()))
}

/// Any of those grids with any rule for a mine, and the mines laid clear of cell 0.
pub fn boards(mines: std::ops::Range<u32>) -> impl Strategy<Value = (Rules, Vec<Cell>)> {
    let on_mine = select(vec![OnMine::Lose, OnMine::SecondChance, OnMine::Lives(3)]);
    (select(grids()), mines, on_mine, any::<u64>()).prop_map(|(grid, mines, on_mine, seed)| {
        let rules = Rules { on_mine, ..Rules::plain(grid, mines) };
        (rules.clone(), scatter(&rules, seed, 0, 0))
    })
}

/// Random actions on the 24 cells that each of those grids has. Some may fall on a hole.
pub fn actions() -> impl Strategy<Value = Action> {
    prop_oneof![
        12 => (0..24_u32).prop_map(Action::Open),
        8 => (0..24_u32).prop_map(Action::OpenOrChord),
        8 => (0..24_u32).prop_map(Action::Chord),
        4 => (0..24_u32).prop_map(Action::Flag),
        4 => (0..24_u32).prop_map(Action::CycleMark),
        1 => Just(Action::GiveUp),
        11 => Just(Action::GoOn),
    ]
}

pub fn is_on(grid: &Grid, action: Action) -> bool {
    action.cell().is_none_or(|cell| grid.has(cell))
}

/// A game on flat cells.
#[derive(Debug)]
pub struct TestGame {
    pub game: GameState,
    pub cells: FlatCells,
}

impl TestGame {
    pub fn new(rules: Rules, mines: &[Cell]) -> Self {
        let (game, cells) = GameState::flat(&rules, mines);
        Self { game, cells }
    }

    /// A game on the board whose rows are joined by `/`.
    pub fn of(rows: &str, on_mine: OnMine) -> Self {
        let board = BoardFile::from_line(rows).unwrap();
        Self::new(Rules { on_mine, ..Rules::plain(board.grid, board.mines.len() as u32) }, &board.mines)
    }

    pub fn play(&mut self, action: fn(Cell) -> Action, x: u32, y: u32) -> &mut Self {
        let cell = self.game.rules().grid().cell(x, y).unwrap();
        self.game.play(&mut self.cells, action(cell));
        self
    }

    pub fn rows(&self) -> String {
        let face = |cell| self.game.face(&self.cells, cell);
        let text = formats::position_text(self.game.rules(), &[], face);
        text.lines().skip(1).collect::<Vec<_>>().join("/")
    }
}
