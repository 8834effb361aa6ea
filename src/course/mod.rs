//! The reference solutions to the assignment and the lesson. Start reading here.
//!
//! Each file is self-contained and uses only arrays, loops, `if` and functions. The program itself
//! uses this code: `tiles/rule.rs` calls `assignment`, and `range/fill.rs` and `range/countdown.rs`
//! call `recursion`.

pub mod assignment;
pub mod recursion;
