//! A fast algorithm for finding paths with at most two corners between two tiles.
//!
//! Such a path follows one tile's row, crosses over in some column, and follows the other tile's
//! row (or the same with rows and columns swapped). The first and last segments may be empty. The
//! crossing column is called a lane:
//!
//! ```text
//! A * * + -      Both tiles reach columns 3 and 4 along their own rows.
//! - B B * -      Of those, lane 4 is clear between the rows.
//! - B A + B
//! ```
//!
//! Only the lanes that both tiles reach need to be checked, and no cells need to be labeled.

use crate::tiles::occupancy::{Axis, Occupancy};
use crate::tiles::pos::{Move, Path, Ring};
use std::ops::Range;

/// Returns `true` if a path with at most two corners connects the cells. Ignores tile types.
#[inline(always)]
pub fn links(board: &Occupancy, ring: Ring, pair: Move) -> bool {
    // Compute both crossings before branching, so that the CPU can overlap the work.
    let by_rows = Crossing::new(board, ring, pair, Axis::Rows);
    let by_columns = Crossing::new(board, ring, pair, Axis::Columns);
    by_rows.is_open() || by_columns.is_open()
}

/// Returns the path with the fewest corners. Ties are broken by length, then by corner positions.
pub fn best_path(board: &Occupancy, ring: Ring, pair: Move) -> Option<Path> {
    let crossings = Axis::BOTH.map(|axis| Crossing::new(board, ring, pair, axis));
    let paths = crossings.iter().flat_map(Crossing::best_paths);
    paths.min_by(|a, b| {
        let rank = |path: &Path| (path.corners.len(), path.length());
        (rank(a), &a.corners).cmp(&(rank(b), &b.corners))
    })
}

/// Counts the paths between two tiles. The tiles must require exactly two corners.
pub fn count_paths(board: &Occupancy, ring: Ring, pair: Move) -> usize {
    let count = |axis| {
        let crossing = Crossing::new(board, ring, pair, axis);
        crossing.lanes.clone().filter(|&lane| crossing.is_clear(lane)).count()
    };
    count(Axis::Rows) + count(Axis::Columns)
}

/// The candidate lanes between the rows (or columns) of two tiles.
struct Crossing<'a> {
    board: &'a Occupancy,
    pair: Move,
    axis: Axis,
    lines: [usize; 2],
    /// The lanes that both tiles reach.
    lanes: Range<usize>,
}

impl<'a> Crossing<'a> {
    #[inline(always)]
    fn new(board: &'a Occupancy, ring: Ring, pair: Move, axis: Axis) -> Self {
        let (line_a, at_a) = axis.split(pair.from);
        let (line_b, at_b) = axis.split(pair.to);
        let a = board.line(axis, line_a).free_span(at_a, ring);
        let b = board.line(axis, line_b).free_span(at_b, ring);
        // Tiles on the same line have no crossing on this axis. The other axis handles them.
        let end = if line_a == line_b { 0 } else { a.end.min(b.end) };
        Self { board, pair, axis, lines: [line_a, line_b], lanes: a.start.max(b.start)..end }
    }

    #[inline(always)]
    fn is_open(&self) -> bool {
        for lane in self.lanes.clone() {
            if self.is_clear(lane) {
                return true;
            }
        }
        false
    }

    #[inline(always)]
    fn is_clear(&self, lane: usize) -> bool {
        let [a, b] = self.lines;
        self.board.line(self.axis.other(), lane).is_clear_between(a, b)
    }

    fn first_clear(&self, mut lanes: impl Iterator<Item = usize>) -> Option<usize> {
        lanes.find(|&lane| self.is_clear(lane))
    }

    /// Returns up to five candidates for the best path. Each tile's own lane saves a corner, all
    /// lanes between the tiles are equally short, and on each outer side the nearest is shortest.
    fn best_paths(&self) -> impl Iterator<Item = Path> + '_ {
        let [a, b] = self.pair.ends().map(|end| self.axis.split(end).1);
        let (low, high) = (a.min(b), a.max(b));
        let Range { start, end } = self.lanes;
        let lanes = [
            self.first_clear(start.max(low)..end.min(low + 1)),
            self.first_clear(start.max(high)..end.min(high + 1)),
            self.first_clear(start.max(low)..end.min(high)),
            self.first_clear((start..end.min(low)).rev()),
            self.first_clear(start.max(high)..end),
        ];
        lanes.into_iter().flatten().map(|lane| self.path_by(lane))
    }

    fn path_by(&self, lane: usize) -> Path {
        Path::through(self.pair, self.lines.map(|line| self.axis.join(line, lane)))
    }
}
