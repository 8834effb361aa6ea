//! Boards under a size line, or under column numbers with a label on each row.

use super::row::{Blanks, Row, Written, board_of};
use super::{Ending, Source};
use crate::text::InputError;
use crate::text::fields::words;
use crate::text::numbers::number_within;
use crate::text::show::counted;
use crate::tiles::board::Board;
use crate::tiles::occupancy::MAX_SIDE;

const ROW_AFTER_THE_END: &str = "a row after the board's end; keep one board, and label every row";

pub struct Heading {
    line: usize,
    numbers: Vec<String>,
    /// Whether the numbers count up from 0 or 1, as column numbers do.
    counts_up: bool,
}

impl Heading {
    pub fn parse(line: &Written) -> Option<Self> {
        let unframed = line.text.replace('|', " ");
        let is_number = |word: &str| {
            let digits = word.strip_prefix('-').unwrap_or(word);
            !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit())
        };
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

    fn size(&self) -> Result<Option<[usize; 2]>, InputError> {
        let [rows, cols] = &self.numbers[..] else {
            return Ok(None);
        };
        let side = |word: &str, what: &str| {
            let side = number_within(word, what, 1..=MAX_SIDE as usize);
            side.map_err(|cause| InputError::invalid(self.line, cause))
        };
        Ok(Some([side(rows, "the number of rows")?, side(cols, "the number of columns")?]))
    }

    /// A program that keeps its labels in row and column 0 prints a 0 above the labels too.
    fn width(&self, first_label: usize, first_row: &Written) -> usize {
        let count = self.numbers.len();
        let is_one_short =
            |(_, row): (usize, Result<Row, _>)| row.is_ok_and(|row| row.cells.len() + 1 == count);
        let has_corner = first_label == 1
            && self.numbers[0] == "0"
            && first_row.labelled_row().is_some_and(is_one_short);
        count - usize::from(has_corner)
    }

    /// The label on `line`, if it is the first row under these column numbers.
    fn first_label(&self, line: &Written) -> Option<usize> {
        let could_be_size = self.numbers == ["1", "2"];
        match line.labelled_row().filter(|_| self.counts_up)? {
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
    Board(Board),
    Title,
    Row,
}

pub fn read(heading: &Heading, source: &mut Source<'_, '_>) -> Result<Found, InputError> {
    if !heading.counts_up {
        heading.size()?;
    }
    let mut next = source.next(false)?;
    if heading.numbers.len() > 2 && next.as_ref().is_some_and(is_rule_line) {
        next = source.next(false)?;
    }
    if let Some(line) = &next {
        source.lines.put_back();
        if let Some(label) = heading.first_label(line) {
            return labelled(heading.width(label, line), label, source).map(Found::Board);
        }
    }
    if heading.numbers == ["0"] {
        return Ok(Found::Row);
    }
    if next.is_some_and(|line| Heading::parse(&line).is_some_and(|below| below.numbers != ["0"])) {
        return Ok(Found::Title);
    }
    match heading.size()? {
        Some([rows, cols]) => sized(rows, cols, source).map(Found::Board),
        // Homework may number its columns and not its rows.
        None if source.ending == Ending::Anything => Ok(Found::Title),
        None => Err(source.lines.error(format!(
            "expected a row labelled 0 or 1, under the column numbers on line {}",
            heading.line
        ))),
    }
}

/// A frame's `+-----+`, which some programs print under their column numbers.
fn is_rule_line(line: &Written) -> bool {
    line.words().len() <= 2 && line.text.chars().all(|mark| "-+=_| ".contains(mark))
}

fn sized(height: usize, width: usize, source: &mut Source<'_, '_>) -> Result<Board, InputError> {
    let promised = || format!("the size line says {}", counted(height, "row"));
    let mut rows: Vec<Row> = Vec::with_capacity(height);
    let mut blank_rows_count = true;
    while rows.len() < height {
        let Some(line) = source.next(false)? else {
            return Err(source.lines.error(format!(
                "{}, but the input ends after {}",
                promised(),
                rows.len()
            )));
        };
        if line.text.contains(' ') && line.is_numbers() {
            return Err(line.error(format!(
                "{}, but only {} came before this",
                promised(),
                rows.len()
            )));
        }
        let row = line.row()?;
        // Among rows with no delimiters, a line of nothing else is a blank line.
        if blank_rows_count && row.blanks == Blanks::Impossible {
            blank_rows_count = false;
            rows.retain(|row| !row.is_blank());
        }
        if !row.is_blank() || (blank_rows_count && row.fits(width)) {
            rows.push(row.fitted(width, "the size line says")?);
        }
    }
    while source.ending == Ending::EndOfInput
        && let Some(line) = source.next(true)?
    {
        if !line.words().is_empty() {
            return Err(line.error(format!("{}, but there is more", promised())));
        }
    }
    board_of(&rows, width)
}

fn labelled(
    width: usize,
    first_label: usize,
    source: &mut Source<'_, '_>,
) -> Result<Board, InputError> {
    let mut rows: Vec<Row> = Vec::new();
    while rows.len() <= MAX_SIDE as usize
        && let Some(line) = source.next(!rows.is_empty())?
    {
        let expected = first_label + rows.len();
        // `2 1 2 4` is a move, and `2 tiles left` a count, even where row 2 could come.
        let is_row = !line.is_prose() && !line.is_numbers();
        match line.labelled_row() {
            Some((label, Ok(row))) if label == expected => {
                rows.push(row.fitted(width, "the column numbers count")?);
            }
            Some((label, Err(error))) if rows.is_empty() || (label == expected && is_row) => {
                return Err(error);
            }
            Some((_, Ok(_))) if !source.at_command() => {
                return Err(line.error(format!("expected row {expected} here")));
            }
            _ if line.words().is_empty() => {}
            _ if line.is_row_of(width) && !source.at_command() => {
                return Err(line.error(ROW_AFTER_THE_END));
            }
            _ => {
                source.lines.put_back();
                pass_over_the_rest(source)?;
                break;
            }
        }
    }
    board_of(&rows, width)
}

/// Passes over the lines that were pasted along with a labelled board, unless one
/// looks like a row: that would be lost without a word.
fn pass_over_the_rest(source: &mut Source<'_, '_>) -> Result<(), InputError> {
    while source.ending != Ending::Anything
        && let Some(line) = source.next(true)?
    {
        if source.ending == Ending::Commands && (source.at_command() || !is_from_play(&line)) {
            source.lines.put_back();
            break;
        }
        let has_cells = line.words().len() > 1 && line.row().is_ok();
        let is_cut_off = line.words().len() == 1 && line.is_numbers();
        if has_cells || is_cut_off || line.labelled_row().is_some_and(|(_, row)| row.is_ok()) {
            return Err(line.error(ROW_AFTER_THE_END));
        }
    }
    Ok(())
}

/// Whether `play` printed this line: the count, a tagged reply or a bare prompt.
fn is_from_play(line: &Written) -> bool {
    match line.words()[..] {
        [_, "tile" | "tiles", "left", ..] | [">"] => true,
        [tag, ..] => tag.len() > 2 && tag.ends_with(':') && tag == tag.to_uppercase(),
        [] => true,
    }
}
