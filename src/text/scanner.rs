//! Reads a sequence of integers regardless of line breaks, like `scanf`.
//!
//! Most input lines contain only digits and spaces, so these are parsed in batches on a fast path.
//! All other lines are parsed individually with full validation.

use super::fields::{is_delimiter_note, without_comment, words};
use super::lines::count_line_ends;
use super::numbers::{number_within, parse_integer};
use super::{InputError, Lines};
use crate::lang::{Phrase, t};
use std::fmt::Display;
use std::ops::RangeInclusive;

pub struct Scanner<'a, 'b> {
    lines: &'a mut Lines<'b>,
    /// The parsed numbers. Those in `numbers[taken..count]` have not been returned yet.
    numbers: Vec<i64>,
    taken: usize,
    count: usize,
    /// The lines that `numbers` was parsed from on the fast path. Empty on the slow path.
    batch: Vec<u8>,
    /// Whether the fast path is enabled. A number that might overflow disables it permanently.
    quick: bool,
}

impl<'a, 'b> Scanner<'a, 'b> {
    pub fn new(lines: &'a mut Lines<'b>) -> Self {
        Self { lines, numbers: Vec::new(), taken: 0, count: 0, batch: Vec::new(), quick: true }
    }

    /// Reads until a number is available. Returns `true` if the input ends first.
    pub fn at_end(&mut self) -> Result<bool, InputError> {
        while self.taken == self.count {
            if !self.read_batch() && !self.read_line()? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Returns between one and `most` of the next numbers.
    pub fn several(&mut self, most: usize, what: Phrase) -> Result<&[i64], InputError> {
        if self.at_end()? {
            return Err(self.error(t!("unexpected end of input: expected {what}", what)));
        }
        let start = self.taken;
        self.taken = self.count.min(start + most);
        Ok(&self.numbers[start..self.taken])
    }

    #[inline(always)]
    pub fn array<const N: usize>(&mut self, what: Phrase) -> Result<[i64; N], InputError> {
        if let Some(&waiting) = self.numbers[self.taken..self.count].first_chunk() {
            self.taken += N;
            return Ok(waiting);
        }
        let mut array = [0; N];
        for number in &mut array {
            *number = self.one(what)?;
        }
        Ok(array)
    }

    fn one(&mut self, what: Phrase) -> Result<i64, InputError> {
        Ok(self.several(1, what)?[0])
    }

    pub fn within(&mut self, what: Phrase, limits: RangeInclusive<i32>) -> Result<i32, InputError> {
        let word = self.one(what)?.to_string();
        number_within(&word, &what.to_string(), limits).map_err(|cause| self.error(cause))
    }

    /// Creates an error for the line that contains the most recently returned number.
    #[cold]
    pub fn error(&self, cause: impl Display) -> InputError {
        let ends_number =
            |at: &usize| self.batch[at - 1].is_ascii_digit() && !self.batch[*at].is_ascii_digit();
        let end = (1..self.batch.len()).filter(ends_number).take(self.taken).last();
        let lines_after = end.map_or(0, |end| count_line_ends(&self.batch[end..]) - 1);
        InputError::new(self.lines.current().number - lines_after, cause)
    }

    #[inline(never)]
    fn read_batch(&mut self) -> bool {
        (self.taken, self.count) = (0, 0);
        self.batch.clear();
        if self.quick {
            self.batch
                .extend(self.lines.plain_lines(|byte| byte.is_ascii_digit() | (byte == b' ')));
        }
        match parse_plain(&self.batch, &mut self.numbers) {
            Some(count) => self.count = count,
            None => (self.quick, self.batch) = (false, Vec::new()),
        }
        self.lines.skip(&self.batch);
        !self.batch.is_empty()
    }

    #[inline(never)]
    fn read_line(&mut self) -> Result<bool, InputError> {
        let Some(line) = self.lines.next_line()? else {
            return Ok(false);
        };
        let text = if is_delimiter_note(line.text) { "" } else { without_comment(line.text) };
        // Reject blank spreadsheet cells, because skipping one would shift all later numbers.
        let mut cells = text.split([',', ';']).map(|cell| words(cell).next().is_some());
        // The second `any` resumes after the blank cell that the first one found.
        if cells.any(|is_filled| !is_filled) && cells.any(|is_filled| is_filled) {
            return Err(line.error(t!("a field is blank; use 0 for an empty cell")));
        }
        for word in words(text) {
            let number = parse_integer(word).map_err(|cause| line.error(cause))?;
            self.numbers.resize(self.numbers.len().max(self.count + 1), 0);
            self.numbers[self.count] = number;
            self.count += 1;
        }
        Ok(true)
    }
}

/// Parses `text`, which must end with a line ending, into the start of `numbers`. Returns the
/// count, or `None` if a number might overflow.
fn parse_plain(text: &[u8], numbers: &mut Vec<i64>) -> Option<usize> {
    numbers.resize(numbers.len().max(text.len() / 2 + 8), 0);
    let (blocks, rest) = text.as_chunks::<8>();
    let mut last = [b' '; 8];
    last[..rest.len()].copy_from_slice(rest);
    let (mut count, mut number, mut in_number) = (0, 0_u64, 0);
    for block in blocks.iter().chain([&last]) {
        let found: &mut [i64; 8] = numbers[count..].first_chunk_mut()?;
        // Fast path for runs of zeros, since large boards consist mostly of empty cells.
        if block == [b"0 0 0 0 ", b" 0 0 0 0"][in_number] && number == 0 {
            found.fill(0);
            count += 4;
            continue;
        }
        if number >= SAFE_FOR_EIGHT_MORE_DIGITS {
            return None;
        }
        // This loop is branchless. Number boundaries are unpredictable, and a branch misprediction
        // costs more than the extra arithmetic.
        let mut ended = 0;
        for &byte in block {
            let (scale, digit, is_digit) = MEANINGS[usize::from(byte)];
            found[ended % 8] = number as i64;
            ended += in_number & !usize::from(is_digit);
            number = number * u64::from(scale) + u64::from(digit);
            in_number = usize::from(is_digit);
        }
        count += ended;
    }
    Some(count)
}

const SAFE_FOR_EIGHT_MORE_DIGITS: u64 = 10_000_000_000;

/// A lookup table of `(multiplier, addend, is_digit)` for accumulating a number byte by byte.
static MEANINGS: [(u8, u8, bool); 256] = {
    let mut meanings = [(0, 0, false); 256];
    let mut digit = 0;
    while digit < 10 {
        meanings[(b'0' + digit) as usize] = (10, digit, true);
        digit += 1;
    }
    meanings
};

#[cfg(test)]
mod tests {
    use super::*;
    use crate::random::Random;

    /// Returns each number with its line number, followed by the error that ended the scan.
    fn scan(text: &str, quick: bool) -> Vec<String> {
        let mut lines = Lines::new(text.as_bytes());
        let mut scanner = Scanner { quick, ..Scanner::new(&mut lines) };
        let mut found = Vec::new();
        loop {
            match scanner.one(Phrase("a query")) {
                Ok(number) => found.push(scanner.error(number.to_string()).to_string()),
                Err(error) => return [found, vec![error.to_string()]].concat(),
            }
        }
    }

    #[test]
    fn batches_agree_with_reading_line_by_line() {
        let usual = ["0 ", "0 0 0 0 0 0 0 0 ", "0", "7", "1234 ", " ", "\n", "\n", "\r\n", "\r"];
        let rare = ["9223372036854775807", "99999999999999999999", ",", "\t", " -3", "#", "１"];
        let mut random = Random::new(1);
        for _ in 0..3000 {
            let mut piece = |_| {
                let pieces = if random.chance(3) { &rare[..] } else { &usual };
                random.pick(pieces)
            };
            let text: String = (0..40).filter_map(&mut piece).collect();
            assert_eq!(scan(&text, true), scan(&text, false), "{text:?}");
        }
    }
}
