//! The rows parsed in one format. All rows have the same width and notation.

use super::line::{BoardLine, LABEL_MARKS};
use super::row::{Entry, MIXED, Parsed, Row, looks_like_number, means_empty};
use crate::lang::t;
use crate::text::InputError;
use crate::text::fields::{DELIMITERS, words};
use crate::tiles::board::{Board, Notation};
use crate::tiles::occupancy::MAX_BOARD_SIDE;
use std::cell::OnceCell;
use std::rc::Rc;

/// A text format for boards.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Form {
    /// Column numbers (`1 2 3 4`) above labeled rows (`1 A B B A`), as printed by the game.
    ColumnNumbers,
    /// A size line (`2 4`) above the rows (`ABBA`), as printed by `deal`.
    SizeLine,
    /// An array literal such as `[[1, 2], [2, 1]]`.
    Array,
    /// Rows such as `ABBA`, without a header.
    #[default]
    BareRows,
    /// Labeled rows such as `1 A B B A`, without a header.
    LabeledRows,
}

#[derive(Default)]
pub struct Table {
    pub form: Form,
    /// The line number at which the board starts. Any earlier lines are its title.
    pub first_line: usize,
    /// The rows, each paired with its line number.
    pub rows: Vec<(usize, Rc<Row>)>,
    pub width: usize,
    /// The notation, or `None` if no tile has been read yet.
    pub notation: Option<Notation>,
    /// The letters on the board, computed lazily because well-formed input never needs them.
    letters: OnceCell<String>,
    /// Whether the format requires more input, for example because a bracket is unclosed.
    pub is_unfinished: bool,
    /// Whether the format allows no more rows, for example because the declared size was reached.
    pub is_finished: bool,
}

impl Table {
    pub fn new(form: Form, first_line: usize) -> Self {
        Self { form, first_line, ..Self::default() }
    }

    pub fn push(&mut self, line: usize, row: &Parsed) -> Result<(), InputError> {
        let error = |cause: String| InputError::new(line, cause);
        let row = row.clone().map_err(|cause| InputError::new(line, cause))?;
        if self.width.max(row.unpadded_width) > MAX_BOARD_SIDE as usize {
            return Err(error(too_wide()));
        }
        if self.rows.len() == MAX_BOARD_SIDE as usize {
            return Err(error(too_tall()));
        }
        if !row.fits_notation(self.notation) {
            return Err(error(MIXED.to_string()));
        }
        if !row.fits(self.width) {
            return Err(error(self.wrong_width(row.entries.len())));
        }
        self.notation = self.notation.or(row.notation);
        self.rows.push((line, row));
        Ok(())
    }

    pub fn wrong_width(&self, count: usize) -> String {
        let (width, line) = (self.width, self.first_row_line());
        match self.form {
            Form::SizeLine => {
                t!("this row has {count|cell}, but the size line specifies {width}", count, width)
            }
            Form::ColumnNumbers => {
                t!(
                    "this row has {count|cell}, but the header has {width|column number}",
                    count,
                    width
                )
            }
            _ => t!(
                "this row has {count|cell}, but the row on line {line} has {width}",
                count,
                width,
                line
            ),
        }
    }

    pub fn has_heading(&self) -> bool {
        matches!(self.form, Form::ColumnNumbers | Form::SizeLine)
    }

    pub fn has_numbers(&self) -> bool {
        self.notation == Some(Notation::Numbers)
    }

    pub fn first_row_line(&self) -> usize {
        self.rows.first().map_or(self.first_line, |&(line, _)| line)
    }

    pub fn last_row_line(&self) -> usize {
        self.rows.last().map_or(self.first_line, |&(line, _)| line)
    }

    pub fn first_line_with(&self, test: impl Fn(Entry) -> bool) -> Option<usize> {
        let passes = |row: &Row| row.entries[..self.width].iter().any(|&entry| test(entry));
        self.rows.iter().find(|(_, row)| passes(row)).map(|&(line, _)| line)
    }

