//! Measures the display width of text and wraps it for the console.

/// The maximum line width. Filling all 80 columns makes the Windows console add a blank line.
pub const LINE_WIDTH: usize = 79;

/// Returns `true` if `ch` occupies two columns, as Chinese and Japanese characters do.
pub fn is_wide(ch: char) -> bool {
    matches!(ch,
        '\u{1100}'..='\u{115F}' | '\u{2E80}'..='\u{A4CF}' | '\u{AC00}'..='\u{D7A3}'
        | '\u{F900}'..='\u{FAFF}' | '\u{FE30}'..='\u{FE6F}' | '\u{FF00}'..='\u{FF60}'
        | '\u{FFE0}'..='\u{FFE6}' | '\u{1F300}'..='\u{1FAFF}' | '\u{20000}'..='\u{3FFFD}')
}

pub fn width(text: &str) -> usize {
    text.chars().map(|ch| if is_wide(ch) { 2 } else { 1 }).sum()
}

/// Pads `text` with trailing spaces to a width of `columns`.
pub fn padded(text: &str, columns: usize) -> String {
    text.to_owned() + &" ".repeat(columns.saturating_sub(width(text)))
}

/// Returns the longest prefix of `text` that fits in `columns`.
pub fn cut_to(text: &str, columns: usize) -> &str {
    let ends = text.char_indices().map(|(at, _)| at).chain([text.len()]);
    &text[..ends.take_while(|&end| width(&text[..end]) <= columns).last().unwrap_or(0)]
}

/// Truncates `text` to fit in `columns`, appending an ellipsis if anything was removed.
pub fn shortened(text: &str, columns: usize) -> String {
    if width(text) <= columns {
        return text.to_owned();
    }
    format!("{}...", cut_to(text, columns.saturating_sub(3)))
}

/// Returns `true` if a line may break between two characters. Breaks are allowed after a space, or
/// next to a wide character except before closing punctuation or after opening punctuation.
fn may_break_between(before: char, after: char) -> bool {
    let closes = " ，。、：；！？）」』ーっゃゅょッャュョ,.:;)\"".contains(after);
    let opens = "（「『(\"".contains(before);
    (before == ' ' && after != ' ') || ((is_wide(before) || is_wide(after)) && !closes && !opens)
}

/// Splits a paragraph at every position where a line break is allowed.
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

/// Wraps a paragraph to the console width.
pub fn wrapped(paragraph: &str) -> String {
    beside("", 0, paragraph)
}

/// Formats `label` followed by `paragraph`, wrapped with a hanging indent of `column`.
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

/// Indents each line of `text` by `count` spaces.
pub fn indented(text: &str, count: usize) -> String {
    text.lines().map(|line| format!("{:count$}{line}\n", "")).collect()
}
