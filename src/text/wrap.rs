//! Measures text as a console shows it, and breaks it into lines.

/// The last column of an 80-column console stays free, or Windows would add a blank line.
pub const LINE_WIDTH: usize = 79;

/// Chinese and Japanese characters take two columns.
pub fn is_wide(ch: char) -> bool {
    matches!(ch,
        '\u{1100}'..='\u{115F}' | '\u{2E80}'..='\u{A4CF}' | '\u{AC00}'..='\u{D7A3}'
        | '\u{F900}'..='\u{FAFF}' | '\u{FE30}'..='\u{FE6F}' | '\u{FF00}'..='\u{FF60}'
        | '\u{FFE0}'..='\u{FFE6}' | '\u{1F300}'..='\u{1FAFF}' | '\u{20000}'..='\u{3FFFD}')
}

pub fn width(text: &str) -> usize {
    text.chars().map(|ch| if is_wide(ch) { 2 } else { 1 }).sum()
}

/// `text` with spaces after it, so that it fills `columns`.
pub fn padded(text: &str, columns: usize) -> String {
    text.to_owned() + &" ".repeat(columns.saturating_sub(width(text)))
}

/// As much of the start of `text` as fits in `columns`.
pub fn cut_to(text: &str, columns: usize) -> &str {
    let ends = text.char_indices().map(|(at, _)| at).chain([text.len()]);
    &text[..ends.take_while(|&end| width(&text[..end]) <= columns).last().unwrap_or(0)]
}

/// `text` within `columns`, with dots where it is cut.
pub fn shortened(text: &str, columns: usize) -> String {
    if width(text) <= columns {
        return text.to_owned();
    }
    format!("{}...", cut_to(text, columns.saturating_sub(3)))
}

/// A line may break after a space, or beside a wide character. It never breaks before a
/// closing mark or after an opening one.
fn may_break_between(before: char, after: char) -> bool {
    let closes = " ，。、：；！？）」』ーっゃゅょッャュョ,.:;)\"".contains(after);
    let opens = "（「『(\"".contains(before);
    (before == ' ' && after != ' ') || ((is_wide(before) || is_wide(after)) && !closes && !opens)
}

/// The parts of a paragraph that must each stay on one line.
fn pieces(paragraph: &str) -> Vec<&str> {
    let (mut pieces, mut start) = (Vec::new(), 0);
    for (before, (at, after)) in paragraph.chars().zip(paragraph.char_indices().skip(1)) {
        if may_break_between(before, after) {
            pieces.push(&paragraph[start..at]);
            start = at;
        }
    }
    pieces.push(&paragraph[start..]);
    pieces
}

/// Breaks a paragraph into lines that fit the console.
pub fn wrapped(paragraph: &str) -> String {
    beside("", 0, paragraph)
}

/// One row of a table: `label`, then a paragraph whose lines all start in `column`.
pub fn beside(label: &str, column: usize, paragraph: &str) -> String {
    let (mut text, mut line) = (String::new(), padded(label, column));
    if !label.is_empty() && !line.ends_with(' ') {
        (text, line) = (line + "\n", " ".repeat(column));
    }
    for piece in pieces(paragraph) {
        if width(&line) > column && width(&line) + width(piece.trim_end()) > LINE_WIDTH {
            text.extend([line.trim_end(), "\n"]);
            line = " ".repeat(column);
        }
        line += piece;
    }
    text + line.trim_end() + "\n"
}

/// `text` with `count` spaces before each line.
pub fn indented(text: &str, count: usize) -> String {
    text.lines().map(|line| format!("{:count$}{line}\n", "")).collect()
}
