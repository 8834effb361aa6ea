//! Selects the lines of a program's output to quote in a report.

use crate::text::decode::decode;
use crate::text::fields::without_escape_codes;
use crate::text::show::{escaped, quoted_up_to};
use std::path::Path;

/// Removes an incomplete last line, which a killed program may leave after its complete lines.
pub fn whole_lines(output: &[u8]) -> &[u8] {
    output.iter().rposition(|&byte| byte == b'\n').map_or(output, |end| &output[..=end])
}

/// Decodes the non-blank lines and removes what depends on the machine: paths, colors and Java's
/// option notices. If there are too many lines, only the first and last ones are kept.
pub fn lines_of(bytes: &[u8], folder: Option<&Path>) -> Vec<String> {
    const MOST: usize = 4000;
    const LONGEST: usize = 2000;
    let lines = bytes.split(|byte| b"\r\n".contains(byte));
    let mut lines: Vec<&[u8]> = lines.filter(|line| !line.trim_ascii().is_empty()).collect();
    if lines.len() > MOST {
        lines.drain(MOST / 2..lines.len() - MOST / 2);
    }
    let as_text = |line: &[u8]| {
        let text = without_escape_codes(&decode(&line[..line.len().min(LONGEST)]));
        let text = match folder {
            Some(folder) => text.replace(&*folder.to_string_lossy(), "."),
            None => text,
        };
        without_folders(&text)
    };
    let is_kept = |line: &String| !line.trim_ascii().is_empty() && !is_java_notice(line);
    lines.into_iter().map(as_text).filter(is_kept).collect()
}

/// Matches the line that Java prints at startup for each environment variable that adds options.
fn is_java_notice(line: &str) -> bool {
    let notice = line.trim_start_matches("NOTE: ").strip_prefix("Picked up ");
    notice.and_then(|rest| rest.split_once(':')).is_some_and(|(name, _)| name.ends_with("_OPTIONS"))
}

/// Shortens each absolute path to its file name: `/usr/include/stdio.h` becomes `stdio.h`.
fn without_folders(line: &str) -> String {
    let shortened = |word: &str| {
        let is_whole = word.starts_with('/')
            || word.get(1..3).is_some_and(|after| [":\\", ":/"].contains(&after));
        let is_ours = word.starts_with("./") || word.starts_with(".\\");
        match word.rsplit_once(['/', '\\']) {
            Some((_, name)) if is_whole => name.to_owned(),
            _ if is_ours => word[2..].to_owned(),
            _ => word.to_owned(),
        }
    };
    line.split_inclusive([' ', '"', '\'', '(', '`', '=']).map(shortened).collect()
}

/// Returns the compiler's first errors, omitting warnings and their context lines.
pub fn first_errors(messages: &[String]) -> Vec<String> {
    const MAX_LINES: usize = 12;
    let mut is_in_a_warning = false;
    let is_kept = |line: &&String| {
        if line.contains("error") || line.contains(" reference to ") {
            is_in_a_warning = false;
        } else if [": warning: ", ": note: ", ": In ", "In file "]
            .iter()
            .any(|sign| line.contains(sign))
        {
            is_in_a_warning = true;
        }
        !is_in_a_warning
    };
    let shown =
        |line: &String| escaped(&line.replace('\t', " ").chars().take(200).collect::<String>());
    messages.iter().filter(is_kept).take(MAX_LINES).map(shown).collect()
}

/// Returns the last line that names an error, falling back to the last line.
pub fn error_line(errors: &[String]) -> Option<String> {
    const NAMES: [&str; 6] = ["Error", "Exception", "Sanitizer:", "error:", "what():", "Assertion"];
    let names_error =
        |line: &&String| !line.starts_with("\tat ") && NAMES.iter().any(|name| line.contains(name));
    errors.iter().rfind(names_error).or(errors.last()).map(|line| quoted_up_to(150, line.trim()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn colors_and_java_notices_are_removed() {
        let rows = [
            ("File \x1B[35m\"/tmp/a.py\"\x1B[0m, line \x1B[35m2\x1B[0m", "File \"a.py\", line 2"),
            ("\x1B[01m\x1B[Ka.c:1:\x1B[m\x1B[K error\n\x1B[0m", "a.c:1: error"),
            ("Picked up JAVA_TOOL_OPTIONS: -Da=b\r\njavac 1.8.0", "javac 1.8.0"),
            ("Picked up _JAVA_OPTIONS: ", ""),
            ("NOTE: Picked up JDK_JAVA_OPTIONS: -Da=b", ""),
            ("Picked up tile: A", "Picked up tile: A"),
        ];
        let actual = rows.map(|(text, _)| (text, lines_of(text.as_bytes(), None).join("|")));
        assert_eq!(actual, rows.map(|(text, lines)| (text, lines.to_owned())));
    }
}
