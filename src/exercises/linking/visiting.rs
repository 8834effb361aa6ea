//! Searches from cell to cell that remember too little about the cells they have visited.

use super::boards::zeros;
use super::wrong_rule::WrongRule;
use crate::exercises::sides::orders_of_four;
use crate::lang::{Phrase, t};
use crate::tiles::board::Board;
use crate::tiles::pos::{Direction, Move, Pos, Ring};
use std::collections::VecDeque;

/// A search that takes more steps than this predicts nothing.
const MAX_STEPS: usize = 2_000_000;

/// What a cell remembers.
#[derive(Clone, Copy)]
enum Kept {
    CliOption,
    /// The fewest corners so far. An arrival needs fewer still.
    FewestCorners,
    /// One count that every arrival writes and then reads as its own.
    SharedCount {
        equal_may_enter: bool,
    },
}

/// When a cell is tested and written: as it enters the queue, or as it leaves.
#[derive(Clone, Copy, PartialEq, Eq)]
enum When {
    Entering,
    Leaving,
    TestedEnteringAndWrittenLeaving,
}

struct Visiting {
    kept: Kept,
    when: When,
    order: [Direction; 4],
    style: [bool; 3],
}

pub fn all(ring: Ring) -> Vec<WrongRule> {
    let mut all = Vec::new();
    for (kept, when) in [
        (Kept::CliOption, When::Entering),
        (Kept::CliOption, When::Leaving),
        (Kept::CliOption, When::TestedEnteringAndWrittenLeaving),
        (Kept::FewestCorners, When::Entering),
        (Kept::FewestCorners, When::Leaving),
        (Kept::SharedCount { equal_may_enter: true }, When::Entering),
        (Kept::SharedCount { equal_may_enter: false }, When::Entering),
    ] {
        let (mistake, advice) = describe(kept);
        for style in (0..8).map(|bits| [1, 2, 4].map(|bit| bits & bit != 0)) {
            for order in orders_of_four() {
                let visiting = Visiting { kept, when, order, style };
                let search = move |board: &Board, pair| visiting.search(board, ring, pair);
                all.push(WrongRule::in_search(mistake.clone(), advice, search));
            }
        }
    }
    all
}

fn describe(kept: Kept) -> (String, Phrase) {
    match kept {
        Kept::CliOption => (
            t!("the program marks a cell as visited and never revisits it"),
            Phrase(
                "A later path may reach that cell from another direction or with fewer corners.",
            ),
        ),
        Kept::FewestCorners => (
            t!("the program discards a path because another path reached the same cell first"),
            Phrase("Store the minimum number of corners for each cell and direction."),
        ),
        Kept::SharedCount { .. } => (
            t!("the program stores one corner count per cell, shared by all paths"),
            Phrase("Store the count with each path, or store one count per direction."),
        ),
    }
}

impl Visiting {
    fn search(&self, board: &Board, ring: Ring, Move { from, to }: Move) -> Option<bool> {
        // A program that gives up early drops a path whose last leg is not in line with the goal.
        let [is_depth_first, visits_dead_ends, gives_up_early] = self.style;
        let may_enter = |visited: u8, segments: u8| match self.kept {
            Kept::CliOption => visited == 0,
            Kept::SharedCount { equal_may_enter: true } => visited == 0 || segments <= visited,
            _ => visited == 0 || segments < visited,
        };
        let is_dead_end = |pos: Pos, segments: u8| {
            segments > 3
                || (gives_up_early && segments == 3 && pos.row != to.row && pos.col != to.col)
        };
        // Each cell keeps the legs of the path that visited it, or 0.
        let mut visited = zeros(board);
        let mut waiting = VecDeque::from([(from, (0, 0), 0)]);
        for _ in 0..MAX_STEPS {
            let Some((pos, heading, mut segments)) = waiting.pop_front() else {
                return Some(false);
            };
            if self.when == When::Leaving && !may_enter(visited[pos], segments) {
                continue;
            }
            match self.kept {
                Kept::SharedCount { .. } => segments = visited[pos],
                _ if self.when != When::Entering => visited[pos] = segments,
                _ => {}
            }
            if is_dead_end(pos, segments) {
                continue;
            }
            if pos == to {
                return Some(true);
            }
            let mut front = 0;
            for way in self.order {
                let (next, segments) = (pos.step(way), segments + u8::from(way != heading));
                if (board.occupancy().is_free(next, ring) || next == to)
                    && (visits_dead_ends || !is_dead_end(next, segments))
                    && (self.when == When::Leaving || may_enter(visited[next], segments))
                {
                    if self.when == When::Entering {
                        visited[next] = segments;
                    }
                    let place = if is_depth_first { front } else { waiting.len() };
                    waiting.insert(place, (next, way, segments));
                    front += 1;
                }
            }
        }
        None
    }
}
