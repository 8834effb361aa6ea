//! Parses a map in this program's terrain format or the Moving AI `.map` format.

use super::map::{MAX_MAP_SIDE, Map, PLAIN, Terrain};
use crate::error::{Error, Result};
use crate::grid::Grid;
use crate::lang::{Phrase, t};
use crate::text::fields::{fields, is_delimiter_note, is_number, without_padding, words};
use crate::text::numbers::number_within;
use crate::text::show::quoted;
use crate::text::{InputError, Line, Lines};
use std::num::NonZeroU8;

/// The maximum number of input lines. Blank lines count, so that infinite input is rejected.
const MAX_MAP_LINES: usize = 100_000;

/// The mapping from characters to terrain for one file format.
struct Legend {
    /// A lookup table indexed by byte, which is faster than a `match` on large maps.
    meanings: [Option<Terrain>; 256],
    describe: Phrase,
}

impl Legend {
    fn new(meaning: impl Fn(u8) -> Option<Terrain>, describe: Phrase) -> Self {
        let meanings = std::array::from_fn(|symbol| meaning(symbol as u8));
        Self { meanings, describe }
    }

    fn terrain() -> Self {
        let meaning = |symbol| match symbol {
            b'.' => Some(PLAIN),
            b'1'..=b'9' => Some(NonZeroU8::new(symbol - b'0')),
            b'#' => Some(None),
            _ => None,
        };
        Self::new(
            meaning,
            Phrase("use \".\" or a digit from 1 to 9 for a cell's cost, and \"#\" for a wall"),
        )
    }

    /// Returns the Moving AI legend for a land unit, which treats water as a wall.
    fn moving_ai() -> Self {
        let meaning = |symbol: u8| match symbol.to_ascii_uppercase() {
            b'.' | b'G' | b'S' => Some(PLAIN),
            b'@' | b'O' | b'T' | b'W' => Some(None),
            _ => None,
        };
        Self::new(meaning, Phrase("a Moving AI map may contain only the characters . G S @ O T W"))
    }

    fn of(&self, symbol: u8) -> Option<Terrain> {
        self.meanings[usize::from(symbol)]
    }

    /// Parses one row and appends its cells to `cells`.
    fn read_row(&self, text: &str, cells: &mut Vec<Terrain>) -> Result<()> {
        if text.bytes().fold(true, |known, symbol| known & self.of(symbol).is_some()) {
            cells.extend(text.bytes().map(|symbol| self.of(symbol).flatten()));
            return Ok(());
        }
        let mut fields = fields(text);
        while fields.pop_if(|last| last.is_empty()).is_some() {}
        let symbols = match fields[..] {
            [word] | ["", word] if word.len() > 1 => word.split_inclusive(|_| true).collect(),
            _ => fields,
        };
        for symbol in symbols {
            let (advice, is_one_byte) = (self.describe, symbol.len() == 1);
            match symbol.bytes().next().map(|byte| self.of(byte)) {
                Some(Some(terrain)) if is_one_byte => cells.push(terrain),
                None => return Err(Error::Input(t!("missing cell value; {advice}", advice))),
                _ => {
                    return Err(Error::Input(t!(
                        "invalid cell {symbol}; {advice}",
                        symbol = quoted(symbol),
                        advice
                    )));
                }
            }
        }
        Ok(())
    }
}

