//! Detects character encodings and converts between them.
//!
//! Detection depends only on the bytes, so the result is the same on every machine. The conversion
//! tables come from the operating system.

use crate::os::{self, CodePage};
use std::collections::HashMap;
use std::sync::OnceLock;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Charset {
    Utf8,
    Gbk,
    ShiftJis,
    /// Any encoding with one byte per character, such as Latin-1.
    OneByte,
}

/// A decoded character and its length in bytes, or `None` if the bytes are invalid.
pub type Decoded = Option<(char, usize)>;

impl Charset {
    pub const LEGACY: [Self; 2] = [Self::Gbk, Self::ShiftJis];

    /// Returns the most likely encoding. Common Japanese characters have a lead byte below 0xA0 in
    /// Shift-JIS, whereas common Chinese characters in GBK never do.
    pub fn of(bytes: &[u8]) -> Self {
        if is_mostly_utf8(bytes) {
            return Self::Utf8;
        }
        let pairs: Vec<_> = Self::Gbk.characters(bytes).filter(|code| code.len() == 2).collect();
        match pairs.iter().filter(|pair| pair[0] < 0xA0).count() {
            low if 2 * low > pairs.len() => Self::ShiftJis,
            _ if pairs.iter().any(|pair| !pair[1].is_ascii()) => Self::Gbk,
            _ => Self::OneByte,
        }
    }

    /// Returns `true` if the bytes are valid both as UTF-8 and as common Chinese characters in GBK.
    /// For example, 女 in GBK is Ů in UTF-8.
    pub fn is_ambiguous(bytes: &[u8]) -> bool {
        let is_both = |ch: char| ch.is_ascii() || (ch.len_utf8() == 2 && ch as u32 & 63 > 32);
        !bytes.is_ascii() && str::from_utf8(bytes).is_ok_and(|text| text.chars().all(is_both))
    }

    /// Returns a name for the encoding that both Java and Python accept.
    pub fn name(self) -> &'static str {
        match self {
            Self::Utf8 => "UTF-8",
            Self::Gbk => "GB18030",
            Self::ShiftJis => "MS932",
            Self::OneByte => "ISO-8859-1",
        }
    }

    /// Splits `bytes` into characters, so that a trail byte is not mistaken for a backslash. That
    /// cannot happen in UTF-8, so UTF-8 is split into individual bytes.
    pub fn characters(self, mut bytes: &[u8]) -> impl Iterator<Item = &[u8]> {
        std::iter::from_fn(move || {
            let is_pair = match (self, bytes) {
                (Self::ShiftJis, [0xA1..=0xDF, ..]) => false,
                (Self::Gbk | Self::ShiftJis, [0x81..=0xFF, 0x40..=0xFF, ..]) => true,
                _ => false,
            };
            bytes.split_off(..1 + usize::from(is_pair))
        })
    }

    /// Decodes the non-ASCII character at the start of `bytes`.
    pub fn first_character(self, bytes: &[u8]) -> Decoded {
        let Some(table) = self.table() else {
            let chunk = bytes[..bytes.len().min(4)].utf8_chunks().next()?;
            return chunk.valid().chars().next().map(|ch| (ch, ch.len_utf8()));
        };
        let code = self.characters(bytes).next()?;
        Some((table.characters[index_of(code)]?, code.len()))
    }

    /// Converts `bytes` to `target`. Returns `None` if they are invalid or cannot be represented.
    pub fn convert(self, mut bytes: &[u8], target: Self) -> Option<Vec<u8>> {
        let mut converted = Vec::with_capacity(bytes.len());
        while let Some(&byte) = bytes.first() {
            let (ch, length) =
                if byte.is_ascii() { (byte.into(), 1) } else { self.first_character(bytes)? };
            match target.table().filter(|_| !ch.is_ascii()) {
                Some(table) => converted.extend(table.code_of(ch)?),
                None => converted.extend(ch.encode_utf8(&mut [0; 4]).bytes()),
            }
            bytes = &bytes[length..];
        }
        Some(converted)
    }

    fn table(self) -> Option<&'static Table> {
        static GBK: OnceLock<Table> = OnceLock::new();
        static SHIFT_JIS: OnceLock<Table> = OnceLock::new();
        match self {
            Self::Gbk => Some(GBK.get_or_init(|| Table::new(self, CodePage::Gbk))),
            Self::ShiftJis => Some(SHIFT_JIS.get_or_init(|| Table::new(self, CodePage::ShiftJis))),
            Self::Utf8 | Self::OneByte => None,
        }
    }
}

