//! Models of depth-first and breadth-first searches that store too little state per visited cell.

use super::boards::zeros;
use super::wrong_rule::WrongRule;
use crate::exercises::sides::orders_of_four;
use crate::lang::{Phrase, t};
use crate::tiles::board::Board;
use crate::tiles::pos::{Direction, Move, Pos, Ring};
use std::collections::VecDeque;

/// The step limit for a simulated search. A search that exceeds it makes no prediction.
const MAX_STEPS: usize = 2_000_000;

/// The state stored for each cell.
#[derive(Clone, Copy)]
enum Kept {
    VisitedFlag,
    /// The minimum number of corners so far. A path may enter the cell only with fewer corners.
    FewestCorners,
    /// A single corner count that every path overwrites and later reads back.
    SharedCount {
        equal_may_enter: bool,
    },
}

/// When a cell is checked and marked: on entering the queue or on leaving it.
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
        (Kept::VisitedFlag, When::Entering),
        (Kept::VisitedFlag, When::Leaving),
        (Kept::VisitedFlag, When::TestedEnteringAndWrittenLeaving),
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
        Kept::VisitedFlag => (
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
        // `gives_up_early` prunes a path whose last segment is not aligned with the goal.
        let [is_depth_first, visits_dead_ends, gives_up_early] = self.style;
        let may_enter = |visited: u8, segments: u8| match self.kept {
            Kept::VisitedFlag => visited == 0,
            Kept::SharedCount { equal_may_enter: true } => visited == 0 || segments <= visited,
            _ => visited == 0 || segments < visited,
        };
        let is_dead_end = |pos: Pos, segments: u8| {
            segments > 3
                || (gives_up_early && segments == 3 && pos.row != to.row && pos.col != to.col)
        };
        // Each cell stores the segment count of the path that visited it, or 0 if unvisited.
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
