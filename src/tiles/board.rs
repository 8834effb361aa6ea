//! The board representation, including tile removal, gravity and undo.

use super::occupancy::Occupancy;
use super::pos::{DOWN, Move, Pos, Ring, UP};
use crate::grid::Grid;
use std::collections::BTreeMap;
use std::fmt;
use std::num::NonZeroI64;

/// A tile type, numbered so that A is 1 and Z is 26. The game allows up to 99 types, while
/// `hdu1175` allows any nonzero number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct TileType(NonZeroI64);

pub type Cell = Option<TileType>;

impl TileType {
    pub const LETTERS: usize = 26;
    /// The maximum number of tile types in a game.
    pub const COUNT: usize = 99;

    /// Converts a number to a cell, treating 0 as empty.
    pub fn from_number(number: i64) -> Cell {
        NonZeroI64::new(number).map(Self)
    }

    pub fn from_letter(letter: u8) -> Cell {
        match letter.to_ascii_uppercase() {
            capital @ b'A'..=b'Z' => Self::from_number(i64::from(capital - b'A') + 1),
            _ => None,
        }
    }

    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (1..=Self::COUNT as i64).filter_map(Self::from_number)
    }

    /// Returns the index of this type in [`TileType::all`].
    pub fn index(self) -> usize {
        self.0.get() as usize - 1
    }
}

/// Whether tile types are written as letters or numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Notation {
    Letters,
    Numbers,
}

/// Displays a cell as a letter, a number or `-`.
#[derive(Clone, Copy)]
pub struct Symbol(Cell, Notation);

impl fmt::Display for Symbol {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self(None, _) => '-'.fmt(f),
            Self(Some(kind), Notation::Letters) => char::from(b'A' + kind.index() as u8).fmt(f),
            Self(Some(kind), Notation::Numbers) => kind.0.fmt(f),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rules {
    pub ring: Ring,
    pub gravity: bool,
}

/// A sentinel indicating that the cell's tile type is stored in `large_kinds`.
const LARGE: u8 = u8::MAX;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    pub notation: Notation,
    /// The tile types, stored as one byte per cell for speed. Includes the ring, which is empty.
    kinds: Grid<u8>,
    /// Tile types that do not fit in a byte. These occur only in `hdu1175`, which has no gravity.
    large_kinds: BTreeMap<Pos, TileType>,
    occupancy: Occupancy,
    tile_count: usize,
}

impl Board {
    pub fn empty(rows: i32, cols: i32, notation: Notation) -> Self {
        Self {
            notation,
            kinds: Grid::filled(rows as usize + 2, cols as usize + 2, 0),
            large_kinds: BTreeMap::new(),
            occupancy: Occupancy::new(rows, cols),
            tile_count: 0,
        }
    }

    pub fn from_fn(
        rows: i32,
        cols: i32,
        notation: Notation,
        mut cell: impl FnMut(Pos) -> Cell,
    ) -> Self {
        let mut board = Self::empty(rows, cols, notation);
        for pos in Pos::all(rows, cols) {
            board.set(pos, cell(pos));
        }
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

    pub fn contains(&self, pos: Pos) -> bool {
        self.occupancy.is_on_board(pos)
    }

    /// Returns the cell at `pos`, which must be on the board or its ring.
    #[inline(always)]
    pub fn cell(&self, pos: Pos) -> Cell {
        match self.kinds[pos] {
            LARGE => self.large_kinds.get(&pos).copied(),
            kind => TileType::from_number(kind.into()),
        }
    }

    /// Returns the tile type at `pos` as a number, or 0 if `pos` is empty or outside the board.
    pub fn number(&self, pos: Pos) -> i64 {
        if self.contains(pos) { self.cell(pos).map_or(0, |kind| kind.0.get()) } else { 0 }
    }

    /// Returns the tile type at `pos` as a byte, which is unique for every type used in the game.
    pub fn byte(&self, pos: Pos) -> u8 {
        self.kinds[pos]
    }

    pub fn symbol(&self, cell: Cell) -> Symbol {
        Symbol(cell, self.notation)
    }

    /// Sets the cell at `pos`, which must be on the board.
    #[inline(always)]
    pub fn set(&mut self, pos: Pos, cell: Cell) {
        let byte = cell.map_or(0, |kind| u8::try_from(kind.0.get()).unwrap_or(LARGE));
        let old = std::mem::replace(&mut self.kinds[pos], byte);
        if byte == LARGE || old == LARGE {
            self.set_large(pos, cell);
        }
        self.tile_count = self.tile_count + usize::from(byte != 0) - usize::from(old != 0);
        self.occupancy.set(pos, byte != 0);
    }

    #[cold]
    fn set_large(&mut self, pos: Pos, cell: Cell) {
        match cell {
            Some(kind) if self.kinds[pos] == LARGE => self.large_kinds.insert(pos, kind),
            _ => self.large_kinds.remove(&pos),
        };
    }

    /// Sets a cell from a number as returned by [`Board::number`]. Does nothing if `pos` is outside
    /// the board.
    pub fn set_number(&mut self, pos: Pos, number: i64) {
        if self.contains(pos) {
            self.set(pos, TileType::from_number(number));
        }
    }

    pub fn swap(&mut self, a: Pos, b: Pos) {
        let (at_a, at_b) = (self.cell(a), self.cell(b));
        self.set(a, at_b);
        self.set(b, at_a);
    }

    /// Returns the positions of all cells in row-major order.
    pub fn cells(&self) -> impl Iterator<Item = Pos> + use<> {
        Pos::all(self.rows(), self.cols())
    }

    /// Returns the positions of all tiles in row-major order.
    pub fn tiles(&self) -> impl Iterator<Item = Pos> + '_ {
        self.occupancy.tiles()
    }

