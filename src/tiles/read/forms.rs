//! The parser. It goes down the lines, and tries each form at each of them. The first form that
//! reads to the end wins, and the lines above it are its title.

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

/// This is room for the tallest board and a long title.
pub const MAX_LINES_TRIED: usize = MAX_BOARD_SIDE as usize + 100;

/// Why one form does not read to the end.
pub struct Rejection {
    pub error: InputError,
    /// The heading and the rows that were accepted before the error.
    accepted: usize,
    pub needs_more_lines: bool,
    /// Whether a heading has accepted a row of tiles, so that this surely is the board.
    pub is_certain: bool,
}

pub fn parse(lines: &[BoardLine]) -> Result<Table, Rejection> {
    let mut failures: Vec<Rejection> = Vec::new();
    // Anything may stand above a heading. The other forms need a title that cannot be cells.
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
                    // No other array starts inside a bracket that is never closed.
                    array_may_start &= !(form == Form::Array && failure.needs_more_lines);
                    failures.push(failure);
                }
            }
        }
        // If we went on, a second board could take the place of a faulty first one.
        if failures.iter().any(|failure| failure.is_certain) {
            break;
        }
        rows_may_start &= is_title;
        array_may_start &= line.is_blank() || (line.row.is_err() && !line.has_array_cells());
    }
    // We report the first of the forms that came furthest.
    let best = failures.into_iter().rev().max_by_key(|it| (it.is_certain, it.accepted));
    let last_line = lines.last().map_or(0, |line| line.number);
    let error = InputError::new(last_line, t!(r#"no board found; expected rows such as "ABC-D""#));
    Err(best.unwrap_or(Rejection { error, accepted: 0, needs_more_lines: true, is_certain: false }))
}

/// Reads all of `lines`, which must not be empty, in one form.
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
    // The title `12 4` accepts the column numbers `1 2 3 4` as a row, which proves nothing.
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
    // A blank line is a row of empty cells only in a spreadsheet that is otherwise too short.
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
    // A program that keeps its labels in row and column 0 prints a 0 above the labels too.
    // With that corner a board of numbers is a plain rectangle, so only letters may have it.
    let has_corner = numbers.first() == Some(&0)
        && matches!(first.labeled(), Some((1, Ok(row))) if row.entries.len() + 1 == numbers.len())
        && body.iter().any(|line| line.row.is_err() && line.is_labeled_letters());
    labeled_rows(body, Some(numbers.len() - usize::from(has_corner)), table)
}

/// Takes rows for as long as they have labels. Without a `width`, the first row gives it.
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
        // `2 tiles left` is a count, and `2 1 2 4` a move, even where row 2 could come.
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

/// The lines that were pasted after a board may be anything but more rows.
fn reject_rows(rest: &[BoardLine], table: &Table) -> Result<(), InputError> {
    let is_row = |line: &&BoardLine| match line.row.as_ref().map(|row| row.notation) {
        _ if line.is_labeled_letters() => true,
        Ok(None) => !line.is_blank() && !line.is_frame(),
        // Under a board of letters, several numbers are a move, and one is a label.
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

/// The first row gives the width.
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

/// A blank field is an empty cell, except on a board that has its own way of writing one,
/// and has blanks only as whole lines and at the ends of rows.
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

/// Fails where it is too doubtful whether a line belongs to the title or to the bare rows.
fn check_title(title: &[BoardLine], table: &Table) -> Result<(), InputError> {
    let Some(last) = title.last() else { return Ok(()) };
    // A spreadsheet pads its title to the table's width, and often leaves a gap under it.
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
