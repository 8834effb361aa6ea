//! Tokenizes C, C++ and Java. It operates on bytes because the source may use any encoding.

use crate::text::charset::Charset;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum TokenType {
    Word,
    /// A string or character literal.
    Quoted,
    /// A whole `#include "name"` or `#include <name>`.
    Include,
    /// A comment or whitespace.
    Blank,
    Symbol,
}

#[derive(Clone, Copy)]
pub struct Token<'a> {
    pub kind: TokenType,
    pub bytes: &'a [u8],
    /// A copy of `bytes` in which every byte of a multibyte character is non-ASCII.
    masked: &'a [u8],
}

pub struct Source<'a> {
    bytes: &'a [u8],
    masked: Vec<u8>,
    pub encoding: Charset,
}

impl<'a> Source<'a> {
    pub fn new(bytes: &'a [u8]) -> Self {
        let encoding = Charset::of(bytes);
        let masked = encoding.characters(bytes).flat_map(|one| vec![one[0]; one.len()]).collect();
        Self { bytes, masked, encoding }
    }

    /// Splits the source into tokens. Every byte belongs to exactly one token.
    pub fn tokens(&self) -> Vec<Token<'_>> {
        let (mut tokens, mut start) = (Vec::new(), 0);
        while start < self.bytes.len() {
            let (kind, length) = first_token(&self.masked[start..]);
            let place = start..self.bytes.len().min(start + length);
            let (bytes, masked) = (&self.bytes[place.clone()], &self.masked[place]);
            tokens.push(Token { kind, bytes, masked });
            start += length;
        }
        tokens
    }

    /// Returns the tokens without whitespace and comments.
    pub fn code(&self) -> Vec<&[u8]> {
        let tokens = self.tokens().into_iter();
        tokens.filter(|token| token.kind != TokenType::Blank).map(|token| token.bytes).collect()
    }

    /// Returns the C or C++ functions, variables and types defined outside any function or class.
    pub fn definitions(&self) -> Vec<&[u8]> {
        let outline =
            [&[&b";"[..]], &outline(&self.code_without_directives())[..], &[b";"]].concat();
        let defined = outline.windows(4).filter_map(|words| match *words {
            [b":" | b"<" | b"namespace", ..] => None,
            [_, name, b"(", b"{"] | [_, name, b"[" | b"=" | b";" | b"," | b"{" | b"}", _] => {
                Some(name)
            }
            _ => None,
        });
        defined.collect()
    }

    fn code_without_directives(&self) -> Vec<&[u8]> {
        let words = self.code().into_iter().zip(self.directive_mask());
        words.filter(|&(_, is_directive)| !is_directive).map(|(word, _)| word).collect()
    }

    /// Returns whether each item of [`Source::code`] is part of a preprocessor directive.
    pub fn directive_mask(&self) -> Vec<bool> {
        let (mut mask, mut is_in_directive, mut last) = (Vec::new(), false, &b""[..]);
        for token in self.tokens() {
            match (token.kind, token.bytes) {
                (_, b"\n") if last != b"\\" => is_in_directive = false,
                (TokenType::Blank, b"\n") => last = b"",
                (TokenType::Blank, _) => {}
                (TokenType::Include, _) => mask.push(true),
                (_, word) => {
                    is_in_directive |= word == b"#";
                    mask.push(is_in_directive);
                    last = word;
                }
            }
        }
        mask
    }
}

/// Removes initializers, the contents of brackets and closing brackets. For example,
/// `int a[9], b = 2; void f(int c) { g(); }` becomes `int a[, b =; void f({`.
fn outline<'a>(code: &[&'a [u8]]) -> Vec<&'a [u8]> {
    let (mut kept, mut depth): (Vec<&[u8]>, usize) = (Vec::new(), 0);
    for &word in code {
        // The names in a namespace or an enum are still outside any function.
        let is_open =
            kept.iter().rev().take(2).any(|&word| word == b"namespace" || word == b"enum");
        let is_in_value = kept.last() == Some(&&b"="[..]);
        if depth == 0 && (!is_in_value || matches!(word, b"," | b";" | b"{" | b"}")) {
            kept.push(word);
        }
        match word {
            b"{" if is_open && depth == 0 => {}
            b"(" | b"[" | b"{" => depth += 1,
            b")" | b"]" | b"}" => depth = depth.saturating_sub(1),
            _ => {}
        }
    }
    kept
}

fn first_token(text: &[u8]) -> (TokenType, usize) {
    // C++ allows digit separators, as in 1'000.
    let marks: &[u8] = if text[0].is_ascii_digit() { b"_.'" } else { b"_.$" };
    let is_in_word =
        |byte: &&u8| byte.is_ascii_alphanumeric() || marks.contains(byte) || !byte.is_ascii();
    let up_to = |end: &[u8]| text[2..].windows(end.len()).position(|part| part == end);
    match text {
        [b'/', b'/', ..] => (TokenType::Blank, 2 + up_to(b"\n").unwrap_or(text.len())),
        [b'/', b'*', ..] => (TokenType::Blank, 4 + up_to(b"*/").unwrap_or(text.len())),
        _ if opens_a_text_block(text) => (TokenType::Quoted, length_of_string(text, b"\"\"\"")),
        [b'R', b'"', ..] | [b'L', b'R', b'"', ..] | [b'u', b'8', b'R', b'"', ..] => {
            (TokenType::Quoted, length_of_raw_string(text).unwrap_or(1))
        }
        [b'"' | b'\'', ..] => (TokenType::Quoted, length_of_string(text, &text[..1])),
        [b'#', ..] => length_of_include(text)
            .map_or((TokenType::Symbol, 1), |length| (TokenType::Include, length)),
        _ if text[0].is_ascii_whitespace() => (TokenType::Blank, 1),
        _ => match text.iter().take_while(is_in_word).count() {
            0 => (TokenType::Symbol, 1),
            length => (TokenType::Word, length),
        },
    }
}

