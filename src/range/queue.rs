//! Computes the movement range iteratively, expanding the cells with the most moves left first.
//!
//! The cost of entering a cell is the same from every direction, so the first visit is
//! optimal and each cell is written only once. With uniform costs, this is breadth-first
//! search. Otherwise, it is Dijkstra's algorithm with a bucket queue (Dial's algorithm):
//! costs are at most 9, so a circular array of ten queues replaces the heap. The search
//! time is linear in the number of cells reached.

use super::map::{MAX_COST, Map, MoveData, Point};

const QUEUES: usize = MAX_COST as usize + 1;

/// Computes the movement range, calling `on_write` for each cell written. `start` must be on the
/// map and must not be a wall.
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
