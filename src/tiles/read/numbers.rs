//! Boards whose kinds are numbers.
//!
//! A line of numbers can also be the heading of a board of letters. So we read ahead over
//! all the lines of numbers, and put them back if letters turn out to follow.

use super::bare;
use super::headed::{self, Heading};
use super::row::{Written, number_cell};
use super::source::{Ending, Rows, Source};
use crate::lang::t;
use crate::text::InputError;
use crate::text::fields::{DELIMITERS, fields, words};
use crate::text::show::quoted;
use crate::tiles::board::Notation::{Letters, Numbers};

/// What the first line of numbers is.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Top {
    ColumnNumbers { first_label: usize },
    Size { rows: usize, cols: usize },
    Row,
}

/// Gives `None` if no board of numbers starts at `first`. Below rows of letters, only a
/// heading can start one.
pub fn read(
    first: &Written,
    heading: Option<&Heading>,
    is_at_top: bool,
    source: &mut Source<'_, '_>,
) -> Result<Option<Rows>, InputError> {
    if !first.is_number_row() || (heading.is_none() && !is_at_top) {
        return Ok(None);
    }
    let (mut top, mut lines, after) = read_ahead(first, heading, source)?;
    // Two columns look just like a size line, so there the number of rows must fit too.
    if let Top::Size { rows, cols: 2 } = top
        && rows != lines.len() - 1
    {
        top = Top::Row;
    }
    // A lone line of numbers is more likely a title, or a heading that has lost its board.
    let has_text_after = after.as_ref().is_some_and(|line| !line.is_command);
    let is_lone =
        lines.len() == 1 && (heading.is_some() || has_text_after || first.words().len() == 1);
    let is_board =
        !is_lone && (is_at_top || top != Top::Row) && is_board(top, &lines, after.as_ref());
    after.into_iter().for_each(|line| source.put_back(line));
    if is_board && top == Top::Row {
        return bare_rows(lines, source);
    }
    lines.drain(1..).rev().for_each(|line| source.put_back(line));
    match top {
        _ if !is_board => Ok(None),
        Top::ColumnNumbers { first_label } => {
            headed::labelled(first.words().len(), first_label, Numbers, source).map(Some)
        }
        Top::Size { rows, cols } => headed::sized(rows, cols, Numbers, source).map(Some),
        Top::Row => Ok(None),
    }
}

/// Returns what the first line is, all the lines of numbers, and the line after them.
fn read_ahead(
    first: &Written,
    heading: Option<&Heading>,
    source: &mut Source<'_, '_>,
) -> Result<(Top, Vec<Written>, Option<Written>), InputError> {
    let (mut top, mut lines) = (Top::Row, vec![first.clone()]);
    while let Some(line) = source.next(true)? {
        let has_no_text =
            line.is_number_row() || line.text.chars().all(|mark| ",;\t \"'".contains(mark));
        if let ([_], Some(heading), true) = (&lines[..], heading, has_no_text) {
            top = top_above(heading, first, &line)?;
        }
        if !has_no_text || is_a_move(&line, top, &lines) {
            return Ok((top, lines, Some(line)));
        }
        lines.push(line);
        source.check_height(lines.len())?;
        // Nothing may wait for the line after the last row.
        if matches!(top, Top::Size { rows, .. } if rows < lines.len())
            && source.ending != Ending::EndOfInput
        {
            break;
        }
    }
    Ok((top, lines, None))
}

fn top_above(heading: &Heading, first: &Written, line: &Written) -> Result<Top, InputError> {
    let fits = |width| line.row(Numbers).is_ok_and(|row| row.fits(width));
    let has_blank_corner = first.text.trim_start_matches(['"', ' ']).starts_with(DELIMITERS);
    Ok(match (line.labelled_row(Numbers), heading.size()) {
        (Some((first_label @ (0 | 1), Ok(row))), _)
            if heading.counts_up
                && row.fits(heading.count())
                && (has_blank_corner || !fits(heading.count())) =>
        {
            Top::ColumnNumbers { first_label }
        }
        (_, Ok(Some([rows, cols]))) if cols == 2 || !fits(2) => Top::Size { rows, cols },
        (_, Err(error)) if !fits(2) && line.is_number_row() && !heading.counts_up => {
            return Err(error);
        }
        _ => Top::Row,
    })
}

