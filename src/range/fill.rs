//! Computes a unit's movement range. `implementation_for` selects the implementation to use.

use super::map::{Map, MoveData, Point};
use super::recursion::{self, Guard};
use super::stats::Stats;
use super::steps::Steps;
use super::trace::Trace;
use super::{banded, queue};
use crate::course::recursion::Move;
use crate::error::Result;
use crate::grid::Grid;

/// The largest MoveNum for which the lesson's recursion is always fast.
pub const MAX_QUICK_MOVE_NUM: i32 = 9;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Method {
    Recursion(Guard),
    Queue,
}

pub const AS_TAUGHT: Method = Method::Recursion(Guard::Greater);

/// The observers to notify of each call or write, one for each option that displays them.
#[derive(Default)]
pub struct Observers {
    pub trace: Option<Trace>,
    pub steps: Option<Steps>,
    pub stats: Option<Stats>,
}

impl Observers {
    pub fn any(&self) -> bool {
        self.trace.is_some() || self.steps.is_some() || self.stats.is_some()
    }
}

#[derive(Debug, PartialEq, Eq)]
enum Implementation {
    ModelAnswer,
    Recursion(Guard),
    Queue,
    Banded,
}

fn implementation_for(
    map: &Map,
    move_num: i32,
    method: Method,
    is_observed: bool,
) -> Implementation {
    match method {
        AS_TAUGHT if !is_observed && move_num <= MAX_QUICK_MOVE_NUM && map.is_open() => {
            Implementation::ModelAnswer
        }
        Method::Recursion(guard) => Implementation::Recursion(guard),
        Method::Queue if is_observed => Implementation::Queue,
        Method::Queue => Implementation::Banded,
    }
}

/// Computes the movement range. `start` must be on the map and must not be a wall.
pub fn fill(
    map: &Map,
    start: Point,
    move_num: i32,
    method: Method,
    observers: &mut Observers,
) -> Result<MoveData> {
    let implementation = implementation_for(map, move_num, method, observers.any());
    let Observers { trace, steps, stats } = observers;
    match implementation {
        Implementation::ModelAnswer => {
            let mut rows = vec![vec![0; map.width() as usize]; map.height() as usize];
            Move(&mut rows, start.x, start.y, move_num);
            Ok(Grid::from_cells(map.width() as usize, rows.concat()))
        }
        Implementation::Recursion(guard) => {
            recursion::fill(map, start, move_num, guard, |call, outcome| {
                if let Some(trace) = trace {
                    trace.add_call(call, outcome);
                }
                if let Some(steps) = steps {
                    steps.add_call(call, outcome);
                }
                if let Some(stats) = stats {
                    stats.count_call(call, outcome);
                }
            })
        }
        Implementation::Queue => Ok(queue::fill(map, start, move_num, |at| {
            if let Some(stats) = stats {
                stats.count_write(at);
            }
        })),
        Implementation::Banded => Ok(banded::fill(map, start, move_num)),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::range::read::read_map;
    use crate::text::Lines;

    #[test]
    fn simple_ranges_use_the_reference_solution() {
        let (open, rough) = (Map::open(5, 5), read_map(&mut Lines::new(&b".2"[..])).unwrap());
        assert_eq!(implementation_for(&open, 9, AS_TAUGHT, false), Implementation::ModelAnswer);
        for (map, move_num, is_observed) in
            [(&open, 10, false), (&open, 3, true), (&rough, 3, false)]
        {
            assert_eq!(
                implementation_for(map, move_num, AS_TAUGHT, is_observed),
                Implementation::Recursion(Guard::Greater)
            );
        }
        assert_eq!(implementation_for(&open, 3, Method::Queue, false), Implementation::Banded);
    }
}