    /// Returns each tile type on the board with its count. Only the game's 99 types are included.
    pub fn kind_counts(&self) -> Vec<(TileType, usize)> {
        let mut counts = [0; 256];
        self.kinds.cells().iter().for_each(|&byte| counts[usize::from(byte)] += 1);
        let counts = TileType::all().map(|kind| (kind, counts[kind.index() + 1]));
        counts.filter(|&(_, count)| count > 0).collect()
    }

    /// Returns the tile types with an odd count. A board that has any cannot be cleared.
    pub fn odd_kinds(&self) -> Vec<TileType> {
        let counts = self.kind_counts().into_iter();
        let odd = counts.filter(|(_, count)| count % 2 == 1);
        odd.map(|(kind, _)| kind).collect()
    }

    /// Returns the board with all tiles dropped to the bottom, or unchanged if gravity is off.
    pub fn settled(mut self, rules: Rules) -> Self {
        if !rules.gravity {
            return self;
        }
        for col in 1..=self.cols() {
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

    /// Removes two tiles and returns their type. The board must already be
    /// [settled](Self::settled).
    pub fn remove(&mut self, pair: Move, rules: Rules) -> Cell {
        let kind = self.cell(pair.from);
        for mut hole in upper_first(pair) {
            while rules.gravity && self.kinds[hole.step(UP)] != 0 {
                self.kinds[hole] = self.kinds[hole.step(UP)];
                hole = hole.step(UP);
            }
            self.set(hole, None);
        }
        kind
    }

    /// Undoes [`Board::remove`] by reversing its steps.
    pub fn put_back(&mut self, pair: Move, kind: Cell, rules: Rules) {
        for pos in upper_first(pair).into_iter().rev() {
            let mut hole = pos;
            while rules.gravity && self.kinds[hole] != 0 {
                hole = hole.step(UP);
            }
            self.set(hole, kind);
            let byte = self.kinds[hole];
            while hole != pos {
                self.kinds[hole] = self.kinds[hole.step(DOWN)];
                hole = hole.step(DOWN);
            }
            self.kinds[pos] = byte;
        }
    }
}

/// Returns the two positions, upper one first. Under gravity, removing the lower tile of a column
/// first would move the upper one.
pub fn upper_first(pair: Move) -> [Pos; 2] {
    [pair.from.min(pair.to), pair.from.max(pair.to)]
}

/// Formats the board so that a C program can easily parse it: `ROWS COLS`, followed by rows such as
/// `ABC-D` or `7 0 12`.
impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{} {}", self.rows(), self.cols())?;
        let mut line = String::new();
        for row in 1..=self.rows() {
            for pos in (1..=self.cols()).map(|col| Pos::new(row, col)) {
                match (self.notation, self.kinds[pos]) {
                    (Notation::Letters, 0) => line.push('-'),
                    (Notation::Letters, kind) => line.push(char::from(b'A' + kind - 1)),
                    (Notation::Numbers, digit @ ..=9) => {
                        line.extend([char::from(b'0' + digit), ' '])
                    }
                    (Notation::Numbers, _) => line += &format!("{} ", self.number(pos)),
                }
            }
            writeln!(f, "{}", line.trim_end())?;
            line.clear();
        }
        Ok(())
    }
}
