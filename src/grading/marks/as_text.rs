//! A case whose output must equal a teacher's file, line by line.
//!
//! Each line is one reply. The files may be in any encoding, so we compare bytes, and a reply
//! holds each byte as the character of that number.

use super::problem::{Difference, Output, Problem};
use super::scheme::{AS_EXPECTED, Mark};
use crate::lang::t;
use crate::text::fields::without_escape_codes;
use crate::text::show::{quoted_up_to, spelled_out};
use crate::text::without_byte_order_mark;
use crate::text::wrap::wrapped;

/// This reply follows the last line, so that one line too many is a wrong reply too.
const END: &str = "\n";
/// A message shows this much of a line on each side of the first difference.
const SHOWN_AROUND: usize = 25;

pub struct AsText {
    input: Vec<u8>,
    expected: Vec<String>,
}

impl AsText {
    pub fn new(input: Vec<u8>, expected: &[u8]) -> Self {
        Self { input, expected: lines_of(expected, usize::MAX) }
    }
}

/// The first `most` lines, without all that does not matter.
fn lines_of(bytes: &[u8], most: usize) -> Vec<String> {
    let text = String::from_iter(without_byte_order_mark(bytes).into_iter().map(char::from));
    // A C program that prints "\r\n" on Windows really prints "\r\r\n".
    let lines = text.split('\n').flat_map(|line| line.trim_end_matches('\r').split('\r'));
    let mut lines = lines.map(|line| without_escape_codes(line).trim_end_matches(' ').to_owned());
    let mut kept = Vec::from_iter(lines.by_ref().take(most));
    if lines.all(|line| line.is_empty()) {
        while kept.pop_if(|line| line.is_empty()).is_some() {}
        kept.push(END.to_owned());
    }
    kept.truncate(most);
    kept
}

impl Problem for AsText {
    fn input(&self) -> Vec<u8> {
        self.input.clone()
    }

    fn replies_due(&self) -> usize {
        self.expected.len()
    }

    fn find_replies(&self, output: &[u8]) -> Output {
        Output { replies: lines_of(output, self.replies_due()), stray_text: None }
    }

    fn judge(&self, replies: &[String]) -> Vec<Mark> {
        let mark = |(at, line)| Mark::new(at, AS_EXPECTED, replies.get(at) == Some(line));
        self.expected.iter().enumerate().map(mark).collect()
    }

    fn explain(&self, replies: &[String], at: usize) -> Difference {
        let [expected, actual] = [&self.expected[..], replies].map(|lines| {
            let line = lines.get(at).filter(|line| *line != END)?;
            Some(Vec::from_iter(line.chars().map(|symbol| symbol as u8)))
        });
        let (same, more) = match (&expected, &actual) {
            (Some(expected), Some(actual)) => first_difference(expected, actual),
            _ => (0, String::new()),
        };
        let shown = |line: Option<Vec<u8>>| match line {
            Some(line) => part_of(&spelled_out(&line), same.saturating_sub(SHOWN_AROUND)),
            None => t!("no more lines"),
        };
        let place = t!("Line {number} of the output:", number = at + 1);
        Difference { place, expected: shown(expected), actual: shown(actual), more: wrapped(&more) }
    }

    fn is_the_teachers_word(&self) -> bool {
        true
    }
}

/// Counts the characters that two lines share at their start, and says what comes next.
fn first_difference(expected: &[u8], actual: &[u8]) -> (usize, String) {
    let [ours, theirs] = [expected, actual].map(spelled_out);
    let same = ours.chars().zip(theirs.chars()).take_while(|(a, b)| a == b).count();
    // The number tells apart characters that look alike, such as : and ：.
    let [ours, theirs] = [ours, theirs].map(|line| match line.chars().nth(same) {
        Some(next) => format!("{} (U+{:04X})", quoted_up_to(1, &next.to_string()), next as u32),
        None => t!("the end of the line"),
    });
    let at = same + 1;
    let sentence = match [expected, actual].map(|line| str::from_utf8(line).is_ok()) {
        [true, true] => {
            t!("Character {at} should be {ours}, but it is {theirs}.", at, ours, theirs)
        }
        [true, false] => t!("The expected line is UTF-8, but the program's line is not."),
        [false, true] => t!("The program's line is UTF-8, but the expected line is not."),
        [false, false] => t!("Neither line is UTF-8, so they are compared as bytes."),
    };
    (same, sentence)
}

fn part_of(line: &str, skipped: usize) -> String {
    let part = quoted_up_to(2 * SHOWN_AROUND, &String::from_iter(line.chars().skip(skipped)));
    if skipped == 0 { part } else { format!("... {part}") }
}
