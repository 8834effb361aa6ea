//! The method of `queue.rs`, laid out for large maps. Read that file first.
//!
//! On a large map the time goes into waiting for memory: the front is a diamond, so row
//! by row every cell of it lies on a different page. Two changes fix that:
//!
//! - One array holds everything. A cell not yet reached holds minus its cost, and a wall,
//!   like the border round the map, holds 0. So one read replaces three tests.
//! - Rows are stored in bands of eight, column by column, so that cells which are near
//!   on the map are near in memory.

use super::map::{MAX_COST, Map, MoveData, Point};
use crate::grid::Grid;

const BAND: usize = 8;
/// At least `MAX_COST + 1`, and a power of two, which makes `%` very quick.
const QUEUES: usize = (MAX_COST as usize + 1).next_power_of_two();

/// `start` is on the map, and no wall.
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

/// Enters every new cell beside `front` that `left` can pay for, and returns those cells.
///
/// It stores something for every neighbour, new or not. Where costs vary, a processor cannot
/// guess which are new, and a wrong guess costs more than a needless store.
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

/// Where each cell is kept. An empty band above, and a column on each side, are the border.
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

    /// Turns the bands back into rows, in place: thanks to the empty first band, a row is
    /// always written before the band that it is read from.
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
