//! A board with its queries, and transformations such as rotation and reflection.

use super::boards::{EMPTY, board_of};
use crate::exercises::diagnose::diagnosable::Size;
use crate::tiles::board::Board;
use crate::tiles::pos::{Move, Pos};

/// Reflection flags for [`Puzzle::oriented`]. They can be combined with `|`.
pub const UPSIDE_DOWN: u8 = 1;
pub const RIGHT_TO_LEFT: u8 = 2;
pub const TRANSPOSED: u8 = 4;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Question {
    Pair(Move),
    Hint,
}

impl Question {
    pub fn pair(self) -> Option<Move> {
        match self {
            Self::Pair(pair) => Some(pair),
            Self::Hint => None,
        }
    }

    pub fn map(self, change: impl Fn(Move) -> Move) -> Self {
        self.pair().map_or(Self::Hint, |pair| Self::Pair(change(pair)))
    }
}

#[derive(Clone, PartialEq, Eq)]
pub struct Puzzle {
    pub board: Board,
    pub questions: Vec<Question>,
}

impl Puzzle {
    pub fn pairs(&self) -> impl Iterator<Item = Move> + '_ {
        self.questions.iter().filter_map(|question| question.pair())
    }

    pub fn size(&self) -> Size {
        let board = &self.board;
        let kinds = board.tiles().map(|pos| board.number(pos).unsigned_abs().min(1000) as usize);
        // Count hints twice, so that shrinking prefers a move that shows the same failure.
        let lines = 2 * self.questions.len() - self.pairs().count();
        [(board.rows() * board.cols()) as usize, lines, board.tiles().count(), kinds.sum()]
    }

    pub fn sides(&self) -> (i32, i32) {
        (self.board.rows(), self.board.cols())
    }

    pub fn with_questions(&self, questions: Vec<Question>) -> Self {
        Self { board: self.board.clone(), questions }
    }

    /// Returns a copy on a `rows` by `cols` board, with each cell moved to `place(cell)`. Cells
    /// moved out of bounds are discarded, and unassigned cells are set to `filler`.
    pub fn moved(&self, rows: i32, cols: i32, filler: i64, place: impl Fn(Pos) -> Pos) -> Self {
        let mut board = board_of(rows, cols, |_| filler);
        board.notation = self.board.notation;
        self.board.cells().for_each(|pos| board.set_number(place(pos), self.board.number(pos)));
        let questions = self.questions.iter().map(|question| question.map(|pair| pair.map(&place)));
        Self { board, questions: questions.collect() }
    }

    /// Returns a copy with the two cells of each pair swapped.
    pub fn reversed(&self) -> Self {
        let questions = self.questions.iter().map(|question| question.map(Move::reversed));
        self.with_questions(questions.collect())
    }

    /// Returns one of the eight rotations and reflections. Each bit of `number` selects a
    /// reflection.
    pub fn oriented(&self, number: u8) -> Self {
        let (rows, cols) = self.sides();
        let [flip_rows, flip_cols, transpose] =
            [UPSIDE_DOWN, RIGHT_TO_LEFT, TRANSPOSED].map(|bit| number & bit != 0);
        let (new_rows, new_cols) = if transpose { (cols, rows) } else { (rows, cols) };
        self.moved(new_rows, new_cols, EMPTY, |Pos { row, col }| {
            let row = if flip_rows { (rows + 1).saturating_sub(row) } else { row };
            let col = if flip_cols { (cols + 1).saturating_sub(col) } else { col };
            if transpose { Pos::new(col, row) } else { Pos::new(row, col) }
        })
    }

    /// Returns every distinct orientation, with the queries in both directions. A search that
    /// depends on the order in which it tries directions fails in only some orientations.
    pub fn all_orientations(&self) -> Vec<Self> {
        let mut ways: Vec<Self> = Vec::new();
        let turned = (0..8).map(|number| self.oriented(number));
        for way in turned.flat_map(|way| [way.clone(), way.reversed()]) {
            if !ways.contains(&way) {
                ways.push(way);
            }
        }
        ways
    }

    /// Returns a tile type that differs from both tiles of the last queried pair.
    pub fn wall_kind(&self) -> i64 {
        let ends = self.pairs().last().map(|pair| pair.ends().map(|pos| self.board.number(pos)));
        (1..).find(|kind| ends.is_none_or(|kinds| !kinds.contains(kind))).unwrap_or(1)
    }
}
