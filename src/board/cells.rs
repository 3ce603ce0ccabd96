//! An entity for each cell. Their components are the state of the game, and the rules run on them directly.
//!
//! The components hold values. Markers would need deferred commands, which would hide the rules' own writes
//! from them, and would move an entity to another table at every reveal.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{
    component::{Board, CellSync},
    queue::TurnProgress,
};
use crate::{
    frame_order::{Turn, TurnSet},
    logic::{
        Point,
        rules::{Cell, CellState, Cells, CellsMut, FlatCells, Grid, MAX_SIDE, Mark},
    },
    platform::clock::Now,
    solver_jobs::Snapshot,
};

/// Whether a cell holds a mine. Until the first open none does.
#[derive(Component, Debug, PartialEq)]
pub struct Mine(pub(super) bool);

/// How many of a cell's neighbours are mines.
#[derive(Component, Debug, PartialEq)]
pub struct Count(pub(super) u8);

/// Whether a cell has yet to be opened.
#[derive(Component, Debug, PartialEq)]
pub struct Covered(pub(super) bool);

/// Whether a cell has a flag, a question mark, or neither.
#[derive(Component, Debug, PartialEq)]
pub struct Flagged(pub(super) Mark);

impl Mine {
    /// True for a mine.
    pub fn get(&self) -> bool {
        self.0
    }
}

impl Count {
    /// The number that the cell shows once it is open, unless a variant has numbers of its own.
    pub fn get(&self) -> u8 {
        self.0
    }
}

impl Covered {
    /// True until the cell is opened.
    pub fn get(&self) -> bool {
        self.0
    }
}

impl Flagged {
    /// True for a flag, and not for a question mark.
    pub fn get(&self) -> bool {
        self.0 == Mark::Flag
    }
}

/// Which board a cell is on, and where.
// Packed into 12 bytes, since there may be a million.
#[derive(Component, Clone, Copy, Debug)]
#[repr(Rust, packed(4))]
pub struct Place {
    board_bits: u64,
    /// The row times [`MAX_SIDE`], plus the column.
    point: u32,
}

impl Place {
    fn new(board: Entity, Point { x, y }: Point) -> Self {
        Self { board_bits: board.to_bits(), point: y * MAX_SIDE + x }
    }

    /// The entity with the [`Board`].
    pub fn board(&self) -> Entity {
        Entity::from_bits(self.board_bits)
    }

    /// The cell's column and row.
    pub fn point(&self) -> Point {
        Point::new(self.point % MAX_SIDE, self.point / MAX_SIDE)
    }

    fn cell(&self, grid: &Grid) -> Cell {
        self.point().y * grid.width + self.point().x
    }
}

/// A board has a new game, or has jumped to another moment of its game, so any cell may have changed.
#[derive(Message, Clone, Copy, Debug)]
#[non_exhaustive]
pub struct BoardReset {
    /// The entity with the [`Board`].
    pub board: Entity,
    pub(crate) is_new_game: bool,
}

/// A board's cell entities, by the cells' indices. Holes have a placeholder.
#[derive(Component, Default)]
pub(crate) struct CellEntities(Vec<Entity>);

/// Entities are handed out down the columns of bands this many rows high. Cells that are near on
/// the board are then near in memory in both directions, which is most of a large flood's speed.
const BAND: u32 = 16;

type Contents<'a> = (&'a Mine, &'a Count, &'a Covered, &'a Flagged);
type ContentsMut<'a> = (&'a mut Mine, &'a mut Count, &'a mut Covered, &'a mut Flagged);

const FRESH: (Mine, Count, Covered, Flagged) = (Mine(false), Count(0), Covered(true), Flagged(Mark::None));

fn state_of((mine, count, covered, flagged): Contents) -> CellState {
    CellState { mine: mine.0, count: count.0, covered: covered.0, mark: flagged.0 }
}

/// Reads the cells of any board.
#[derive(SystemParam)]
pub(crate) struct CellReader<'w, 's> {
    boards: Query<'w, 's, &'static CellEntities>,
    contents: Query<'w, 's, Contents<'static>>,
    places: Query<'w, 's, (&'static Place, Contents<'static>)>,
}

/// The cells of one board.
pub(crate) struct BoardCells<'a, 'w, 's> {
    entities: &'a [Entity],
    contents: &'a Query<'w, 's, Contents<'static>>,
}

impl<'w, 's> CellReader<'w, 's> {
    pub fn of(&self, board: Entity) -> BoardCells<'_, 'w, 's> {
        BoardCells { entities: self.boards.get(board).map_or(&[], |entities| &entities.0), contents: &self.contents }
    }

    /// A copy for the solver. It goes through the entities in their order in memory, which is far quicker than asking
    /// for each.
    pub fn snapshot(&self, entity: Entity, board: &Board) -> Snapshot {
        let mut cells = FlatCells::new(board.grid().span());
        self.places.iter().for_each(|(place, contents)| {
            if place.board() == entity {
                cells.set(place.cell(board.grid()), state_of(contents));
            }
        });
        Snapshot { game: board.game.clone(), cells }
    }
}

impl Cells for BoardCells<'_, '_, '_> {
    #[inline]
    fn get(&self, cell: Cell) -> CellState {
        self.contents.get(self.entities[cell as usize]).map_or(CellState::FRESH, state_of)
    }
}

