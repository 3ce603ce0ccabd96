//! The board: an entity for each cell. These components are the truth of the game.
//!
//! They hold values. Markers would need deferred commands, which would hide the rules' own writes
//! from them, and would move an entity to another table at every reveal.

use bevy::{ecs::system::SystemParam, prelude::*};

use crate::logic::rules::{Cell, CellState, Cells, Grid, Mark};

#[derive(Component, Clone, Copy, PartialEq)]
pub struct Mine(pub bool);

/// How many of the cell's neighbours are mines.
#[derive(Component, Clone, Copy, PartialEq)]
pub struct Count(pub u8);

#[derive(Component, Clone, Copy, PartialEq)]
pub struct Covered(pub bool);

/// A flag, a question mark, or neither.
#[derive(Component, Clone, Copy, PartialEq)]
pub struct Flagged(pub Mark);

type Components<'a> = (&'a mut Mine, &'a mut Count, &'a mut Covered, &'a mut Flagged);

const FRESH: (Mine, Count, Covered, Flagged) = (Mine(false), Count(0), Covered(true), Flagged(Mark::None));

/// Entities are handed out down the columns of bands this many rows high. Cells that are near on
/// the board are then near in memory in both directions, which is most of a large flood's speed.
const BAND: u32 = 16;

/// Each cell's entity. Holes have a placeholder.
#[derive(Resource, Default)]
struct CellEntities(Vec<Entity>);

pub fn plugin(app: &mut App) {
    app.init_resource::<CellEntities>();
}

/// The cell entities, as the store that the rules run on.
#[derive(SystemParam)]
pub struct EcsCells<'w, 's> {
    entities: Res<'w, CellEntities>,
    query: Query<'w, 's, Components<'static>>,
}

impl Cells for EcsCells<'_, '_> {
    #[inline]
    fn get(&self, cell: Cell) -> CellState {
        self.query.get(self.entities.0[cell as usize]).map_or(CellState::FRESH, |(mine, count, covered, flagged)| {
            CellState { mine: mine.0, count: count.0, covered: covered.0, mark: flagged.0 }
        })
    }

    #[inline]
    fn set(&mut self, cell: Cell, state: CellState) {
        if let Ok((mut mine, mut count, mut covered, mut flagged)) = self.query.get_mut(self.entities.0[cell as usize])
        {
            mine.set_if_neq(Mine(state.mine));
            count.set_if_neq(Count(state.count));
            covered.set_if_neq(Covered(state.covered));
            flagged.set_if_neq(Flagged(state.mark));
        }
    }
}

/// Makes the world hold one covered, empty cell for each of `grid`'s, reusing the entities that it has.
pub fn lay_out(world: &mut World, grid: &Grid) {
    let mut cells = world.query::<(Entity, Components)>();
    let (wanted, present) = (grid.cell_count() as usize, cells.iter(world).len());
    for spare in cells.iter(world).skip(wanted).map(|(entity, _)| entity).collect::<Vec<_>>().into_iter().rev() {
        world.despawn(spare);
    }
    world.spawn_batch(std::iter::repeat_n(FRESH, wanted.saturating_sub(present)));

    let mut entities = std::mem::take(&mut world.resource_mut::<CellEntities>().0);
    entities.clear();
    entities.resize(grid.span() as usize, Entity::PLACEHOLDER);
    let bands = (0..grid.rows()).step_by(BAND as usize);
    let order =
        bands.flat_map(|top| (0..grid.width).flat_map(move |x| (top..top + BAND).filter_map(move |y| grid.cell(x, y))));
    for (cell, (entity, (mut mine, mut count, mut covered, mut flagged))) in order.zip(cells.iter_mut(world)) {
        (*mine, *count, *covered, *flagged) = FRESH;
        entities[cell as usize] = entity;
    }
    world.resource_mut::<CellEntities>().0 = entities;
}
