//! Reads a board in any of its written forms, in three steps.
//!
//! 1. Each line gets one class, from its own text alone (`written.rs`).
//! 2. The form is decided once. A heading that the next row fits outranks all else
//!    (`heading.rs`). With no heading, the board is an array or bare rows (`extent.rs`).
//! 3. That form is read strictly (`headed.rs`, `arrays.rs` or `bare.rs`).
//!
//! A line that is not read as cells gets a note if it might have been meant so (`notes.rs`).

mod arrays;
mod bare;
mod extent;
mod headed;
mod heading;
mod notes;
mod page;
mod row;
mod table;
mod written;

pub use page::After;

use super::board::Board;
use crate::lang::t;
use crate::text::{InputError, Lines};
use arrays::Array;
use extent::Extent;
use heading::Heading;
use page::Page;
use row::Entry;
use table::Table;

pub const SAVE_HEADING: &str = "lianliankan save";

/// Anything doubtful is added to the notes of `lines`.
pub fn read_board(lines: &mut Lines<'_>, after: After) -> Result<Board, InputError> {
    Ok(read_table(lines, after)?.board())
}

/// The first board in a program's output.
pub struct Homework {
    pub board: Board,
    /// The first line that is not written in capitals and `-`, as the assignment asks.
    pub other_symbols_on: Option<usize>,
}

pub fn read_homework(lines: &mut Lines<'_>) -> Result<Homework, InputError> {
    let table = read_table(lines, After::Anything)?;
    let other_symbols_on = table.first_line_with(|entry| {
        entry.is_small() || (entry.cell().is_none() && entry != Entry::Empty(b'-'))
    });
    Ok(Homework { board: table.board(), other_symbols_on })
}

/// Looks one line past homework, for a size line that says too few rows. On a pipe that
/// could mean a wait, so it is a step of its own.
pub fn refuse_extra_row(lines: &mut Lines<'_>, board: &Board) -> Result<(), InputError> {
    match Page::new(lines, After::Anything).take()? {
        Some(line) if line.is_row_of(board.cols() as usize, board.notation) => {
            Err(line.error(t!("there are more rows than the size line says")))
        }
        _ => Ok(()),
    }
}

fn read_table(lines: &mut Lines<'_>, after: After) -> Result<Table, InputError> {
    let mut page = Page::new(lines, after);
    let table = find_table(&mut page)?;
    page.finish(&table);
    Ok(table)
}

/// Keeps lines until a heading makes them all a title, or until the board ends without one.
fn find_table(page: &mut Page<'_, '_>) -> Result<Table, InputError> {
    let (mut extent, after) = (Extent::default(), page.after);
    while let Some(line) = page.peek(0)?
        && !extent.ends_before(&line, after)
    {
        page.take()?;
        if line.number == 1 && line.text.starts_with(SAVE_HEADING) && after != After::Anything {
            return Err(line.error(t!("this is a saved game, not a board; open it with --load")));
        }
        if let Some(heading) = Heading::find(&line, &extent.lines, page)? {
            let table = headed::read(heading, page)?;
            extent.lines.retain(|line| line.is_row_of(table.width, table.notation()));
            page.passed_over.extend(extent.lines);
            return Ok(table);
        }
        extent.add(line, after)?;
        if after == After::Commands && extent.array.as_ref().is_some_and(Array::is_whole) {
            break;
        }
    }
    match extent.array {
        Some(array) => array.read(extent.lines, page),
        None => bare::read(extent.lines, page),
    }
}
