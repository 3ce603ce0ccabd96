//! Numbers that are not plain counts: a cell's value, the labels that it may show, and what a label says of the mines.

use std::{
    collections::{BTreeMap, BTreeSet},
    sync::Arc,
};

use serde::{Deserialize, Serialize};

use super::{
    condition::{Condition, Source, Test},
    diagram::Diagram,
    fields::{Counts, Shown, VariantFields, repeated},
};
use crate::logic::{
    message::{Phrase, say},
    rules::{Cell, Topology},
    work,
};

/// The most values that a board's numbers may have, and the most labels.
pub const MAX_VALUES: usize = 1_000;
/// A ring's run lengths are packed into a value, four bits each.
pub const MAX_RING: usize = 14;
const MOST_TRIED_VALUES: usize = 50;

/// What an open cell shows where a number is not a plain count. [`Rules::label_text`](crate::logic::Rules::label_text)
/// gives its text.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Deserialize, Serialize)]
pub struct Label(u16);

#[derive(Debug)]
pub struct Numbers {
    counts: Counts,
    weights: Vec<Vec<i32>>,
    /// The weights other than 1, each once.
    pub unusual_weights: Vec<i32>,
    texts: Vec<Arc<str>>,
    /// Each value that a cell can have, with the labels that it may show.
    labels: BTreeMap<i32, Vec<Label>>,
}

/// The lengths of the runs of mines on a ring, rising. Each place is a bit of `mines`.
fn runs_on_ring(mines: u32, places: usize) -> Vec<i32> {
    let gap = (0..places).find(|place| mines >> place & 1 == 0).unwrap_or(0);
    let from_gap: Vec<_> = (0..places).map(|step| mines >> ((gap + step) % places) & 1 == 1).collect();
    let mut runs: Vec<_> = from_gap.chunk_by(|a, b| a == b).filter(|run| run[0]).map(|run| run.len() as i32).collect();
    runs.sort_unstable();
    runs
}

fn ring_value(counts: Counts, mines: u32, places: usize) -> i32 {
    work::charge(4 * places);
    let runs = runs_on_ring(mines, places);
    match counts {
        Counts::Runs => runs.len() as i32,
        Counts::LongestRun => runs.last().copied().unwrap_or(0),
        _ => runs.iter().fold(0, |packed, run| packed << 4 | run),
    }
}

fn run_lengths_text(value: i32) -> String {
    let runs =
        format!("{value:x}").chars().filter_map(|run| run.to_digit(16)).map(|run| run.to_string()).collect::<Vec<_>>();
    runs.join(",")
}

/// The labels of a value, in an order that never changes, since a seed's choice among them must not.
fn texts_of(fields: &VariantFields, value: i32) -> Vec<String> {
    let numbers = match fields.shown {
        _ if fields.counts == Counts::RunLengths => return vec![run_lengths_text(value)],
        Shown::Table(ref table) => return table.get(&value).cloned().unwrap_or_default(),
        Shown::Exact => vec![value],
        Shown::Absolute => vec![value.abs()],
        Shown::Modulo(divisor) => vec![value.rem_euclid(divisor as i32)],
        Shown::OffBy(by) => {
            [value - by as i32, value + by as i32].into_iter().filter(|&lie| lie >= 0 || value < 0).collect()
        }
    };
    numbers.iter().map(i32::to_string).collect()
}

impl Numbers {
    /// The error has the field to blame. A table needs no label for a value that takes more than `mines` mines.
    pub fn new(fields: &VariantFields, topology: &Topology, mines: u32) -> Result<Self, (&'static str, Phrase)> {
        let weights = fields.weights.clone().unwrap_or(vec![vec![1]]);
        let unusual_weights = BTreeSet::from_iter(weights.concat()).into_iter().filter(|&it| it != 1).collect();
        let mut numbers =
            Self { counts: fields.counts, weights, unusual_weights, texts: Vec::new(), labels: BTreeMap::new() };
        let too_many = |field| (field, say!("numbers-too-many", limit = MAX_VALUES));
        let field = if fields.weights.is_some() { "weights" } else { "counts" };
        let mut known = BTreeMap::new();
        for (value, fewest_mines) in numbers.values(topology).ok_or(too_many(field))? {
            let texts = texts_of(fields, value);
            if texts.is_empty() && fewest_mines <= mines {
                return Err(("shown", say!("table-gap", value = value)));
            }
            let label = |text: String| {
                *known.entry(text).or_insert_with_key(|text| {
                    numbers.texts.push(text.as_str().into());
                    Label(numbers.texts.len() as u16 - 1)
                })
            };
            let labels = texts.into_iter().map(label).collect();
            numbers.labels.insert(value, labels);
            if numbers.texts.len() > MAX_VALUES {
                return Err(too_many("shown"));
            }
        }
        Ok(numbers)
    }

