//! The board: which kind of tile is where, and how tiles leave, fall and come back.

use super::occupancy::Occupancy;
use super::pos::{DOWN, Move, Pos, Ring, UP};
use crate::grid::Grid;
use std::fmt;
use std::num::NonZeroU8;

/// A capital letter. It is never zero, so a whole [`Cell`] takes one byte.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Kind(NonZeroU8);

pub type Cell = Option<Kind>;

impl Kind {
    pub const COUNT: usize = 26;

    pub fn from_letter(letter: u8) -> Option<Self> {
        let capital = NonZeroU8::new(letter.to_ascii_uppercase());
        capital.filter(|_| letter.is_ascii_alphabetic()).map(Self)
    }

    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (b'A'..=b'Z').filter_map(Self::from_letter)
    }

    /// 0 for A, 25 for Z.
    pub fn index(self) -> usize {
        usize::from(self.0.get() - b'A')
    }
}

impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", symbol(Some(*self)))
    }
}

pub fn symbol(cell: Cell) -> char {
    cell.map_or('-', |kind| char::from(kind.0.get()))
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rules {
    pub ring: Ring,
    pub gravity: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    /// Includes the ring, which stays empty, so that a [`Pos`] indexes it as it is.
    cells: Grid<Cell>,
    occupancy: Occupancy,
    tile_count: usize,
}

impl Board {
    pub fn from_fn(rows: i32, cols: i32, mut cell: impl FnMut(Pos) -> Cell) -> Self {
        let mut board = Self {
            cells: Grid::filled(rows as usize + 2, cols as usize + 2, None),
            occupancy: Occupancy::new(rows, cols),
            tile_count: 0,
        };
        Pos::all(rows, cols).for_each(|pos| board.set(pos, cell(pos)));
        board
    }

    pub fn rows(&self) -> i32 {
        self.occupancy.rows()
    }

    pub fn cols(&self) -> i32 {
        self.occupancy.cols()
    }

    pub fn area(&self) -> usize {
        (self.rows() * self.cols()) as usize
    }

    pub fn occupancy(&self) -> &Occupancy {
        &self.occupancy
    }

    pub fn tile_count(&self) -> usize {
        self.tile_count
    }

    pub fn is_cleared(&self) -> bool {
        self.tile_count == 0
    }

    /// `pos` is on the board or its ring.
    pub fn cell(&self, pos: Pos) -> Cell {
        self.cells[pos]
    }

    /// `pos` is on the board.
    pub fn set(&mut self, pos: Pos, cell: Cell) {
        let old = std::mem::replace(&mut self.cells[pos], cell);
        self.tile_count =
            self.tile_count + usize::from(cell.is_some()) - usize::from(old.is_some());
        self.occupancy.set(pos, cell.is_some());
    }

    pub fn swap(&mut self, a: Pos, b: Pos) {
        let (at_a, at_b) = (self.cell(a), self.cell(b));
        self.set(a, at_b);
        self.set(b, at_a);
    }

    /// Where the tiles are, in reading order.
    pub fn tiles(&self) -> impl Iterator<Item = Pos> + '_ {
        self.occupancy.tiles()
    }

    /// Each kind that is on the board, with its number of tiles.
    pub fn kind_counts(&self) -> Vec<(Kind, usize)> {
        let mut counts = [0; Kind::COUNT];
        for kind in self.cells.cells().iter().flatten() {
            counts[kind.index()] += 1;
        }
        let counts = Kind::all().zip(counts);
        counts.filter(|&(_, count)| count > 0).collect()
    }

    /// The kinds that must leave a tile over.
    pub fn odd_kinds(&self) -> Vec<Kind> {
        let counts = self.kind_counts().into_iter();
        let odd = counts.filter(|(_, count)| count % 2 == 1);
        odd.map(|(kind, _)| kind).collect()
    }

    /// The board as play begins on it: under gravity, with every tile fallen.
    pub fn settled(mut self, rules: Rules) -> Self {
        for col in (1..=self.cols()).filter(|_| rules.gravity) {
            let mut floor = Pos::new(self.rows(), col);
            for pos in (1..=self.rows()).rev().map(|row| Pos::new(row, col)) {
                if self.cell(pos).is_some() {
                    self.swap(pos, floor);
                    floor = floor.step(UP);
                }
            }
        }
        self
    }

    /// Takes two tiles off a settled board, and returns their kind.
    pub fn remove(&mut self, pair: Move, rules: Rules) -> Cell {
        let kind = self.cell(pair.from);
        for mut hole in upper_first(pair) {
            while rules.gravity && self.cell(hole.step(UP)).is_some() {
                self.cells[hole] = self.cell(hole.step(UP));
                hole = hole.step(UP);
            }
            self.set(hole, None);
        }
        kind
    }

    /// Undoes [`Board::remove`], step by step in reverse.
    pub fn put_back(&mut self, pair: Move, kind: Cell, rules: Rules) {
        for pos in upper_first(pair).into_iter().rev() {
            let mut hole = pos;
            while rules.gravity && self.cell(hole).is_some() {
                hole = hole.step(UP);
            }
            self.set(hole, kind);
            while hole != pos {
                self.cells[hole] = self.cell(hole.step(DOWN));
                hole = hole.step(DOWN);
            }
            self.cells[pos] = kind;
        }
    }
}

/// Within one column the upper tile must go first, or the fall would move it.
pub fn upper_first(pair: Move) -> [Pos; 2] {
    [pair.from.min(pair.to), pair.from.max(pair.to)]
}

/// The form that a C program reads most easily: `ROWS COLS`, then rows like `ABC-D`.
impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{} {}", self.rows(), self.cols())?;
        (1..=self.rows()).try_for_each(|row| {
            let cells = (1..=self.cols()).map(|col| self.cell(Pos::new(row, col)));
            writeln!(f, "{}", cells.map(symbol).collect::<String>())
        })
    }
}
