//! The best path with any number of corners, to show why a move is refused.
//!
//! This is Dijkstra's method. The cost from a cell depends on which way the path is
//! running there, so each cell has two costs, one for each axis.

use super::link;
use super::occupancy::{Axis, Occupancy};
use super::pos::{DOWN, Direction, LEFT, Move, Path, Pos, RIGHT, Ring, UP};
use crate::grid::Grid;
use std::cmp::Reverse;
use std::collections::BinaryHeap;

/// Corners, then steps: tuples compare in that order.
type Cost = (u32, u32);
type Costs = Grid<[Cost; 2]>;

const UNREACHED: Cost = (u32::MAX, 0);

/// Ranks paths as [`link::best_path`] does. The cells are two different tiles.
pub fn best_path(board: &Occupancy, ring: Ring, pair: Move) -> Option<Path> {
    link::best_path(board, ring, pair).or_else(|| {
        let costs = costs_to_goal(board, ring, pair);
        let mut corners = Vec::new();
        let mut here = pair.from;
        let mut left = *costs[here].iter().min().filter(|&&cost| cost != UNREACHED)?;
        while left.0 > 0 {
            (here, left) = next_corner(board, ring, &costs, here, left)?;
            corners.push(here);
        }
        Some(Path { pair, corners })
    })
}

fn directions(axis: Axis) -> [Direction; 2] {
    match axis {
        Axis::Rows => [LEFT, RIGHT],
        Axis::Columns => [UP, DOWN],
    }
}

/// For each cell and axis, the cost of going on to `pair.to` along that axis.
fn costs_to_goal(board: &Occupancy, ring: Ring, pair: Move) -> Costs {
    let (height, width) = (board.rows() as usize + 2, board.cols() as usize + 2);
    let mut costs = Grid::filled(height, width, [UNREACHED; 2]);
    costs[pair.to] = [(0, 0); 2];
    let mut waiting = BinaryHeap::from([Reverse(((0, 0), pair.to))]);
    while let Some(Reverse((_, pos))) = waiting.pop() {
        for axis in Axis::BOTH {
            let straight_on = costs[pos][axis as usize];
            let (corners, steps) = costs[pos][axis.other() as usize];
            let (corners, steps) = straight_on.min((corners.saturating_add(1), steps));
            let cost = (corners, steps + 1);
            for next in directions(axis).map(|direction| pos.step(direction)) {
                let free = board.is_free(next, ring);
                if (free || next == pair.from) && cost < costs[next][axis as usize] {
                    costs[next][axis as usize] = cost;
                    waiting.extend(free.then_some(Reverse((cost, next))));
                }
            }
        }
    }
    costs
}

/// Of the cells in line with `here` where a best path turns, the one that sorts first.
fn next_corner(
    board: &Occupancy,
    ring: Ring,
    costs: &Costs,
    here: Pos,
    (corners, steps): Cost,
) -> Option<(Pos, Cost)> {
    let mut turns = Vec::new();
    for axis in Axis::BOTH {
        for direction in directions(axis) {
            let line = here.ray(direction).take_while(|&pos| board.is_free(pos, ring));
            let after_turn = line.map(|pos| (pos, costs[pos][axis.other() as usize]));
            turns.extend(after_turn.filter(|&(pos, left)| {
                left.0 == corners - 1 && left.1 + here.steps_to(pos) == steps
            }));
        }
    }
    turns.into_iter().min()
}