    /// Returns `true` if `line` could be a mistyped row of this board, because it either consists
    /// mostly of the board's symbols or has the shape of a row.
    pub fn could_be_row(&self, line: &BoardLine) -> bool {
        let text = line.text.replace(LABEL_MARKS, " ");
        let blanks = text.split(DELIMITERS).filter(|field| words(field).next().is_none()).count();
        // A single typo can merge two cells or split one.
        let is_as_wide = |cells: usize| cells <= self.width + 1 && cells + blanks + 1 >= self.width;
        let words: Vec<&str> = words(&text).collect();
        if line.has_tag() {
            false
        } else if self.has_numbers() {
            let numbers = words.iter().filter(|word| looks_like_number(word)).count();
            // Treat `Level 3` as a title even if the board has two columns.
            (2 * numbers > words.len() && looks_like_number(words[0]))
                || (numbers > 1 && numbers + 1 == words.len() && is_as_wide(words.len()))
        } else {
            let joined = words.concat();
            let cells = joined.trim_start_matches(char::is_numeric);
            let is_prose = line.words().len() > 2 && line.is_sentence();
            self.has_own_letters(cells)
                || (is_as_wide(cells.chars().count()) && !is_prose && self.has_own_case(cells))
        }
    }

    /// Returns `true` if `line` is a row of letters of any width, rather than a word. A word has no
    /// spaces or empty cells, and contains a letter that is not a plausible tile.
    pub fn is_ragged_row(&self, line: &BoardLine) -> bool {
        let row = match (self.form, line.labeled()) {
            (Form::ColumnNumbers | Form::LabeledRows, Some((_, row))) => row,
            _ => &line.row,
        };
        let letters: String = line.text.matches(char::is_alphabetic).collect();
        let is_tile = |letter: char| {
            ('A'..='D').contains(&letter.to_ascii_uppercase())
                || self.letters().contains(letter)
                || letters.matches(letter).nth(1).is_some()
        };
        let is_word = letters == line.text.trim() && !letters.chars().all(is_tile);
        let has_cells = if letters.is_empty() {
            !line.text.contains(char::is_numeric) && !line.is_blank()
        } else {
            self.has_own_case(&letters)
        };
        row.is_ok() && !self.has_numbers() && has_cells && !is_word
    }

    /// Returns `true` if most characters in `cells` are empty cells or letters used on this board.
    fn has_own_letters(&self, cells: &str) -> bool {
        let tiles = cells.matches(|symbol| self.letters().contains(symbol)).count();
        tiles > 0 && 2 * (tiles + cells.matches(means_empty).count()) > cells.chars().count()
    }

    /// Returns `true` if `cells` mostly matches the board's letter case. A typo may put one letter
    /// in the wrong case, whereas a title has several.
    fn has_own_case(&self, cells: &str) -> bool {
        let capitals = cells.matches(char::is_uppercase).count();
        let small = cells.matches(char::is_lowercase).count();
        let is_small = self.letters().starts_with(char::is_lowercase);
        let (right, wrong) = if is_small { (small, capitals) } else { (capitals, small) };
        wrong <= 1 && wrong < right
    }

    /// Returns the distinct letters on the board, uppercase first.
    fn letters(&self) -> &str {
        self.letters.get_or_init(|| {
            let mut is_seen = [false; 128];
            for entry in self.rows.iter().flat_map(|(_, row)| &row.entries) {
                if let Entry::Symbol(symbol) = *entry {
                    is_seen[usize::from(symbol)] = true;
                }
            }
            ('A'..='Z').chain('a'..='z').filter(|&letter| is_seen[letter as usize]).collect()
        })
    }

    pub fn board(&self) -> Board {
        let notation = self.notation.unwrap_or(Notation::Letters);
        Board::from_fn(self.rows.len() as i32, self.width as i32, notation, |pos| {
            let (_, row) = &self.rows[pos.row as usize - 1];
            row.entries[pos.col as usize - 1].cell()
        })
    }
}

pub fn too_tall() -> String {
    t!("no complete board found within the limit of {limit} rows", limit = MAX_BOARD_SIDE)
}

pub fn too_wide() -> String {
    t!("this row exceeds the limit of {limit} cells per row", limit = MAX_BOARD_SIDE)
}
