//! The job that plays a part of a game, for a picture of its rules.

use serde::{Deserialize, Serialize};

use super::{Snapshot, SolverJob};
use crate::logic::{
    generate::{Dealer, usual_start},
    preset::rules_as_fields,
    rules::{Action, Cell, Cells, FirstClick, FlatCells, GameState, Guessing, Plane, Rules},
};

/// A larger board gets no sample.
const MOST_CELLS: u32 = 2_500;
/// How long a deal may take, in the dealer's slices.
const SLICES: u32 = 60;
/// The share of the board that has been played.
const PLAYED: f32 = 0.52;
const SEED: u64 = 4;

#[derive(Deserialize, Serialize)]
struct Sampled(#[serde(with = "rules_as_fields")] Rules);

#[derive(Deserialize, Serialize)]
pub struct SampleGames(Vec<Option<Sampled>>);

impl SampleGames {
    pub fn of<'a>(rules: impl Iterator<Item = &'a Rules>) -> Self {
        Self(rules.map(|rules| (rules.grid().span() <= MOST_CELLS).then(|| Sampled(rules.clone()))).collect())
    }
}

impl SolverJob for SampleGames {
    type Answer = Vec<Option<Snapshot>>;

    fn run(&self, _: &dyn Fn(f32)) -> Self::Answer {
        self.0.iter().map(|rules| sample(&rules.as_ref()?.0)).collect()
    }
}

/// A puzzle shows as it begins, so that nothing is given away.
fn sample(rules: &Rules) -> Option<Snapshot> {
    if let Some(puzzle) = &rules.puzzle {
        let (game, cells) = GameState::dealt(rules, puzzle);
        return Some(Snapshot { game, cells });
    }
    // Any lawful board will do, and those are quick to find.
    let first_click = if rules.walk.is_some() { rules.first_click } else { FirstClick::Risky };
    let quick = Rules { guessing: Guessing::Allowed, reasoning: None, three_bv: None, first_click, ..rules.clone() };
    let deal = Dealer::new(&quick, SEED, usual_start(&quick)).work_for(SLICES)?.ok()?;
    let (mut game, mut cells) = GameState::dealt(rules, &deal);
    for action in moves(rules, &cells) {
        game.play(&mut cells, action);
    }
    Some(Snapshot { game, cells })
}

/// A part of a walker's route, or else a sweep along a slanting front, with flags on its mines.
fn moves(rules: &Rules, cells: &FlatCells) -> Vec<Action> {
    if let Some(walk) = &rules.walk {
        let route = walk.ways([walk.from], |cell| !cells.get(cell).mine).route_to(walk.to);
        return route[..(route.len() as f32 * PLAYED) as usize].iter().copied().map(Action::Open).collect();
    }
    let (plane, mut order) = (Plane::new(rules.grid(), rules.grid().layers), Vec::from_iter(rules.grid().cells()));
    let progress = |cell: Cell| plane.centre(cell)[0] + 0.6 * plane.centre(cell)[1];
    order.sort_by(|&a, &b| progress(a).total_cmp(&progress(b)));
    order.truncate((order.len() as f32 * PLAYED) as usize);
    order.retain(|&cell| !cells.get(cell).mine || rules.has_flags());
    order.into_iter().map(|cell| if cells.get(cell).mine { Action::Flag(cell) } else { Action::Open(cell) }).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{logic::rules::Status, testing::shipped_mods};

    #[test]
    fn every_shipped_preset_has_a_sample_that_is_under_way() {
        for (id, preset) in shipped_mods().presets.iter() {
            let Snapshot { game, .. } = sample(&preset.rules).expect(id);
            assert!(game.status() == Status::Playing && game.safe_left() < preset.rules.safe_cells(), "{id}");
        }
    }
}
