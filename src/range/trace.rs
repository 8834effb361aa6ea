//! Nested calls as indented lines, up to a length that a person might still scroll.

use super::lesson::{Call, Outcome};
use crate::text::show::counted;
use std::fmt;

const MOST_LINES: u64 = 10_000;
/// Deeper calls give their depth as a number, as the indent would leave any screen.
const DEEPEST_INDENT: u32 = 100;

#[derive(Default)]
pub struct Trace {
    text: String,
    lines: u64,
}

impl Trace {
    /// `line` is only called if there is room for it.
    pub fn add(&mut self, depth: u32, line: impl FnOnce() -> String) {
        self.lines += 1;
        if self.lines <= MOST_LINES {
            self.text += &"  ".repeat(depth.min(DEEPEST_INDENT) as usize - 1);
            if depth > DEEPEST_INDENT {
                self.text += &format!("[depth {depth}] ");
            }
            self.text += &(line() + "\n");
        }
    }

    pub fn add_call(&mut self, Call { at, move_num, depth }: Call, outcome: Outcome) {
        self.add(depth, || {
            let what = match outcome {
                Outcome::NoMovesLeft => "no moves left",
                Outcome::OffTheMap => "off the map",
                Outcome::Wall => "wall",
                Outcome::AlreadyAsGood => "already as good",
                Outcome::Stored { over: 0 } => "stored",
                Outcome::Stored { over } if over < move_num => "raised",
                Outcome::Stored { .. } => "stored again",
            };
            format!("Move({},{},{move_num}) {what}", at.x, at.y)
        });
    }
}

impl fmt::Display for Trace {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.text)?;
        if self.lines > MOST_LINES {
            writeln!(f, "... {} left out", counted(self.lines - MOST_LINES, "more line"))?;
        }
        Ok(())
    }
}
