//! The board parser. It tries each format (`Form`) at each starting line in turn, and uses the
//! first that parses the remaining input. Any preceding lines are treated as a title.

use super::array;
use super::line::BoardLine;
use super::row::{Entry, Parsed, Row};
use super::table::{Form, Table};
use crate::lang::t;
use crate::text::InputError;
use crate::text::fields::DELIMITERS;
use crate::tiles::board::Notation;
use crate::tiles::occupancy::MAX_BOARD_SIDE;
use std::rc::Rc;

/// The maximum number of starting lines to try, enough for the tallest board and a long title.
pub const MAX_LINES_TRIED: usize = MAX_BOARD_SIDE as usize + 100;

/// The reason that the input could not be parsed in a given format.
pub struct Rejection {
    pub error: InputError,
    /// The number of headers and rows parsed before the error.
    accepted: usize,
    pub needs_more_lines: bool,
    /// Whether a header was followed by a valid row of tiles, which confirms that this is
    /// the board.
    pub is_certain: bool,
}

pub fn parse(lines: &[BoardLine]) -> Result<Table, Rejection> {
    let mut failures: Vec<Rejection> = Vec::new();
    // Any text may precede a header. In the other formats, the title must not resemble cells.
    let (mut array_may_start, mut rows_may_start) = (true, true);
    for (at, line) in lines.iter().enumerate().take(MAX_LINES_TRIED) {
        let is_title = rows_may_start && line.is_sentence() && !line.has_array_cells();
        let has_labels = line.is_labeled_letters() && at + 1 < lines.len();
        let forms = [
            (Form::ColumnNumbers, line.column_numbers().is_some()),
            (Form::SizeLine, line.size.is_some()),
            (Form::Array, array_may_start && line.array_start().is_some()),
            (Form::BareRows, rows_may_start && !is_title),
            (Form::LabeledRows, rows_may_start && !is_title && has_labels),
        ];
        for (form, _) in forms.into_iter().filter(|&(_, may_start)| may_start) {
            match read_as(form, &lines[at..], &lines[..at]) {
                Ok(table) => return Ok(table),
                Err(failure) => {
                    // Do not look for another array inside an unclosed bracket.
                    array_may_start &= !(form == Form::Array && failure.needs_more_lines);
                    failures.push(failure);
                }
            }
        }
        // Stop here, or a second board could be accepted in place of a malformed first one.
        if failures.iter().any(|failure| failure.is_certain) {
            break;
        }
        rows_may_start &= is_title;
        array_may_start &= line.is_blank() || (line.row.is_err() && !line.has_array_cells());
    }
    // Report the error from the format that parsed the most input, preferring the earliest.
    let best = failures.into_iter().rev().max_by_key(|it| (it.is_certain, it.accepted));
    let last_line = lines.last().map_or(0, |line| line.number);
    let error = InputError::new(last_line, t!(r#"no board found; expected rows such as "ABC-D""#));
    Err(best.unwrap_or(Rejection { error, accepted: 0, needs_more_lines: true, is_certain: false }))
}

/// Parses all of `lines` in the given format. `lines` must not be empty.
pub fn read_as(form: Form, lines: &[BoardLine], title: &[BoardLine]) -> Result<Table, Rejection> {
    let mut table = Table::new(form, lines[0].number);
    let outcome = match form {
        Form::ColumnNumbers => under_column_numbers(lines, &mut table),
        Form::SizeLine => under_size_line(lines, &mut table),
        Form::Array => array::read(lines, &mut table).and_then(|rest| reject_rows(rest, &table)),
        Form::BareRows => bare_rows(lines, &mut table).and_then(|()| check_title(title, &table)),
        Form::LabeledRows => labeled_rows(lines, None, &mut table),
    };
    let Err(error) = outcome else { return Ok(table) };
    let with_tiles = table.rows.iter().filter(|(_, row)| row.notation.is_some()).count();
    // Do not count a row that could be a header: `12 4` above `1 2 3 4` may be just a title.
    let doubtful = usize::from(lines.get(1).is_some_and(BoardLine::could_be_heading));
    Err(Rejection {
        error,
        accepted: table.rows.len() + usize::from(table.has_heading()),
        needs_more_lines: table.is_unfinished,
        is_certain: table.has_heading() && with_tiles > doubtful,
    })
}

fn under_size_line(lines: &[BoardLine], table: &mut Table) -> Result<(), InputError> {
    let (heading, body) = (&lines[0], &lines[1..]);
    let size = heading.size.clone().unwrap_or(Ok((0, 0)));
    let (height, width) = size.map_err(|cause| heading.error(cause))?;
    table.width = width;
    // Treat blank lines as empty rows only in spreadsheet data that would otherwise be too short.
    let written = || body.iter().filter(|line| !line.is_blank()).take(height);
    let blanks_are_rows =
        written().all(|line| line.text.contains(DELIMITERS)) && written().count() < height;
    for line in body {
        let fits = line.row.as_ref().is_ok_and(|row| row.fits(width));
        let is_full = table.rows.len() == height;
        if line.is_blank() && (is_full || !blanks_are_rows || !fits) {
            continue;
        }
        if is_full {
            return Err(line.error(t!(
                "the size line specifies {height|row}, but more input follows the last row",
                height
            )));
        }
        table.push(line.number, &line.row)?;
    }
    let count = table.rows.len();
    (table.is_finished, table.is_unfinished) = (count == height, count < height);
    match body.last() {
        None => Err(no_rows_follow(heading)),
        Some(last) if count < height => Err(last.error(t!(
            "the size line specifies {height|row}, but the board has only {count}",
            height,
            count
        ))),
        Some(_) => Ok(()),
    }
}

fn under_column_numbers(lines: &[BoardLine], table: &mut Table) -> Result<(), InputError> {
    let (heading, body) = (&lines[0], &lines[1..]);
    let numbers = heading.column_numbers().unwrap_or_default();
    let body = &body[usize::from(body.first().is_some_and(BoardLine::is_frame))..];
    let first = body.first().ok_or_else(|| no_rows_follow(heading))?;
    // A program that stores its labels in row 0 and column 0 also prints a 0 at the top left. Allow
    // this only for letters, because a numeric board would look like an unlabeled grid.
    let has_corner = numbers.first() == Some(&0)
        && matches!(first.labeled(), Some((1, Ok(row))) if row.entries.len() + 1 == numbers.len())
        && body.iter().any(|line| line.row.is_err() && line.is_labeled_letters());
    labeled_rows(body, Some(numbers.len() - usize::from(has_corner)), table)
}

/// Parses consecutive labeled rows. If `width` is `None`, it is taken from the first row.
fn labeled_rows(
    lines: &[BoardLine],
    width: Option<usize>,
    table: &mut Table,
) -> Result<(), InputError> {
    let Some((first_label @ (0 | 1), first)) = lines[0].labeled() else {
        return Err(lines[0].error(t!("expected a row labeled 0 or 1 below the column numbers")));
    };
    table.width = width.unwrap_or(first.as_ref().map_or(0, |row| row.entries.len()));
    table.push(lines[0].number, first)?;
    for (at, line) in lines.iter().enumerate().skip(1).filter(|(_, line)| !line.is_blank()) {
        // Do not mistake a count (`2 tiles left`) or a move (`2 1 2 4`) for row 2.
        let is_row = |(_, row): &&(usize, Parsed)| match row {
            Ok(row) => row.fits_notation(table.notation) || row.fits(table.width),
            Err(_) => !line.is_sentence(),
        };
        let expected = first_label + table.rows.len();
        match line.labeled().filter(is_row) {
            Some((label, row)) if *label == expected => table.push(line.number, row)?,
            Some(_) => return Err(line.error(t!("expected a row labeled {expected}", expected))),
            None => return reject_rows(&lines[at..], table),
        }
    }
    Ok(())
}

/// Returns an error if the text after the board contains more rows. Other text is allowed.
fn reject_rows(rest: &[BoardLine], table: &Table) -> Result<(), InputError> {
    let is_row = |line: &&BoardLine| match line.row.as_ref().map(|row| row.notation) {
        _ if line.is_labeled_letters() => true,
        Ok(None) => !line.is_blank() && !line.is_frame(),
        // After a board of letters, several numbers are a move, but a single one is a row label.
        Ok(Some(Notation::Numbers)) => table.has_numbers() || line.words().len() == 1,
        Ok(Some(Notation::Letters)) => true,
        Err(_) => line.has_array_cells(),
    };
    let cause = || {
        t!("unexpected row after the end of the board; include only one board, and start every \
             row with its row number")
    };
    rest.iter().find(is_row).map_or(Ok(()), |line| Err(line.error(cause())))
}

/// Parses rows without a header or labels, taking the width from the first row.
fn bare_rows(lines: &[BoardLine], table: &mut Table) -> Result<(), InputError> {
    let is_padded = blanks_are_padding(lines);
    for line in lines.iter().filter(|line| !(is_padded && line.is_blank())) {
        if let (Ok(row), []) = (&line.row, &table.rows[..]) {
            table.width = if is_padded { row.unpadded_width } else { row.entries.len() };
        }
        table.push(line.number, &line.row)?;
    }
    match lines {
        [only] if table.has_numbers() && only.could_be_heading() => Err(no_rows_follow(only)),
        _ => Ok(()),
    }
}

/// Returns `true` if blank fields are padding rather than empty cells. This is the case if the
/// board has another notation for empty cells, and blanks occur only as whole lines or at the ends
/// of rows.
fn blanks_are_padding(lines: &[BoardLine]) -> bool {
    let written = lines.iter().filter(|line| !line.is_blank());
    let mut rows = written.map_while(|line| Some((line.row.as_ref().ok()?, &line.text))).peekable();
    let width = rows.peek().map_or(0, |(row, _)| row.unpadded_width);
    let is_empty_mark = |entry: &Entry| *entry != Entry::Blank && entry.cell().is_none();
    let has_own_way = |(row, text): (&Rc<Row>, &String)| {
        !text.contains(DELIMITERS) || row.entries.iter().any(is_empty_mark)
    };
    rows.clone().any(has_own_way)
        && rows.all(|(row, _)| {
            row.unpadded_width == width && !row.entries[..width].contains(&Entry::Blank)
        })
}

/// Returns an error if a line could be either part of the title or a row of the board.
fn check_title(title: &[BoardLine], table: &Table) -> Result<(), InputError> {
    let Some(last) = title.last() else { return Ok(()) };
    // Spreadsheets pad the title to the table's width, and a blank row often follows it.
    if last.text.ends_with(DELIMITERS)
        && let Some((line, _)) = table.rows.first().filter(|(_, row)| row.unpadded_width == 0)
    {
        let cause =
            t!("this line could be either a blank line below the title or a row of empty cells; \
             delete the line, or write each empty cell as \"-\"");
        return Err(InputError::new(*line, cause));
    }
    if last.words().concat().chars().count() == table.width && table.could_be_row(last) {
        return Err(last.error(t!(
            "{text} could be either a title or a mistyped row; fix the row, or comment out the \
             title with \"#\"",
            text = last.quote()
        )));
    }
    Ok(())
}

fn no_rows_follow(heading: &BoardLine) -> InputError {
    heading.error(t!("expected board rows after the size line or column numbers"))
}
