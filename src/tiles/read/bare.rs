//! Reads rows that have no heading. Their title and their width must be told from themselves.

use super::heading::Heading;
use super::page::{After, Page};
use super::row::{Entry, Row};
use super::table::{Table, WidthFrom};
use super::written::{Class, Written, counts_up};
use crate::lang::t;
use crate::text::InputError;
use crate::text::fields::DELIMITERS;
use crate::text::show::quoted;
use crate::tiles::board::Notation;

pub fn read(mut lines: Vec<Written>, page: &mut Page<'_, '_>) -> Result<Table, InputError> {
    let title_length = match page.after {
        After::Anything => cut_off_prompt(&mut lines).unwrap_or_else(|| banner_length(&lines)),
        _ => title_length(&lines),
    };
    refuse_heading(&lines[title_length.saturating_sub(1)..], page.after)?;
    let body = lines.split_off(title_length);
    let no_board = || page.lines.error(t!("no board found; expected rows like ABC-D"));
    let table = table_of(&body)?.ok_or_else(no_board)?;
    check_title(&lines, &table)?;
    page.passed_over.extend(lines);
    page.lines.notes.extend(second_reading(&body, &table, page.after));
    Ok(table)
}

/// A title ends with a line that cannot be cells. Above numbers it may hold a word such as
/// `Puzzle` before that line, and gaps after it.
fn title_length(lines: &[Written]) -> usize {
    let has_numbers = lines.iter().any(|line| line.class == Class::Numbers);
    let may_be_title = |line: &&Written| match line.class {
        Class::Gap => true,
        Class::Empties | Class::Numbers => false,
        Class::Letters => has_numbers && !line.looks_like_cells(),
        _ => has_numbers || line.is_title(),
    };
    let leading = lines.iter().take_while(may_be_title).count();
    let Some(last) = lines[..leading].iter().rposition(Written::is_title) else { return 0 };
    match (last + 1..lines.len()).find(|&at| lines[at].class != Class::Gap) {
        Some(first_row) if lines[first_row].class == Class::Numbers => first_row,
        _ => last + 1,
    }
}

/// Homework has banners of any shape. Above letters, a line of numbers is one too.
fn banner_length(lines: &[Written]) -> usize {
    let start =
        lines.iter().rposition(|line| line.is_text(After::Anything)).map_or(0, |last| last + 1);
    let rest = &lines[start..];
    let first_letters = rest.iter().position(|line| !line.has_no_text()).unwrap_or(0);
    let is_numbers =
        |line: &Written| line.class == Class::Numbers && line.labelled_letters().is_none();
    start + rest[..first_letters].iter().rposition(is_numbers).map_or(0, |last| last + 1)
}

/// A prompt with no line end stands before the first row of homework. If the line above the
/// rows ends in a row like them, this leaves only that row, and gives its place.
fn cut_off_prompt(lines: &mut [Written]) -> Option<usize> {
    let at = lines.iter().rposition(|line| line.row().is_err() && line.class != Class::Labelled)?;
    let (line, below) = (&lines[at], &lines[at + 1..]);
    let (first, last) = (below.first()?, below.last()?);
    let (prompt, end) =
        line.text.split_at_checked(line.text.len().checked_sub(first.text.len())?)?;
    let row = Written::new(line.number, end, &line.as_typed);
    let is_like_them = [first.class, last.class].contains(&row.class)
        && row.words().len() == first.words().len()
        && end.chars().all(|symbol| below.iter().any(|row| row.text.contains(symbol)));
    if !is_like_them || !prompt.ends_with(|last: char| !last.is_ascii_alphanumeric()) {
        return None;
    }
    lines[at] = row;
    Some(at)
}

/// Fails if a line was meant as a heading, and says why the rows do not fit it.
fn refuse_heading(lines: &[Written], after: After) -> Result<(), InputError> {
    let Some(at) = lines.iter().position(|line| line.class == Class::Numbers) else {
        return Ok(());
    };
    let (line, Some(numbers)) = (&lines[at], lines[at].heading_numbers()) else { return Ok(()) };
    let is_first_row = |below: &Written| below.has_no_text() && below.width() == line.width();
    match lines.get(at + 1) {
        _ if lines[..at].iter().any(|above| above.class == Class::Empties) => Ok(()),
        None => Err(line.error(t!("no rows follow this size line or these column numbers"))),
        Some(below) if is_first_row(below) => Ok(()),
        // Homework may number its columns and not its rows.
        Some(below) if after == After::Anything && numbers.len() != 2 && below.row().is_ok() => {
            Ok(())
        }
        Some(below) => Heading::over(line, below).map(drop),
    }
}

