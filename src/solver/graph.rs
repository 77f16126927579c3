//! Every layout as a path through a graph that sweeps the board row by row.
//!
//! A node is a cell where a ship could start, with the later cells that earlier ships have closed.
//! An edge starts a ship there or leaves water, and jumps straight to the next such cell. How many
//! ships of each length a path has used is not part of the node: each node has a table of counts
//! by that tally, and keeps only the rows of the table that some whole path uses.

use super::cancel::checkpoint;
use super::position::Position;
use crate::rules::{Cell, CellSet, Length, Roster, Ship};
use rustc_hash::FxHashMap;
use std::collections::hash_map::Entry;

/// The layer after every cell. Its one node ends all paths.
pub const END: usize = Cell::SLOTS - 1;
/// The choice that starts no ship.
pub const WATER: u8 = 0;

/// How placing one ship moves a count within a table.
#[derive(Clone, Copy)]
pub struct Step {
    /// The rows that still have such a ship to place.
    pub open_rows: u64,
    pub row_shift: u32,
    /// Within each run of `column_run` columns, counts move on by `column_shift`.
    pub column_shift: usize,
    pub column_run: usize,
}

/// Numbers the tallies of ships used: long ships choose the row, short ones the column.
pub struct TallyIndex {
    pub columns: usize,
    pub last_row: u32,
    water: Step,
    steps: [Step; Length::MAX],
}

impl TallyIndex {
    fn new(ships: Roster) -> Self {
        let tallies = |length| ships.count(length) + 1;
        let mut rows: usize = ships.kinds().map(tallies).product();
        let mut columns = 1;
        let mut by_column = Vec::new();
        for length in ships.kinds().rev() {
            // Most tallies of a numerous short ship are reached, so they are best kept together.
            if rows > u64::BITS as usize || (columns == 1 && tallies(length) > 3) {
                by_column.push((length, columns));
                rows /= tallies(length);
                columns *= tallies(length);
            }
        }
        let water = Step { open_rows: u64::MAX, row_shift: 0, column_shift: 0, column_run: columns };
        let mut steps = [water; Length::MAX];
        let mut row_shift = 1;
        for length in ships.kinds() {
            steps[length.get() - 1] = match by_column.iter().find(|&&(kind, _)| kind == length) {
                Some(&(_, column_shift)) => Step { column_shift, column_run: column_shift * tallies(length), ..water },
                None => {
                    let open = (0..rows).filter(|row| row / row_shift % tallies(length) < ships.count(length));
                    let step = Step { open_rows: open.map(|row| 1 << row).sum(), row_shift: row_shift as u32, ..water };
                    row_shift *= tallies(length);
                    step
                }
            };
        }
        Self { columns, last_row: rows as u32 - 1, water, steps }
    }
}

/// What can be done at a cell: leave water, or start one ship.
pub struct Choice {
    pub ship: Option<Ship>,
    pub step: Step,
    cells: u128,
    zone: u128,
}

#[derive(Clone, Copy)]
pub struct Node {
    /// The rows of the table that whole paths pass through.
    pub rows: u64,
    /// How many rows the earlier nodes of the layer keep.
    pub first_row: u32,
    pub edges_end: u32,
}

#[derive(Clone, Copy)]
pub struct Edge {
    pub node: u32,
    pub layer: u8,
    pub choice: u8,
}

#[derive(Default)]
pub struct Layer {
    /// Water comes first.
    pub choices: Vec<Choice>,
    pub nodes: Vec<Node>,
    pub rows: usize,
    edges: Vec<Edge>,
}

impl Layer {
    #[inline]
    pub fn edges(&self, node: usize) -> &[Edge] {
        let start = node.checked_sub(1).map_or(0, |before| self.nodes[before].edges_end);
        &self.edges[start as usize..self.nodes[node].edges_end as usize]
    }
}

pub struct Graph {
    pub table: TallyIndex,
    /// By cell index.
    pub layers: Vec<Layer>,
    /// The layer whose one node starts all paths; `None` if there is no path.
    pub first: Option<usize>,
}

impl Graph {
    /// `None` if the graph with its counts would take more than `memory` bytes.
    pub fn new(position: &Position, memory: usize) -> Option<Self> {
        let mut builder = Builder::new(position);
        let first = builder.follow(0, 0, 1).map(|(layer, _)| layer);
        let last_stop = builder.stops.iter().rposition(|&stops| stops != 0).unwrap_or(0);
        let mut used = 0;
        for layer in 0..=END {
            let bytes = builder.expand(layer, memory - used)?;
            used += bytes;
            // The sweep is widest in the middle, so a wide layer early on cannot end well.
            if used + bytes * (last_stop.saturating_sub(layer) / 8) > memory {
                return None;
            }
        }
        let mut graph = Self { table: builder.table, layers: builder.layers, first };
        graph.drop_dead_rows();
        graph.first = first.filter(|&first| graph.layers[first].rows > 0);
        Some(graph)
    }

    /// Keeps only the rows from which the rest of the fleet can still be placed.
    fn drop_dead_rows(&mut self) {
        for index in (0..=END).rev() {
            checkpoint();
            let mut layer = std::mem::take(&mut self.layers[index]);
            layer.rows = 0;
            for number in 0..layer.nodes.len() {
                let onward =
                    layer.edges(number).iter().fold(u64::from(index == END) << self.table.last_row, |rows, &edge| {
                        let step = layer.choices[usize::from(edge.choice)].step;
                        rows | (self.target(edge).rows >> step.row_shift & step.open_rows)
                    });
                let node = &mut layer.nodes[number];
                node.rows &= onward;
                node.first_row = layer.rows as u32;
                layer.rows += node.rows.count_ones() as usize;
            }
            self.layers[index] = layer;
        }
    }

