//! Tracks which cells are occupied. Pathfinding does not depend on tile types.
//!
//! Each row and column is stored as a bitset, so a single instruction can scan 64 cells for the
//! nearest tile.

use super::pos::{Pos, Ring};
use std::ops::Range;

pub const MAX_BOARD_SIDE: i32 = 1000;

/// Selects rows or columns, so that the same code can handle both.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Axis {
    Rows,
    Columns,
}

impl Axis {
    pub const BOTH: [Self; 2] = [Self::Rows, Self::Columns];

    pub fn other(self) -> Self {
        match self {
            Self::Rows => Self::Columns,
            Self::Columns => Self::Rows,
        }
    }

    /// Splits `pos` into the number of its row or column and its index along that line.
    pub fn split(self, pos: Pos) -> (usize, usize) {
        match self {
            Self::Rows => (pos.row as usize, pos.col as usize),
            Self::Columns => (pos.col as usize, pos.row as usize),
        }
    }

    pub fn join(self, line: usize, at: usize) -> Pos {
        match self {
            Self::Rows => Pos::new(line as i32, at as i32),
            Self::Columns => Pos::new(at as i32, line as i32),
        }
    }
}

/// The bitset for one row or column, including a ring cell at each end. Set bits are tiles.
#[derive(Clone, Copy)]
pub struct BitLine<'a> {
    pub words: &'a [u64],
    /// The index of the last cell on the board.
    pub last: usize,
}

impl BitLine<'_> {
    /// Returns the index of the first tile after `at`, or an index beyond the ring if
    /// there is none.
    fn gap_end(self, at: usize) -> usize {
        let mut index = at / 64;
        let mut word = self.words[index] & (!1 << (at % 64));
        while index + 1 < self.words.len() && word == 0 {
            index += 1;
            word = self.words[index];
        }
        index * 64 + word.trailing_zeros() as usize
    }

    /// Returns the index just past the last tile before `at`, or 0 if there is none.
    fn gap_start(self, at: usize) -> usize {
        let mut index = at / 64;
        let mut word = self.words[index] & !(!0 << (at % 64));
        while index > 0 && word == 0 {
            index -= 1;
            word = self.words[index];
        }
        index * 64 + 64 - word.leading_zeros() as usize
    }

    pub fn tile_after(self, at: usize) -> Option<usize> {
        Some(self.gap_end(at)).filter(|&tile| tile <= self.last)
    }

    pub fn tile_before(self, at: usize) -> Option<usize> {
        self.gap_start(at).checked_sub(1)
    }

    /// Returns the range that covers `at` and the contiguous empty cells on both sides of it.
    pub fn free_span(self, at: usize, ring: Ring) -> Range<usize> {
        let margin = usize::from(ring == Ring::Open);
        self.gap_start(at).max(1 - margin)..self.gap_end(at).min(self.last + 1 + margin)
    }

    pub fn is_clear_between(self, a: usize, b: usize) -> bool {
        self.gap_end(a.min(b)) >= a.max(b)
    }
}

/// The bitsets for all rows or all columns of a board, including the ring.
#[derive(Clone, Debug, PartialEq, Eq)]
struct BitLines {
    words: Vec<u64>,
    words_per_line: usize,
    last: usize,
}

impl BitLines {
    fn new(count: i32, length: i32) -> Self {
        let words_per_line = (length as usize + 2).div_ceil(64);
        Self {
            words: vec![0; (count as usize + 2) * words_per_line],
            words_per_line,
            last: length as usize,
        }
    }

