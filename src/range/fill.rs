//! Finds a unit's range. [`worker_for`] is the one place that chooses who does the work.

use super::map::{Map, MoveData, Point};
use super::recursion::{self, Guard};
use super::stats::Stats;
use super::steps::Steps;
use super::trace::Trace;
use super::{banded, queue};
use crate::course::recursion::Move;
use crate::grid::Grid;

/// Up to this MoveNum, the lesson's recursion is always quick.
pub const MAX_QUICK_MOVE_NUM: i32 = 9;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Method {
    Recursion(Guard),
    Queue,
}

pub const AS_TAUGHT: Method = Method::Recursion(Guard::Greater);

/// Whoever wants to be told of each call or each write.
#[derive(Default)]
pub struct Onlookers {
    pub trace: Option<Trace>,
    pub steps: Option<Steps>,
    pub stats: Option<Stats>,
}

impl Onlookers {
    pub fn are_there(&self) -> bool {
        self.trace.is_some() || self.steps.is_some() || self.stats.is_some()
    }
}

#[derive(Debug, PartialEq, Eq)]
pub(super) enum Worker {
    ModelAnswer,
    Watched(Guard),
    Queue,
    Banded,
}

pub(super) fn worker_for(map: &Map, move_num: i32, method: Method, is_watched: bool) -> Worker {
    match method {
        AS_TAUGHT if !is_watched && move_num <= MAX_QUICK_MOVE_NUM && map.is_open() => {
            Worker::ModelAnswer
        }
        Method::Recursion(guard) => Worker::Watched(guard),
        Method::Queue if is_watched => Worker::Queue,
        Method::Queue => Worker::Banded,
    }
}

/// `start` must be on the map, and not on a wall.
pub fn fill(
    map: &Map,
    start: Point,
    move_num: i32,
    method: Method,
    onlookers: &mut Onlookers,
) -> Result<MoveData, String> {
    let worker = worker_for(map, move_num, method, onlookers.are_there());
    let Onlookers { trace, steps, stats } = onlookers;
    match worker {
        Worker::ModelAnswer => {
            let mut rows = vec![vec![0; map.width() as usize]; map.height() as usize];
            Move(&mut rows, start.x, start.y, move_num);
            Ok(Grid::from_cells(map.width() as usize, rows.concat()))
        }
        Worker::Watched(guard) => recursion::fill(map, start, move_num, guard, |call, outcome| {
            if let Some(trace) = trace {
                trace.add_call(call, outcome);
            }
            if let Some(steps) = steps {
                steps.add_call(call, outcome);
            }
            if let Some(stats) = stats {
                stats.count_call(call, outcome);
            }
        }),
        Worker::Queue => Ok(queue::fill(map, start, move_num, |at| {
            if let Some(stats) = stats {
                stats.count_write(at);
            }
        })),
        Worker::Banded => Ok(banded::fill(map, start, move_num)),
    }
}