/// Returns `true` at the start of a Java text block: three quotes at the end of a line.
fn opens_a_text_block(text: &[u8]) -> bool {
    let Some(rest) = text.strip_prefix(b"\"\"\"") else { return false };
    rest.iter().find(|byte| !b" \t\r".contains(byte)) == Some(&b'\n')
}

/// Returns the length of a literal. An unterminated single-line literal ends at the newline.
fn length_of_string(text: &[u8], quote: &[u8]) -> usize {
    let is_end = |rest: &[u8]| rest.starts_with(quote) || (quote.len() == 1 && rest[0] == b'\n');
    let mut at = quote.len();
    while at < text.len() && !is_end(&text[at..]) {
        at += if text[at] == b'\\' { 2 } else { 1 };
    }
    at + quote.len()
}

/// Returns the length of a C++ raw string literal such as `R"tag(...)tag"`.
fn length_of_raw_string(text: &[u8]) -> Option<usize> {
    const LONGEST_OPENING: usize = 21;
    let quote = text.iter().position(|&byte| byte == b'"')?;
    let bracket = text.iter().take(LONGEST_OPENING).position(|&byte| byte == b'(')?;
    let end = [b")", &text[quote + 1..bracket], b"\""].concat();
    Some(text.windows(end.len()).position(|part| part == end).unwrap_or(text.len()) + end.len())
}

fn length_of_include(text: &[u8]) -> Option<usize> {
    let name = text[1..].trim_ascii_start().strip_prefix(b"include")?.trim_ascii_start();
    let [b'"' | b'<', rest @ ..] = name else { return None };
    let end =
        rest.iter().position(|byte| b"\">\n".contains(byte)).filter(|&end| rest[end] != b'\n')?;
    Some(text.len() - rest.len() + end + 1)
}

impl<'a> Token<'a> {
    /// Returns the text between the token's quotes or angle brackets.
    pub fn inside(&self) -> &'a [u8] {
        let start =
            self.bytes.iter().position(|byte| b"\"'<".contains(byte)).map_or(0, |at| at + 1);
        self.bytes.get(start..self.bytes.len() - 1).unwrap_or_default()
    }

    /// Returns the token with each byte of a non-ASCII character replaced using `spelled`.
    pub fn in_ascii(&self, spelled: impl Fn(u8) -> String) -> Vec<u8> {
        let both = self.bytes.iter().zip(self.masked);
        both.flat_map(
            |(&byte, mask)| if mask.is_ascii() { vec![byte] } else { spelled(byte).into() },
        )
        .collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn joined(words: Vec<&[u8]>) -> String {
        String::from_utf8_lossy(&words.join(&b'|')).into_owned()
    }

    #[test]
    fn source_is_split_into_words_and_symbols() {
        let rows = [
            ("a.b+=1'000; // c", "a.b|+|=|1'000|;"),
            ("a/* \" */b /* open", "a|b"),
            (r#"f("a\"//", '\'')"#, r#"f|(|"a\"//"|,|'\''|)"#),
            (r#"R"x(a)" b)x" c"#, r#"R"x(a)" b)x"|c"#),
            ("# include <a b.h>\n#if", "# include <a b.h>|#|if"),
            ("\"\"\"\n\"a\" \"\"\";", "\"\"\"\n\"a\" \"\"\"|;"),
            ("\"open\nnext", "\"open\n|next"),
        ];
        let actual = rows.map(|(text, _)| joined(Source::new(text.as_bytes()).code()));
        assert_eq!(actual, rows.map(|(_, expected)| expected));
    }

    #[test]
    fn a_shift_jis_trail_byte_is_not_a_backslash() {
        assert_eq!(Source::new(b"\"\x95\x5C\";").code(), [&b"\"\x95\x5C\""[..], b";"]);
    }

    #[test]
    fn tokens_cover_every_byte_of_truncated_source() {
        let text = b"#include <a>\nR\"x(\x95\x5C)x\" /* c */ '\\'' \"\"\"\n\\\"\"\"\" // \x82";
        for part in (0..text.len()).flat_map(|at| [&text[..at], &text[at..]]) {
            let source = Source::new(part);
            let bytes: Vec<_> = source.tokens().iter().map(|token| token.bytes).collect();
            assert_eq!(bytes.concat(), part);
        }
    }

    #[test]
    fn only_global_names_are_definitions() {
        let rows = [
            ("int a[9], b = c; void f(int d) { int e; }", "a|b|f"),
            ("void prototype(int); struct S { int member; };", "S"),
            ("#define A \\\n int hidden;\nenum { X, Y };", "enum|X|Y"),
            ("namespace n { int a; } void S::f() {}", "a"),
        ];
        let actual = rows.map(|(text, _)| joined(Source::new(text.as_bytes()).definitions()));
        let names = |all: &str| {
            all.split('|').filter(|name| name.starts_with(char::is_alphabetic)).collect::<String>()
        };
        assert_eq!(actual.map(|all| names(&all)), rows.map(|(_, expected)| names(expected)));
    }
}
