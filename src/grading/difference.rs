//! Shows an input, and where an output differs from the expected text.

use crate::lang::t;
use crate::text::decode::decode;
use crate::text::show::{escaped, quoted_up_to, spelled_out};
use crate::text::wrap::{LINE_WIDTH, shortened, wrapped};

/// An input is shown whole if it can be, so that a student can type it.
pub fn input(bytes: &[u8]) -> String {
    const MOST_LINES: usize = 30;
    const START: usize = 5;
    if bytes.is_empty() {
        return format!("  {}\n", t!("(nothing)"));
    }
    let lines = bytes.strip_suffix(b"\n").unwrap_or(bytes).split(|&byte| byte == b'\n');
    let is_long = lines.clone().nth(MOST_LINES).is_some();
    let (mut text, mut is_cut) = (String::new(), is_long);
    for line in lines.take(if is_long { START } else { MOST_LINES }) {
        let whole = format!("  {}", escaped(&decode(&line[..line.len().min(400)])));
        let shown = shortened(&whole, LINE_WIDTH);
        is_cut |= shown != whole;
        text.extend([shown.trim_end(), "\n"]);
    }
    if is_cut {
        text += &wrapped(&t!("(It is too long to show whole. --repro FILE saves it.)"));
    }
    text
}

/// The first line in which two cleaned texts differ.
pub fn in_one_line(expected: &[u8], output: &[u8]) -> String {
    let same = expected.iter().zip(output).take_while(|(a, b)| a == b).count();
    let index = expected[..same].iter().filter(|&&byte| byte == b'\n').count();
    let start = expected[..same].iter().rposition(|&byte| byte == b'\n').map_or(0, |end| end + 1);
    let [expected, actual] = [expected, output].map(|text| {
        let line = text[start.max(same.saturating_sub(20))..].split(|&byte| byte == b'\n').next();
        line.map_or(t!("nothing"), |line| quoted_up_to(50, &spelled_out(line)))
    });
    t!("line {number} should be {expected}, not {actual}", number = index + 1, expected, actual)
}
