//! The board: an entity for each cell. These components are the truth of the game.
//!
//! They hold values. Markers would need deferred commands, which would hide the rules' own writes
//! from them, and would move an entity to another table at every reveal.

use bevy::{ecs::system::SystemParam, prelude::*};

use crate::rules::{Cell, CellState, Cells, Grid, Mark};

#[derive(Component, Clone, Copy, PartialEq)]
pub struct Mine(pub bool);

/// How many of the cell's neighbours are mines.
#[derive(Component, Clone, Copy, PartialEq)]
pub struct Count(pub u8);

#[derive(Component, Clone, Copy, PartialEq)]
pub struct Covered(pub bool);

#[derive(Component, Clone, Copy, PartialEq)]
pub struct Flagged(pub bool);

#[derive(Component, Clone, Copy, PartialEq)]
pub struct Questioned(pub bool);

const FRESH: (Mine, Count, Covered, Flagged, Questioned) =
    (Mine(false), Count(0), Covered(true), Flagged(false), Questioned(false));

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
    // A query of its own, since a flood mostly asks for nothing else.
    covers: Query<'w, 's, &'static mut Covered>,
    rest: Query<'w, 's, (&'static mut Mine, &'static mut Count, &'static mut Flagged, &'static mut Questioned)>,
}

impl Cells for EcsCells<'_, '_> {
    #[inline]
    fn get(&self, cell: Cell) -> CellState {
        let Ok((mine, count, flagged, questioned)) = self.rest.get(self.entities.0[cell as usize]) else {
            return CellState::FRESH;
        };
        let mark = match (flagged.0, questioned.0) {
            (true, _) => Mark::Flag,
            (_, true) => Mark::Question,
            _ => Mark::None,
        };
        CellState { mine: mine.0, count: count.0, covered: self.is_covered(cell), mark }
    }

    #[inline]
    fn set(&mut self, cell: Cell, state: CellState) {
        let entity = self.entities.0[cell as usize];
        if let (Ok(mut covered), Ok((mut mine, mut count, mut flagged, mut questioned))) =
            (self.covers.get_mut(entity), self.rest.get_mut(entity))
        {
            mine.set_if_neq(Mine(state.mine));
            count.set_if_neq(Count(state.count));
            covered.set_if_neq(Covered(state.covered));
            flagged.set_if_neq(Flagged(state.mark == Mark::Flag));
            questioned.set_if_neq(Questioned(state.mark == Mark::Question));
        }
    }

    #[inline]
    fn is_covered(&self, cell: Cell) -> bool {
        self.covers.get(self.entities.0[cell as usize]).is_ok_and(|covered| covered.0)
    }
}

/// Makes the world hold one covered, empty cell for each of `grid`'s, reusing the entities that it has.
pub fn lay_out(world: &mut World, grid: &Grid) {
    let mut entities = std::mem::take(&mut world.resource_mut::<CellEntities>().0);
    entities.retain(|&entity| entity != Entity::PLACEHOLDER);
    let wanted = grid.cell_count() as usize;
    for spare in entities.drain(wanted.min(entities.len())..).rev() {
        world.despawn(spare);
    }
    let mut cells = world.query::<(&mut Mine, &mut Count, &mut Covered, &mut Flagged, &mut Questioned)>();
    for (mut mine, mut count, mut covered, mut flagged, mut questioned) in cells.iter_mut(world) {
        (*mine, *count, *covered, *flagged, *questioned) = FRESH;
    }
    entities.extend(world.spawn_batch(std::iter::repeat_n(FRESH, wanted - entities.len())));
    if !grid.holes.is_empty() {
        let mut packed = entities.into_iter();
        let entity_for = |&hole: &bool| if hole { None } else { packed.next() }.unwrap_or(Entity::PLACEHOLDER);
        entities = grid.holes.iter().map(entity_for).collect();
    }
    world.resource_mut::<CellEntities>().0 = entities;
}
