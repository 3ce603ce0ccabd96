//! The order in which chords are decided: along the board, bent so that little is unfinished at any moment.

use super::chords::Chords;
use crate::logic::{
    rules::{Cell, Grid},
    work,
};

/// How many orders are followed at once, and among how many of the first undecided chords each takes its next.
const BEAM: usize = 4;
const CHOICES: usize = 12;
/// With more chords than this, a board is too wide for the sweep or too long for this search.
const MOST_CHORDS: usize = 5_000;
/// The sweep's work at a step grows about as e to the sum of these, for all that is unfinished there.
const MINE_OR_NUMBER: f32 = 0.15;
const OPENING: f32 = 0.2;
const LINK: f32 = 0.1;
/// For how many steps an order's present width is expected to last.
const FORESIGHT: f32 = 8.0;

/// A mine, a lone number or an opening. It is unfinished from its first chord to its last.
#[derive(Clone, Copy, Default)]
struct Shared {
    chords: u16,
    weight: f32,
}

/// The beginning of an order. Chords go by their places in the straight order.
#[derive(Clone, Default)]
struct Beginning {
    order: Vec<u16>,
    is_decided: Vec<bool>,
    /// It or a neighbour is decided.
    is_reached: Vec<bool>,
    /// For each shared thing, how many of its chords are decided.
    uses: Vec<u16>,
    width: f32,
    work: f32,
}

impl Beginning {
    /// As `clone`, into the memory that it has.
    fn copy_from(&mut self, other: &Self) {
        self.order.clone_from(&other.order);
        self.is_decided.clone_from(&other.is_decided);
        self.is_reached.clone_from(&other.is_reached);
        self.uses.clone_from(&other.uses);
        (self.width, self.work) = (other.width, other.work);
    }
}

/// `None` where there are too many chords.
pub fn of(chords: &Chords, grid: &Grid) -> Option<Vec<Cell>> {
    let mut straight = Some(Vec::from_iter(chords.cells())).filter(|cells| cells.len() <= MOST_CHORDS)?;
    let key = |&cell: &Cell| {
        let (x, y) = grid.position(cell);
        if grid.width >= grid.height { (x, y % grid.height) } else { (y % grid.height, x) }
    };
    straight.sort_by_cached_key(key);
    let (mut place, mut shared) = (vec![0; chords.span()], Vec::<Shared>::new());
    straight.iter().enumerate().for_each(|(index, &cell)| place[cell as usize] = index);
    let mut index_of = vec![None; 2 * chords.span()];
    let mut share = |(thing, weight): (usize, f32)| {
        let index = *index_of[thing].get_or_insert(shared.len());
        shared.resize(shared.len().max(index + 1), Shared { chords: 0, weight });
        shared[index].chords += 1;
        index
    };
    let used = straight.iter().map(|&cell| {
        let cells =
            chords[cell].mines.iter().chain(&chords[cell].lone_numbers).map(|&it| (it as usize, MINE_OR_NUMBER));
        let openings = chords[cell].openings.iter().map(|&it| (chords.span() + it as usize, OPENING));
        Vec::from_iter(cells.chain(openings).map(&mut share))
    });
    let used: Vec<_> = used.collect();
    let neighbours = |index: usize| chords[straight[index]].neighbours.iter().map(|&it| place[it as usize]);

    let width_after = |before: &Beginning, next: usize| {
        let change = |&it: &usize| {
            shared[it].weight * (f32::from(before.uses[it] == 0) - f32::from(before.uses[it] + 1 == shared[it].chords))
        };
        let links = neighbours(next).filter(|&it| !before.is_reached[it]).count() as f32;
        before.width + used[next].iter().map(change).sum::<f32>() + LINK * (links - f32::from(before.is_reached[next]))
    };
    let none = vec![false; straight.len()];
    let mut beam = vec![Beginning {
        is_decided: none.clone(),
        is_reached: none,
        uses: vec![0; shared.len()],
        ..Beginning::default()
    }];
    let (mut choices, mut longer) = (Vec::new(), vec![Beginning::default(); BEAM]);
    for _ in 0..straight.len() {
        work::charge(BEAM * (20 * CHOICES + straight.len()));
        for (index, before) in beam.iter().enumerate() {
            for next in (0..straight.len()).filter(|&it| !before.is_decided[it]).take(CHOICES) {
                let width = width_after(before, next);
                choices.push((before.work + FORESIGHT * growth(width), index, next, width));
            }
        }
        let mut count = 0;
        while count < BEAM
            && let Some(best) = (0..choices.len()).min_by(|&a, &b| choices[a].0.total_cmp(&choices[b].0))
        {
            let (_, index, next, width) = choices.swap_remove(best);
            let (earlier, [after, ..]) = longer.split_at_mut(count) else { break };
            after.copy_from(&beam[index]);
            (after.width, after.work) = (width, after.work + growth(width));
            after.order.push(next as u16);
            after.is_decided[next] = true;
            neighbours(next).chain([next]).for_each(|it| after.is_reached[it] = true);
            used[next].iter().for_each(|&it| after.uses[it] += 1);
            count += usize::from(earlier.iter().all(|other| other.is_decided != after.is_decided));
        }
        choices.clear();
        longer.truncate(count);
        std::mem::swap(&mut beam, &mut longer);
        longer.resize_with(BEAM, Beginning::default);
    }
    Some(beam[0].order.iter().map(|&index| straight[usize::from(index)]).collect())
}

/// Nearly e to the `width`, by arithmetic that gives the same on every platform.
fn growth(width: f32) -> f32 {
    (0..4).fold(1.0 + width / 16.0, |power, _| power * power)
}
