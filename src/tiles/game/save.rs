//! Saves and loads games. The file format is described in `samples/reference.md`.
//!
//! Loading replays and validates the history, so a file with illegal moves is rejected. Each
//! shuffle is stored as the resulting board, so save files do not depend on the shuffle algorithm.

use super::state::{Game, HelpCounts, Step};
use crate::error::{Error, Result};
use crate::lang::t;
use crate::text::fields::{without_comment, words};
use crate::text::numbers::parse_integer;
use crate::text::show::quoted;
use crate::text::{InputError, Lines};
use crate::tiles::board::{Board, Notation, Rules};
use crate::tiles::pos::{Move, Ring};
use crate::tiles::read::{After, SAVE_HEADING as HEADING, read_board};
use std::fs::File;
use std::path::Path;

/// The latest format version. Version 2 differs from version 1 only in using numeric boards.
pub const NEWEST_VERSION: u32 = 2;
/// The limit on consecutive blank lines, which prevents a hang on infinite blank input.
const MAX_BLANK_LINES: usize = 100_000;

pub fn write(game: &Game) -> String {
    let switch = |on: bool| if on { "on" } else { "off" };
    let ring = switch(game.rules.ring == Ring::Open);
    let gravity = switch(game.rules.gravity);
    let seed = game.seed.map_or("none".to_owned(), |seed| seed.to_string());
    let HelpCounts { hints, undos, shuffles } = game.help_counts;
    // Use version 1 for boards of letters, so that every release can load them.
    let version = if game.first_board().notation == Notation::Letters { 1 } else { 2 };
    let mut text = format!(
        "{HEADING} {version}\nring {ring}\ngravity {gravity}\nseed {seed}\n\
         hints {hints}\nundos {undos}\nshuffles {shuffles}\nboard\n{}",
        game.first_board()
    );
    let (standing, undone) = game.history();
    for step in standing.iter().chain(undone) {
        text += &match step {
            Step::Remove(pair, _) => format!("move {pair}\n"),
            Step::Shuffle { after, .. } => format!("shuffle\n{after}"),
        };
    }
    // Omit the final newline, so that truncation by even one byte is detected.
    text + &format!("undone {}\nend", undone.len())
}

/// Returns the format version, or `None` if `path` is not a save file. Only regular files are
/// opened, because opening a pipe could block.
pub fn version_of_file(path: &Path) -> Option<u32> {
    let file = path.is_file().then(|| File::open(path))?.ok()?;
    version(&mut Lines::new(file)).ok()?
}

/// Reads the format version from the first line. Returns `None` if the input is not a save file.
fn version(lines: &mut Lines<'_>) -> Result<Option<u32>, InputError> {
    let first = next_words(lines)?.unwrap_or_default().join(" ");
    let number = first.strip_prefix(HEADING).and_then(|rest| rest.strip_prefix(' '));
    Ok(number.and_then(|number| number.parse().ok()))
}

