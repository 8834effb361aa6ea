//! The lesson's first example: a function that calls itself with one less.
//!
//! ```text
//! $ lianliankan countdown 2 --trace
//! func1(2) prints Num = 2
//!   func1(1) prints Num = 1
//!     func1(0) returns at once
//! ```

use super::deep::{MAX_DEPTH, on_a_deep_stack};
use super::trace::Trace;
use std::io;

pub const MAX_NUM: u32 = MAX_DEPTH;

/// `watch` is shown each call's `Num`.
fn func1(num: u32, watch: &mut impl FnMut(u32)) {
    watch(num);
    if num > 0 {
        func1(num - 1, watch);
    }
}

/// What the lesson prints.
pub fn printed(start: u32) -> io::Result<String> {
    let mut text = String::new();
    let mut print = |num| text.extend((num > 0).then(|| format!("Num = {num}\n")));
    on_a_deep_stack(|| func1(start, &mut print))?;
    Ok(text)
}

/// The same calls, drawn one inside the other.
pub fn traced(start: u32) -> io::Result<String> {
    let mut trace = Trace::default();
    let mut draw = |num| {
        trace.add(start - num + 1, || match num {
            0 => "func1(0) returns at once".to_owned(),
            _ => format!("func1({num}) prints Num = {num}"),
        });
    };
    on_a_deep_stack(|| func1(start, &mut draw))?;
    Ok(trace.to_string())
}
