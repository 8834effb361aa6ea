//! One line of a written board, and the rows that such lines make.

use crate::lang::t;
use crate::text::InputError;
use crate::text::fields::{DELIMITERS, fields, is_number, without_padding};
use crate::text::show::quoted;
use crate::tiles::board::{Cell, Kind, Notation};
use crate::tiles::occupancy::MAX_SIDE;

#[derive(Clone)]
pub struct Written {
    pub number: usize,
    pub text: String,
    /// Whether a game follows the board, and would answer this line.
    pub is_command: bool,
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

    /// Whether it is only numbers and empty cells.
    pub fn is_number_row(&self) -> bool {
        let has_letter = self.text.bytes().any(|byte| byte.is_ascii_alphabetic());
        !has_letter
            && !self.words().is_empty()
            && self.words().iter().all(|word| looks_like_number(word))
    }

    /// Whether it is a frame's `+-----+`, which some programs print under their column numbers.
    pub fn is_rule(&self) -> bool {
        self.words().len() <= 2 && self.text.chars().all(|mark| "-+=_| ".contains(mark))
    }

    /// Whether it cannot be meant as a row: several words, or another script.
    /// A row with a slip in it, like `A B ? D`, is not prose.
    pub fn is_prose(&self) -> bool {
        let words = self.words();
        let single = words.iter().filter(|word| word.len() == 1).count();
        match words[..] {
            [] => false,
            [word] => !word.is_ascii(),
            _ => 2 * single <= words.len() && !self.is_number_row(),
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

    pub fn row(&self, notation: Notation) -> Result<Row, InputError> {
        // Nearly every row is plain, and needs no cutting into fields.
        let mut cells = Vec::with_capacity(self.text.len());
        cells.extend(self.text.chars().map_while(cell));
        if notation == Notation::Letters && cells.len() == self.text.len() {
            return self.row_of(cells, Blanks::Impossible, &[&self.text]);
        }
        self.row_from(&fields(&self.text), notation)
    }

    /// Whether it is a row this wide with a tile in it, and so no prompt and no rule.
    pub fn is_row_of(&self, width: usize, notation: Notation) -> bool {
        let has_tile = |row: &Row| row.cells.iter().any(Option::is_some);
        (notation == Notation::Numbers || self.looks_like_cells())
            && self.row(notation).is_ok_and(|row| row.fits(width) && has_tile(&row))
    }

    /// The label, and the row after it. A frame's `|` and `:` are passed over.
    pub fn labelled_row(&self, notation: Notation) -> Option<(usize, Result<Row, InputError>)> {
        let unframed = self.text.replace(['|', ':'], " ");
        let fields = fields(&unframed);
        let start = fields.iter().position(|field| !field.is_empty())?;
        let (label, rest) = (fields[start].parse().ok()?, &fields[start + 1..]);
        (!rest.is_empty()).then(|| (label, self.row_from(rest, notation)))
    }

    fn row_from(&self, fields: &[&str], notation: Notation) -> Result<Row, InputError> {
        let read = |field: &str| {
            let found = match notation {
                _ if field.is_empty() => Some(None),
                Notation::Letters => field.parse().ok().and_then(cell),
                Notation::Numbers => number_cell(field),
            };
            found.ok_or_else(|| self.not_a_cell(field, notation))
        };
        if let (Notation::Letters, [word]) = (notation, without_padding(fields))
            && word.chars().count() > 1
        {
            let cells = word.split_inclusive(|_| true).map(read).collect::<Result<_, _>>()?;
            return self.row_of(cells, Blanks::Impossible, &[word]);
        }
        let cells = fields.iter().map(|field| read(field));
        let blanks = match self.text.contains(DELIMITERS) {
            true => Blanks::Counted {
                all: fields.iter().filter(|field| field.is_empty()).count(),
                at_end: fields.iter().rev().take_while(|field| field.is_empty()).count(),
            },
            false => Blanks::Impossible,
        };
        self.row_of(cells.collect::<Result<_, _>>()?, blanks, fields)
    }

    fn row_of(&self, cells: Vec<Cell>, blanks: Blanks, fields: &[&str]) -> Result<Row, InputError> {
        let has =
            |test: fn(&u8) -> bool| fields.iter().any(|field| field.as_bytes().iter().any(test));
        let row = Row {
            line: self.number,
            cells,
            blanks,
            has_capitals: has(u8::is_ascii_uppercase),
            has_small_letters: has(u8::is_ascii_lowercase),
            has_other_empties: has(|byte| b"._0".contains(byte))
                || without_padding(fields).contains(&""),
        };
        match row.written_width() {
            width if width > MAX_SIDE as usize => Err(self.error(too_large(width))),
            _ => Ok(row),
        }
    }

    fn not_a_cell(&self, field: &str, notation: Notation) -> InputError {
        let field = quoted(field);
        self.error(match notation {
            Notation::Letters => {
                t!("{field} is not a cell; a cell is a letter, or - for empty", field)
            }
            Notation::Numbers => {
                t!("{field} is not a cell; a cell is a number from 1 to 99, or 0 for empty", field)
            }
        })
    }
}

pub fn cell(symbol: char) -> Option<Cell> {
    match symbol {
        '-' | '.' | '_' | '0' => Some(None),
        _ => Kind::from_letter(u8::try_from(symbol).ok()?).map(Some),
    }
}

/// numpy may write 7 as `7.` or `7.0`.
fn without_point(word: &str) -> &str {
    word.strip_suffix(".0").or(word.strip_suffix('.')).unwrap_or(word)
}

pub fn looks_like_number(word: &str) -> bool {
    is_number(without_point(word)) || number_cell(word).is_some()
}

pub fn number_cell(word: &str) -> Option<Cell> {
    match without_point(word).parse() {
        _ if ["-", ".", "_"].contains(&word) => Some(None),
        Ok(-1) => Some(None),
        Ok(number @ 0..=99) => Some(Kind::from_number(number)),
        _ => None,
    }
}

pub fn too_large(count: usize) -> String {
    t!("a row of {count} cells is past the limit of {limit} a side", count, limit = MAX_SIDE)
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
    pub has_capitals: bool,
    pub has_small_letters: bool,
    /// Whether an empty cell is written as anything but `-`.
    pub has_other_empties: bool,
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

    pub fn fitted(self, width: usize, given_by: WidthFrom) -> Result<Self, InputError> {
        let count = self.cells.len();
        let cause = match given_by {
            _ if self.fits(width) => return Ok(self),
            WidthFrom::SizeLine => {
                t!("this row has {count|cell}, but the size line says {width}", count, width)
            }
            WidthFrom::ColumnNumbers => {
                t!("this row has {count|cell}, but the column numbers count {width}", count, width)
            }
            WidthFrom::RowOn(line) => t!(
                "this row has {count|cell}, but the row on line {line} has {width}",
                count,
                line,
                width
            ),
        };
        Err(InputError::invalid(self.line, cause))
    }
}

#[derive(Clone, Copy)]
pub enum WidthFrom {
    SizeLine,
    ColumnNumbers,
    RowOn(usize),
}
