//! Whole numbers in text: one word, or a stream of them as `scanf` would read it.

use super::fields::is_separator;
use super::show::quoted;
use super::{InputError, Lines};
use std::fmt::Display;
use std::num::IntErrorKind;
use std::ops::RangeInclusive;

pub fn whole_number<T: TryFrom<i128>>(word: &str) -> Result<T, String> {
    let too_large = || format!("{} is too large a number", quoted(word));
    match word.parse::<i128>() {
        Ok(number) => T::try_from(number).map_err(|_| too_large()),
        Err(error) => Err(match error.kind() {
            IntErrorKind::PosOverflow | IntErrorKind::NegOverflow => too_large(),
            _ => format!("{} is not a whole number", quoted(word)),
        }),
    }
}

/// Reads `word` as a number within `limits`. The error names `what` and the limits.
pub fn number_within<T>(word: &str, what: &str, limits: RangeInclusive<T>) -> Result<T, String>
where
    T: TryFrom<i128> + PartialOrd + Display,
{
    let number = whole_number(word).ok();
    number.filter(|n| limits.contains(n)).ok_or_else(|| {
        let (low, high, word) = (limits.start(), limits.end(), quoted(word));
        format!("{what} must be a whole number from {low} to {high}, not {word}")
    })
}

/// The numbers of an input one by one, wherever its lines happen to break.
pub struct Numbers<'a, 'b> {
    lines: &'a mut Lines<'b>,
    on_this_line: Vec<i64>,
    taken: usize,
}

impl<'a, 'b> Numbers<'a, 'b> {
    pub fn new(lines: &'a mut Lines<'b>) -> Self {
        Self { lines, on_this_line: Vec::new(), taken: 0 }
    }

    /// Reads on until a number is waiting. Returns whether the input ended first.
    pub fn at_end(&mut self) -> Result<bool, InputError> {
        while self.taken == self.on_this_line.len() {
            let Some(line) = self.lines.next_line()? else {
                return Ok(true);
            };
            self.taken = 0;
            self.on_this_line.clear();
            parse_line(line.text, &mut self.on_this_line).map_err(|cause| line.error(cause))?;
        }
        Ok(false)
    }

    /// The next numbers: at least one, and no more than `most`.
    pub fn several(&mut self, most: usize, what: &str) -> Result<&[i64], InputError> {
        if self.at_end()? {
            return Err(self.error(format!("the input ends where {what} should be")));
        }
        let start = self.taken;
        self.taken = self.on_this_line.len().min(start + most);
        Ok(&self.on_this_line[start..self.taken])
    }

    pub fn one(&mut self, what: &str) -> Result<i64, InputError> {
        Ok(self.several(1, what)?[0])
    }

    pub fn within(&mut self, what: &str, limits: RangeInclusive<i32>) -> Result<i32, InputError> {
        let word = self.one(what)?.to_string();
        number_within(&word, what, limits).map_err(|cause| self.error(cause))
    }

    pub fn error(&self, cause: impl Into<String>) -> InputError {
        self.lines.error(cause)
    }
}

/// Plain digits and spaces are nearly all of any input, so they are read here byte by
/// byte. Every other word goes to [`whole_number`].
fn parse_line(line: &str, numbers: &mut Vec<i64>) -> Result<(), String> {
    const DIGITS_THAT_CANNOT_OVERFLOW: usize = 18;
    let bytes = line.as_bytes();
    let ends_word = |at: usize| match bytes.get(at) {
        None | Some(b' ' | b'#') => true,
        Some(&byte) => is_separator(byte),
    };
    let mut at = 0;
    while at < bytes.len() && bytes[at] != b'#' {
        // Large boards are mostly empty cells.
        if bytes[at..].starts_with(b"0 0 0 0 ") {
            numbers.extend([0; 4]);
            at += 8;
            continue;
        }
        let start = at;
        let mut number: i64 = 0;
        while let Some(digit @ b'0'..=b'9') = bytes.get(at) {
            number = number.wrapping_mul(10).wrapping_add(i64::from(digit - b'0'));
            at += 1;
        }
        if !ends_word(at) || at - start > DIGITS_THAT_CANNOT_OVERFLOW {
            while !ends_word(at) {
                at += 1;
            }
            number = whole_number(&line[start..at])?;
        }
        if at > start {
            numbers.push(number);
        }
        at += usize::from(bytes.get(at) != Some(&b'#'));
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::random::Random;
    use crate::text::fields::{without_comment, words};

    #[test]
    fn the_quick_parser_agrees_with_the_plain_one() {
        let pieces = ["0 ", "0 0 0 0 ", "0", "7", "999999999", " ", ",", "\t", "-", "#", "é"];
        let mut random = Random::new(1);
        for _ in 0..20_000 {
            let line: String = (0..8).filter_map(|_| random.pick(&pieces)).collect();
            let plain: Result<Vec<i64>, _> =
                words(without_comment(&line)).map(whole_number).collect();
            let mut quick = Vec::new();
            assert_eq!(parse_line(&line, &mut quick).map(|()| quick), plain, "{line}");
        }
    }
}
