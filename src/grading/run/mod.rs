//! One run of one program, within its limits.

mod clock;
pub mod folder;
pub mod process;
pub mod quote;
