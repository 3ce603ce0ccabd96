//! A law on connected groups: how a board that is partly known breaks it, and the law read cell by cell.

use rustc_hash::FxHashMap;

use super::{
    diagram::{DEAD, END, Node},
    fields::allows,
};
use crate::logic::{
    rules::{Cell, Grid, Topology},
    work,
};

#[derive(Debug)]
pub struct Groups {
    /// Whether it is the mines that form groups, and not the safe cells.
    of_mines: bool,
    count: Option<Vec<u32>>,
    size: Option<Vec<u32>>,
    cells: Vec<Cell>,
    /// For each cell, those that it is joined to, in ascending order.
    links: Vec<Vec<Cell>>,
    /// For each cell, whether a group that has it need not look further for the edge.
    is_anchor: Vec<bool>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GroupFault {
    TooLarge,
    /// A group cannot reach any size that is allowed.
    WrongSize,
    CutOffFromEdge,
    TooMany,
    WrongCount,
}

fn least(list: &Option<Vec<u32>>) -> usize {
    list.iter().flatten().min().map_or(0, |&least| least as usize)
}

fn most(list: &Option<Vec<u32>>) -> usize {
    list.iter().flatten().max().map_or(usize::MAX, |&most| most as usize)
}

impl Groups {
    pub fn new(joined: &Topology, of_mines: bool, [count, size]: [Option<Vec<u32>>; 2], at_edge: bool) -> Self {
        let grid: &Grid = joined.grid();
        let links = |cell| {
            let mut links: Vec<_> = joined.around(cell).chain(joined.counted_by(cell)).collect();
            links.sort_unstable();
            links.dedup();
            links
        };
        let (links, is_anchor) = (0..grid.span()).map(|cell| (links(cell), !at_edge || grid.is_at_edge(cell))).unzip();
        Self { of_mines, count, size, cells: grid.cells().collect(), links, is_anchor }
    }

    /// Adds to `found` the cells that `start` is joined to through cells that `pass`, itself first, and marks them
    /// seen.
    fn spread(&self, start: Cell, pass: impl Fn(Cell) -> bool, seen: &mut [bool], found: &mut Vec<Cell>) {
        let mut next = found.len();
        seen[start as usize] = true;
        found.push(start);
        while let Some(&cell) = found.get(next) {
            next += 1;
            for &other in &self.links[cell as usize] {
                if !seen[other as usize] && pass(other) {
                    seen[other as usize] = true;
                    found.push(other);
                }
            }
        }
    }

    /// The cells beside `area` that are known to be no members.
    fn wall(&self, area: &[Cell], known: &impl Fn(Cell) -> Option<bool>) -> Vec<Cell> {
        let beside = area.iter().flat_map(|&cell| &self.links[cell as usize]).copied();
        let mut wall: Vec<_> = beside.filter(|&cell| known(cell) == Some(!self.of_mines)).collect();
        wall.sort_unstable();
        wall.dedup();
        wall
    }

    /// How the known cells break the law, whatever the others hold. It may miss a fault until all are known. The cells
    /// to blame are added to `reason`.
    pub fn fault(&self, known: &impl Fn(Cell) -> Option<bool>, reason: Option<&mut Vec<Cell>>) -> Option<GroupFault> {
        work::charge(20 + self.cells.len() * (2 + self.links[self.cells[self.cells.len() / 2] as usize].len()) / 2);
        let (fault, cells) = self.fault_of_groups(known).or_else(|| self.fault_of_areas(known))?;
        reason.into_iter().for_each(|reason| reason.extend(&cells));
        Some(fault)
    }

