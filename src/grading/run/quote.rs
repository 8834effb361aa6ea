//! Picks the lines of a program's output that are worth showing to its author.

use crate::os;
use crate::text::show::{escaped, quoted_up_to};
use std::path::Path;

/// The lines that are not blank, as text, with no path of this machine in them. Of a flood
/// we keep the first lines and the last ones.
pub fn lines_of(bytes: &[u8], folder: Option<&Path>) -> Vec<String> {
    const LONGEST: usize = 2000;
    const KEPT_AT_EACH_END: usize = 200;
    let lines = bytes.split(|byte| b"\r\n".contains(byte));
    let mut lines = Vec::from_iter(lines.filter(|line| !line.trim_ascii().is_empty()));
    if lines.len() > 2 * KEPT_AT_EACH_END {
        lines.drain(KEPT_AT_EACH_END..lines.len() - KEPT_AT_EACH_END);
    }
    let as_text = |line: &[u8]| {
        let text = os::text_of(&line[..line.len().min(LONGEST)]);
        let text = match folder {
            Some(folder) => text.replace(&*folder.to_string_lossy(), "."),
            None => text,
        };
        without_folders(&text)
    };
    lines.into_iter().map(as_text).collect()
}

/// Keeps only the last part of each whole path: `/usr/include/stdio.h` becomes `stdio.h`.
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

/// A compiler's first messages.
pub fn first_errors(errors: &[u8], folder: &Path) -> Vec<String> {
    let shown =
        |line: String| escaped(&String::from_iter(line.replace('\t', " ").chars().take(200)));
    lines_of(errors, Some(folder)).into_iter().take(12).map(shown).collect()
}

/// The line that names the error, or else the last line.
pub fn error_line(errors: &[String]) -> Option<String> {
    const NAMES: [&str; 6] = ["Error", "Exception", "Sanitizer:", "error:", "what():", "Assertion"];
    let names_error =
        |line: &&String| !line.starts_with("\tat ") && NAMES.iter().any(|name| line.contains(name));
    errors.iter().rfind(names_error).or(errors.last()).map(|line| quoted_up_to(150, line.trim()))
}
