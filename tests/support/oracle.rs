//! The answer as a maximum flow, which shares no reasoning with the solvers.
//!
//! Each cell is an entrance and an exit, joined with capacity 1 on open ground and without limit
//! on a letter. Portals meet at a hub. A minimum cut is then a cheapest set of walls.

use super::grid::{Grid, Place};
use std::collections::VecDeque;

const UNLIMITED: i64 = 1 << 32;

/// The end of a list of edges.
const NONE: usize = usize::MAX;

pub fn answer(grid: &Grid) -> i32 {
    let entrance = |(row, column): Place| 4 * column + 2 * row;
    let exit = |place: Place| entrance(place) + 1;
    let [source, sink, hub] = [0, 1, 2].map(|extra| 4 * grid.width() + extra);
    let mut network =
        Network { edges: Vec::with_capacity(24 * grid.width()), first: vec![NONE; hub + 1] };
    for place in grid.places().filter(|&place| grid.at(place) != b'#') {
        let cell = grid.at(place);
        network.join(entrance(place), exit(place), if cell == b'.' { 1 } else { UNLIMITED });
        for neighbour in grid.neighbours(place) {
            network.join(exit(place), entrance(neighbour), UNLIMITED);
        }
        match cell {
            b'S' => network.join(source, entrance(place), UNLIMITED),
            b'C' => network.join(exit(place), sink, UNLIMITED),
            b'P' => {
                network.join(exit(place), hub, UNLIMITED);
                network.join(hub, entrance(place), UNLIMITED);
            }
            _ => {}
        }
    }
    i32::try_from(network.max_flow(source, sink)).unwrap_or(-1)
}

/// The expected output for these maps.
pub fn output_for(grids: &[Grid]) -> String {
    grids.iter().map(|grid| answer(grid).to_string() + "\n").collect()
}

struct Edge {
    to: usize,
    room: i64,
    /// The next edge that leaves the same node.
    next: usize,
}

/// Edge `e ^ 1` is the reverse of edge `e`.
struct Network {
    edges: Vec<Edge>,
    first: Vec<usize>,
}

impl Network {
    fn join(&mut self, from: usize, to: usize, capacity: i64) {
        for (from, to, room) in [(from, to, capacity), (to, from, 0)] {
            let next = std::mem::replace(&mut self.first[from], self.edges.len());
            self.edges.push(Edge { to, room, next });
        }
    }

    /// Dinic's algorithm.
    fn max_flow(&mut self, source: usize, sink: usize) -> i64 {
        let mut flow = 0;
        loop {
            let levels = self.levels(source);
            if levels[sink] == usize::MAX || flow >= UNLIMITED {
                return flow;
            }
            let mut untried = self.first.clone();
            while let Some(path) = self.path(source, sink, &levels, &mut untried) {
                let amount = path.iter().map(|&edge| self.edges[edge].room).min().unwrap();
                for edge in path {
                    self.edges[edge].room -= amount;
                    self.edges[edge ^ 1].room += amount;
                }
                flow += amount;
            }
        }
    }

    fn levels(&self, source: usize) -> Vec<usize> {
        let mut levels = vec![usize::MAX; self.first.len()];
        levels[source] = 0;
        let mut queue = VecDeque::from([source]);
        while let Some(node) = queue.pop_front() {
            let mut edge = self.first[node];
            while let Some(&Edge { to, room, next }) = self.edges.get(edge) {
                edge = next;
                if room > 0 && levels[to] == usize::MAX {
                    levels[to] = levels[node] + 1;
                    queue.push_back(to);
                }
            }
        }
        levels
    }

    fn path(
        &self,
        source: usize,
        sink: usize,
        levels: &[usize],
        untried: &mut [usize],
    ) -> Option<Vec<usize>> {
        let mut path = Vec::new();
        let mut node = source;
        while node != sink {
            if let Some(&Edge { to, room, .. }) = self.edges.get(untried[node]) {
                if room > 0 && levels[to] == levels[node] + 1 {
                    path.push(untried[node]);
                    node = to;
                    continue;
                }
            } else {
                node = self.edges[path.pop()? ^ 1].to;
            }
            untried[node] = self.edges[untried[node]].next;
        }
        Some(path)
    }
}