/// On a board of four columns, a row looks like a move. It is taken for a move if it names
/// two cells of the rows above it.
fn is_a_move(line: &Written, top: Top, above: &[Written]) -> bool {
    let numbers = Vec::from_iter(words(&line.text).filter_map(|word| word.parse::<usize>().ok()));
    let width = match top {
        Top::Size { cols, .. } => cols,
        Top::ColumnNumbers { .. } => above[0].words().len() + 1,
        Top::Row => width_of(&above[0]),
    };
    match numbers[..] {
        _ if !line.is_command => false,
        [r1, c1, r2, c2] if top == Top::Row && width == 4 => [(r1, c1), (r2, c2)]
            .iter()
            .all(|(row, col)| (1..=above.len()).contains(row) && (1..=4).contains(col)),
        [label, ..] if width == 4 && matches!(top, Top::ColumnNumbers { .. }) => {
            top != Top::ColumnNumbers { first_label: (label + 1).wrapping_sub(above.len()) }
        }
        _ => width_of(line) < width || width < 4,
    }
}

/// A blank field counts, because it may be an empty cell.
fn width_of(line: &Written) -> usize {
    fields(&line.text).len()
}

fn is_board(top: Top, lines: &[Written], after: Option<&Written>) -> bool {
    // Labels are no tiles. Without any other number, the board of letters is simply empty.
    let has_labels =
        matches!(top, Top::ColumnNumbers { .. }) || (top == Top::Row && looks_labelled(lines));
    let (body, labels) =
        (&lines[usize::from(top != Top::Row || has_labels)..], usize::from(has_labels));
    let has_tile = |line: &Written| {
        line.words().iter().skip(labels).any(|word| number_cell(word) != Some(None))
    };
    let text_after = after.filter(|line| !line.is_command);
    let letters_follow = text_after.is_some_and(|line| {
        let labelled = line.labelled_row(Letters).is_some_and(|(_, row)| row.is_ok());
        (labelled || line.row(Letters).is_ok() || line.is_rule())
            && (line.words().len() > 1 || line.looks_like_cells())
    });
    let is_ragged = lines.iter().any(|line| width_of(line) != width_of(&lines[0]));
    let is_title = top == Top::Row && is_ragged && Heading::parse(&lines[1]).is_some();
    body.iter().any(has_tile) && !letters_follow && !is_title
}

/// Whether the first row and the first column both count up from 1, after their corner.
fn looks_labelled(lines: &[Written]) -> bool {
    let counts_up = |words: &[&str]| {
        !words.is_empty() && (1..).zip(words).all(|(number, word)| word.parse() == Ok(number))
    };
    let labels = Vec::from_iter(lines[1..].iter().filter_map(|line| line.words().first().copied()));
    counts_up(&lines[0].words()[1..]) && counts_up(&labels)
}

fn bare_rows(
    mut lines: Vec<Written>,
    source: &mut Source<'_, '_>,
) -> Result<Option<Rows>, InputError> {
    // Whatever else a file holds is read as a row too, so that the error names its line.
    while source.ending == Ending::EndOfInput
        && let Some(line) = source.next(true)?
    {
        lines.push(line);
        source.check_height(lines.len())?;
    }
    let first = &lines[0];
    match first.words()[..] {
        [_, _, _, ..] if looks_labelled(&lines) => {
            source.lines.notes.push(first.error(t!(
                "this row and the first column count up like labels, but are read as cells"
            )));
        }
        [_, "2"] => source.lines.notes.push(first.error(t!(
            "{text} does not fit as a size line, so it is read as a row",
            text = quoted(&first.text)
        ))),
        _ if width_of(first) == 4 && source.ending == Ending::Commands => {
            let last = &lines[lines.len() - 1];
            source.lines.notes.push(
                last.error(t!("taken as the last row; rows of four numbers look like moves, so \
                               add a size line to be sure")),
            );
        }
        _ => {}
    }
    bare::rows_of(&lines, Numbers)
}