    /// Every value that some cell can have, with the fewest mines that it takes. `None` where they are too many.
    fn values(&self, topology: &Topology) -> Option<BTreeMap<i32, u32>> {
        let (grid, mut values) = (topology.grid(), BTreeMap::new());
        let mut add =
            |value, mines: u32| _ = values.entry(value).and_modify(|it| *it = mines.min(*it)).or_insert(mines);
        match self.counts {
            Counts::Sum => {
                let sorted_weights = |cell| {
                    let mut weights: Vec<_> = topology.around(cell).map(|other| self.weight(topology, other)).collect();
                    weights.sort_unstable();
                    weights
                };
                let allowance = work::Allowance::of(200_000_000);
                for weights in BTreeSet::from_iter(grid.cells().map(sorted_weights)) {
                    let mut sums = BTreeMap::from([(0, 0)]);
                    for weight in weights {
                        for (sum, mines) in sums.clone() {
                            sums.entry(sum + weight).and_modify(|it| *it = (mines + 1).min(*it)).or_insert(mines + 1);
                        }
                        work::charge(20 * sums.len());
                        if sums.len() > MAX_VALUES || allowance.is_used_up() {
                            return None;
                        }
                    }
                    sums.into_iter().for_each(|(sum, mines)| add(sum, mines));
                }
            }
            Counts::Sight => {
                let in_view = |cell| self.counted(topology, cell).len() as i32 + 1;
                (1..=grid.cells().map(in_view).max()?).for_each(|value| add(value, 0));
            }
            _ => {
                let shape = |ring: Vec<Option<Cell>>| {
                    (ring.len(), (0..).zip(ring).map(|(place, it)| u32::from(it.is_some()) << place).sum())
                };
                for (places, present) in
                    BTreeSet::<(usize, u32)>::from_iter(grid.cells().map(|cell| shape(grid.ring(cell))))
                {
                    for mines in (0..=present).filter(|mines| mines & !present == 0) {
                        add(ring_value(self.counts, mines, places), mines.count_ones());
                    }
                }
            }
        }
        (values.len() <= MAX_VALUES).then_some(values)
    }

    pub fn weight(&self, topology: &Topology, cell: Cell) -> i32 {
        repeated(&self.weights, topology.grid().position(cell))
    }

    pub fn text(&self, label: Label) -> Option<&Arc<str>> {
        self.texts.get(usize::from(label.0))
    }

    pub fn all_labels(&self) -> impl Iterator<Item = Label> {
        (0..self.texts.len() as u16).map(Label)
    }

    pub fn label_with(&self, text: &str) -> Option<Label> {
        self.texts.iter().position(|known| **known == *text).map(|index| Label(index as u16))
    }

    /// The values that may show as `label`.
    pub fn values_of(&self, label: Label) -> Vec<i32> {
        self.labels.iter().filter(|(_, labels)| labels.contains(&label)).map(|(&value, _)| value).collect()
    }

    /// The cells that the value of `cell` depends on, in ascending order.
    pub fn counted(&self, topology: &Topology, cell: Cell) -> Vec<Cell> {
        match self.counts {
            Counts::Sight => BTreeSet::from_iter(topology.grid().lines_from(cell).concat()).into_iter().collect(),
            _ => topology.around(cell).collect(),
        }
    }

    /// As [`counted`](Self::counted), less the cells that lie behind one that `is_mine`.
    pub fn in_view(&self, topology: &Topology, cell: Cell, is_mine: impl Fn(Cell) -> bool) -> Vec<Cell> {
        if self.counts != Counts::Sight {
            return self.counted(topology, cell);
        }
        let lines = topology.grid().lines_from(cell).into_iter();
        BTreeSet::from_iter(lines.flat_map(|line| line.into_iter().take_while(|&it| !is_mine(it))))
            .into_iter()
            .collect()
    }

    /// The labels that `cell` may show among these mines.
    pub fn labels_at(&self, topology: &Topology, cell: Cell, is_mine: impl Fn(Cell) -> bool) -> &[Label] {
        let value = match self.counts {
            Counts::Sum => topology.around(cell).filter(|&it| is_mine(it)).map(|it| self.weight(topology, it)).sum(),
            Counts::Sight => 1 + self.in_view(topology, cell, is_mine).len() as i32,
            _ => {
                let ring = topology.grid().ring(cell);
                let mines = (0..).zip(&ring).map(|(place, it)| u32::from(it.is_some_and(&is_mine)) << place).sum();
                ring_value(self.counts, mines, ring.len())
            }
        };
        self.labels.get(&value).map_or(&[], Vec::as_slice)
    }

