//! A line reader that decodes a file or stream into numbered lines of text.
//!
//! The reader never waits for input beyond the current line, so a program at the other end of a
//! pipe can send one line and wait for the response.

use super::decode::decode;
use super::error::InputError;
use super::fold::fold;
use super::show::cause_of;
use super::utf16::WithoutUtf16;
use crate::error::{Error, Result};
use crate::lang::t;
use std::fmt::Display;
use std::io::{self, BufRead, BufReader, ErrorKind, Read};
use std::mem;

const LINE_LIMIT: usize = 64 * 1024;
/// The line length limit for program output. Longer lines are split to bound memory use.
const OUTPUT_LINE_LIMIT: usize = 1 << 20;
const CTRL_Z: u8 = 0x1A;

#[derive(Clone, Copy)]
pub struct Line<'a> {
    pub number: usize,
    /// The normalized text to parse. Full-width characters are converted to ASCII (`Ａ` to `A`).
    pub text: &'a str,
    /// The original text, for use in file names and messages.
    pub as_typed: &'a str,
}

impl Line<'_> {
    pub fn error(&self, cause: impl Display) -> InputError {
        InputError::new(self.number, cause)
    }
}

pub struct Lines<'a> {
    source: BufReader<WithoutUtf16<Box<dyn Read + 'a>>>,
    number: usize,
    as_typed: String,
    /// The normalized line, or `None` if it needs no normalization.
    folded: Option<String>,
    /// Whether to reject overlong lines and NUL bytes.
    strict: bool,
    /// Whether the previous line ended in CR, so that a following LF is part of its line ending.
    after_cr: bool,
    in_overlong_line: bool,
    put_back: bool,
    /// Whether EOF has been reached. Reading again from a terminal would wait for a second Ctrl-D.
    ended: bool,
    /// Warnings from parsers about lines that were accepted or skipped.
    pub notes: Vec<InputError>,
}

impl<'a> Lines<'a> {
    pub fn new(source: impl Read + 'a) -> Self {
        let source: Box<dyn Read + 'a> = Box::new(source);
        Self {
            // With a larger buffer, `plain_lines` could return a line that exceeds the limit.
            source: BufReader::with_capacity(LINE_LIMIT, WithoutUtf16::new(source)),
            number: 0,
            as_typed: String::new(),
            folded: None,
            strict: true,
            after_cr: false,
            in_overlong_line: false,
            put_back: false,
            ended: false,
            notes: Vec::new(),
        }
    }

    /// Creates a lenient reader for program output, which may contain arbitrary bytes.
    pub fn of_output(source: impl Read + 'a) -> Self {
        Self { strict: false, ..Self::new(source) }
    }

