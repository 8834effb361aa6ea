//! Boards under a size line, or under column numbers with a label on each row.

use super::row::{Blanks, Row, WidthFrom, Written};
use super::source::{Ending, Rows, Source};
use crate::lang::{Phrase, t};
use crate::text::InputError;
use crate::text::fields::{is_number, words};
use crate::text::numbers::number_within;
use crate::tiles::board::Notation::{self, Letters};
use crate::tiles::occupancy::MAX_SIDE;

const ROW_AFTER_THE_END: Phrase =
    Phrase("a row after the board's end; keep one board, and label every row");

pub struct Heading {
    line: usize,
    numbers: Vec<String>,
    /// Whether the numbers count up from 0 or 1, as column numbers do.
    pub counts_up: bool,
}

impl Heading {
    pub fn parse(line: &Written) -> Option<Self> {
        let unframed = line.text.replace('|', " ");

        let numbers = words(&unframed).map(|word| is_number(word).then(|| word.to_owned()));
        let numbers: Vec<String> = numbers.collect::<Option<_>>()?;
        let counts_from = |first| (first..).zip(&numbers).all(|(n, word)| word.parse() == Ok(n));
        let counts_up = counts_from(0) || counts_from(1);
        let is_row_of_zeros = numbers != ["0"] && numbers.concat().bytes().all(|byte| byte == b'0');
        let line = line.number;
        (!is_row_of_zeros && (counts_up || numbers.len() == 2)).then_some(Self {
            line,
            numbers,
            counts_up,
        })
    }

    pub fn count(&self) -> usize {
        self.numbers.len()
    }

    pub fn size(&self) -> Result<Option<[usize; 2]>, InputError> {
        let [rows, cols] = &self.numbers[..] else {
            return Ok(None);
        };
        let side = |word: &str, what: String| {
            let side = number_within(word, &what, 1..=MAX_SIDE as usize);
            side.map_err(|cause| InputError::invalid(self.line, cause))
        };
        Ok(Some([side(rows, t!("the number of rows"))?, side(cols, t!("the number of columns"))?]))
    }

    /// A program that keeps its labels in row and column 0 prints a 0 above the labels too.
    fn width(&self, first_label: usize, first_row: &Written) -> usize {
        let count = self.numbers.len();
        let is_one_short =
            |(_, row): (usize, Result<Row, _>)| row.is_ok_and(|row| row.cells.len() + 1 == count);
        let has_corner = first_label == 1
            && self.numbers[0] == "0"
            && first_row.labelled_row(Letters).is_some_and(is_one_short);
        count - usize::from(has_corner)
    }

    /// The label on `line`, if it is the first row under these column numbers.
    fn first_label(&self, line: &Written) -> Option<usize> {
        let could_be_size = self.numbers == ["1", "2"];
        match line.labelled_row(Letters)? {
            _ if !self.counts_up => None,
            // A 0 may also be an empty cell; then the row is one field short.
            (0, Ok(row)) if row.fits(self.numbers.len()) && !(row.is_blank() && could_be_size) => {
                Some(0)
            }
            (1, row) if row.is_ok() || !line.is_numbers() => Some(1),
            _ => None,
        }
    }
}

/// What a line that looks like a heading turns out to be.
pub enum Found {
    Rows(Rows),
    Title,
    Row,
}

/// Reads the board of letters under `heading`, if there is one.
pub fn read(heading: &Heading, source: &mut Source<'_, '_>) -> Result<Found, InputError> {
    if !heading.counts_up {
        heading.size()?;
    }
    let mut next = source.next(false)?;
    if heading.count() > 2 && next.as_ref().is_some_and(Written::is_rule) {
        next = source.next(false)?;
    }
    if let Some(line) = &next {
        source.put_back(line.clone());
        if let Some(label) = heading.first_label(line) {
            return labelled(heading.width(label, line), label, Letters, source).map(Found::Rows);
        }
    }
    if heading.numbers == ["0"] {
        return Ok(Found::Row);
    }
    if next.is_some_and(|line| Heading::parse(&line).is_some_and(|below| below.numbers != ["0"])) {
        return Ok(Found::Title);
    }
    match heading.size()? {
        Some([rows, cols]) => sized(rows, cols, Letters, source).map(Found::Rows),
        // Homework may number its columns and not its rows.
        None if source.ending == Ending::Anything => Ok(Found::Title),
        None => Err(source.lines.error(t!(
            "expected a row labelled 0 or 1, under the column numbers on line {line}",
            line = heading.line
        ))),
    }
}