    fn set(&mut self, (line, at): (usize, usize), taken: bool) {
        let word = &mut self.words[line * self.words_per_line + at / 64];
        *word = *word & !(1 << (at % 64)) | u64::from(taken) << (at % 64);
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Occupancy {
    by_row: BitLines,
    by_column: BitLines,
}

impl Occupancy {
    /// Creates an empty board. Both dimensions must be between 1 and [`MAX_BOARD_SIDE`].
    pub fn new(rows: i32, cols: i32) -> Self {
        Self { by_row: BitLines::new(rows, cols), by_column: BitLines::new(cols, rows) }
    }

    pub fn rows(&self) -> i32 {
        self.by_column.last as i32
    }

    pub fn cols(&self) -> i32 {
        self.by_row.last as i32
    }

    pub fn set(&mut self, pos: Pos, taken: bool) {
        self.by_row.set(Axis::Rows.split(pos), taken);
        self.by_column.set(Axis::Columns.split(pos), taken);
    }

    pub fn line(&self, axis: Axis, number: usize) -> BitLine<'_> {
        let lines = match axis {
            Axis::Rows => &self.by_row,
            Axis::Columns => &self.by_column,
        };
        BitLine {
            words: &lines.words[number * lines.words_per_line..][..lines.words_per_line],
            last: lines.last,
        }
    }

    pub fn is_on_board(&self, pos: Pos) -> bool {
        self.is_within(pos, 0)
    }

    /// Returns `true` if `pos` is at most `margin` cells outside the board. This is a hot path, so
    /// it avoids `RangeInclusive::contains`, which is slow in debug builds.
    fn is_within(&self, Pos { row, col }: Pos, margin: i32) -> bool {
        let (rows, cols) = (self.by_column.last as i32, self.by_row.last as i32);
        row > -margin && row <= rows + margin && col > -margin && col <= cols + margin
    }

    pub fn has_tile(&self, pos: Pos) -> bool {
        let (row, col) = Axis::Rows.split(pos);
        self.is_on_board(pos) && self.line(Axis::Rows, row).words[col / 64] >> (col % 64) & 1 == 1
    }

    /// Returns `true` if a path may pass through `pos`.
    pub fn is_free(&self, pos: Pos, ring: Ring) -> bool {
        self.is_within(pos, i32::from(ring == Ring::Open)) && !self.has_tile(pos)
    }

    /// Returns the first tile after `pos` in row-major order.
    pub fn tile_after(&self, pos: Pos) -> Option<Pos> {
        (pos.row..=self.rows()).find_map(|row| {
            let passed = if row == pos.row { pos.col as usize } else { 0 };
            let col = self.line(Axis::Rows, row as usize).tile_after(passed)?;
            Some(Pos::new(row, col as i32))
        })
    }

    /// Returns the first tile after `pos`, in row-major order, that is adjacent to a free cell.
    pub fn open_tile_after(&self, pos: Pos, ring: Ring) -> Option<Pos> {
        (pos.row as usize..=self.rows() as usize).find_map(|row| {
            let first = if row == pos.row as usize { pos.col as usize + 1 } else { 0 };
            (first / 64..self.by_row.words_per_line).find_map(|index| {
                let open =
                    self.open_tiles(row, index, ring) & (!0 << first.saturating_sub(index * 64));
                let col = index * 64 + open.trailing_zeros() as usize;
                (open != 0).then(|| Pos::new(row as i32, col as i32))
            })
        })
    }

    /// Returns a bitmask of the tiles in one 64-bit word of a row that are adjacent to a free cell.
    fn open_tiles(&self, row: usize, index: usize, ring: Ring) -> u64 {
        let (words, last) = (self.line(Axis::Rows, row).words, self.by_row.last);
        let is_closed = ring == Ring::Closed;
        let in_row = |row: usize| {
            let is_wall = is_closed && (row == 0 || row > self.by_column.last);
            if is_wall { !0 } else { self.line(Axis::Rows, row).words[index] }
        };
        let wall_beside = |col: usize| u64::from(is_closed && col / 64 == index) << (col % 64);
        let before = index.checked_sub(1).map_or(0, |index| words[index] >> 63);
        let after = words.get(index + 1).map_or(0, |word| word << 63);
        let left = words[index] << 1 | before | wall_beside(1);
        let right = words[index] >> 1 | after | wall_beside(last);
        words[index] & !(in_row(row - 1) & in_row(row + 1) & left & right)
    }

    pub fn tiles(&self) -> impl Iterator<Item = Pos> + '_ {
        std::iter::successors(self.tile_after(Pos::new(1, 0)), |&pos| self.tile_after(pos))
    }
}
