//! A cache-friendly version of the algorithm in `queue.rs`, for large maps. Read that file first.
//!
//! On a large map, memory latency dominates. The search frontier is a diamond, so in row-major
//! order its cells lie on many different pages. Two changes improve locality:
//!
//! - A single array stores both terrain and results. An unvisited cell contains its negated cost,
//!   and walls and the border contain 0, so one read replaces three checks.
//! - Rows are grouped into bands of eight, each stored in column-major order, so that cells that
//!   are close on the map are also close in memory.

use super::map::{MAX_COST, Map, MoveData, Point};
use crate::grid::Grid;

const BAND: usize = 8;
/// The number of queues: `MAX_COST + 1`, rounded up to a power of two so that `%` is cheap.
const QUEUES: usize = (MAX_COST as usize + 1).next_power_of_two();

/// Computes the movement range. `start` must be on the map and must not be a wall.
pub fn fill(map: &Map, start: Point, move_num: i32) -> MoveData {
    let layout = Layout { band_length: BAND * (map.width() as usize + 2) };
    let mut cells = layout.costs(map);
    let mut queues: [Vec<u32>; QUEUES] = Default::default();
    let (mut front, mut reached) = (Vec::new(), Vec::new());
    let mut left = move_num;
    let start = layout.index(start.x as usize, start.y as usize);
    cells[start] = left;
    queues[left as usize % QUEUES].push(start as u32);
    while left > 0 && queues.iter().any(|queue| !queue.is_empty()) {
        std::mem::swap(&mut front, &mut queues[left as usize % QUEUES]);
        for &at in spread(&mut cells, layout, &front, left, &mut reached) {
            queues[cells[at as usize] as usize % QUEUES].push(at);
        }
        front.clear();
        left -= 1;
    }
    layout.rows(cells, map)
}

/// Visits each unvisited neighbor of `front` that costs less than `left`, and returns those cells.
///
/// The loop is branchless and writes to every neighbor. When costs vary, a branch would be
/// unpredictable, and a misprediction costs more than a redundant store.
fn spread<'a>(
    cells: &mut [i32],
    layout: Layout,
    front: &[u32],
    left: i32,
    reached: &'a mut Vec<u32>,
) -> &'a [u32] {
    reached.resize(reached.len().max(4 * front.len()), 0);
    let mut count = 0;
    for &at in front {
        for next in layout.neighbors(at as usize) {
            let held = cells[next];
            let is_new = (held < 0) & (-held < left);
            cells[next] = held + i32::from(is_new) * left;
            reached[count] = next as u32;
            count += usize::from(is_new);
        }
    }
    &reached[..count]
}

/// Maps coordinates to array indexes. The border consists of an empty band above the map and a
/// column on each side.
#[derive(Clone, Copy)]
struct Layout {
    band_length: usize,
}

impl Layout {
    fn index(self, x: usize, y: usize) -> usize {
        (y / BAND + 1) * self.band_length + (x + 1) * BAND + y % BAND
    }

    fn neighbors(self, at: usize) -> [usize; 4] {
        let to_next_band = self.band_length - BAND;
        let up = at - 1 - usize::from(at.is_multiple_of(BAND)) * to_next_band;
        let down = at + 1 + usize::from(at % BAND == BAND - 1) * to_next_band;
        [up, down, at - BAND, at + BAND]
    }

    fn costs(self, map: &Map) -> Vec<i32> {
        let mut cells = vec![0; (map.height() as usize / BAND + 2) * self.band_length];
        for (y, row) in map.terrain().rows().enumerate() {
            for (column, terrain) in cells[self.index(0, y)..].chunks_mut(BAND).zip(row) {
                column[0] = -i32::from(terrain.map_or(0, |cost| cost.get()));
            }
        }
        cells
    }

    /// Converts the bands back to row-major order in place. Because the first band is empty, each
    /// row's destination always precedes the band that it is read from.
    fn rows(self, mut cells: Vec<i32>, map: &Map) -> MoveData {
        let (width, height) = (map.width() as usize, map.height() as usize);
        for y in 0..height {
            let (done, bands) = cells.split_at_mut(self.index(0, y));
            for (value, column) in done[y * width..][..width].iter_mut().zip(bands.chunks(BAND)) {
                *value = column[0].max(0);
            }
        }
        cells.truncate(width * height);
        Grid::from_cells(width, cells)
    }
}
