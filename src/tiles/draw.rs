//! Pictures of a board, with row and column numbers and, at a terminal, colour.
//!
//! Colour only wraps the plain text: take the escape codes out and nothing differs.

use super::board::{Board, Cell, Kind, symbol};
use super::labels::Labels;
use super::pos::{Path, Pos};
use std::collections::HashSet;
use std::fmt::Write;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Style {
    Plain,
    Colour,
}

/// What stands in one field of a picture.
#[derive(Clone, Copy)]
pub enum Field {
    Cell(Cell),
    Number(i64),
    /// A path runs straight through here, or turns.
    Path {
        corner: bool,
    },
}

/// Backgrounds from the 256-colour table, the most distinct first. Black letters on a pale
/// tile read the same whether the console is dark or light.
const TILE_COLOURS: [u8; Kind::COUNT] = [
    210, 114, 75, 221, 177, 80, 208, 250, 218, 148, 147, 180, 49, 205, 39, 229, 108, 174, 159, 142,
    135, 194, 203, 110, 46, 225,
];
const BOLD: &str = "1";
const REVERSED: &str = "7";

/// The board as `play` prints it. In colour, the last move's path stands out.
pub fn board(board: &Board, last_path: Option<&Path>, style: Style) -> String {
    let mut frame = Frame::without_ring(board.rows(), board.cols(), style);
    if let Some(path) = last_path {
        frame.marked.extend(path.cells().chain(path.pair.ends()));
    }
    frame.draw(|pos| Field::Cell(board.cell(pos)))
}

/// The board and its ring, with the labels of the rounds on its empty cells.
pub fn with_labels(board: &Board, labels: &Labels, tiles: &[Pos], style: Style) -> String {
    let mut frame = Frame::with_ring(board.rows(), board.cols(), style);
    frame.marked.extend(tiles);
    frame.draw(|pos| match (board.cell(pos), labels[pos]) {
        (None, Some(label)) => Field::Number(label.into()),
        (cell, _) => Field::Cell(cell),
    })
}

/// The board and its ring, with a path drawn on it.
pub fn with_path(board: &Board, path: Option<&Path>, style: Style) -> String {
    let frame = Frame::with_ring(board.rows(), board.cols(), style);
    frame.draw_with_path(path, |pos| Field::Cell(board.cell(pos)))
}

/// The layout of a picture: which cells it shows, and how wide their fields are.
pub struct Frame {
    first: Pos,
    last: Pos,
    width: usize,
    style: Style,
    marked: HashSet<Pos>,
}

impl Frame {
    pub fn without_ring(rows: i32, cols: i32, style: Style) -> Self {
        Self::new(Pos::new(1, 1), Pos::new(rows, cols), style)
    }

    pub fn with_ring(rows: i32, cols: i32, style: Style) -> Self {
        Self::new(Pos::new(0, 0), Pos::new(rows + 1, cols + 1), style)
    }

    fn new(first: Pos, last: Pos, style: Style) -> Self {
        let marked = HashSet::new();
        Self { first, last, width: 1, style, marked }.wide_enough_for(last.row.max(last.col).into())
    }

    pub fn wide_enough_for(mut self, number: i64) -> Self {
        self.width = self.width.max(number.to_string().len());
        self
    }

    pub fn draw_with_path(mut self, path: Option<&Path>, field: impl Fn(Pos) -> Field) -> String {
        let trail: HashSet<Pos> = path.iter().flat_map(|path| path.cells()).collect();
        let corners: HashSet<&Pos> = path.iter().flat_map(|path| &path.corners).collect();
        self.marked.extend(path.iter().flat_map(|path| path.pair.ends()));
        self.draw(|pos| match trail.contains(&pos) {
            true => Field::Path { corner: corners.contains(&pos) },
            false => field(pos),
        })
    }

    /// The numbers stand one cell outside the picture. So where the ring is not shown
    /// they take its place, and a marked path that runs along it shows on them.
    fn draw(&self, field: impl Fn(Pos) -> Field) -> String {
        let mut text = String::new();
        for row in self.first.row - 1..=self.last.row {
            for col in self.first.col - 1..=self.last.col {
                let pos = Pos::new(row, col);
                match (row < self.first.row, col < self.first.col) {
                    (true, true) => self.put(&mut text, "", None),
                    (true, false) => self.put(&mut text, col, self.mark(pos)),
                    (false, true) => self.put(&mut text, row, self.mark(pos)),
                    (false, false) => self.put_field(&mut text, field(pos), pos),
                }
                text.push(if col == self.last.col { '\n' } else { ' ' });
            }
        }
        text
    }

    fn mark(&self, pos: Pos) -> Option<&'static str> {
        (self.style == Style::Colour && self.marked.contains(&pos)).then_some(REVERSED)
    }

    fn put_field(&self, text: &mut String, field: Field, pos: Pos) {
        match field {
            Field::Cell(Some(kind)) if self.style == Style::Colour => {
                let colours = format!("38;5;16;48;5;{}", TILE_COLOURS[kind.index()]);
                self.put(text, symbol(Some(kind)), self.mark(pos).or(Some(&colours)));
            }
            Field::Cell(cell) => self.put(text, symbol(cell), self.mark(pos)),
            Field::Number(number) => self.put(text, number, Some(BOLD)),
            Field::Path { corner } => {
                self.put(text, if corner { '+' } else { '*' }, Some(REVERSED))
            }
        }
    }

    fn put(&self, text: &mut String, shown: impl std::fmt::Display, code: Option<&str>) {
        let width = self.width;
        // Writing to a `String` cannot fail.
        _ = match code.filter(|_| self.style == Style::Colour) {
            Some(code) => write!(text, "\x1B[{code}m{shown:>width$}\x1B[0m"),
            None => write!(text, "{shown:>width$}"),
        };
    }
}
