//! Finds a suspicious source line without running the program. Warnings never affect the score.

use super::causes::{Cause, WARNINGS};
use super::compat::with_real_names;
use super::compiler_messages::first_quote;
use super::diagnostics::{place_in, with_source_line};
use super::tokens::{Source, TokenType};
use super::work_folder::{Built, compile_all};
use crate::lang::t;

/// Returns the warning that is most likely to explain a failure.
pub fn most_serious(built: &Built) -> Option<String> {
    let in_source = |cause: Cause| {
        built.sources.iter().find_map(|(_, file)| {
            let (_, line) =
                windows_habits(&file.bytes).into_iter().find(|found| found.0 == cause)?;
            with_source_line(file, line, cause.to_string())
        })
    };
    // Some warnings require an optimized build, which is slow, so check for them last.
    let when_optimized = || from_compiler(built, &compile_all(&built.optimized_build).ok()?);
    in_source(Cause::AbsolutePath)
        .or_else(|| from_compiler(built, &built.warnings))
        .or_else(|| in_source(Cause::FlushesInput))
        .or_else(when_optimized)
}

fn from_compiler(built: &Built, messages: &[String]) -> Option<String> {
    // Passing `&array` for a format specifier is technically wrong, but works in practice.
    let lines = messages.iter().filter(|line| line.contains("warning:") && !line.contains("(*)"));
    WARNINGS.iter().find_map(|&(signs, cause)| {
        let mut found = lines.clone().filter(|line| signs.iter().any(|sign| line.contains(sign)));
        found.find_map(|line| {
            let (index, number) = place_in(built, line)?;
            with_source_line(&built.sources[index].1, number, describe(cause, line))
        })
    })
}

/// Describes a warning. For an uninitialized variable, the description includes its name, because
/// the reported line may declare several variables.
fn describe(cause: Cause, message: &str) -> String {
    let is_name = |text: &&str| text.chars().all(|ch| ch.is_alphanumeric() || ch == '_');
    match (cause, first_quote(message).filter(is_name)) {
        (Cause::Uninitialized | Cause::MaybeUninitialized, Some(name)) => {
            t!("{meaning} ({detail})", meaning = cause, detail = with_real_names(name))
        }
        _ => cause.to_string(),
    }
}

/// Returns the lines that work only on the author's computer.
fn windows_habits(bytes: &[u8]) -> Vec<(Cause, usize)> {
    const OPENERS: [&[u8]; 7] =
        [b"fopen", b"open", b"ifstream", b"fstream", b"File", b"FileReader", b"FileInputStream"];
    let source = Source::new(bytes);
    let (mut found, mut code, mut line) = (Vec::new(), Vec::new(), 1);
    for token in source.tokens() {
        if token.kind != TokenType::Blank {
            code.push(token.bytes);
            let is_drive = matches!(token.bytes, [b'"' | b'\'', letter, b':', b'\\' | b'/', ..] if letter.is_ascii_alphabetic());
            let is_opener = |word: &&[u8]| {
                OPENERS.iter().any(|name| word.rsplit(|&byte| byte == b'.').next() == Some(name))
            };
            if is_drive && code.iter().rev().take(4).any(is_opener) {
                found.push((Cause::AbsolutePath, line));
            } else if matches!(code[..], [.., b"fflush", b"(", b"stdin"]) {
                found.push((Cause::FlushesInput, line));
            }
        }
        line += token.bytes.iter().filter(|&&byte| byte == b'\n').count();
    }
    found
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn finds_habits_in_code_but_not_in_comments_or_printed_text() {
        let source = br#"// fflush(stdin);
            puts("D:\\a"); fflush(stdout); freopen("D:\\in.txt", "r", stdin);
            fflush( stdin );
            f = fopen("D:\\price.txt", "r"); fopen("price.txt", "r");
            file.open("c:/a.txt");"#;
        let expected =
            [(Cause::FlushesInput, 3), (Cause::AbsolutePath, 4), (Cause::AbsolutePath, 5)];
        assert_eq!(windows_habits(source), expected);
    }
}