pub fn sized(
    height: usize,
    width: usize,
    notation: Notation,
    source: &mut Source<'_, '_>,
) -> Result<Rows, InputError> {
    let mut rows: Vec<Row> = Vec::with_capacity(height);
    let mut blank_rows_count = true;
    while rows.len() < height {
        let count = rows.len();
        let Some(line) = source.next(false)? else {
            return Err(source.lines.error(t!(
                "the size line says {height|row}, but the input ends after {count}",
                height,
                count
            )));
        };
        if notation == Letters && line.text.contains(' ') && line.is_numbers() {
            return Err(line.error(t!(
                "the size line says {height|row}, but only {count} came before this",
                height,
                count
            )));
        }
        let row = line.row(notation)?;
        // Among rows with no delimiters, a line of nothing else is a blank line.
        if blank_rows_count && row.blanks == Blanks::Impossible {
            blank_rows_count = false;
            rows.retain(|row| !row.is_blank());
        }
        if !row.is_blank() || (blank_rows_count && row.fits(width)) {
            rows.push(row.fitted(width, WidthFrom::SizeLine)?);
        }
    }
    while source.ending == Ending::EndOfInput
        && let Some(line) = source.next(true)?
    {
        if !line.words().is_empty() {
            return Err(
                line.error(t!("the size line says {height|row}, but there is more", height))
            );
        }
    }
    Ok(Rows { rows, width, notation })
}

pub fn labelled(
    width: usize,
    first_label: usize,
    notation: Notation,
    source: &mut Source<'_, '_>,
) -> Result<Rows, InputError> {
    let mut rows: Vec<Row> = Vec::new();
    while rows.len() <= MAX_SIDE as usize
        && let Some(line) = source.next(!rows.is_empty())?
    {
        let expected = first_label + rows.len();
        // `2 1 2 4` is a move, and `2 tiles left` a count, even where row 2 could come.
        let is_row = !line.is_prose() && (notation != Letters || !line.is_numbers());
        let is_move = |row: &Row| line.is_command && notation != Letters && !row.fits(width);
        match line.labelled_row(notation) {
            Some((label, Ok(row))) if label == expected && !is_move(&row) => {
                rows.push(row.fitted(width, WidthFrom::ColumnNumbers)?);
            }
            Some((label, Err(error))) if rows.is_empty() || (label == expected && is_row) => {
                return Err(error);
            }
            Some((_, Ok(_))) if !line.is_command || rows.is_empty() => {
                return Err(line.error(t!("expected row {expected} here", expected)));
            }
            _ if line.words().is_empty() => {}
            _ if line.is_row_of(width, notation) && !line.is_command => {
                return Err(line.error(ROW_AFTER_THE_END.to_string()));
            }
            _ => {
                source.put_back(line);
                pass_over_the_rest(notation, source)?;
                break;
            }
        }
    }
    Ok(Rows { rows, width, notation })
}

/// Passes over the lines that were pasted along with a labelled board.
fn pass_over_the_rest(notation: Notation, source: &mut Source<'_, '_>) -> Result<(), InputError> {
    while source.ending != Ending::Anything
        && let Some(line) = source.next(true)?
    {
        if source.ending == Ending::Commands && (line.is_command || !is_said_by_a_game(&line)) {
            source.put_back(line);
            break;
        }
        let has_cells = line.words().len() > 1 && line.row(notation).is_ok();
        let is_cut_off = line.words().len() == 1 && line.is_numbers();
        if has_cells
            || is_cut_off
            || line.labelled_row(notation).is_some_and(|(_, row)| row.is_ok())
        {
            return Err(line.error(ROW_AFTER_THE_END.to_string()));
        }
        if line.text.trim() != ">" {
            source.pass_over([line]);
        }
    }
    Ok(())
}

/// Whether the line has the shape of a game's own output, in any language: a prompt, a reply
/// with its tag, or the count of tiles, which is words with a number in them.
fn is_said_by_a_game(line: &Written) -> bool {
    let words = line.words();
    let is_tag =
        |word: &&str| word.len() > 2 && word.ends_with(':') && **word == word.to_uppercase();
    let is_text = |word: &&&str| {
        !word.is_ascii() || (word.len() > 3 && word.chars().all(char::is_alphabetic))
    };
    let is_count = words.iter().take(2).any(|word| is_number(word))
        && words.iter().filter(is_text).count() >= 2;
    words.first().is_none_or(is_tag) || words == [">"] || is_count
}
