//! Grids, games and random play for the tests.

use super::*;
use crate::{
    formats::{self, Board},
    random::Random,
};

/// One small grid of every kind, none of them as wide as it is high.
pub fn grids() -> Vec<Grid> {
    let plain = || Grid::square(6, 4);
    let lopsided = || Neighbours::Offsets(vec![(1, 0), (2, 0), (0, 1), (-1, -1), (1, -2)]);
    vec![
        plain(),
        Grid { tiling: Tiling::Hex, ..plain() },
        Grid { tiling: Tiling::Hex, wrap: true, ..plain() },
        Grid { wrap: true, ..plain() },
        Grid { neighbours: Neighbours::Orthogonal, ..plain() },
        Grid { neighbours: Neighbours::Knight, ..plain() },
        Grid { neighbours: lopsided(), ..plain() },
        Grid { neighbours: lopsided(), wrap: true, ..plain() },
        Grid { holes: (0..24).map(|cell| cell % 7 == 3).collect(), ..plain() },
        Grid { layers: 3, ..Grid::square(4, 2) },
    ]
}

pub fn random_action(random: &mut Random, grid: &Grid) -> Action {
    let cells: Vec<Cell> = grid.cells().collect();
    let cell = cells[random.below(cells.len() as u32) as usize];
    match random.below(12) {
        0..3 => Action::Open(cell),
        3..5 => Action::OpenOrChord(cell),
        5..7 => Action::Chord(cell),
        7 => Action::Flag(cell),
        8 => Action::CycleMark(cell),
        9 if random.below(4) == 0 => Action::GiveUp,
        _ => Action::GoOn,
    }
}

/// A game on flat cells.
pub struct Table {
    pub game: Game,
    pub cells: FlatCells,
}

impl Table {
    pub fn new(rules: Rules, mines: &[Cell]) -> Self {
        let (game, cells) = Game::flat(&rules, mines);
        Self { game, cells }
    }

    /// From rows joined by `/`.
    pub fn of(rows: &str, on_mine: OnMine) -> Self {
        let board = Board::from_line(rows).unwrap();
        Self::new(Rules { on_mine, ..Rules::plain(board.grid, board.mines.len() as u32) }, &board.mines)
    }

    pub fn play(&mut self, action: fn(Cell) -> Action, x: u32, y: u32) -> &mut Self {
        let cell = self.game.rules().grid().cell(x, y).unwrap();
        self.game.play(&mut self.cells, action(cell));
        self
    }

    pub fn rows(&self) -> String {
        let face = |cell| self.game.face(&self.cells, cell);
        let text = formats::position_text(self.game.rules().grid(), self.game.rules().mines, face);
        text.lines().skip(1).collect::<Vec<_>>().join("/")
    }
}
