//! Parses a line of player input, independently of the board.

use super::pos::{Move, Pos};
use crate::error::{Error, Result};
use crate::lang::{Phrase, t};
use crate::text::decode::raw_byte;
use crate::text::fields::{is_delimiter_note, is_number, without_comment, words};
use crate::text::numbers::parse_integer;
use crate::text::show::quoted;
use crate::text::{Line, fold};

/// A command that the game executes.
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
    /// Saves the game. The file name is optional in interactive mode.
    Save(Option<String>),
    Quit,
}

const EXPECTED: Phrase = Phrase(r#"type "r1 c1 r2 c2", "?? ??" or "help""#);

/// Chinese and Japanese command aliases, which are accepted regardless of the selected language.
const OTHER_NAMES: [(&str, &[&str]); 10] = [
    ("hint", &["提示", "ヒント", "ひんと"]),
    ("best", &["最佳", "最优", "最善", "最善手", "ベスト"]),
    ("why", &["为什么", "为何", "解释", "なぜ", "理由"]),
    ("undo", &["撤销", "撤消", "悔棋", "戻す", "元に戻す", "待った", "取り消し"]),
    ("redo", &["重做", "恢复", "やり直し", "やり直す"]),
    ("shuffle", &["洗牌", "重排", "シャッフル"]),
    ("save", &["保存", "存档", "セーブ"]),
    ("board", &["棋盘", "盤面", "ボード"]),
    ("help", &["帮助", "ヘルプ"]),
    ("quit", &["退出", "结束", "終了", "やめる"]),
];

fn in_english(word: &str) -> &str {
    if word.is_ascii() {
        return word;
    }
    let is_word = |name: &&str| fold(name) == word;
    OTHER_NAMES
        .iter()
        .find(|(_, names)| names.iter().any(is_word))
        .map_or(word, |(english, _)| english)
}

pub fn parse(line: Line<'_>) -> Result<Typed> {
    if let Some(name) = name_after_save(line.as_typed) {
        return file_name(name).map(Typed::Save);
    }
    // Pasted lines may still start with the prompt or the `HINT:` tag.
    let text = without_comment(line.text).trim().to_ascii_lowercase();
    let bare = text.trim_start_matches(['>', ' ', '"']);
    // Ignore a trailing period, which is easy to type with a Chinese or Japanese input method.
    let bare = bare.strip_suffix('.').unwrap_or(bare);
    let after_tag = bare.strip_prefix("hint:").filter(|rest| !rest.is_empty());
    let words: Vec<&str> = words(after_tag.unwrap_or(bare)).map(in_english).collect();
    let command = match words[..] {
        _ if text.is_empty() || is_delimiter_note(line.text) => return Ok(Typed::Nothing),
        // Spreadsheets export a blank row as delimiters only.
        [] if text.chars().all(|ch| ",; \t".contains(ch)) => return Ok(Typed::Nothing),
        ["quit" | "exit" | "q"] => return Ok(Typed::Quit),
        ["hint"] => Command::Hint,
        [_, ..] if words.iter().all(|word| word.bytes().all(|ch| ch == b'?')) => Command::Hint,
        ["best"] => Command::Best,
        ["undo"] => Command::Undo,
        ["redo"] => Command::Redo,
        ["shuffle"] => Command::Shuffle,
        ["board"] => Command::Board,
        ["help"] => Command::Help,
        ["why", ref rest @ ..] => why(rest)?,
        [first, ..] if first.ends_with(|ch: char| ch.is_ascii_digit()) => remove(&words)?,
        _ => {
            let line = quoted(line.text.trim());
            return Err(Error::Input(t!(
                "unknown command {line}; {advice}",
                line,
                advice = EXPECTED
            )));
        }
    };
    Ok(Typed::Command(command))
}

/// Parses coordinates with optional `r` and `c` prefixes. The greeting says "r1 c1 r2 c2", so some
/// players type "r4 c1 r4 c2" to mean 4 1 4 2.
fn numbers(words: &[&str]) -> Result<Vec<i32>> {
    let number = |(word, letter): (&&str, char)| match word.strip_prefix(letter) {
        Some(digits) if is_number(digits) => parse_integer(digits),
        _ => parse_integer(word),
    };
    words.iter().zip("rc".chars().cycle()).map(number).collect()
}

fn remove(words: &[&str]) -> Result<Command> {
    let numbers = numbers(words).map_err(|cause| Error::Input(format!("{cause}; {EXPECTED}")))?;
    match numbers[..].try_into() {
        Ok(four) => Ok(Command::Remove(Move::from_numbers(four))),
        Err(_) => Err(Error::Input(t!("a move requires 4 numbers; {advice}", advice = EXPECTED))),
    }
}

fn why(words: &[&str]) -> Result<Command> {
    let advice = t!(r#"type "why r c" or "why r1 c1 r2 c2""#);
    match numbers(words).map_err(|cause| Error::Input(format!("{cause}; {advice}")))?[..] {
        [row, col] => Ok(Command::WhyTile(Pos::new(row, col))),
        [r1, c1, r2, c2] => Ok(Command::WhyPair(Move::from_numbers([r1, c1, r2, c2]))),
        _ => Err(Error::Input(t!(r#""why" requires 2 or 4 numbers; {advice}"#, advice))),
    }
}

/// Returns the argument of a `save` command verbatim, because a file name may contain `#` or
/// full-width characters.
fn name_after_save(typed: &str) -> Option<&str> {
    let typed = typed.trim_start_matches(|ch: char| ch.is_whitespace() || ch == '\u{FEFF}');
    let (word, rest) = typed.split_once(char::is_whitespace).unwrap_or((typed, ""));
    let is_save = word.len() >= 4 && in_english(&fold(word)).eq_ignore_ascii_case("save");
    is_save.then(|| rest.trim())
}

fn file_name(typed: &str) -> Result<Option<String>> {
    let quotes = [('"', '"'), ('\'', '\''), ('“', '”'), ('‘', '’'), ('＂', '＂')];
    let inside = |(open, close): (char, char)| typed.strip_prefix(open)?.strip_suffix(close);
    match quotes.into_iter().find_map(inside).unwrap_or(typed) {
        "" => Ok(None),
        name if name.chars().any(|ch| raw_byte(ch).is_some()) => Err(Error::Input(t!(
            r#"the file name is not valid UTF-8; type "save FILE" with an ASCII name"#
        ))),
        name => Ok(Some(name.to_owned())),
    }
}
