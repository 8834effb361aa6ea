//! Reads one line that a player typed. Nothing here knows the board.

use super::pos::{Move, Pos};
use crate::text::fields::{is_delimiter_note, without_comment, words};
use crate::text::numbers::whole_number;
use crate::text::show::quoted;
use crate::text::{Line, fold};

/// What the game itself answers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    Remove(Move),
    Hint,
    Best,
    WhyTile(Pos),
    WhyPair(Move),
    Undo,
    Redo,
    Shuffle,
    Board,
    Help,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Typed {
    /// A blank line or a comment.
    Nothing,
    Command(Command),
    Save(String),
    Quit,
}

const EXPECTED: &str = r#"type "r1 c1 r2 c2", "?? ??" or "help""#;

pub fn parse(line: Line<'_>) -> Result<Typed, String> {
    if let Some(name) = name_after_save(line.as_typed) {
        return file_name(name).map(Typed::Save);
    }
    // Lines get pasted back with the prompt, or the hint's tag, still in front.
    let text = without_comment(line.text).trim().to_ascii_lowercase();
    let bare = text.trim_start_matches(['>', ' ', '"']);
    let after_tag = bare.strip_prefix("hint:").filter(|rest| !rest.is_empty());
    let words: Vec<&str> = words(after_tag.unwrap_or(bare)).collect();
    let command = match words[..] {
        _ if text.is_empty() || is_delimiter_note(line.text) => return Ok(Typed::Nothing),
        // A spreadsheet's blank row.
        [] if text.chars().all(|mark| ",; \t".contains(mark)) => return Ok(Typed::Nothing),
        ["quit" | "exit" | "q"] => return Ok(Typed::Quit),
        ["hint"] => Command::Hint,
        [_, ..] if words.iter().all(|word| word.bytes().all(|mark| mark == b'?')) => Command::Hint,
        ["best"] => Command::Best,
        ["undo"] => Command::Undo,
        ["redo"] => Command::Redo,
        ["shuffle"] => Command::Shuffle,
        ["board"] => Command::Board,
        ["help"] => Command::Help,
        ["why", ref rest @ ..] => why(rest)?,
        [first, ..] if first.ends_with(|mark: char| mark.is_ascii_digit()) => remove(&words)?,
        _ => return Err(format!("{} is no command; {EXPECTED}", quoted(line.text.trim()))),
    };
    Ok(Typed::Command(command))
}

fn numbers(words: &[&str]) -> Result<Vec<i32>, String> {
    words.iter().map(|word| whole_number(word)).collect()
}

fn remove(words: &[&str]) -> Result<Command, String> {
    let numbers = numbers(words).map_err(|cause| format!("{cause}; {EXPECTED}"))?;
    match numbers[..].try_into() {
        Ok(four) => Ok(Command::Remove(Move::from_numbers(four))),
        Err(_) => Err(format!("a move is 4 numbers; {EXPECTED}")),
    }
}

fn why(words: &[&str]) -> Result<Command, String> {
    let expected = r#"type "why r c" or "why r1 c1 r2 c2""#;
    match numbers(words).map_err(|cause| format!("{cause}; {expected}"))?[..] {
        [row, col] => Ok(Command::WhyTile(Pos::new(row, col))),
        [r1, c1, r2, c2] => Ok(Command::WhyPair(Move::from_numbers([r1, c1, r2, c2]))),
        _ => Err(format!("why takes 2 or 4 numbers; {expected}")),
    }
}

/// The rest of a `save` line just as typed, for a name may hold `#` or full-width marks.
fn name_after_save(typed: &str) -> Option<&str> {
    let typed = typed.trim_start_matches(|mark: char| mark.is_whitespace() || mark == '\u{FEFF}');
    let (word, rest) = typed.split_once(char::is_whitespace).unwrap_or((typed, ""));
    let is_save = word.len() >= 4 && fold(word).eq_ignore_ascii_case("save");
    is_save.then(|| rest.trim())
}

fn file_name(typed: &str) -> Result<String, String> {
    let quotes = [('"', '"'), ('\'', '\''), ('“', '”'), ('‘', '’'), ('＂', '＂')];
    let inside = |(open, close): (char, char)| typed.strip_prefix(open)?.strip_suffix(close);
    match quotes.into_iter().find_map(inside).unwrap_or(typed) {
        "" => Err(r#"save needs a file's name; type "save FILE""#.to_owned()),
        name if name.contains(char::REPLACEMENT_CHARACTER) => {
            Err(r#"the file's name is not UTF-8; type "save FILE" with a plain name"#.to_owned())
        }
        name => Ok(name.to_owned()),
    }
}