    /// Looks at the groups that the known members form.
    fn fault_of_groups(&self, known: &impl Fn(Cell) -> Option<bool>) -> Option<(GroupFault, Vec<Cell>)> {
        let is_member = |cell| known(cell) == Some(self.of_mines);
        let unknown = self.count.as_ref().map(|_| self.cells.iter().filter(|&&cell| known(cell).is_none()).count());
        if self.size.is_none() && unknown.is_none_or(|unknown| unknown >= least(&self.count).max(1)) {
            return None;
        }
        let (mut seen, mut group, mut groups) = (vec![false; self.links.len()], Vec::with_capacity(32), 0);
        for &cell in &self.cells {
            if seen[cell as usize] || !is_member(cell) {
                continue;
            }
            group.clear();
            self.spread(cell, is_member, &mut seen, &mut group);
            groups += 1;
            if group.len() > most(&self.size) {
                return Some((GroupFault::TooLarge, group[..=most(&self.size)].to_vec()));
            }
            let can_grow = || group.iter().flat_map(|&it| &self.links[it as usize]).any(|&it| known(it).is_none());
            if !allows(&self.size, group.len() as u32) && group.len() >= least(&self.size) && !can_grow() {
                return Some((GroupFault::WrongSize, [self.wall(&group, known), group].concat()));
            }
        }
        let is_wrong = unknown.is_some_and(|unknown| {
            groups + unknown < least(&self.count)
                || (unknown == 0 && groups <= most(&self.count) && !allows(&self.count, groups as u32))
        });
        is_wrong
            .then(|| (GroupFault::WrongCount, self.cells.iter().copied().filter(|&it| known(it).is_some()).collect()))
    }

    /// Looks at the areas that the known members could spread over.
    fn fault_of_areas(&self, known: &impl Fn(Cell) -> Option<bool>) -> Option<(GroupFault, Vec<Cell>)> {
        let (mut seen, mut cells) = (vec![false; self.links.len()], Vec::with_capacity(self.cells.len()));
        let mut areas = Vec::new();
        for &cell in &self.cells {
            if seen[cell as usize] || known(cell) != Some(self.of_mines) {
                continue;
            }
            let first = cells.len();
            self.spread(cell, |other| known(other) != Some(!self.of_mines), &mut seen, &mut cells);
            let area = &cells[first..];
            let fault = match area.iter().any(|&it| self.is_anchor[it as usize]) {
                _ if area.len() < least(&self.size) => Some(GroupFault::WrongSize),
                has_anchor => (!has_anchor).then_some(GroupFault::CutOffFromEdge),
            };
            if let Some(fault) = fault {
                return Some((fault, [vec![cell], self.wall(area, known)].concat()));
            }
            if self.count.is_some() {
                areas.push(first..cells.len());
            }
        }
        if areas.len() <= most(&self.count) {
            return None;
        }
        // One more area than may be, of which the one with the longest wall is what the others' walls leave.
        let mut walled: Vec<_> =
            areas.into_iter().map(|area| (cells[area.start], self.wall(&cells[area], known))).collect();
        walled.sort_by_key(|(_, wall)| wall.len());
        walled.truncate(most(&self.count) + 1);
        walled.last_mut()?.1.clear();
        let mut reason: Vec<_> =
            walled.into_iter().flat_map(|(member, wall)| wall.into_iter().chain([member])).collect();
        reason.sort_unstable();
        reason.dedup();
        Some((GroupFault::TooMany, reason))
    }

    /// The unknown cells that would break the law at once if they held the other.
    pub fn forced(&self, known: &[Option<bool>]) -> Vec<(Cell, bool)> {
        let breaks = |&(cell, is_mine): &(Cell, bool)| {
            self.fault(&|other| if other == cell { Some(!is_mine) } else { known[other as usize] }, None).is_some()
        };
        let unknown = self.cells.iter().filter(|&&cell| known[cell as usize].is_none());
        unknown.filter_map(|&cell| [(cell, false), (cell, true)].into_iter().find(breaks)).collect()
    }

