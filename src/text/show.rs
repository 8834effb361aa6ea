//! Puts things into messages. Text from outside is made safe and visible first.

use std::fmt::Display;

/// `text` with control and invisible characters spelled out, as in `\u{1b}`.
pub fn escaped(text: &str) -> String {
    let mut shown = String::new();
    for mark in text.chars() {
        match mark {
            '"' | '\'' | '\\' => shown.push(mark),
            _ => shown.extend(mark.escape_debug()),
        }
    }
    shown
}

/// `text` in quotes, escaped and cut short.
pub fn quoted(text: &str) -> String {
    quoted_up_to(40, text)
}

/// A cut is marked outside the quotes, where it cannot be taken for part of the text.
pub fn quoted_up_to(most: usize, text: &str) -> String {
    match text.char_indices().nth(most) {
        Some((cut, _)) => format!("\"{}\" (cut short)", escaped(&text[..cut])),
        None => format!("\"{}\"", escaped(text)),
    }
}

/// `1 tile`, `2 tiles`.
pub fn counted(count: impl Display, noun: &str) -> String {
    match count.to_string().as_str() {
        "1" => format!("1 {noun}"),
        count => format!("{count} {noun}s"),
    }
}

pub fn joined(items: impl IntoIterator<Item = impl Display>, between: &str) -> String {
    let texts: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    texts.join(between)
}

/// `a`, `a or b`, `a, b or c`.
pub fn alternatives(words: &[&str]) -> String {
    match words {
        [first @ .., last] if !first.is_empty() => format!("{} or {last}", first.join(", ")),
        _ => words.concat(),
    }
}

/// Breaks a paragraph into lines that fit an 80-column console, each after `indent`.
pub fn wrapped(paragraph: &str, indent: &str) -> String {
    let mut lines: Vec<String> = Vec::new();
    for word in paragraph.split_whitespace() {
        match lines.last_mut() {
            Some(line) if line.len() + 1 + word.len() < 80 => *line += &format!(" {word}"),
            _ => lines.push(format!("{indent}{word}")),
        }
    }
    lines.join("\n") + "\n"
}