/// Writes the cells of any board. Only the rules use it, so the counters in `Board` stay true.
#[derive(SystemParam)]
pub(super) struct CellWriter<'w, 's> {
    boards: Query<'w, 's, &'static CellEntities>,
    contents: Query<'w, 's, ContentsMut<'static>>,
}

pub(super) struct BoardCellsMut<'a, 'w, 's> {
    entities: &'a [Entity],
    contents: &'a mut Query<'w, 's, ContentsMut<'static>>,
}

impl<'w, 's> CellWriter<'w, 's> {
    pub fn of(&mut self, board: Entity) -> BoardCellsMut<'_, 'w, 's> {
        BoardCellsMut {
            entities: self.boards.get(board).map_or(&[], |entities| &entities.0),
            contents: &mut self.contents,
        }
    }
}

impl Cells for BoardCellsMut<'_, '_, '_> {
    #[inline]
    fn get(&self, cell: Cell) -> CellState {
        self.contents.get(self.entities[cell as usize]).map_or(CellState::FRESH, state_of)
    }
}

impl CellsMut for BoardCellsMut<'_, '_, '_> {
    #[inline]
    fn set(&mut self, cell: Cell, state: CellState) {
        if let Ok((mut mine, mut count, mut covered, mut flagged)) = self.contents.get_mut(self.entities[cell as usize])
        {
            mine.set_if_neq(Mine(state.mine));
            count.set_if_neq(Count(state.count));
            covered.set_if_neq(Covered(state.covered));
            flagged.set_if_neq(Flagged(state.mark));
        }
    }
}

pub fn plugin(app: &mut App) {
    app.add_message::<BoardReset>()
        .add_observer(despawn_cells)
        .add_systems(Turn, (spawn_cells, place_cells, follow_log).chain().in_set(TurnSet::LayOut));
}

/// Gives each new game as many cell entities as it needs, reusing those of the last.
fn spawn_cells(boards: Query<(Entity, &Board)>, cells: Query<(Entity, &Place)>, mut commands: Commands) {
    for (entity, board) in boards.iter().filter(|(_, board)| board.cell_sync == CellSync::NewGame) {
        let own = || cells.iter().filter(|(_, place)| place.board() == entity).map(|(cell, _)| cell);
        let (wanted, present) = (board.grid().cell_count() as usize, own().count());
        // From the end, so that no other cell has to move in its table.
        for spare in Vec::from_iter(own().skip(wanted)).into_iter().rev() {
            commands.entity(spare).despawn();
        }
        commands.spawn_batch((present..wanted).map(move |_| (Place::new(entity, Point::new(0, 0)), FRESH)));
    }
}

/// Gives each cell of a new game its place, and covers and empties it.
fn place_cells(
    mut boards: Query<(Entity, &Board, &mut CellEntities)>,
    mut cells: Query<(Entity, &mut Place, ContentsMut)>,
) {
    for (entity, board, mut entities) in boards.iter_mut().filter(|(_, board, _)| board.cell_sync == CellSync::NewGame)
    {
        let grid = board.grid();
        entities.0.clear();
        entities.0.resize(grid.span() as usize, Entity::PLACEHOLDER);
        let bands = (0..grid.rows()).step_by(BAND as usize);
        let points =
            bands.flat_map(|top| (0..grid.width).flat_map(move |x| (top..top + BAND).map(move |y| Point::new(x, y))));
        let own = cells.iter_mut().filter(|(_, place, _)| place.board() == entity);
        for (point, (cell, mut place, contents)) in
            points.filter(|point| grid.cell(point.x, point.y).is_some()).zip(own)
        {
            let (mut mine, mut count, mut covered, mut flagged) = contents;
            (*mine, *count, *covered, *flagged) = FRESH;
            *place = Place::new(entity, point);
            entities.0[place.cell(grid) as usize] = cell;
        }
    }
}

/// Brings the cells of a new or rewound board to where its log ends.
pub(super) fn follow_log(
    mut boards: Query<(Entity, &mut Board)>,
    mut cells: CellWriter,
    now: Res<Now>,
    mut resets: MessageWriter<BoardReset>,
    mut progress: ResMut<TurnProgress>,
) {
    for (entity, board) in boards.iter_mut().filter(|(_, board)| board.cell_sync != CellSync::UpToDate) {
        let (board, mut cells) = (board.into_inner(), cells.of(entity));
        let is_new_game = board.cell_sync == CellSync::NewGame;
        if is_new_game && board.log.events().is_empty() && board.canvas.is_none() {
            if let Some(deal) = &board.log.deal {
                board.game.lay(&mut cells, deal);
            }
        } else {
            let (game, replayed) = board.wanted_state();
            board.grid().cells().for_each(|cell| cells.set(cell, replayed.get(cell)));
            board.game = game;
        }
        // Only a file made by hand can hold a paused game that is over.
        board.is_paused &= !board.is_over();
        board.revision += 1;
        board.cell_sync = CellSync::UpToDate;
        board.update_clock(now.get());
        resets.write(BoardReset { board: entity, is_new_game });
        progress.mark();
    }
}

fn despawn_cells(removed: On<Remove, Board>, mut boards: Query<&mut CellEntities>, mut commands: Commands) {
    let Ok(mut entities) = boards.get_mut(removed.entity) else { return };
    for cell in std::mem::take(&mut entities.0).into_iter().filter(|&cell| cell != Entity::PLACEHOLDER) {
        commands.entity(cell).try_despawn();
    }
}