pub fn read_map(lines: &mut Lines<'_>) -> Result<Map, InputError> {
    let Some(first) = next_line(lines)? else {
        return Err(lines.error(t!(r#"no map found; expected rows such as "..#2.""#)));
    };
    let has_two_fields = without_padding(&fields(first.text)).len() == 2;
    let text = first.text.to_ascii_lowercase();
    let terrain = match words(&text).collect::<Vec<_>>()[..] {
        ["type", kind, ..] if !["octile", "tile"].contains(&kind) => {
            return Err(first.error(t!(
                r#"unsupported Moving AI map type {kind}; expected "octile""#,
                kind = quoted(kind)
            )));
        }
        ["type", ..] => {
            let size = read_header(lines)?;
            read_sized(lines, &Legend::moving_ai(), size)?
        }
        [rows, cols] if is_number(rows) && is_number(cols) && has_two_fields => {
            read_under_two_numbers(lines)?
        }
        _ => {
            lines.put_back();
            read_rows(lines, &Legend::terrain(), None)?
        }
    };
    Ok(Map::new(terrain))
}

fn read_sized(
    lines: &mut Lines<'_>,
    legend: &Legend,
    (height, width): (usize, usize),
) -> Result<Grid<Terrain>, InputError> {
    let terrain = read_rows(lines, legend, Some(width))?;
    let count = terrain.height();
    let cause = t!("the map has {count|row}, but the header specifies {height}", count, height);
    if count == height { Ok(terrain) } else { Err(lines.error(cause)) }
}

/// Reads a map whose first line consists of two numbers. That line is normally `ROWS COLS`, but in
/// a map with two columns it can also be a row of costs.
fn read_under_two_numbers(lines: &mut Lines<'_>) -> Result<Grid<Terrain>, InputError> {
    let (legend, first) = (Legend::terrain(), lines.current());
    let (size, number): (Vec<&str>, usize) = (words(first.text).collect(), first.number);
    let size = side(first, size[0], t!("the height"))
        .and_then(|rows| Ok((rows, side(first, size[1], t!("the width"))?)));
    let (mut cells, mut below) = (Vec::new(), Vec::new());
    let is_row = legend.read_row(first.text, &mut cells).is_ok();
    if let Some(next) = next_line(lines)? {
        legend.read_row(next.text, &mut below).map_err(|cause| next.error(cause))?;
        lines.put_back();
    }
    if is_row && matches!(below.len(), 0 | 2) {
        cells.extend(read_rows(lines, &legend, Some(2))?.cells());
        if size.is_ok_and(|size| size == (cells.len() / 2 - 1, 2)) {
            let note = t!(
                "this line was read as a row of two costs, but it could also be a size line (ROWS \
                 COLS)"
            );
            lines.notes.push(InputError::new(number, note));
        }
        return Ok(Grid::from_cells(2, cells));
    }
    read_sized(lines, &legend, size?)
}

fn side(line: Line<'_>, word: &str, what: String) -> Result<usize, InputError> {
    number_within(word, &what, 1..=MAX_MAP_SIDE as usize).map_err(|cause| line.error(cause))
}

/// Reads the header up to the `map` line and returns the height and width.
fn read_header(lines: &mut Lines<'_>) -> Result<(usize, usize), InputError> {
    let expected = t!(r#"expected "height H", "width W" and then "map""#);
    let (mut height, mut width) = (None, None);
    while let Some(line) = next_line(lines)? {
        let (text, lower_case) = (quoted(line.text), line.text.to_ascii_lowercase());
        match (&words(&lower_case).collect::<Vec<_>>()[..], height, width) {
            (["height", word], None, _) => height = Some(side(line, word, t!("the height"))?),
            (["width", word], _, None) => width = Some(side(line, word, t!("the width"))?),
            (["map"], Some(height), Some(width)) => return Ok((height, width)),
            _ => {
                return Err(line.error(t!(
                    "invalid header line {text}; {expected}",
                    expected,
                    text
                )));
            }
        }
    }
    Err(lines.error(t!("the header is incomplete; {expected}", expected)))
}

fn read_rows(
    lines: &mut Lines<'_>,
    legend: &Legend,
    mut width: Option<usize>,
) -> Result<Grid<Terrain>, InputError> {
    let (has_header, mut cells) = (width.is_some(), Vec::new());
    while let Some(line) = next_line(lines)? {
        let before = cells.len();
        legend.read_row(line.text, &mut cells).map_err(|cause| line.error(cause))?;
        let count = cells.len() - before;
        let (width, limit) = (*width.get_or_insert(count), MAX_MAP_SIDE as usize);
        if count != width || count == 0 {
            return Err(line.error(if has_header {
                t!("this row has {count|cell}, but the header specifies {width}", count, width)
            } else {
                t!("this row has {count|cell}, but the first row has {width}", count, width)
            }));
        }
        if width.max(cells.len() / width) > limit {
            return Err(
                line.error(t!("the map exceeds the limit of {limit} cells per side", limit))
            );
        }
    }
    let width = width.ok_or_else(|| lines.error(t!("the map has no rows")))?;
    Ok(Grid::from_cells(width, cells))
}

/// Returns the next non-blank line.
fn next_line<'a>(lines: &'a mut Lines<'_>) -> Result<Option<Line<'a>>, InputError> {
    while let Some(line) = lines.next_line()? {
        if line.number > MAX_MAP_LINES {
            let cause =
                t!("the map input exceeds the limit of {limit} lines", limit = MAX_MAP_LINES);
            return Err(line.error(cause));
        }
        let is_blank = line.text.chars().all(|symbol| " \t,;\"".contains(symbol));
        if !is_blank && !is_delimiter_note(line.text) {
            return Ok(Some(lines.current()));
        }
    }
    Ok(None)
}
