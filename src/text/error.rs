//! Errors in text input, with line numbers.

use crate::lang::t;
use std::{fmt, io};

#[derive(Clone, Debug)]
pub struct InputError {
    /// The one-based line number, or 0 if no line has been read.
    pub line: usize,
    pub cause: String,
    /// Whether the underlying reader failed. After a non-fatal error, reading can continue.
    pub is_fatal: bool,
}

impl InputError {
    pub fn new(line: usize, cause: impl fmt::Display) -> Self {
        Self { line, cause: cause.to_string(), is_fatal: false }
    }
}

impl fmt::Display for InputError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.line {
            0 => f.write_str(&self.cause),
            line => f.write_str(&t!("line {line}: {cause}", line, cause = self.cause)),
        }
    }
}

impl std::error::Error for InputError {}

/// An error from an operation that both reads input and writes output.
#[derive(Debug)]
pub enum RunError {
    Input(InputError),
    Output(io::Error),
}

impl fmt::Display for RunError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Input(error) => error.fmt(f),
            Self::Output(error) => error.fmt(f),
        }
    }
}

impl std::error::Error for RunError {}

impl From<InputError> for RunError {
    fn from(error: InputError) -> Self {
        Self::Input(error)
    }
}

impl From<io::Error> for RunError {
    fn from(error: io::Error) -> Self {
        Self::Output(error)
    }
}
