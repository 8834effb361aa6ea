//! Locates the first board in a program's output, skipping banners, prompts and responses.
//!
//! The board is either the rows after a size line or the first block of mutually consistent rows.

use super::forms::parse;
use super::line::{BoardLine, CLOSING};
use super::source::Source;
use super::table::{Form, Table};
use crate::text::InputError;

pub fn find(source: &mut Source<'_, '_>) -> Result<(), InputError> {
    let mut block_start = 0;
    while let Some(line) = source.next()? {
        if let Some(last) = source.lines.iter().rposition(|line| !line.is_blank())
            && !(source.open_brackets > 0 || line.is_blank() || line.follows(&source.lines[last]))
        {
            let block = &source.lines[block_start..];
            if is_board(block) && !is_title(block, &line) {
                skip_banner(source, block_start);
                end_with(source, line);
                return Ok(());
            }
            block_start = last + 1;
        }
        if source.keep(line)? {
            return Ok(());
        }
    }
    if is_board(&source.lines[block_start..]) {
        skip_banner(source, block_start);
    }
    Ok(())
}

/// Returns an error if a row of the wrong width is directly above or below a headerless board.
pub fn ragged_row(table: &Table, source: &Source<'_, '_>) -> Option<InputError> {
    let is_adjacent = |line: &&BoardLine| {
        line.number + 1 == table.first_row_line() || line.number > table.last_row_line()
    };
    let lines = source.omitted.iter().chain(&source.lines);
    lines.filter(|_| table.form == Form::BareRows).filter(is_adjacent).find_map(|line| {
        let row = line.row.as_ref().ok()?;
        // A line of dashes is a separator.
        (row.notation.is_some() && !row.fits(table.width) && table.is_ragged_row(line))
            .then(|| line.error(table.wrong_width(row.entries.len())))
    })
}

/// Returns `true` if the block has at least two rows and a tile. An array may have several rows on
/// one line.
fn is_board(block: &[BoardLine]) -> bool {
    let has_tile = |line: &BoardLine| !line.row.as_ref().is_ok_and(|row| row.notation.is_none());
    let has_rows =
        |line: &BoardLine| line.has_array_cells() && line.text.matches(CLOSING).count() > 1;
    (block.iter().filter(|line| !line.is_blank()).count() > 1 && block.iter().any(has_tile))
        || block.iter().any(has_rows)
}

/// Returns `true` if the block is a title: it is short, and it ends with or precedes a header.
fn is_title(block: &[BoardLine], next: &BoardLine) -> bool {
    let ([last] | [_, last]) = block else { return false };
    next.could_be_heading()
        || matches!((&last.size, &next.row), (Some(Ok((_, cols))), Ok(row)) if row.fits(*cols))
        || (last.column_numbers().is_some() && matches!(next.labeled(), Some((0 | 1, _))))
}

/// Moves the lines before `start` to `source.omitted`, except for the board's header, if any.
fn skip_banner(source: &mut Source<'_, '_>, mut start: usize) {
    let (banner, block) = source.lines.split_at(start);
    let is_heading = |&at: &usize| {
        // Keep the column numbers, or the row labels below them would be parsed as cells.
        let is_over_labels = banner[at].column_numbers().is_some()
            && block[1..].iter().all(|line| line.labeled().is_some());
        let reads = || parse(&source.lines[at..]).err().is_none_or(|failure| failure.is_certain);
        is_over_labels || (banner[at].could_be_heading() && reads())
    };
    if let Some(at) = banner.iter().rposition(|line| !line.is_frame()).filter(is_heading) {
        start = at;
    } else if let Some(row) = banner.last().and_then(|line| row_after_prompt(line, block)) {
        start -= 1;
        source.lines[start] = row;
    }
    source.omitted = source.lines.drain(..start).collect();
}

/// Handles the line after the block. If it must be a row, it is kept so that the parser reports the
/// error. Otherwise, it is omitted, possibly with a warning.
fn end_with(source: &mut Source<'_, '_>, line: BoardLine) {
    let is_row = match parse(&source.lines) {
        // A prompt can look like a row of letters, but not like a row of numbers.
        Ok(table) => table.has_numbers() && table.could_be_row(&line),
        Err(failure) => failure.needs_more_lines,
    };
    if is_row { &mut source.lines } else { &mut source.omitted }.push(line);
}

/// Extracts the first row from a line that starts with a prompt printed without a newline. Returns
/// `None` unless the end of `line` resembles the rows in `block`.
fn row_after_prompt(line: &BoardLine, block: &[BoardLine]) -> Option<BoardLine> {
    let prompt_length = line.text.len().checked_sub(block[0].text.len())?;
    let (prompt, end) = line.text.split_at_checked(prompt_length)?;
    let row = BoardLine::new(line.number, end, end);
    let is_row = line.row.is_err()
        && prompt.ends_with(|last: char| !last.is_ascii_alphanumeric())
        && block[0].follows(&row)
        && end.chars().all(|symbol| block.iter().any(|row| row.text.contains(symbol)));
    is_row.then_some(row)
}