    fn read(&self, mut state: Frontier, cell: Cell, is_member: bool) -> Option<Frontier> {
        work::charge(20 + 6 * state.members.len());
        if is_member {
            let is_joined = |member: &&Member| self.links[cell as usize].contains(&member.cell);
            let joined: Vec<_> = state.members.iter().filter(is_joined).map(|member| member.group).collect();
            let mut own = Member {
                cell,
                group: cell,
                size: self.size.is_some().into(),
                has_anchor: self.is_anchor[cell as usize],
            };
            for member in state.members.iter().filter(|it| it.cell == it.group && joined.contains(&it.group)) {
                own.group = own.group.min(member.group);
                own.size += member.size;
                own.has_anchor |= member.has_anchor;
            }
            if own.size as usize > most(&self.size) {
                return None;
            }
            for member in state.members.iter_mut().filter(|it| joined.contains(&it.group)) {
                *member = Member { cell: member.cell, ..own };
            }
            state.members.push(own);
        }
        let is_passed = |member: &Member| self.links[member.cell as usize].last().is_none_or(|&last| last <= cell);
        while let Some(gone) = state.members.iter().position(is_passed).map(|at| state.members.remove(at)) {
            match state.members.iter().find(|it| it.group == gone.group).map(|first| first.cell) {
                Some(first) => {
                    state.members.iter_mut().filter(|it| it.group == gone.group).for_each(|it| it.group = first)
                }
                None if gone.has_anchor && allows(&self.size, gone.size) => {
                    state.finished += u32::from(self.count.is_some())
                }
                None => return None,
            }
        }
        (state.finished as usize + usize::from(!state.members.is_empty()) <= most(&self.count)).then_some(state)
    }
}

/// Reads the law over the cells that are not known, as a diagram would. It makes only the nodes that are asked for,
/// since all of them would be far too many.
pub struct GroupReader<'a> {
    groups: &'a Groups,
    known: &'a [Option<bool>],
    /// The places of the cells that are not known, among all the cells, and then the end.
    stops: Vec<usize>,
    /// The layer that is being read. Its nodes, from `FIRST_NODE`, each with where it is known to lead.
    layer: usize,
    nodes: Vec<(Frontier, [Option<Node>; 2])>,
    next_nodes: FxHashMap<Frontier, Node>,
}

const FIRST_NODE: Node = END + 1;

impl<'a> GroupReader<'a> {
    pub fn new(groups: &'a Groups, known: &'a [Option<bool>]) -> Self {
        let stops =
            (0..=groups.cells.len()).filter(|&at| groups.cells.get(at).is_none_or(|&it| known[it as usize].is_none()));
        let mut reader = Self {
            groups,
            known,
            stops: stops.collect(),
            layer: 0,
            nodes: Vec::new(),
            next_nodes: FxHashMap::default(),
        };
        reader.nodes.extend(reader.read_known(Frontier::default(), 0..reader.stops[0]).map(|first| (first, [None; 2])));
        reader
    }

    fn read_known(&self, state: Frontier, places: std::ops::Range<usize>) -> Option<Frontier> {
        let groups = self.groups;
        groups.cells[places].iter().try_fold(state, |state, &cell| {
            groups.read(state, cell, self.known[cell as usize] == Some(groups.of_mines))
        })
    }

    /// Where `node`, or else the first, leads. All of a layer must be read before the next.
    pub fn next(&mut self, node: Option<Node>, layer: usize, is_mine: bool) -> Node {
        if std::mem::replace(&mut self.layer, layer) != layer {
            let mut nodes: Vec<_> = self.next_nodes.drain().collect();
            nodes.sort_unstable_by_key(|&(_, node)| node);
            self.nodes = nodes.into_iter().map(|(state, _)| (state, [None; 2])).collect();
        }
        let (groups, index) = (self.groups, node.map_or(0, |node| (node - FIRST_NODE) as usize));
        let Some((state, edges)) = self.nodes.get(index) else { return DEAD };
        if let Some(known) = edges[usize::from(is_mine)] {
            return known;
        }
        let (place, stop) = (self.stops[layer], self.stops[layer + 1]);
        let read = groups.read(state.clone(), groups.cells[place], is_mine == groups.of_mines);
        let next = match read.and_then(|state| self.read_known(state, place + 1..stop)) {
            Some(state) if stop < groups.cells.len() => {
                let new = FIRST_NODE + self.next_nodes.len() as Node;
                *self.next_nodes.entry(state).or_insert(new)
            }
            Some(state) if allows(&groups.count, state.finished) => END,
            _ => DEAD,
        };
        *self.nodes[index].1[usize::from(is_mine)].insert(next)
    }
}

/// All that matters of the cells that have been read.
#[derive(Clone, Default, PartialEq, Eq, Hash)]
struct Frontier {
    /// The members that are joined to a cell that is still to come, in ascending order.
    members: Vec<Member>,
    /// How many groups can grow no more.
    finished: u32,
}

/// A member, and what is known of its group.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Member {
    cell: Cell,
    /// The group's first member on the frontier.
    group: Cell,
    size: u32,
    has_anchor: bool,
}
