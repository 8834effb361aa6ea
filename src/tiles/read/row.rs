//! One line of a written board, and the rows that such lines make.

use crate::text::InputError;
use crate::text::fields::{DELIMITERS, fields, without_padding};
use crate::text::show::{counted, quoted};
use crate::tiles::board::{Board, Cell, Kind};
use crate::tiles::occupancy::MAX_SIDE;

pub struct Written {
    pub number: usize,
    pub text: String,
}

impl Written {
    pub fn error(&self, cause: impl Into<String>) -> InputError {
        InputError::invalid(self.number, cause)
    }

    /// The fields that are not blank.
    pub fn words(&self) -> Vec<&str> {
        let mut words = fields(&self.text);
        words.retain(|word| !word.is_empty());
        words
    }

    pub fn symbols(&self) -> Vec<char> {
        self.words().concat().chars().collect()
    }

    /// Whether it is only numbers. A row of empty cells written as zeros is not.
    pub fn is_numbers(&self) -> bool {
        let symbols = self.symbols();
        symbols.iter().all(char::is_ascii_digit) && symbols.iter().any(|&digit| digit != '0')
    }

    /// Whether it cannot be meant as a row: several words, or another script.
    /// A row with a slip in it, like `A B ? D`, is not prose.
    pub fn is_prose(&self) -> bool {
        let words = self.words();
        let single = words.iter().filter(|word| word.len() == 1).count();
        match words[..] {
            [] => false,
            [word] => !word.is_ascii(),
            _ => 2 * single <= words.len() && !self.is_numbers(),
        }
    }

    /// Whether it is mostly cells, and in one case, as a row is and a sentence is not.
    pub fn looks_like_cells(&self) -> bool {
        let symbols = self.symbols();
        let cells = symbols.iter().filter(|&&symbol| cell(symbol).is_some());
        let is_mixed_case = symbols.iter().any(char::is_ascii_lowercase)
            && symbols.iter().any(char::is_ascii_uppercase);
        2 * cells.count() >= symbols.len() && !is_mixed_case
    }

    pub fn row(&self) -> Result<Row, InputError> {
        // Nearly every row is plain, and needs no cutting into fields.
        match self.text.chars().map(cell).collect::<Option<Vec<Cell>>>() {
            Some(cells) => self.row_of(cells, Blanks::Impossible),
            None => self.row_from(&fields(&self.text)),
        }
    }

    /// Whether it is a row this wide with a tile in it, and so no prompt and no rule.
    pub fn is_row_of(&self, width: usize) -> bool {
        let has_tile = |row: &Row| row.cells.iter().any(Option::is_some);
        self.looks_like_cells() && self.row().is_ok_and(|row| row.fits(width) && has_tile(&row))
    }

    /// The label, and the row after it. A frame's `|` and `:` are passed over.
    pub fn labelled_row(&self) -> Option<(usize, Result<Row, InputError>)> {
        let unframed = self.text.replace(['|', ':'], " ");
        let fields = fields(&unframed);
        let start = fields.iter().position(|field| !field.is_empty())?;
        let (label, rest) = (fields[start].parse().ok()?, &fields[start + 1..]);
        (!rest.is_empty()).then(|| (label, self.row_from(rest)))
    }

    fn row_from(&self, fields: &[&str]) -> Result<Row, InputError> {
        let read = |symbol: char| cell(symbol).ok_or_else(|| self.not_a_cell(&symbol.to_string()));
        if let [word] = without_padding(fields)
            && word.chars().count() > 1
        {
            return self
                .row_of(word.chars().map(read).collect::<Result<_, _>>()?, Blanks::Impossible);
        }
        let cells = fields.iter().map(|field| match field.parse::<char>() {
            Ok(symbol) => read(symbol),
            Err(_) if field.is_empty() => Ok(None),
            Err(_) => Err(self.not_a_cell(field)),
        });
        let blanks = match self.text.contains(DELIMITERS) {
            true => Blanks::Counted {
                all: fields.iter().filter(|field| field.is_empty()).count(),
                at_end: fields.iter().rev().take_while(|field| field.is_empty()).count(),
            },
            false => Blanks::Impossible,
        };
        self.row_of(cells.collect::<Result<_, _>>()?, blanks)
    }

    fn row_of(&self, cells: Vec<Cell>, blanks: Blanks) -> Result<Row, InputError> {
        let row = Row { line: self.number, cells, blanks };
        match row.written_width() {
            width if width > MAX_SIDE as usize => Err(self.error(too_large("row", width))),
            _ => Ok(row),
        }
    }

    fn not_a_cell(&self, field: &str) -> InputError {
        let field = quoted(field);
        self.error(format!("{field} is not a cell; a cell is a letter, or - for empty"))
    }
}

pub fn cell(symbol: char) -> Option<Cell> {
    match symbol {
        '-' | '.' | '_' | '0' => Some(None),
        _ => Kind::from_letter(u8::try_from(symbol).ok()?).map(Some),
    }
}

fn too_large(what: &str, cells: usize) -> String {
    format!("a {what} of {cells} cells is past the limit of {MAX_SIDE} a side")
}

/// A row's blank fields. Each may be an empty cell, or a spreadsheet's padding.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Blanks {
    /// The row has no delimiters.
    Impossible,
    Counted {
        all: usize,
        at_end: usize,
    },
}

pub struct Row {
    pub line: usize,
    pub cells: Vec<Cell>,
    pub blanks: Blanks,
}

impl Row {
    /// Its width less the blank fields at its end.
    pub fn written_width(&self) -> usize {
        match self.blanks {
            Blanks::Impossible => self.cells.len(),
            Blanks::Counted { at_end, .. } => self.cells.len() - at_end,
        }
    }

    pub fn is_blank(&self) -> bool {
        self.written_width() == 0
    }

    pub fn fits(&self, width: usize) -> bool {
        (self.written_width()..=self.cells.len()).contains(&width)
    }

    /// `reason` says where `width` comes from, as in "the size line says".
    pub fn fitted(self, width: usize, reason: &str) -> Result<Self, InputError> {
        if self.fits(width) {
            return Ok(self);
        }
        let found = counted(self.cells.len(), "cell");
        let cause = format!("this row has {found}, but {reason} {width}");
        Err(InputError::invalid(self.line, cause))
    }
}

/// `rows` is not empty, and each fits `width`, which is at least 1.
pub fn board_of(rows: &[Row], width: usize) -> Result<Board, InputError> {
    if let Some(extra) = rows.get(MAX_SIDE as usize) {
        return Err(InputError::invalid(extra.line, too_large("column", rows.len())));
    }
    if width > MAX_SIDE as usize {
        return Err(InputError::invalid(rows[0].line, too_large("row", width)));
    }
    Ok(Board::from_fn(rows.len() as i32, width as i32, |pos| {
        rows[pos.row as usize - 1].cells[pos.col as usize - 1]
    }))
}
