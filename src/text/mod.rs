//! Text input and output. Every command reads through [`Lines`], so all commands accept the same
//! encodings, line endings and full-width characters.

pub mod charset;
pub mod columns;
pub mod decode;
mod error;
pub mod fields;
mod fold;
mod lines;
pub mod numbers;
pub mod scanner;
pub mod show;
mod utf16;
pub mod wrap;

pub use error::{InputError, RunError};
pub use fold::fold;
pub use lines::{Line, Lines};
pub use utf16::without_byte_order_mark;
