//! One run of one program, within its limits.

mod clock;
pub mod process;
pub mod quote;
