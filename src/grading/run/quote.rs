//! Picks the lines of a program's output that are worth showing to its author.

use crate::os;
use crate::text::show::{escaped, quoted_up_to};
use std::path::Path;

/// The lines that are not blank, as text, with no path of this machine in them.
fn lines_of<'a>(bytes: &'a [u8], folder: Option<&'a Path>) -> impl Iterator<Item = String> + 'a {
    const LONGEST: usize = 2000;
    let lines =
        bytes.split(|byte| b"\r\n".contains(byte)).filter(|line| !line.trim_ascii().is_empty());
    lines.map(move |line| {
        let mut text = os::text_of(&line[..line.len().min(LONGEST)]);
        if let Some(folder) = folder {
            text = text.replace(&*folder.to_string_lossy(), ".");
        }
        without_folders(&text)
    })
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

pub fn first_line(output: &[u8], folder: Option<&Path>) -> Option<String> {
    lines_of(output, folder).next().map(|line| quoted_up_to(45, &line))
}

/// A compiler's first messages.
pub fn first_errors(errors: &[u8], folder: &Path) -> Vec<String> {
    let shown =
        |line: String| escaped(&String::from_iter(line.replace('\t', " ").chars().take(200)));
    lines_of(errors, Some(folder)).take(12).map(shown).collect()
}

/// The line of a stack trace that names the error, and the one that says where it happened.
/// If no line names one, it gives the last lines.
pub fn error_lines(errors: &[u8], folder: Option<&Path>) -> Vec<String> {
    const NAMES: [&str; 7] =
        ["Error", "Exception", "Sanitizer:", "error:", "panicked", "terminate called", "Assertion"];
    let lines: Vec<String> = lines_of(errors, folder).collect();
    let names_error = |line: &String| {
        !line.starts_with([' ', '\t']) && NAMES.iter().any(|name| line.contains(name))
    };
    let shown: Vec<&String> = match lines.iter().rposition(names_error) {
        None => lines[lines.len().saturating_sub(3)..].iter().collect(),
        // Python gives the place before the error, and the others give it after.
        Some(at) => match lines[..at].iter().rfind(|line| line.starts_with("  File ")) {
            Some(place) => vec![place, &lines[at]],
            None => {
                let is_own = |line: &&String| !line.starts_with("\tat java.");
                lines[at..]
                    .iter()
                    .take(20)
                    .filter(is_own)
                    .take(if lines[at].starts_with("SUMMARY") { 1 } else { 2 })
                    .collect()
            }
        },
    };
    shown.iter().map(|line| quoted_up_to(150, line.trim())).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_line_that_names_the_error_is_found() {
        let java = "debug\nException in thread \"main\" java.util.NoSuchElementException\n\
            \tat java.base/java.util.Scanner.next(Scanner.java:1)\n\tat Main.read(Main.java:7)\n\tat Main.main(Main.java:3)\n";
        let python = "Traceback (most recent call last):\n  File \"/home/t/a.py\", line 4, in <module>\n    x[9]\nIndexError: no\n";
        let sanitizer = "==1==ERROR: AddressSanitizer: overflow\n  #0 0x1 in main\n\
            SUMMARY: AddressSanitizer: overflow /home/t/a.c:5 in main\nShadow bytes\n  0x1: 00\n==1==ABORTING\n";
        for (errors, expected) in [
            (
                java,
                &[
                    r#""Exception in thread "main" java.util.NoSuchElementException""#,
                    r#""at Main.read(Main.java:7)""#,
                ][..],
            ),
            (python, &[r#""File "a.py", line 4, in <module>""#, r#""IndexError: no""#]),
            (sanitizer, &[r#""SUMMARY: AddressSanitizer: overflow a.c:5 in main""#]),
            ("a\nb\nc\nd", &[r#""b""#, r#""c""#, r#""d""#]),
        ] {
            assert_eq!(error_lines(errors.as_bytes(), None), expected);
        }
    }
}
