//! Reads a map: our own terrain, or a Moving AI `.map` file.

use super::map::{MAX_SIDE, Map, PLAIN, Terrain};
use crate::grid::Grid;
use crate::text::fields::{fields, is_delimiter_note, words};
use crate::text::numbers::number_within;
use crate::text::show::{counted, quoted};
use crate::text::{InputError, Line, Lines};
use std::num::NonZeroU8;

/// Blank lines count too, so that input without end is refused.
const MOST_LINES: usize = 100_000;

/// What the symbols of one format mean.
struct Legend {
    /// By byte, as looking a symbol up is quicker than telling the cases apart.
    meanings: [Option<Terrain>; 256],
    in_words: &'static str,
}

impl Legend {
    fn new(meaning: impl Fn(u8) -> Option<Terrain>, in_words: &'static str) -> Self {
        let meanings = std::array::from_fn(|symbol| meaning(symbol as u8));
        Self { meanings, in_words }
    }

    fn terrain() -> Self {
        let meaning = |symbol| match symbol {
            b'.' => Some(PLAIN),
            b'1'..=b'9' => Some(NonZeroU8::new(symbol - b'0')),
            b'#' => Some(None),
            _ => None,
        };
        Self::new(meaning, "use . or 1 to 9 for a cost, and # for a wall")
    }

    /// For a land unit, which cannot cross water.
    fn moving_ai() -> Self {
        let meaning = |symbol: u8| match symbol.to_ascii_uppercase() {
            b'.' | b'G' | b'S' => Some(PLAIN),
            b'@' | b'O' | b'T' | b'W' => Some(None),
            _ => None,
        };
        Self::new(meaning, "a Moving AI map has only . G S @ O T W")
    }

    fn of(&self, symbol: u8) -> Option<Terrain> {
        self.meanings[usize::from(symbol)]
    }

    /// Adds a line's cells to `cells`.
    fn read_row(&self, text: &str, cells: &mut Vec<Terrain>) -> Result<(), String> {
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
            let terrain = match symbol.as_bytes() {
                [] => return Err(format!("a cell is blank; {}", self.in_words)),
                &[byte] => self.of(byte),
                _ => None,
            };
            cells.push(
                terrain.ok_or_else(|| {
                    format!("{} is not a cell; {}", quoted(symbol), self.in_words)
                })?,
            );
        }
        Ok(())
    }
}

pub fn read_map(lines: &mut Lines<'_>) -> Result<Map, InputError> {
    let is_moving_ai = match next_line(lines)? {
        Some(first) => keywords(first).first().is_some_and(|word| word == "type"),
        None => return Err(lines.error("no map found; expected rows like ..#2.")),
    };
    if !is_moving_ai {
        lines.put_back();
        return read_rows(lines, &Legend::terrain(), None).map(Map::new);
    }
    let (height, width) = read_header(lines)?;
    let terrain = read_rows(lines, &Legend::moving_ai(), Some(width))?;
    if terrain.height() != height {
        let found = counted(terrain.height(), "row");
        return Err(lines.error(format!("the map has {found}, but its header says {height}")));
    }
    Ok(Map::new(terrain))
}

/// The height and width, from the lines up to `map`.
fn read_header(lines: &mut Lines<'_>) -> Result<(usize, usize), InputError> {
    let expected = r#"expected "height H", "width W" and then "map""#;
    let (mut height, mut width) = (None, None);
    while let Some(line) = next_line(lines)? {
        let side = |word: &str, what: &str| {
            number_within(word, what, 1..=MAX_SIDE as usize).map_err(|cause| line.error(cause))
        };
        match &keywords(line)[..] {
            [key, word] if key == "height" && height.is_none() => {
                height = Some(side(word, "the height")?)
            }
            [key, word] if key == "width" && width.is_none() => {
                width = Some(side(word, "the width")?)
            }
            [key] if key == "map" => return height.zip(width).ok_or_else(|| line.error(expected)),
            _ => return Err(line.error(format!("{expected}, not {}", quoted(line.text)))),
        }
    }
    Err(lines.error(format!("the header is cut off; {expected}")))
}

fn read_rows(
    lines: &mut Lines<'_>,
    legend: &Legend,
    mut width: Option<usize>,
) -> Result<Grid<Terrain>, InputError> {
    let reason = if width.is_some() { "the header says" } else { "the first row has" };
    let mut cells = Vec::new();
    while let Some(line) = next_line(lines)? {
        let before = cells.len();
        legend.read_row(line.text, &mut cells).map_err(|cause| line.error(cause))?;
        let found = cells.len() - before;
        let expected = *width.get_or_insert(found);
        if found != expected || found == 0 {
            let found = counted(found, "cell");
            return Err(line.error(format!("this row has {found}, but {reason} {expected}")));
        }
        if found.max(cells.len() / found) > MAX_SIDE as usize {
            return Err(line.error(format!("the map is past the limit of {MAX_SIDE} cells a side")));
        }
    }
    match width {
        Some(width) => Ok(Grid::from_cells(width, cells)),
        None => Err(lines.error("the map has no rows")),
    }
}

fn keywords(line: Line<'_>) -> Vec<String> {
    words(line.text).map(str::to_ascii_lowercase).collect()
}

/// The next line that is not blank.
fn next_line<'a>(lines: &'a mut Lines<'_>) -> Result<Option<Line<'a>>, InputError> {
    while let Some(line) = lines.next_line()? {
        if line.number > MOST_LINES {
            return Err(line.error(format!("no map ends within the limit of {MOST_LINES} lines")));
        }
        let is_blank = line.text.chars().all(|mark| " \t,;\"".contains(mark));
        if !is_blank && !is_delimiter_note(line.text) {
            return Ok(Some(lines.current()));
        }
    }
    Ok(None)
}
