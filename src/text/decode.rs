//! Decodes bytes as text, in the encodings that our students' computers use.

use super::charset::{Charset, Decoded};
use super::fold::fold;
use std::collections::HashSet;

/// An invalid byte becomes this private-use code point plus its value, so that it is not lost.
const RAW_BYTES: u32 = 0x10_FE00;

fn decode_as(bytes: &[u8], charset: Charset) -> String {
    decode_with(bytes, |rest| charset.first_character(rest))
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
            Some((ch, _)) => text.push(ch),
            None => text.extend(bytes[..length].iter().filter_map(raw)),
        }
        bytes = &bytes[length..];
    }
    text
}

/// The byte that this character stands for, if no encoding could read that byte.
pub fn raw_byte(ch: char) -> Option<u8> {
    u32::from(ch).checked_sub(RAW_BYTES)?.try_into().ok()
}

/// Any bytes as text.
pub fn decode(bytes: &[u8]) -> String {
    // Western Windows writes a no-break space as this one byte.
    if bytes.iter().all(|&byte| byte.is_ascii() || byte == 0xA0) {
        return bytes.iter().map(|&byte| char::from(byte)).collect();
    }
    decode_as(bytes, Charset::of(bytes))
}

/// Reads two texts that should say the same, in the encodings that make them most alike.
pub fn decode_alike(model: &[u8], copy: &[u8]) -> [String; 2] {
    let reading = |encoding: Charset| {
        let model = decode_as(model, encoding);
        let copy = decode_like(copy, &model);
        let [ours, theirs] = [&model, &copy].map(|text| outside_ascii(&fold(text)));
        (ours.symmetric_difference(&theirs).count(), [model, copy])
    };
    let (mut fewest, mut best) = reading(Charset::of(model));
    // A short text in GBK can be valid UTF-8 by chance, but only a perfect fit proves that.
    let is_utf8 = str::from_utf8(model).is_ok();
    for encoding in Charset::LEGACY {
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
    let (usual, known) = (Charset::of(bytes), outside_ascii(model));
    decode_with(bytes, |rest| {
        let all = [usual, Charset::Utf8].into_iter().chain(Charset::LEGACY);
        let mut readings = all.filter_map(|encoding| encoding.first_character(rest));
        readings.find(|(ch, _)| known.contains(ch)).or_else(|| usual.first_character(rest))
    })
}

fn outside_ascii(text: &str) -> HashSet<char> {
    text.chars().filter(|ch| !ch.is_ascii()).collect()
}
