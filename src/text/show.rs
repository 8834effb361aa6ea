//! Puts things into messages. Text from outside is made safe and visible first.

use super::decode::raw_byte;
use crate::error::Error;
use crate::lang::t;
use std::ffi::OsStr;
use std::fmt::Display;
use std::io::{self, ErrorKind};

/// `text` with control and invisible characters spelled out, as in `\u{1b}` or `\xFF`.
pub fn escaped(text: &str) -> String {
    let mut shown = String::new();
    for ch in text.chars() {
        match (ch, raw_byte(ch)) {
            (_, Some(byte)) => shown += &format!("\\x{byte:02X}"),
            ('"' | '\'' | '\\', _) => shown.push(ch),
            _ => shown.extend(ch.escape_debug()),
        }
    }
    shown
}

/// Bytes as text. Each byte that is not UTF-8 is spelled out, as in `\xB5`.
pub fn escape_invalid_bytes(bytes: &[u8]) -> String {
    let mut text = String::new();
    for chunk in bytes.utf8_chunks() {
        text += chunk.valid();
        text.extend(chunk.invalid().iter().map(|byte| format!("\\x{byte:02X}")));
    }
    text
}

/// `text` in quotes, escaped and cut short.
pub fn quoted(text: &str) -> String {
    quoted_up_to(40, text)
}

/// A cut is marked outside the quotes, where it cannot be taken for part of the text.
pub fn quoted_up_to(most: usize, text: &str) -> String {
    match text.char_indices().nth(most) {
        Some((cut, _)) => t!("{text} (truncated)", text = quoted_up_to(most, &text[..cut])),
        None => format!("\"{}\"", escaped(text)),
    }
}

pub fn joined(items: impl IntoIterator<Item = impl Display>, between: &str) -> String {
    let texts: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    texts.join(between)
}

/// Gives `a`, `a or b`, or `a, b or c`.
pub fn alternatives(words: &[impl Display]) -> String {
    match words {
        [first @ .., last] if !first.is_empty() => {
            t!("{list} or {last}", last, list = joined(first, ", "))
        }
        _ => joined(words, ""),
    }
}

/// Gives `a`, `a and b`, or `a, b and c`.
pub fn conjunction(words: &[impl Display]) -> String {
    match words {
        [first @ .., last] if !first.is_empty() => {
            t!("{list} and {last}", last, list = joined(first, ", "))
        }
        _ => joined(words, ""),
    }
}

/// A file's name that is safe to print. A script may look for the name, so only control
/// characters are changed.
pub fn name_of(path: impl AsRef<OsStr>) -> String {
    const MAX_NAME_LENGTH: usize = 1000;
    let name = path.as_ref().to_string_lossy();
    let shown = |ch: char| {
        if ch.is_control() { ch.escape_debug().to_string() } else { ch.into() }
    };
    let text: String = name.chars().take(MAX_NAME_LENGTH).map(shown).collect();
    if name.chars().count() > MAX_NAME_LENGTH { t!("{text} (truncated)", text) } else { text }
}

/// Why the system refused. The usual causes are in our words, and the others in its own.
pub fn cause_of(error: &io::Error) -> String {
    match error.kind() {
        _ if error.raw_os_error().is_none() => error.to_string(),
        ErrorKind::NotFound => t!("no such file or folder"),
        ErrorKind::PermissionDenied => t!("permission denied"),
        ErrorKind::IsADirectory => t!("the path is a folder, not a file"),
        ErrorKind::NotADirectory => t!("not a folder"),
        ErrorKind::StorageFull => t!("the disk is full"),
        _ => error.to_string(),
    }
}

pub fn read_error(path: impl AsRef<OsStr>, error: &io::Error) -> Error {
    Error::Input(t!("cannot read {name}: {cause}", name = name_of(path), cause = cause_of(error)))
}

pub fn write_error(path: impl AsRef<OsStr>, error: &io::Error) -> Error {
    Error::Input(t!("cannot write {name}: {cause}", name = name_of(path), cause = cause_of(error)))
}
