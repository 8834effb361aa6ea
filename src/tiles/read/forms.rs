//! Finds out which form a board is written in, and reads it.
//!
//! In a board of letters, a line of numbers is a heading: `ROWS COLS`, or the column numbers.
//! Whatever stands above a heading is a title. So we only keep the lines, and do not judge
//! them, until a heading comes or the board ends without one.

use super::extent::Extent;
use super::headed::{self, Found, Heading};
use super::row::{Written, too_large};
use super::source::{Ending, Rows, Source};
use super::{arrays, bare, numbers, passed_over};
use crate::lang::t;
use crate::text::{InputError, Lines};
use crate::tiles::board::Board;
use crate::tiles::occupancy::MAX_SIDE;

pub const SAVE_HEADING: &str = "lianliankan save";

/// Anything doubtful is added to the notes of `lines`.
pub fn read_board(lines: &mut Lines<'_>, ending: Ending) -> Result<Board, InputError> {
    board_of(&read_rows(lines, ending)?)
}

/// The first board in a program's output.
pub struct Homework {
    pub board: Board,
    /// The first line that is not written in capitals and `-`, as the assignment asks.
    pub other_symbols_on: Option<usize>,
}

pub fn read_homework(lines: &mut Lines<'_>) -> Result<Homework, InputError> {
    let rows = read_rows(lines, Ending::Anything)?;
    let unusual = rows.rows.iter().find(|row| row.has_small_letters || row.has_other_empties);
    Ok(Homework { board: board_of(&rows)?, other_symbols_on: unusual.map(|row| row.line) })
}

/// Looks one line past homework, for a size line that says too few rows. On a pipe that
/// could mean a wait, so it is a step of its own.
pub fn refuse_extra_row(lines: &mut Lines<'_>, board: &Board) -> Result<(), InputError> {
    let next = Source::new(lines, Ending::Anything).next(true)?;
    match next.filter(|line| line.is_row_of(board.cols() as usize, board.notation)) {
        Some(line) => Err(line.error(t!("there are more rows than the size line says"))),
        None => Ok(()),
    }
}

fn read_rows(lines: &mut Lines<'_>, ending: Ending) -> Result<Rows, InputError> {
    let mut source = Source::new(lines, ending);
    let rows = find_rows(&mut source)?;
    source.finish();
    passed_over::add_notes(&mut source, &rows);
    Ok(rows)
}

fn find_rows(source: &mut Source<'_, '_>) -> Result<Rows, InputError> {
    let mut kept: Vec<Written> = Vec::new();
    let mut extent = Extent::default();
    while let Some(line) = source.next(!extent.is_empty())? {
        if line.number == 1
            && line.text.starts_with(SAVE_HEADING)
            && source.ending != Ending::Anything
        {
            return Err(line.error(t!("this is a saved game, not a board; open it with --load")));
        }
        if extent.ends_before(&line, source.ending) {
            source.put_back(line);
            break;
        }
        match read_from(&line, !extent.has_rows(), source)? {
            Found::Rows(rows) => {
                source.pass_over(kept);
                return Ok(rows);
            }
            Found::Title => {
                source.pass_over(kept.drain(..));
                extent = Extent::default();
            }
            Found::Row => {
                extent.add(&line);
                kept.push(line);
            }
        }
        source.check_height(kept.len())?;
    }
    bare::read(&kept, source)?
        .ok_or_else(|| source.lines.error(t!("no board found; expected rows like ABC-D")))
}

/// Reads the board that starts at `line`, if that is an array, a row of numbers or a heading.
fn read_from(
    line: &Written,
    is_at_top: bool,
    source: &mut Source<'_, '_>,
) -> Result<Found, InputError> {
    if let Some(start) = arrays::start_in(&line.text) {
        return arrays::read(line, start, source).map(Found::Rows);
    }
    let heading = Heading::parse(line);
    if let Some(rows) = numbers::read(line, heading.as_ref(), is_at_top, source)? {
        return Ok(Found::Rows(rows));
    }
    heading.map_or(Ok(Found::Row), |heading| headed::read(&heading, source))
}

fn board_of(&Rows { ref rows, width, notation }: &Rows) -> Result<Board, InputError> {
    if let Some(extra) = rows.get(MAX_SIDE as usize) {
        let cause = t!(
            "a column of {count} cells is past the limit of {limit} a side",
            count = rows.len(),
            limit = MAX_SIDE
        );
        return Err(InputError::invalid(extra.line, cause));
    }
    if width > MAX_SIDE as usize {
        return Err(InputError::invalid(rows[0].line, too_large(width)));
    }
    Ok(Board::from_fn(rows.len() as i32, width as i32, notation, |pos| {
        rows[pos.row as usize - 1].cells[pos.col as usize - 1]
    }))
}