    #[inline]
    pub fn target(&self, edge: Edge) -> Node {
        self.layers[usize::from(edge.layer)].nodes[edge.node as usize]
    }

    pub fn rows(&self) -> usize {
        self.layers.iter().map(|layer| layer.rows).sum()
    }
}

/// Sets of later cells are bits, counted from the cell that the sweep has reached.
struct Builder {
    table: TallyIndex,
    layers: Vec<Layer>,
    /// For each layer not yet expanded, its nodes by their closed cells.
    waiting: Vec<FxHashMap<u128, u32>>,
    /// Cells where a ship may start or must lie.
    stops: Vec<u128>,
    /// Cells whose being closed can still matter.
    relevant: Vec<u128>,
    needs_ship: CellSet,
}

impl Builder {
    fn new(position: &Position) -> Self {
        let size = position.setup.size();
        // Nodes multiply with the width, so a wide board is swept column by column.
        let turned = |cells: CellSet| {
            if size.columns() > size.rows() { cells.iter().map(Cell::transposed).collect() } else { cells }
        };
        let table = TallyIndex::new(position.start.left);
        let mut layers: Vec<Layer> = (0..=END).map(|_| Layer::default()).collect();
        let needs_ship = turned(position.start.uncovered);
        let mut stops = needs_ship;
        let mut reach = vec![CellSet::EMPTY; Cell::SLOTS];
        for ship in position.candidates() {
            let cells = turned(ship.cells());
            let start = cells.first().unwrap_or_default();
            let zone = turned(position.setup.zone(ship.cells()));
            stops.insert(start);
            reach[start.index()] |= cells;
            let choices = &mut layers[start.index()].choices;
            if choices.is_empty() {
                choices.push(Choice { ship: None, step: table.water, cells: 0, zone: 0 });
            }
            choices.push(Choice {
                ship: Some(ship),
                step: table.steps[ship.length().get() - 1],
                cells: cells.window(start.index()),
                zone: zone.window(start.index()),
            });
        }
        let mut later = needs_ship;
        let mut relevant = vec![0; Cell::SLOTS];
        for index in (0..END).rev() {
            later |= reach[index];
            relevant[index] = later.window(index);
        }
        Self {
            table,
            layers,
            waiting: vec![FxHashMap::default(); Cell::SLOTS],
            stops: (0..=END).map(|index| stops.window(index)).collect(),
            relevant,
            needs_ship,
        }
    }

    /// Gives a layer's nodes their edges, and returns the bytes that it takes, counts included.
    fn expand(&mut self, index: usize, memory: usize) -> Option<usize> {
        let mut layer = std::mem::take(&mut self.layers[index]);
        let mut closed_by_node = vec![0; layer.nodes.len()];
        for (closed, node) in std::mem::take(&mut self.waiting[index]) {
            closed_by_node[node as usize] = closed;
        }
        let skip_water = usize::from(self.needs_ship.window(index) & 1 == 1);
        let mut bytes = 0;
        for (node, closed) in layer.nodes.iter_mut().zip(closed_by_node) {
            checkpoint();
            for (number, choice) in layer.choices.iter().enumerate().skip(skip_water) {
                let rows = (node.rows & choice.step.open_rows) << choice.step.row_shift;
                if rows != 0
                    && choice.cells & closed == 0
                    && let Some((to_layer, to_node)) = self.follow(index + 1, (closed | choice.zone) >> 1, rows)
                {
                    layer.edges.push(Edge { node: to_node, layer: to_layer as u8, choice: number as u8 });
                }
            }
            node.edges_end = layer.edges.len() as u32;
            layer.rows += node.rows.count_ones() as usize;
            bytes = layer.rows * self.table.columns * size_of::<f64>() + layer.edges.len() * size_of::<Edge>();
            if bytes > memory {
                return None;
            }
        }
        layer.edges.shrink_to_fit();
        layer.nodes.shrink_to_fit();
        bytes += layer.nodes.len() * size_of::<Node>();
        self.layers[index] = layer;
        (bytes <= memory).then_some(bytes)
    }

    /// The node that a path reaches next; `None` if it must pass a hit without covering it.
    fn follow(&mut self, index: usize, closed: u128, rows: u64) -> Option<(usize, u32)> {
        let (index, closed) = self.next_stop(index, closed, rows)?;
        let nodes = &mut self.layers[index].nodes;
        let node = match self.waiting[index].entry(closed & self.relevant[index]) {
            Entry::Occupied(known) => *known.get(),
            Entry::Vacant(new) => {
                nodes.push(Node { rows: 0, first_row: 0, edges_end: 0 });
                *new.insert(nodes.len() as u32 - 1)
            }
        };
        nodes[node as usize].rows |= rows;
        Some((index, node))
    }

    fn next_stop(&self, mut index: usize, mut closed: u128, rows: u64) -> Option<(usize, u128)> {
        if self.table.columns == 1 && rows == 1 << self.table.last_row {
            let owed = self.needs_ship.back(index);
            return (owed.window(0) & !closed == 0 && owed.window(128) == 0).then_some((END, 0));
        }
        while index < END {
            let open = self.stops[index] & !closed;
            if open == 0 {
                index += 128;
                closed = 0;
                continue;
            }
            index += open.trailing_zeros() as usize;
            closed >>= open.trailing_zeros();
            let mut ships = self.layers[index].choices.iter().skip(1).rev();
            if ships.any(|choice| choice.cells & closed == 0 && choice.step.open_rows & rows != 0) {
                return Some((index, closed));
            }
            if self.needs_ship.contains(Cell::from_index(index)) {
                return None;
            }
            index += 1;
            closed >>= 1;
        }
        Some((END, 0))
    }
}
