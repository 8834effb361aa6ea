//! Converts UTF-16 with a byte order mark, as written by PowerShell's `>`, to UTF-8 while
//! streaming. All other input is passed through unchanged.

use std::borrow::Cow;
use std::collections::VecDeque;
use std::io::{self, Read};

/// Strips the byte order mark, if any, and converts UTF-16 to UTF-8.
pub fn without_byte_order_mark(bytes: &[u8]) -> Cow<'_, [u8]> {
    const MARK: &[u8] = "\u{FEFF}".as_bytes();
    if !matches!(bytes, [0xFF, 0xFE, ..] | [0xFE, 0xFF, ..]) {
        return bytes.strip_prefix(MARK).unwrap_or(bytes).into();
    }
    let mut plain = Vec::new();
    // Reading from memory cannot fail.
    _ = WithoutUtf16::new(bytes).read_to_end(&mut plain);
    plain.strip_prefix(MARK).unwrap_or(&plain).to_vec().into()
}

#[derive(Clone, Copy)]
enum Encoding {
    NotYetKnown,
    Other,
    Utf16(fn([u8; 2]) -> u16),
}

pub struct WithoutUtf16<R> {
    source: R,
    encoding: Encoding,
    /// Buffered bytes that do not form a complete character yet.
    partial: Vec<u8>,
    ready: VecDeque<u8>,
}

impl<R: Read> WithoutUtf16<R> {
    pub fn new(source: R) -> Self {
        Self {
            source,
            encoding: Encoding::NotYetKnown,
            partial: Vec::new(),
            ready: VecDeque::new(),
        }
    }

    fn convert(&mut self, at_end: bool) {
        if let Encoding::NotYetKnown = self.encoding {
            self.encoding = match self.partial[..] {
                [0xFF, 0xFE, ..] => Encoding::Utf16(u16::from_le_bytes),
                [0xFE, 0xFF, ..] => Encoding::Utf16(u16::from_be_bytes),
                [0xFF | 0xFE] if !at_end => return,
                _ => Encoding::Other,
            };
        }
        match self.encoding {
            Encoding::Utf16(unit) => self.convert_utf16(unit, at_end),
            _ => self.ready = std::mem::take(&mut self.partial).into(),
        }
    }

    fn convert_utf16(&mut self, unit: fn([u8; 2]) -> u16, at_end: bool) {
        let pairs = self.partial.chunks_exact(2);
        let mut units: Vec<u16> = pairs.map(|pair| unit([pair[0], pair[1]])).collect();
        // Hold back a trailing high surrogate until its low surrogate arrives.
        units.pop_if(|last| (0xD800..0xDC00).contains(last));
        self.partial.drain(..2 * units.len());
        self.ready.extend(String::from_utf16_lossy(&units).bytes());
        if at_end && !self.partial.is_empty() {
            self.partial.clear();
            self.ready.extend("\u{FFFD}".bytes());
        }
    }
}

impl<R: Read> Read for WithoutUtf16<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        while self.ready.is_empty() {
            let count = self.source.read(buffer)?;
            if let Encoding::Other = self.encoding {
                return Ok(count);
            }
            self.partial.extend_from_slice(&buffer[..count]);
            self.convert(count == 0);
            if count == 0 {
                break;
            }
        }
        self.ready.read(buffer)
    }
}
