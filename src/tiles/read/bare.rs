//! Boards with no heading, whose title and width must be told from the lines themselves.

use super::Ending;
use super::row::{Blanks, Row, Written, board_of, cell};
use crate::text::InputError;
use crate::text::fields::DELIMITERS;
use crate::text::show::quoted;
use crate::tiles::board::Board;

/// `None` if the lines are all title.
pub fn read(lines: &[Written], ending: Ending) -> Result<Option<Board>, InputError> {
    let (title, body) = lines.split_at(title_length(lines, ending));
    let mut rows = match without_labels(body) {
        Some(rows) => rows,
        None => body.iter().map(Written::row).collect::<Result<_, _>>()?,
    };
    let padded = blanks_are_padding(&rows);
    rows.retain(|row| !(padded && row.is_blank()));
    let Some(first) = rows.first() else {
        return Ok(None);
    };
    // A spreadsheet pads its title to the table's width, and often leaves a gap under it.
    if first.is_blank() && title.last().is_some_and(|line| line.text.ends_with(DELIMITERS)) {
        let cause = "this could be a gap under the title or a row of empty cells; \
                     delete it, or write its cells as -";
        return Err(InputError::invalid(first.line, cause));
    }
    let width = if padded { first.written_width() } else { first.cells.len() };
    let reason = format!("the row on line {} has", first.line);
    let rows = rows.into_iter().map(|row| row.fitted(width, &reason));
    let board = board_of(&rows.collect::<Result<Vec<Row>, _>>()?, width)?;
    match title.iter().rfind(|line| could_be_a_spoiled_row(line, &board)) {
        Some(line) => Err(line.error(format!(
            "{} could be a title or a mistyped row; mend it, or put # before it",
            quoted(&line.text)
        ))),
        None => Ok(Some(board)),
    }
}

fn title_length(lines: &[Written], ending: Ending) -> usize {
    let last_of_title = if ending == Ending::Anything {
        // Homework has banners and rules of any shape, with words between them.
        let is_title = |line: &Written| {
            line.is_prose()
                || line.is_numbers()
                || (line.row().is_err() && !line.looks_like_cells())
        };
        lines.iter().rposition(is_title).filter(|&last| last + 1 < lines.len())
    } else {
        let leading = lines.iter().take_while(|line| line.is_prose() || line.words().is_empty());
        lines[..leading.count()].iter().rposition(Written::is_prose)
    };
    last_of_title.map_or(0, |last| last + 1)
}

/// The rows, if each has its number in front although the columns have none.
fn without_labels(lines: &[Written]) -> Option<Vec<Row>> {
    let (first_label, _) = lines.first()?.labelled_row().filter(|_| lines.len() > 1)?;
    let rows = lines.iter().zip(first_label..=lines.len()).map(|(line, expected)| {
        let (label, row) = line.labelled_row()?;
        row.ok().filter(|_| label == expected)
    });
    rows.collect::<Option<Vec<Row>>>().filter(|rows| rows.len() == lines.len())
}

/// A blank field is an empty cell, except on a board that has its own way of writing one
/// and uses blanks for nothing but whole blank lines and the ends of rows.
fn blanks_are_padding(rows: &[Row]) -> bool {
    let written = || rows.iter().filter(|row| !row.is_blank());
    let width = written().next().map(Row::written_width);
    let has_own_way = written().any(|row| {
        row.blanks == Blanks::Impossible || row.cells[..row.written_width()].contains(&None)
    });
    has_own_way
        && written().all(|row| match row.blanks {
            Blanks::Impossible => true,
            Blanks::Counted { all, at_end } => all == at_end && Some(row.written_width()) == width,
        })
}

/// A first row with a stray space or a foreign letter in it would pass for a title.
fn could_be_a_spoiled_row(line: &Written, board: &Board) -> bool {
    let (symbols, counts) = (line.symbols(), board.kind_counts());
    let mut kinds = symbols.iter().filter_map(|&symbol| cell(symbol)?);
    let is_a_rule = !line.is_prose() && kinds.clone().next().is_none();
    symbols.len() == board.cols() as usize
        && !is_a_rule
        && !line.is_numbers()
        && line.looks_like_cells()
        && kinds.all(|kind| counts.iter().any(|&(known, _)| known == kind))
}
