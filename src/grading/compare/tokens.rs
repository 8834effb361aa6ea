//! Splits text into numbers, words, punctuation and whitespace.

use crate::text::wrap::is_wide;
use std::ops::Range;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum TokenType {
    Number,
    /// A word or a punctuation mark. Chinese and Japanese do not separate words with spaces, so
    /// each of their characters is a separate token.
    Word,
    /// A newline, or a run of other whitespace.
    Space,
}

#[derive(Clone, Copy)]
pub struct Token<'a> {
    pub kind: TokenType,
    pub text: &'a str,
    /// The byte offset of the token in the text.
    pub start: usize,
}

impl Token<'_> {
    pub fn place(&self) -> Range<usize> {
        self.start..self.start + self.text.len()
    }

    /// Splits a signed number into its sign and the rest.
    pub fn split_sign(self) -> Option<[Self; 2]> {
        let rest = after_one_of(&['+', '-'], self.text).filter(|rest| !rest.is_empty())?;
        let sign = &self.text[..self.text.len() - rest.len()];
        Some([
            Self { kind: TokenType::Word, text: sign, ..self },
            Self { text: rest, start: self.start + sign.len(), ..self },
        ])
    }
}

/// Inserts a space after the sign of each number, which turns the sign into an operator.
pub fn with_signs_detached(text: &str) -> String {
    let pieces = tokens(text).flat_map(|token| match token.split_sign() {
        Some([sign, rest]) => [sign.text, " ", rest.text],
        None => [token.text, "", ""],
    });
    pieces.collect()
}

/// Splits the text into tokens. Every character belongs to exactly one token.
pub fn tokens(whole: &str) -> impl Iterator<Item = Token<'_>> + Clone {
    let mut start = 0;
    std::iter::from_fn(move || {
        let (before, text) = whole.split_at(start);
        let (kind, rest) = match after_number(text, before.chars().next_back()) {
            Some(rest) => (TokenType::Number, rest),
            None => after_other_token(text)?,
        };
        let token = Token { kind, text: &text[..text.len() - rest.len()], start };
        start += token.text.len();
        Some(token)
    })
}

/// Converts a full-width character to ASCII. Other characters are returned unchanged.
pub fn narrow(symbol: char) -> char {
    match symbol {
        '！'..='～' => char::from((u32::from(symbol) - u32::from('！')) as u8 + b'!'),
        _ => symbol,
    }
}

fn after_other_token(text: &str) -> Option<(TokenType, &str)> {
    let is_letter = |symbol: char| symbol.is_alphabetic() && !is_wide(narrow(symbol));
    let is_space = |symbol: char| symbol.is_whitespace() && symbol != '\n';
    Some(match text.chars().next()? {
        '\n' => (TokenType::Space, &text[1..]),
        first if is_space(first) => (TokenType::Space, text.trim_start_matches(is_space)),
        first if is_letter(first) => (TokenType::Word, text.trim_start_matches(is_letter)),
        first => (TokenType::Word, &text[first.len_utf8()..]),
    })
}

/// Returns the text after a leading number, or `None` if there is no such number. `before` is the
/// preceding character, which prevents reading `-5` in `3-5` or `.5` in `No.5`.
fn after_number(text: &str, before: Option<char>) -> Option<&str> {
    let before = before.map_or(' ', narrow);
    let unsigned = if before.is_ascii_digit() { text } else { after_sign(text) };
    let rest = match after_digits(unsigned) {
        Some(rest) => after_fraction(rest).unwrap_or(rest),
        None if before.is_alphanumeric() || before == '.' => return None,
        None => after_fraction(unsigned)?,
    };
    Some(after_one_of(&['e', 'E'], rest).map(after_sign).and_then(after_digits).unwrap_or(rest))
}

fn after_one_of<'a>(symbols: &[char], text: &'a str) -> Option<&'a str> {
    text.strip_prefix(|symbol| symbols.contains(&narrow(symbol)))
}

fn after_sign(text: &str) -> &str {
    after_one_of(&['+', '-'], text).unwrap_or(text)
}

fn after_fraction(text: &str) -> Option<&str> {
    after_digits(after_one_of(&['.'], text)?)
}

fn after_digits(text: &str) -> Option<&str> {
    let rest = text.trim_start_matches(|symbol| narrow(symbol).is_ascii_digit());
    (rest.len() < text.len()).then_some(rest)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn splits_text_into_numbers_words_and_spaces() {
        let show = |token: Token<'_>| match token.kind {
            TokenType::Number => format!("<{}>", token.text),
            _ => token.text.to_owned(),
        };
        let rows = [
            ("", ""),
            ("sum: -3.50e+2", "sum|:| |<-3.50e+2>"),
            ("3-5", "<3>|-|<5>"),
            ("x=-.5", "x|=|<-.5>"),
            ("No.5", "No|.|<5>"),
            ("1.2.3", "<1.2>|.|<3>"),
            ("7. 2e", "<7>|.| |<2>|e"),
            ("a \t\n\nb", "a| \t|\n|\n|b"),
            ("平均－１．５", "平|均|<－１．５>"),
        ];
        let actual = rows.map(|(text, _)| Vec::from_iter(tokens(text).map(show)).join("|"));
        assert_eq!(actual, rows.map(|(_, expected)| expected));
    }

    #[test]
    fn detaches_only_leading_signs() {
        assert_eq!(with_signs_detached("x+1 － －２ 1e-3 3-5"), "x+ 1 － － ２ 1e-3 3-5");
    }
}
