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

use super::occupancy::{Axis, Occupancy};
use super::pos::{Move, Path, Ring};
use std::ops::RangeInclusive;

/// Whether a path joins two cells of the board. Kinds are not looked at.
pub fn links(board: &Occupancy, ring: Ring, pair: Move) -> bool {
    Axis::BOTH.into_iter().any(|axis| {
        let crossing = Crossing::new(board, ring, pair, axis);
        crossing.is_some_and(|crossing| crossing.first_clear(crossing.lanes.clone()).is_some())
    })
}

/// The path with the fewest corners, then the least length, then the corners that sort first.
pub fn best_path(board: &Occupancy, ring: Ring, pair: Move) -> Option<Path> {
    let crossings = Axis::BOTH.map(|axis| Crossing::new(board, ring, pair, axis));
    let paths = crossings.iter().flatten().flat_map(Crossing::best_paths);
    paths.min_by(|a, b| {
        let rank = |path: &Path| (path.corners.len(), path.length());
        (rank(a), &a.corners).cmp(&(rank(b), &b.corners))
    })
}

/// The ways across from one tile's line to the other's.
struct Crossing<'a> {
    board: &'a Occupancy,
    pair: Move,
    axis: Axis,
    lines: [usize; 2],
    /// The lanes that both tiles reach.
    lanes: RangeInclusive<usize>,
}

impl<'a> Crossing<'a> {
    /// `None` if the tiles share a line. The other axis covers those.
    fn new(board: &'a Occupancy, ring: Ring, pair: Move, axis: Axis) -> Option<Self> {
        let (line_a, at_a) = axis.split(pair.from);
        let (line_b, at_b) = axis.split(pair.to);
        let a = board.line(axis, line_a).free_span(at_a, ring);
        let b = board.line(axis, line_b).free_span(at_b, ring);
        (line_a != line_b).then(|| Self {
            board,
            pair,
            axis,
            lines: [line_a, line_b],
            lanes: *a.start().max(b.start())..=*a.end().min(b.end()),
        })
    }

    fn first_clear(&self, mut lanes: impl Iterator<Item = usize>) -> Option<usize> {
        let [a, b] = self.lines;
        lanes.find(|&lane| {
            let line = self.board.line(self.axis.other(), lane);
            self.lanes.contains(&lane) && line.is_clear_between(a, b)
        })
    }

    /// Only five lanes can be best. A tile's own saves a corner; those between the tiles
    /// are all equally short; and outside them, on either side, nearer is shorter.
    fn best_paths(&self) -> impl Iterator<Item = Path> + '_ {
        let [a, b] = self.pair.ends().map(|end| self.axis.split(end).1);
        let (low, high) = (a.min(b), a.max(b));
        let (first, last) = (*self.lanes.start(), *self.lanes.end());
        let lanes = [
            self.first_clear(low..=low),
            self.first_clear(high..=high),
            self.first_clear(first.max(low)..=last.min(high)),
            self.first_clear((first..low.min(last + 1)).rev()),
            self.first_clear(first.max(high + 1)..=last),
        ];
        lanes.into_iter().flatten().map(|lane| self.path_by(lane))
    }

    fn path_by(&self, lane: usize) -> Path {
        Path::through(self.pair, self.lines.map(|line| self.axis.join(line, lane)))
    }
}
