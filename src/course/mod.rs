//! The model answers to the two course texts. Start reading here.
//!
//! Each file stands alone: it imports nothing, and uses only arrays, loops, `if` and
//! functions. They are also the code that runs. `tiles/rule.rs` calls the first, and
//! `range/fill.rs` and `range/countdown.rs` call the second.

pub mod assignment;
pub mod recursion;
