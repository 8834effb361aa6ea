//! The range without recursion: spread from the cells with the most moves left.
//!
//! A cell costs the same from every side, so the first neighbour to reach it is the best,
//! and each cell is written once. On open ground this is breadth-first search. With costs
//! up to 9, a waiting cell is at most 9 behind the best, so ten queues in a ring do the
//! work of Dijkstra's heap (Dial's method). The time grows with the cells reached.

use super::map::{MAX_COST, Map, MoveData, Point};

const QUEUES: usize = MAX_COST as usize + 1;

/// `start` is on the map, and no wall. `on_write` is told of each cell written.
pub fn fill(map: &Map, start: Point, move_num: i32, mut on_write: impl FnMut(Point)) -> MoveData {
    let mut data: MoveData = map.zeros();
    let mut queues: [Vec<Point>; QUEUES] = Default::default();
    let mut front = Vec::new();
    let mut left = move_num;
    data[start] = left;
    queues[left as usize % QUEUES].push(start);
    while left > 0 && queues.iter().any(|queue| !queue.is_empty()) {
        std::mem::swap(&mut front, &mut queues[left as usize % QUEUES]);
        for at in front.drain(..) {
            on_write(at);
            for next in at.neighbors() {
                if let Some(cost) = map.cost(next)
                    && data[next] == 0
                    && cost < left
                {
                    data[next] = left - cost;
                    queues[(left - cost) as usize % QUEUES].push(next);
                }
            }
        }
        left -= 1;
    }
    data
}