/// The first row gives the width. This gives `None` if there is no row.
fn table_of(lines: &[Written]) -> Result<Option<Table>, InputError> {
    let labelled = without_labels(lines);
    let is_labelled = labelled.is_some();
    let mut rows = labelled.map_or_else(|| lines.iter().map(|line| line.row()).collect(), Ok)?;
    let is_padded = blanks_are_padding(&rows);
    rows.retain(|row| is_labelled || !(is_padded && row.is_blank()));
    let Some(first) = rows.first() else { return Ok(None) };
    let width = if is_padded { first.unpadded().len() } else { first.entries.len() };
    let mut table = Table::new(width, WidthFrom::FirstRow);
    table.is_labelled = is_labelled;
    rows.into_iter().try_for_each(|row| table.push(row))?;
    Ok(Some(table))
}

/// The rows, if each has its number in front although the columns have none.
fn without_labels(lines: &[Written]) -> Option<Vec<Row>> {
    let [first, _, ..] = lines else { return None };
    let (first_label @ (0 | 1), _) = first.labelled_letters()? else { return None };
    let row = |(expected, line): (usize, &Written)| {
        line.labelled_letters().and_then(|(label, row)| (label == expected).then_some(row))
    };
    (first_label..).zip(lines).map(row).collect()
}

/// A blank field is an empty cell, except on a board that has its own way of writing one
/// and uses blanks for nothing but gaps and the ends of rows.
fn blanks_are_padding(rows: &[Row]) -> bool {
    let written = || rows.iter().filter(|row| !row.is_blank());
    let width = written().next().map(|row| row.unpadded().len());
    let has_own_way = |row: &Row| {
        !row.has_delimiters || row.unpadded().iter().any(|entry| entry.cell().is_none())
    };
    let is_full =
        |row: &Row| !row.unpadded().contains(&Entry::Blank) && Some(row.unpadded().len()) == width;
    written().any(has_own_way) && written().all(|row| !row.has_delimiters || is_full(row))
}

/// Fails where it is too doubtful whether a line belongs to the title or to the board.
fn check_title(title: &[Written], table: &Table) -> Result<(), InputError> {
    // A spreadsheet pads its title to the table's width, and often leaves a gap under it.
    if table.rows[0].is_blank() && title.last().is_some_and(|line| line.text.ends_with(DELIMITERS))
    {
        let cause = t!("this could be a gap under the title or a row of empty cells; delete \
                        it, or write its cells as -");
        return Err(InputError::new(table.rows[0].line, cause));
    }
    let is_spoiled_row = |line: &&Written| {
        let symbols = line.symbols();
        let mut tiles =
            symbols.iter().filter_map(|&symbol| Entry::of_symbol(symbol)?.cell()).peekable();
        let is_on_board =
            |tile| table.first_line_with(|entry| entry.cell() == Some(tile)).is_some();
        table.notation != Some(Notation::Numbers)
            && symbols.len() == table.width
            && line.looks_like_cells()
            && (line.class == Class::Prose || tiles.peek().is_some())
            && tiles.all(is_on_board)
    };
    let Some(line) = title.iter().rfind(is_spoiled_row) else { return Ok(()) };
    let text = quoted(&line.as_typed);
    let cause = t!("{text} could be a title or a mistyped row; mend it, or put # before it", text);
    Err(line.error(cause))
}

/// A note for rows of numbers that could also be read in another way.
fn second_reading(lines: &[Written], table: &Table, after: After) -> Option<InputError> {
    let (first, last) = (lines.first()?, lines.last()?);
    let labels = Vec::from_iter(lines[1..].iter().filter_map(|line| line.words().first().copied()));
    let is_count = |numbers: &[&str]| counts_up(numbers) && numbers[0] != "0";
    match first.words()[..] {
        _ if table.notation != Some(Notation::Numbers) => None,
        [_, ref columns @ ..] if columns.len() >= 2 && is_count(columns) && is_count(&labels) => Some(first.error(t!(
            "this row and the first column count up like labels, but are read as cells"
        ))),
        [_, "2"] => Some(first.error(t!(
            "{text} does not fit as a size line, so it is read as a row",
            text = quoted(&first.as_typed)
        ))),
        _ if table.width == 4 && after == After::Commands => Some(last.error(t!(
            "taken as the last row; rows of four numbers look like moves, so add a size line to be sure"
        ))),
        _ => None,
    }
}
