//! Formats nested calls as an indented trace with a limited number of lines.

use super::recursion::{Call, Outcome};
use crate::lang::t;
use std::fmt;

const MAX_TRACE_LINES: u64 = 10_000;
/// The maximum indentation level. Deeper calls show their depth as a number instead.
const DEEPEST_INDENT: u32 = 100;

#[derive(Default)]
pub struct Trace {
    text: String,
    lines: u64,
}

impl Trace {
    pub fn is_full(&self) -> bool {
        self.lines >= MAX_TRACE_LINES
    }

    pub fn omit(&mut self, lines: u64) {
        self.lines += lines;
    }

    /// Appends a line at the given depth. `line` is not called if the trace is full.
    pub fn add(&mut self, depth: u32, line: impl FnOnce() -> String) {
        if !self.is_full() {
            self.text += &"  ".repeat(depth.min(DEEPEST_INDENT) as usize - 1);
            if depth > DEEPEST_INDENT {
                self.text += &(t!("[depth {depth}]", depth) + " ");
            }
            self.text += &(line() + "\n");
        }
        self.lines += 1;
    }

    pub fn add_call(&mut self, call: Call, outcome: Outcome) {
        self.add(call.depth, || describe(call, outcome));
    }
}

pub fn describe(call: Call, outcome: Outcome) -> String {
    match outcome {
        Outcome::NoMovesLeft => t!("{call} no moves left", call),
        Outcome::OffTheMap => t!("{call} off the map", call),
        Outcome::Wall => t!("{call} wall", call),
        Outcome::AlreadyAsGood => t!("{call} already as good", call),
        Outcome::Stored { over: 0 } => t!("{call} stored", call),
        Outcome::Stored { over } if over < call.move_num => t!("{call} raised", call),
        Outcome::Stored { .. } => t!("{call} stored again", call),
    }
}

impl fmt::Display for Trace {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.text)?;
        if self.lines > MAX_TRACE_LINES {
            let count = self.lines - MAX_TRACE_LINES;
            writeln!(f, "{}", t!("... {count|more line} left out", count))?;
        }
        Ok(())
    }
}
