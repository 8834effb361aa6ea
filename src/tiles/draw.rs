//! Renders a board with row and column numbers, optionally in color.
//!
//! Color only adds ANSI escape codes. Removing them yields exactly the plain output.

use super::board::{Board, Notation};
use super::pos::{Path, Pos};
use super::rule::Labels;
use std::collections::{HashMap, HashSet};
use std::fmt::{Display, Write};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Style {
    Plain,
    Color,
}

/// Background colors from the 256-color palette, most distinct first. Black text on a light
/// background is legible in both dark and light terminals.
const TILE_COLORS: [u8; 26] = [
    210, 114, 75, 221, 177, 80, 208, 250, 218, 148, 147, 180, 49, 205, 39, 229, 108, 174, 159, 142,
    135, 194, 203, 110, 46, 225,
];
const BOLD: &str = "1";
const REVERSED: &str = "7";
/// Bold white on dark blue, which contrasts with the light tile colors.
const HIGHLIGHT: &str = "1;38;5;231;48;5;19";

pub struct Picture<'a> {
    board: &'a Board,
    style: Style,
    /// The row and column numbers to display.
    pub rows: Vec<i32>,
    pub cols: Vec<i32>,
    /// The labels to show on empty cells.
    pub labels: Option<&'a Labels>,
    /// The marker for each cell of a path: `+` at a corner and `*` elsewhere.
    path_marks: HashMap<Pos, char>,
    /// The cells to highlight.
    pub marked: HashSet<Pos>,
    /// Whether to put brackets around highlighted cells and leave unused ring cells blank.
    pub is_interactive: bool,
}

impl<'a> Picture<'a> {
    pub fn new(board: &'a Board, style: Style) -> Self {
        Self {
            board,
            style,
            rows: (1..=board.rows()).collect(),
            cols: (1..=board.cols()).collect(),
            labels: None,
            path_marks: HashMap::new(),
            marked: HashSet::new(),
            is_interactive: false,
        }
    }

    pub fn with_ring(self) -> Self {
        Self {
            rows: (0..=self.board.rows() + 1).collect(),
            cols: (0..=self.board.cols() + 1).collect(),
            ..self
        }
    }

    pub fn with_path(mut self, path: Option<&Path>) -> Self {
        if let Some(path) = path {
            self.path_marks.extend(path.cells().map(|pos| (pos, '*')));
            self.path_marks.extend(path.corners.iter().map(|&pos| (pos, '+')));
            self.marked.extend(path.pair.ends());
        }
        self
    }

    /// Returns `true` if a path or a label is drawn at `pos`.
    pub fn is_used(&self, pos: Pos) -> bool {
        self.path_marks.contains_key(&pos) || self.labels.is_some_and(|labels| labels[pos] != 0)
    }

    /// Returns the width of each field, which is that of the widest number displayed.
    pub fn field_width(&self) -> usize {
        let mut numbers: Vec<i64> = self.rows.iter().chain(&self.cols).map(|&n| n.into()).collect();
        if self.board.notation == Notation::Numbers {
            numbers.extend(self.board.tiles().map(|pos| self.board.number(pos)));
        }
        let extremes = [numbers.iter().min(), numbers.iter().max()].into_iter().flatten();
        extremes.map(|number| number.to_string().len()).max().unwrap_or(1)
    }

    pub fn draw(&self) -> String {
        let width = self.field_width();
        let mut text = self.column_numbers();
        for &row in &self.rows {
            // If the ring is hidden, highlight the row number to indicate a path through it.
            let in_ring = self.cols[0] == 1 && self.marked.contains(&Pos::new(row, 0));
            self.put(&mut text, row, width, in_ring.then_some(REVERSED));
            let mut after_bracket = false;
            for pos in self.cols.iter().map(|&col| Pos::new(row, col)) {
                let has_brackets = self.is_interactive && self.marked.contains(&pos);
                // A single letter in a wide field leaves room for the opening bracket.
                let has_room =
                    has_brackets && width > 1 && self.board.notation == Notation::Letters;
                text.push(match (after_bracket, has_brackets && !has_room) {
                    (false, false) => ' ',
                    (false, true) => '[',
                    (true, false) => ']',
                    (true, true) => '|',
                });
                if has_room {
                    text += &format!("{:>1$}", '[', width - 1);
                }
                self.put_cell(&mut text, pos, if has_room { 1 } else { width });
                after_bracket = has_brackets;
            }
            text += if after_bracket { "]\n" } else { "\n" };
        }
        text
    }

    pub fn column_numbers(&self) -> String {
        let width = self.field_width();
        let mut text = " ".repeat(width);
        for &col in &self.cols {
            let in_ring = !self.is_interactive
                && self.rows[0] == 1
                && self.marked.contains(&Pos::new(0, col));
            text.push(' ');
            self.put(&mut text, col, width, in_ring.then_some(REVERSED));
        }
        text + "\n"
    }

    fn put_cell(&self, text: &mut String, pos: Pos, width: usize) {
        let cell = self.board.cell(pos);
        let symbol = self.board.symbol(cell);
        let label = self.labels.map_or(0, |labels| labels[pos]);
        // On a numeric board, prefix labels with a dot to distinguish them from tiles.
        let has_dots = self.is_interactive && self.board.notation == Notation::Numbers && width > 1;
        match (cell, self.path_marks.get(&pos)) {
            _ if self.marked.contains(&pos) => {
                let code = if self.is_interactive { HIGHLIGHT } else { REVERSED };
                self.put(text, symbol, width, Some(code));
            }
            (Some(kind), _) if self.style == Style::Color => {
                let color = TILE_COLORS[kind.index() % TILE_COLORS.len()];
                self.put(text, symbol, width, Some(&format!("38;5;16;48;5;{color}")));
            }
            (None, Some(sign)) => self.put(text, sign, width, Some(REVERSED)),
            (None, _) if label != 0 && has_dots => {
                self.put(text, format!(".{label}"), width, Some(BOLD))
            }
            (None, _) if label != 0 => self.put(text, label, width, Some(BOLD)),
            _ if self.is_interactive && !self.board.contains(pos) => {
                self.put(text, "", width, None)
            }
            _ => self.put(text, symbol, width, None),
        }
    }

    fn put(&self, text: &mut String, shown: impl Display, width: usize, code: Option<&str>) {
        // Writing to a `String` cannot fail.
        _ = match (self.style, code) {
            (Style::Color, Some(code)) => write!(text, "\x1B[{code}m{shown:>width$}\x1B[0m"),
            _ => write!(text, "{shown:>width$}"),
        };
    }
}
