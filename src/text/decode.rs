//! Decodes text in the encodings that are common on students' computers.

use super::charset::{Charset, Decoded};
use super::fold::fold;
use std::collections::HashSet;

/// The base of a private-use range that preserves invalid bytes: byte `b` maps to `RAW_BYTES + b`.
const RAW_BYTES: u32 = 0x10_FE00;

fn decode_as(bytes: &[u8], charset: Charset) -> String {
    decode_with(bytes, |rest| charset.first_character(rest))
}

/// Decodes `bytes`, using `first_character` for non-ASCII characters.
fn decode_with(mut bytes: &[u8], first_character: impl Fn(&[u8]) -> Decoded) -> String {
    let mut text = String::with_capacity(bytes.len());
    let raw = |&byte: &u8| char::from_u32(RAW_BYTES + u32::from(byte));
    while let Some(&byte) = bytes.first() {
        let decoded = if byte.is_ascii() { Some((byte.into(), 1)) } else { first_character(bytes) };
        let length = match (decoded, bytes) {
            (Some((_, length)), _) => length,
            // GB18030 has four-byte characters whose second and fourth bytes look like digits.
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

/// Returns the invalid byte that `ch` represents, or `None` if it is an ordinary character.
pub fn raw_byte(ch: char) -> Option<u8> {
    u32::from(ch).checked_sub(RAW_BYTES)?.try_into().ok()
}

/// Decodes arbitrary bytes, detecting the encoding automatically.
pub fn decode(bytes: &[u8]) -> String {
    // Windows-1252 encodes a no-break space as the single byte 0xA0.
    if bytes.iter().all(|&byte| byte.is_ascii() || byte == 0xA0) {
        return bytes.iter().map(|&byte| char::from(byte)).collect();
    }
    decode_as(bytes, Charset::of(bytes))
}

/// Decodes two texts that are expected to match, choosing the encodings that make them
/// most similar.
pub fn decode_alike(model: &[u8], copy: &[u8]) -> [String; 2] {
    let reading = |encoding: Charset| {
        let model = decode_as(model, encoding);
        let copy = decode_like(copy, &model);
        let [ours, theirs] = [&model, &copy].map(|text| outside_ascii(&fold(text)));
        (ours.symmetric_difference(&theirs).count(), [model, copy])
    };
    let (mut fewest, mut best) = reading(Charset::of(model));
    // Short GBK text can be valid UTF-8 by chance. Override UTF-8 only on an exact match.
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

/// Decodes `bytes`, choosing for each character an encoding that yields a character in `model`.
///
/// Output can mix encodings: a program saved in GBK prints its string literals in GBK, but echoes
/// its input in UTF-8.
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