    /// What `label` in `cell` says of the mines.
    pub fn condition(&self, topology: &Topology, cell: Cell, label: Label) -> Condition {
        self.condition_of_values(topology, cell, &self.values_of(label))
    }

    /// The values that `cell` can still have beside the cells that are `known`. `None` where they are too many to try.
    pub fn possible_values(&self, topology: &Topology, cell: Cell, known: &[Option<bool>]) -> Option<Vec<i32>> {
        let is_possible =
            |&value: &i32| self.condition_of_values(topology, cell, &[value]).infer(known, &mut Vec::new());
        (self.labels.len() <= MOST_TRIED_VALUES).then(|| self.labels.keys().copied().filter(is_possible).collect())
    }

    fn condition_of_values(&self, topology: &Topology, cell: Cell, values: &[i32]) -> Condition {
        let mut cells = self.counted(topology, cell);
        let diagram = match self.counts {
            Counts::Sum => {
                let weights: Vec<_> = cells.iter().map(|&other| self.weight(topology, other)).collect();
                let read = |sum: &i32, layer: usize, is_mine| Some(sum + if is_mine { weights[layer] } else { 0 });
                Diagram::new(cells.len(), 0, read, |sum| values.contains(sum))
            }
            Counts::Sight => return sight(topology, cell, values),
            _ => {
                let ring = topology.grid().ring(cell);
                cells.retain(|&other| ring.contains(&Some(other)));
                let places = |other| (0..).zip(&ring).map(|(place, &it)| u32::from(it == Some(other)) << place).sum();
                let places: Vec<u32> = cells.iter().copied().map(places).collect();
                let read = |mines: &u32, layer: usize, is_mine| Some(mines | if is_mine { places[layer] } else { 0 });
                Diagram::new(cells.len(), 0, read, |&mines| {
                    values.contains(&ring_value(self.counts, mines, ring.len()))
                })
            }
        };
        Condition::new(Source::Clue(cell), cells, Test::Diagram(diagram.into()))
    }
}

/// The state is the cells seen along the lines that are settled, and for each other line how far one can see at most.
fn sight(topology: &Topology, cell: Cell, values: &[i32]) -> Condition {
    let (mut lines, most) = (topology.grid().lines_from(cell), values.last().map_or(0, |&most| most as usize));
    let half = lines.len() / 2;
    // A line with no mine that goes all the way round has been seen from its other end.
    let goes_round =
        |line: usize| line >= half && !lines[line].is_empty() && lines[line].iter().eq(lines[line - half].iter().rev());
    let is_counted_twice: Vec<_> = (0..lines.len()).map(goes_round).collect();
    for line in lines.iter_mut().filter(|_| !is_counted_twice.contains(&true)) {
        line.truncate(most);
    }
    let cells: Vec<_> = BTreeSet::from_iter(lines.concat()).into_iter().collect();
    let settle = |(mut seen, mut reaches): (usize, [Option<u16>; 6]), last_read: Option<Cell>| {
        for (index, line) in lines.iter().enumerate() {
            let is_settled = |reach: &mut u16| line[..usize::from(*reach)].iter().all(|&it| Some(it) <= last_read);
            let reach = reaches[index].take_if(is_settled).map_or(0, usize::from);
            seen += if is_counted_twice[index] && reach == line.len() { 0 } else { reach };
        }
        (seen, reaches)
    };
    let read = |&(seen, mut reaches): &(usize, [Option<u16>; 6]), layer: usize, is_mine: bool| {
        work::charge(cells.len());
        for (reach, line) in reaches.iter_mut().zip(&lines).filter(|_| is_mine) {
            let place = line.iter().position(|&it| it == cells[layer]).map_or(u16::MAX, |place| place as u16);
            *reach = reach.map(|reach| reach.min(place));
        }
        Some(settle((seen, reaches), Some(cells[layer]))).filter(|&(seen, _)| seen <= most)
    };
    let start = settle((1, std::array::from_fn(|index| lines.get(index).map(|line| line.len() as u16))), None);
    let diagram = Diagram::new(cells.len(), start, read, |&(seen, _)| values.contains(&(seen as i32)));
    Condition::new(Source::Clue(cell), cells, Test::Diagram(diagram.into()))
}
