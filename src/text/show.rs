//! Formats values for messages, escaping untrusted text so that it is safe to print.

use super::decode::{decode, raw_byte};
use crate::error::Error;
use crate::lang::t;
use std::ffi::OsStr;
use std::fmt::Display;
use std::io::{self, ErrorKind};

/// Escapes control characters, invisible characters and invalid bytes, as in `\u{1b}` or `\xFF`.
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

/// Decodes `bytes` as UTF-8, escaping each invalid byte, as in `\xB5`.
pub fn escape_invalid_bytes(bytes: &[u8]) -> String {
    let mut text = String::new();
    for chunk in bytes.utf8_chunks() {
        text += chunk.valid();
        text.extend(chunk.invalid().iter().map(|byte| format!("\\x{byte:02X}")));
    }
    text
}

/// Quotes and escapes `text`, truncating it if it is long.
pub fn quoted(text: &str) -> String {
    quoted_up_to(40, text)
}

/// Quotes and escapes up to `most` characters. The truncation marker goes outside the quotes so
/// that it cannot be mistaken for part of the text.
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

/// Formats a list as `a`, `a or b`, or `a, b or c`.
pub fn alternatives(words: &[impl Display]) -> String {
    match words {
        [first @ .., last] if !first.is_empty() => {
            t!("{list} or {last}", last, list = joined(first, ", "))
        }
        _ => joined(words, ""),
    }
}

/// Formats a list as `a`, `a and b`, or `a, b and c`.
pub fn conjunction(words: &[impl Display]) -> String {
    match words {
        [first @ .., last] if !first.is_empty() => {
            t!("{list} and {last}", last, list = joined(first, ", "))
        }
        _ => joined(words, ""),
    }
}

/// Formats a file name for display. Only control characters are escaped, because scripts may search
/// for the name.
pub fn name_of(path: impl AsRef<OsStr>) -> String {
    const MAX_NAME_LENGTH: usize = 1000;
    // A name from Chinese or Japanese Windows may be in a legacy encoding.
    let decoded = Some(decode(path.as_ref().as_encoded_bytes()));
    let decoded = decoded.filter(|name| name.chars().all(|ch| raw_byte(ch).is_none()));
    let name = decoded.unwrap_or_else(|| path.as_ref().to_string_lossy().into_owned());
    let shown = |ch: char| {
        // Bidirectional controls would reorder the text that follows the name.
        let is_bidi = matches!(ch, '\u{61C}' | '\u{200E}' | '\u{200F}' | '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}');
        if ch.is_control() || is_bidi { ch.escape_debug().to_string() } else { ch.into() }
    };
    let text: String = name.chars().take(MAX_NAME_LENGTH).map(shown).collect();
    if name.chars().count() > MAX_NAME_LENGTH { t!("{text} (truncated)", text) } else { text }
}

/// Describes an I/O error. Common errors are translated, and others use the system's message.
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
