//! Two searches as students write them, each with its slip, run step by step.

use super::flaw::{Kept, LabelSlip, Labelling, Marking, When};
use crate::grid::Grid;
use crate::tiles::board::Board;
use crate::tiles::pos::{DIRECTIONS, Direction, Move, Pos, Ring};
use std::collections::VecDeque;

/// A search that takes more steps than this predicts nothing.
const MOST_STEPS: usize = 2_000_000;

fn zeros(board: &Board) -> Grid<u8> {
    Grid::filled(board.rows() as usize + 2, board.cols() as usize + 2, 0)
}

pub fn by_labels(how: Labelling, board: &Board, ring: Ring, pair: Move) -> bool {
    let is_empty =
        |pos| board.occupancy().is_free(pos, ring) || (how.start_is_empty && pos == pair.from);
    let label_lines = |labels: &mut Grid<u8>, from: Pos, round: u8| {
        if how.labels_its_own_cell && how.slip == LabelSlip::Overwrites {
            labels[from] = round;
        }
        for direction in DIRECTIONS {
            for pos in from.ray(direction).take_while(|&pos| is_empty(pos) || board.contains(pos)) {
                let was_labelled = labels[pos] != 0;
                if !was_labelled || how.slip == LabelSlip::Overwrites {
                    labels[pos] = round;
                }
                if !is_empty(pos) || (was_labelled && how.slip == LabelSlip::StopsAtALabel) {
                    break;
                }
            }
        }
    };
    let mut labels = zeros(board);
    label_lines(&mut labels, pair.from, 1);
    labels[pair.from] = u8::from(how.labels_the_start);
    let mut cells =
        Vec::from_iter(Pos::all(board.rows() + 2, board.cols() + 2).map(|pos| pos.step((-1, -1))));
    if how.scans_by_columns {
        cells.sort_by_key(|pos| pos.col);
    }
    for (round, &pos) in
        [2, 3].into_iter().flat_map(|round| cells.iter().map(move |pos| (round, pos)))
    {
        let starts_lines = || {
            is_empty(pos)
                || how.slip == LabelSlip::TilesPassLabelsOn
                || (pos == pair.from && how.labels_the_start)
        };
        if labels[pos] == round - 1 && starts_lines() {
            label_lines(&mut labels, pos, round);
        }
    }
    labels[pair.to] != 0
}

/// Where a path has got to. `legs` is one more than its corners.
#[derive(Clone, Copy)]
struct Arrival {
    pos: Pos,
    direction: Direction,
    legs: u8,
}

pub fn by_marks(how: Marking, board: &Board, ring: Ring, pair: Move) -> Option<bool> {
    // Each cell keeps the legs of the arrival that marked it, or 0.
    let mut marks = zeros(board);
    let may_enter = |mark: u8, legs: u8| match how.kept {
        Kept::Flag => mark == 0,
        Kept::SharedCount { equal_may_enter: true } => mark == 0 || legs <= mark,
        _ => mark == 0 || legs < mark,
    };
    let is_dead_end = |Arrival { pos, legs, .. }: Arrival| {
        let is_in_line = pos.row == pair.to.row || pos.col == pair.to.col;
        legs > 3 || (how.gives_up_early && legs == 3 && !is_in_line)
    };
    let mut waiting = VecDeque::from([Arrival { pos: pair.from, direction: (0, 0), legs: 0 }]);
    for _ in 0..MOST_STEPS {
        let Some(mut here) = waiting.pop_front() else { return Some(false) };
        if how.when == When::Leaving && !may_enter(marks[here.pos], here.legs) {
            continue;
        }
        match how.kept {
            Kept::SharedCount { .. } => here.legs = marks[here.pos],
            _ if how.when != When::Entering => marks[here.pos] = here.legs,
            _ => {}
        }
        if is_dead_end(here) {
            continue;
        }
        if here.pos == pair.to {
            return Some(true);
        }
        let mut front = 0;
        for direction in how.order {
            let next = Arrival {
                pos: here.pos.step(direction),
                direction,
                legs: here.legs + u8::from(direction != here.direction),
            };
            let is_open = board.occupancy().is_free(next.pos, ring) || next.pos == pair.to;
            if !is_open
                || (is_dead_end(next) && !how.marks_dead_ends)
                || (how.when != When::Leaving && !may_enter(marks[next.pos], next.legs))
            {
                continue;
            }
            if how.when == When::Entering {
                marks[next.pos] = next.legs;
            }
            waiting.insert(if how.is_depth_first { front } else { waiting.len() }, next);
            front += 1;
        }
    }
    None
}
