//! Compares a program's output with an expected text.

use crate::text::fields::without_escape_codes;
use crate::text::without_byte_order_mark;

/// The text with LF line ends, and without all that never matters.
pub fn cleaned(bytes: &[u8]) -> Vec<u8> {
    let text: String =
        without_byte_order_mark(bytes).iter().map(|&byte| char::from(byte)).collect();
    let lines = text.split('\n').flat_map(|line| line.trim_end_matches('\r').split('\r'));
    let mut clean = Vec::new();
    for line in lines {
        clean.extend(
            without_escape_codes(line).trim_end_matches(' ').chars().map(|byte| byte as u8),
        );
        clean.push(b'\n');
    }
    while clean.pop_if(|last| *last == b'\n').is_some() {}
    clean
}