/// Returns `true` if the system can convert GBK and Shift-JIS.
pub fn has_converters() -> bool {
    let is_filled = |table: &Table| table.characters.iter().any(Option::is_some);
    Charset::LEGACY.iter().filter_map(|charset| charset.table()).all(is_filled)
}

/// Returns `true` if the bytes are likely to be UTF-8, even if truncated or corrupted. Valid
/// three-byte sequences rarely occur by chance, so it is enough that they outnumber the errors.
fn is_mostly_utf8(bytes: &[u8]) -> bool {
    let (mut wide, mut errors) = (0, 0);
    for chunk in bytes.utf8_chunks() {
        wide += chunk.valid().chars().filter(|ch| ch.len_utf8() > 2).count();
        errors += usize::from(!chunk.invalid().is_empty());
    }
    errors == 0 || wide > errors
}

/// A lookup table for the non-ASCII characters of an encoding. Empty if no converter is available.
struct Table {
    /// The character for each code, indexed by [`index_of`].
    characters: Vec<Option<char>>,
    /// The reverse mapping. Most runs only decode, so it is built on first use.
    indexes: OnceLock<HashMap<char, u16>>,
}

impl Table {
    fn new(charset: Charset, page: CodePage) -> Self {
        let mut codes: Vec<Vec<u8>> = (0x80..=0xFF).map(|byte| vec![byte]).collect();
        for first in 0x81..=0xFF {
            if charset.characters(&[first, 0x40]).count() == 1 {
                codes.extend((0x40..=0xFF).map(|second| vec![first, second]));
            }
        }
        let mut characters = vec![None; 1 << 16];
        for (code, ch) in codes.iter().zip(os::decode_each(page, &codes)) {
            // Only Windows maps unassigned codes to private-use characters.
            if !matches!(ch, Some('\0'..='\x7F' | '\u{E000}'..='\u{F8FF}')) {
                characters[index_of(code)] = ch;
            }
        }
        Self { characters, indexes: OnceLock::new() }
    }

    /// Returns the bytes that encode `ch`. If it has several codes, the lowest is used.
    fn code_of(&self, ch: char) -> Option<impl Iterator<Item = u8>> {
        let indexes = self.indexes.get_or_init(|| {
            let entry = |index| Some((self.characters[usize::from(index)]?, index));
            (0..=u16::MAX).rev().filter_map(entry).collect()
        });
        Some(indexes.get(&ch)?.to_be_bytes().into_iter().skip_while(|&byte| byte == 0))
    }
}

/// Interprets a one- or two-byte code as a big-endian number.
fn index_of(code: &[u8]) -> usize {
    code.iter().fold(0, |index, &byte| index << 8 | usize::from(byte))
}

#[cfg(test)]
mod tests {
    use super::Charset::{self, Gbk, OneByte, ShiftJis, Utf8};

    #[test]
    fn detects_each_encoding() {
        let texts: [&[u8]; 7] = [
            b"plain",
            "男 女".as_bytes(),
            &"连连看".as_bytes()[..8],
            b"\xC4\xD0",
            b"\x92\x6A",
            b"\x83\x5C\x81\x5B\x83\x67",
            b"caf\xE9\\n",
        ];
        assert_eq!(texts.map(Charset::of), [Utf8, Utf8, Utf8, Gbk, ShiftJis, ShiftJis, OneByte]);
    }

    #[test]
    fn short_gbk_that_is_valid_utf8_is_ambiguous() {
        let texts: [&[u8]; 4] = [b"\xC5\xAE 3", b"plain", "女".as_bytes(), b"\xC4\xD0"];
        assert_eq!(texts.map(Charset::is_ambiguous), [true, false, false, false]);
    }

    #[test]
    fn converts_without_loss_or_not_at_all() {
        assert_eq!(Utf8.convert("男 1".as_bytes(), Gbk).unwrap(), b"\xC4\xD0 1");
        assert_eq!(ShiftJis.convert(b"\x92\x6A\xB1", Utf8).unwrap(), "男ｱ".as_bytes());
        assert_eq!(Gbk.convert(b"\xC4\xD0", ShiftJis).unwrap(), b"\x92\x6A");
        assert_eq!(Utf8.convert("连".as_bytes(), ShiftJis), None);
        assert_eq!(Gbk.convert(b"\xC4", Utf8), None);
    }
}
