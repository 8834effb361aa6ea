//! From bytes to characters, in the encodings that our students' computers use.
//!
//! No file says whether it is UTF-8, GBK or Shift-JIS, and the same bytes may be valid in all
//! three. So we read them in each, and keep the reading that fits best.

use super::fold::{fold, fold_char};
use crate::lang::{self, Language};
use crate::os::{self, CodePage};
use std::collections::HashSet;
use std::sync::OnceLock;

/// A byte that is no character becomes this code plus its value, so that it is not lost.
/// Unicode leaves these codes to private use.
const RAW_BYTES: u32 = 0x10_FE00;

#[derive(Clone, Copy)]
enum Encoding {
    Utf8,
    Legacy(CodePage),
}

/// A character, and the number of bytes that it takes.
type Decoded = Option<(char, usize)>;

/// Where both fit equally well, the user's language chooses.
fn legacy_encodings() -> [Encoding; 2] {
    let mut pages = [CodePage::Gbk, CodePage::ShiftJis];
    if lang::chosen() == Language::Japanese {
        pages.reverse();
    }
    pages.map(Encoding::Legacy)
}

/// The character for each code of one or two bytes. We ask the system once, as that is slow.
/// It is empty if the system has no converter.
fn characters_of(page: CodePage) -> &'static [Option<char>] {
    static KNOWN: [OnceLock<Vec<Option<char>>>; 2] = [OnceLock::new(), OnceLock::new()];
    KNOWN[usize::from(matches!(page, CodePage::Gbk))].get_or_init(|| {
        let Some(decode) = os::decoder(page) else { return Vec::new() };
        let codes = (0..=u16::MAX).map(|code| match code.to_be_bytes() {
            [0, byte] => decode(&[byte]),
            pair => decode(&pair),
        });
        // Only Windows gives private characters to the codes that are not in use.
        codes.map(|symbol| symbol.filter(|one| !('\u{E000}'..='\u{F8FF}').contains(one))).collect()
    })
}

pub fn has_converters() -> bool {
    [CodePage::Gbk, CodePage::ShiftJis].iter().all(|&page| !characters_of(page).is_empty())
}

impl Encoding {
    fn first_character(self, bytes: &[u8]) -> Decoded {
        let Self::Legacy(page) = self else {
            let chunk = bytes[..bytes.len().min(4)].utf8_chunks().next()?;
            return chunk.valid().chars().next().map(|symbol| (symbol, symbol.len_utf8()));
        };
        (1..=bytes.len().min(2)).find_map(|length| {
            let code = bytes[..length].iter().fold(0, |code, &byte| code << 8 | usize::from(byte));
            Some(((*characters_of(page).get(code)?)?, length))
        })
    }

    fn decode(self, bytes: &[u8]) -> String {
        decode_with(bytes, |rest| self.first_character(rest))
    }
}

/// ASCII is the same in every encoding. `first_character` reads all else.
fn decode_with(mut bytes: &[u8], first_character: impl Fn(&[u8]) -> Decoded) -> String {
    let mut text = String::with_capacity(bytes.len());
    let raw = |&byte: &u8| char::from_u32(RAW_BYTES + u32::from(byte));
    while let Some(&byte) = bytes.first() {
        let decoded = if byte.is_ascii() { Some((byte.into(), 1)) } else { first_character(bytes) };
        let length = match (decoded, bytes) {
            (Some((_, length)), _) => length,
            // The successor of GBK has characters of four bytes, and two of them look like digits.
            (None, [0x81..=0xFE, b'0'..=b'9', 0x81..=0xFE, b'0'..=b'9', ..]) => 4,
            (None, _) => 1,
        };
        match decoded {
            Some((symbol, _)) => text.push(symbol),
            None => text.extend(bytes[..length].iter().filter_map(raw)),
        }
        bytes = &bytes[length..];
    }
    text
}

/// The byte that this character stands for, if no encoding could read that byte.
pub fn raw_byte(symbol: char) -> Option<u8> {
    u32::from(symbol).checked_sub(RAW_BYTES)?.try_into().ok()
}

/// A wrong encoding makes more strange characters than the right one. In particular, Shift-JIS
/// reads each Chinese character of GBK as two half-width ones.
fn likeliest_encoding(bytes: &[u8]) -> Encoding {
    if str::from_utf8(bytes).is_ok() {
        return Encoding::Utf8;
    }
    let is_strange = |&symbol: &char| {
        ('｡'..='ﾟ').contains(&symbol) || fold_char(symbol).is_some_and(|plain| !plain.is_ascii())
    };
    let strangeness = |encoding: &Encoding| {
        let text = encoding.decode(bytes);
        (text.chars().filter(is_strange).count(), text.chars().filter_map(raw_byte).count())
    };
    let all = legacy_encodings().into_iter().chain([Encoding::Utf8]);
    all.min_by_key(strangeness).unwrap_or(Encoding::Utf8)
}

/// Any bytes as text.
pub fn decode(bytes: &[u8]) -> String {
    // Western Windows writes a no-break space as this one byte.
    if bytes.iter().all(|&byte| byte.is_ascii() || byte == 0xA0) {
        return bytes.iter().map(|&byte| char::from(byte)).collect();
    }
    likeliest_encoding(bytes).decode(bytes)
}

/// Reads two texts that should say the same, in the encodings that make them most alike.
pub fn decode_alike(model: &[u8], copy: &[u8]) -> [String; 2] {
    let reading = |encoding: Encoding| {
        let model = encoding.decode(model);
        let copy = decode_like(copy, &model);
        let [ours, theirs] = [&model, &copy].map(|text| outside_ascii(&fold(text)));
        (ours.symmetric_difference(&theirs).count(), [model, copy])
    };
    let (mut fewest, mut best) = reading(likeliest_encoding(model));
    // A short text in GBK can be valid UTF-8 by chance, but only a perfect fit proves that.
    let is_utf8 = str::from_utf8(model).is_ok();
    for encoding in legacy_encodings() {
        if fewest == 0 || model.is_ascii() {
            break;
        }
        let (unshared, texts) = reading(encoding);
        if unshared == 0 || (unshared < fewest && !is_utf8) {
            (fewest, best) = (unshared, texts);
        }
    }
    best
}

/// A program that is saved in GBK prints its own words in GBK, and the names from its input in
/// UTF-8. So each character may be in any encoding that makes it one of the model's.
pub fn decode_like(bytes: &[u8], model: &str) -> String {
    let (usual, known) = (likeliest_encoding(bytes), outside_ascii(model));
    decode_with(bytes, |rest| {
        let all = [usual, Encoding::Utf8].into_iter().chain(legacy_encodings());
        let mut readings = all.filter_map(|encoding| encoding.first_character(rest));
        readings.find(|(symbol, _)| known.contains(symbol)).or_else(|| usual.first_character(rest))
    })
}

fn outside_ascii(text: &str) -> HashSet<char> {
    text.chars().filter(|symbol| !symbol.is_ascii()).collect()
}
