//! The link rule, fast: is there a path of at most two corners, and which is best?
//!
//! Such a path runs along one tile's row, crosses over in some column, and runs along
//! the other tile's row (or the same with rows and columns swapped). Either run may
//! have no length. We call the column a lane:
//!
//! ```text
//! A * * + -      Both tiles reach columns 3 and 4 along their own rows.
//! - B B * -      Of those, lane 4 is clear between the rows.
//! - B A + B
//! ```
//!
//! So only the lanes that both tiles reach are tried, and no cell is ever marked.

use crate::tiles::occupancy::{Axis, Occupancy};
use crate::tiles::pos::{Move, Path, Ring};
use std::ops::Range;

/// Whether a path joins two cells of the board. Kinds are not looked at.
#[inline(always)]
pub fn links(board: &Occupancy, ring: Ring, pair: Move) -> bool {
    // Both are worked out before either is tested, so the processor can overlap the two.
    let by_rows = Crossing::new(board, ring, pair, Axis::Rows);
    let by_columns = Crossing::new(board, ring, pair, Axis::Columns);
    by_rows.is_open() || by_columns.is_open()
}

/// The path with the fewest corners, then the least length, then the corners that sort first.
pub fn best_path(board: &Occupancy, ring: Ring, pair: Move) -> Option<Path> {
    let crossings = Axis::BOTH.map(|axis| Crossing::new(board, ring, pair, axis));
    let paths = crossings.iter().flat_map(Crossing::best_paths);
    paths.min_by(|a, b| {
        let rank = |path: &Path| (path.corners.len(), path.length());
        (rank(a), &a.corners).cmp(&(rank(b), &b.corners))
    })
}

/// The number of paths between two tiles that need exactly two corners.
pub fn count_paths(board: &Occupancy, ring: Ring, pair: Move) -> usize {
    let count = |axis| {
        let crossing = Crossing::new(board, ring, pair, axis);
        crossing.lanes.clone().filter(|&lane| crossing.is_clear(lane)).count()
    };
    count(Axis::Rows) + count(Axis::Columns)
}

/// The ways across from one tile's line to the other's.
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
        // Tiles on one line have no way across. The other axis covers them.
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

    /// Only five lanes can be best. A tile's own saves a corner; those between the tiles
    /// are all equally short; and outside them, on either side, nearer is shorter.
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