    pub fn next_line(&mut self) -> Result<Option<Line<'_>>, InputError> {
        let found = mem::take(&mut self.put_back) || self.advance()?;
        Ok(found.then(|| self.current()))
    }

    /// Returns the line most recently returned by `next_line`.
    pub fn current(&self) -> Line<'_> {
        Line {
            number: self.number,
            text: self.folded.as_deref().unwrap_or(&self.as_typed),
            as_typed: &self.as_typed,
        }
    }

    /// Makes the next call to `next_line` return the current line again.
    pub fn put_back(&mut self) {
        self.put_back = true;
    }

    /// Returns the leading complete lines in the buffer whose bytes all satisfy `plain`, apart from
    /// line endings. This is a fast path for large inputs.
    ///
    /// The lines are not consumed until [`Lines::skip`] is called. This method never blocks, so the
    /// result is often empty.
    pub fn plain_lines(&mut self, plain: impl Fn(u8) -> bool) -> &[u8] {
        if self.after_cr && self.source.buffer().starts_with(b"\n") {
            self.source.consume(1);
            self.after_cr = false;
        }
        let arrived =
            if self.put_back || self.in_overlong_line { &[] } else { self.source.buffer() };
        let run = &arrived[..length_before(arrived, |byte| !plain(byte) & !is_line_end(byte))];
        &run[..run.iter().rposition(|&byte| byte == b'\n').map_or(0, |end| end + 1)]
    }

    /// Consumes the lines returned by [`Lines::plain_lines`].
    pub fn skip(&mut self, lines: &[u8]) {
        self.number += count_line_ends(lines);
        self.source.consume(lines.len());
        self.after_cr &= lines.is_empty();
    }

    /// Creates an error for the current line, or for the last line at the end of the input.
    pub fn error(&self, cause: impl Display) -> InputError {
        self.current().error(cause)
    }

    fn advance(&mut self) -> Result<bool, InputError> {
        let mut bytes = mem::take(&mut self.as_typed).into_bytes();
        bytes.clear();
        self.folded = None;
        let found = self.read_line(&mut bytes).map_err(|error| {
            let cause = t!("read error: {cause}", cause = cause_of(&error));
            InputError { line: self.number, cause, is_fatal: true }
        })?;
        self.number += usize::from(found);
        self.decode(bytes).map_err(|cause| self.error(cause))?;
        Ok(found)
    }

    /// Reads bytes up to the next LF, CR or CRLF. Returns `false` at the end of the input.
    fn read_line(&mut self, bytes: &mut Vec<u8>) -> io::Result<bool> {
        while !self.ended {
            let chunk = match self.source.fill_buf() {
                Err(error) if error.kind() == ErrorKind::Interrupted => continue,
                chunk => chunk?,
            };
            self.ended = chunk.is_empty();
            if mem::take(&mut self.after_cr) && chunk.first() == Some(&b'\n') {
                self.source.consume(1);
                continue;
            }
            let length = length_before(chunk, is_line_end);
            let line_end = chunk.get(length).copied();
            let skipping = self.in_overlong_line;
            if !skipping {
                bytes.extend_from_slice(&chunk[..length]);
            }
            self.source.consume(length + usize::from(line_end.is_some()));
            self.after_cr = line_end == Some(b'\r');
            let too_long = self.strict && bytes.len() > LINE_LIMIT;
            self.in_overlong_line = (skipping || too_long) && line_end.is_none();
            if too_long || (line_end.is_some() && !skipping) || bytes.len() > OUTPUT_LINE_LIMIT {
                return Ok(true);
            }
        }
        Ok(!bytes.is_empty())
    }

    fn decode(&mut self, mut bytes: Vec<u8>) -> Result<()> {
        if self.strict && bytes.len() > LINE_LIMIT {
            return Err(Error::Input(t!(
                "the line exceeds the length limit of {size} KiB",
                size = LINE_LIMIT / 1024
            )));
        }
        while bytes.pop_if(|last| *last == CTRL_Z).is_some() {}
        // Avoid short-circuiting, so that the compiler can vectorize the loop.
        let plain = (bytes.iter()).fold(true, |plain, byte| plain & matches!(byte, 1..=0x7F));
        if !plain && self.strict && bytes.contains(&0) {
            return Err(Error::Input(t!(
                "the input contains a NUL byte, so it is not valid text; save it as UTF-8"
            )));
        }
        self.as_typed = String::from_utf8(bytes).unwrap_or_else(|error| decode(error.as_bytes()));
        if !plain {
            self.folded = Some(fold(&self.as_typed));
        }
        Ok(())
    }
}

fn is_line_end(byte: u8) -> bool {
    (byte == b'\n') | (byte == b'\r')
}

/// Counts line endings, treating CRLF as one.
pub fn count_line_ends(bytes: &[u8]) -> usize {
    // Summing short chunks into a `u8` lets the compiler vectorize the loop.
    let count = |end: u8| -> usize {
        let in_stretch =
            |stretch: &[u8]| stretch.iter().map(|&byte| u8::from(byte == end)).sum::<u8>();
        bytes.chunks(128).map(|stretch| usize::from(in_stretch(stretch))).sum()
    };
    match count(b'\r') {
        0 => count(b'\n'),
        crs => count(b'\n') + crs - bytes.windows(2).filter(|pair| pair == b"\r\n").count(),
    }
}

/// Returns the index of the first byte that satisfies `stops`, or the length if there is none.
fn length_before(bytes: &[u8], stops: impl Fn(u8) -> bool) -> usize {
    // Skip whole blocks first, because the compiler can vectorize the check for each block.
    let (blocks, _) = bytes.as_chunks::<16>();
    let has_stop = |block: &[u8; 16]| block.iter().fold(false, |seen, &byte| seen | stops(byte));
    let start = 16 * blocks.iter().position(has_stop).unwrap_or(blocks.len());
    let rest = &bytes[start..];
    start + rest.iter().position(|&byte| stops(byte)).unwrap_or(rest.len())
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A reader that returns one byte at a time and panics if it is read past the end.
    struct Trickle<'a>(&'a [u8]);

    impl Read for Trickle<'_> {
        fn read(&mut self, buffer: &mut [u8]) -> std::io::Result<usize> {
            assert!(!self.0.is_empty(), "waited for input past the line");
            self.0.read(&mut buffer[..1])
        }
    }

    #[test]
    fn reading_a_line_does_not_block_on_the_next() {
        let text = "\u{FEFF}a😀\r\n\nｂ\rc\r";
        let little: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
        let big: Vec<u8> = text.encode_utf16().flat_map(u16::to_be_bytes).collect();
        for bytes in [text.as_bytes(), &little, &big] {
            let mut lines = Lines::new(Trickle(bytes));
            for (number, expected) in (1..).zip(["a😀", "", "b", "c"]) {
                let line = lines.next_line().unwrap().unwrap();
                assert_eq!((line.number, line.text), (number, expected));
            }
        }
    }
}
