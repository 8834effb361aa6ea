//! The lesson's first example. `func1` itself is in `course/recursion.rs`.

use super::recursion::{MAX_DEPTH, with_large_stack};
use super::trace::Trace;
use crate::course::recursion::func1;
use crate::error::Result;
use crate::lang::t;

pub const MAX_NUM: i32 = MAX_DEPTH as i32;

/// Returns the output of `func1(start)`.
pub fn printed(start: i32) -> Result<String> {
    let mut text = String::new();
    with_large_stack(|| func1(start, &mut text))?;
    Ok(text)
}

/// Returns a trace of the nested calls. Every call except the base case prints one line.
pub fn traced(start: i32) -> Result<String> {
    let (mut trace, mut depth) = (Trace::default(), 1);
    for (num, line) in (1..=start).rev().zip(printed(start)?.lines()) {
        trace.add(depth, || t!("func1({num}) prints {line}", num, line));
        depth += 1;
    }
    trace.add(depth, || t!("func1(0) returns at once"));
    Ok(trace.to_string())
}
