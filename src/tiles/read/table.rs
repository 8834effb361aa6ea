//! The rows of a board. They are all of one width, and all letters or all numbers.

use super::row::{Entry, MIXED, Row};
use crate::lang::t;
use crate::text::InputError;
use crate::tiles::board::{Board, Notation};
use crate::tiles::occupancy::MAX_SIDE;

const SIDE: usize = MAX_SIDE as usize;

#[derive(Clone, Copy)]
pub enum WidthFrom {
    SizeLine,
    ColumnNumbers,
    FirstRow,
}

pub struct Table {
    pub rows: Vec<Row>,
    pub width: usize,
    width_from: WidthFrom,
    /// This is `None` until a tile comes.
    pub notation: Option<Notation>,
    /// Whether each row had a label, which was taken off.
    pub is_labelled: bool,
}

impl Table {
    pub fn new(width: usize, width_from: WidthFrom) -> Self {
        let is_labelled = matches!(width_from, WidthFrom::ColumnNumbers);
        Self { rows: Vec::new(), width, width_from, notation: None, is_labelled }
    }

    pub fn push(&mut self, mut row: Row) -> Result<(), InputError> {
        let (count, width) = (row.entries.len(), self.width);
        let cause = match self.width_from {
            _ if row.unpadded().len() > SIDE || (width > SIDE && row.fits(width)) => too_wide(),
            _ if self.rows.len() == SIDE => too_tall(),
            _ if self.refuses(&row) => MIXED.to_string(),
            _ if row.fits(width) => {
                row.entries.truncate(width);
                self.notation = self.notation.or(row.notation);
                self.rows.push(row);
                return Ok(());
            }
            WidthFrom::SizeLine => {
                t!("this row has {count|cell}, but the size line says {width}", count, width)
            }
            WidthFrom::ColumnNumbers => {
                t!("this row has {count|cell}, but the column numbers count {width}", count, width)
            }
            WidthFrom::FirstRow => t!(
                "this row has {count|cell}, but the row on line {line} has {width}",
                count,
                width,
                line = self.rows.first().unwrap_or(&row).line
            ),
        };
        Err(InputError::new(row.line, cause))
    }

    /// Whether the row has letters and the table numbers, or the other way round.
    pub fn refuses(&self, row: &Row) -> bool {
        self.notation.zip(row.notation).is_some_and(|(ours, theirs)| ours != theirs)
    }

    pub fn first_line_with(&self, test: impl Fn(Entry) -> bool) -> Option<usize> {
        let row = self.rows.iter().find(|row| row.entries.iter().any(|&entry| test(entry)))?;
        Some(row.line)
    }

    pub fn notation(&self) -> Notation {
        self.notation.unwrap_or(Notation::Letters)
    }

    pub fn board(&self) -> Board {
        Board::from_fn(self.rows.len() as i32, self.width as i32, self.notation(), |pos| {
            self.rows[pos.row as usize - 1].entries[pos.col as usize - 1].cell()
        })
    }
}

pub fn too_wide() -> String {
    t!("this row is past the limit of {limit} cells a side", limit = MAX_SIDE)
}

pub fn too_tall() -> String {
    t!("no board ends within the limit of {limit} rows", limit = MAX_SIDE)
}