/// Reads a saved game, consuming no input after its `end` line.
pub fn read(lines: &mut Lines<'_>) -> Result<Game, InputError> {
    match version(lines)? {
        Some(1..=NEWEST_VERSION) => {}
        Some(newer) if newer > NEWEST_VERSION => {
            let cause = t!(
                "this save file uses format version {newer}, which requires a newer version of \
                 lianliankan",
                newer
            );
            return Err(lines.error(cause));
        }
        _ => {
            return Err(lines.error(t!(
                r#"not a save file: expected a first line such as "lianliankan save 1""#
            )));
        }
    }
    let ring = if setting(lines, "ring", switch)? { Ring::Open } else { Ring::Closed };
    let gravity = setting(lines, "gravity", switch)?;
    let seed =
        setting(lines, "seed", |word| (word != "none").then(|| parse_integer(word)).transpose())?;
    let help_counts = HelpCounts {
        hints: setting(lines, "hints", parse_integer)?,
        undos: setting(lines, "undos", parse_integer)?,
        shuffles: setting(lines, "shuffles", parse_integer)?,
    };
    keyword(lines, "board")?;
    let mut game = Game::new(read_board(lines, After::Commands)?, Rules { ring, gravity }, seed);
    game.help_counts = help_counts;
    replay(lines, &mut game)?;
    for _ in 0..setting::<usize>(lines, "undone", parse_integer)? {
        if game.step_back().is_none() {
            return Err(
                lines.error(t!(r#"the "undone" count exceeds the number of recorded steps"#))
            );
        }
    }
    keyword(lines, "end")?;
    Ok(game)
}

/// Reads a saved game, and returns an error if any other text follows it.
pub fn read_whole(lines: &mut Lines<'_>) -> Result<Game, InputError> {
    let game = read(lines)?;
    match next_words(lines)? {
        None => Ok(game),
        Some(_) => Err(lines.error(t!(r#"unexpected text after the "end" line of the save file"#))),
    }
}

fn replay(lines: &mut Lines<'_>, game: &mut Game) -> Result<(), InputError> {
    loop {
        let words = required_words(lines)?;
        let outcome = match words.split_first() {
            Some((first, numbers)) if first == "move" => replay_move(numbers, game),
            _ if words == ["shuffle"] => replay_shuffle(read_board(lines, After::Commands)?, game),
            _ => {
                lines.put_back();
                return Ok(());
            }
        };
        outcome.map_err(|cause| lines.error(cause))?;
    }
}

fn replay_move(words: &[String], game: &mut Game) -> Result<()> {
    let numbers: Result<Vec<i32>, _> = words.iter().map(|word| parse_integer(word)).collect();
    let four = numbers?
        .try_into()
        .map_err(|_| Error::Input(t!("the saved move is incomplete or corrupted")))?;
    let removal = game.remove(Move::from_numbers(four));
    removal.map(drop).map_err(|illegal| {
        Error::Input(t!("illegal move: {cause}", cause = illegal.describe(game.board())))
    })
}

fn replay_shuffle(after: Board, game: &mut Game) -> Result<()> {
    let before = game.board();
    let same_tiles =
        after.notation == before.notation && after.kind_counts() == before.kind_counts();
    if after.occupancy() != before.occupancy() || !same_tiles {
        return Err(Error::Input(t!(
            "illegal shuffle: the set of tiles and the occupied cells must not change"
        )));
    }
    game.rearrange(after);
    Ok(())
}

fn switch(word: &str) -> Result<bool> {
    match word {
        "on" => Ok(true),
        "off" => Ok(false),
        _ => Err(Error::Input(t!(r#"expected "on" or "off", got {word}"#, word = quoted(word)))),
    }
}

/// Reads a `NAME VALUE` line and parses the value.
fn setting<T>(
    lines: &mut Lines<'_>,
    name: &str,
    parse: impl Fn(&str) -> Result<T>,
) -> Result<T, InputError> {
    match &required_words(lines)?[..] {
        [first, value] if first == name => parse(value).map_err(|cause| lines.error(cause)),
        _ => Err(damaged(lines, name)),
    }
}

fn keyword(lines: &mut Lines<'_>, name: &str) -> Result<(), InputError> {
    if required_words(lines)? == [name] { Ok(()) } else { Err(damaged(lines, name)) }
}

fn damaged(lines: &Lines<'_>, expected: &str) -> InputError {
    let found = quoted(lines.current().text);
    lines.error(t!(
        "the save file is truncated or corrupted: expected the \"{expected}\" line, got {found}",
        found,
        expected
    ))
}

fn required_words(lines: &mut Lines<'_>) -> Result<Vec<String>, InputError> {
    next_words(lines)?
        .ok_or_else(|| lines.error(t!(r#"the save file is truncated: the "end" line is missing"#)))
}

/// Returns the lowercased words of the next line that contains any.
fn next_words(lines: &mut Lines<'_>) -> Result<Option<Vec<String>>, InputError> {
    for _ in 0..MAX_BLANK_LINES {
        let Some(line) = lines.next_line()? else {
            return Ok(None);
        };
        let found = words(without_comment(line.text)).map(str::to_ascii_lowercase);
        let found: Vec<String> = found.collect();
        if !found.is_empty() {
            return Ok(Some(found));
        }
    }
    Err(lines.error(t!(
        "the save file exceeds the limit of {limit} consecutive blank lines",
        limit = MAX_BLANK_LINES
    )))
}
