//! What can go wrong with text input, and on which line.

use std::{fmt, io};

#[derive(Debug)]
pub struct InputError {
    /// From 1; 0 if no line has been read.
    pub line: usize,
    pub cause: Cause,
}

#[derive(Debug)]
pub enum Cause {
    /// The source itself failed. After any other cause, the next line can be read.
    Unreadable(io::Error),
    TooLong {
        limit: usize,
    },
    NotText,
    Invalid(String),
}

impl InputError {
    pub fn invalid(line: usize, cause: impl Into<String>) -> Self {
        let cause = Cause::Invalid(cause.into());
        Self { line, cause }
    }

    pub fn spoils_one_line_only(&self) -> bool {
        !matches!(self.cause, Cause::Unreadable(_))
    }
}

impl fmt::Display for InputError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.line > 0 {
            write!(f, "line {}: ", self.line)?;
        }
        match &self.cause {
            Cause::Unreadable(error) => write!(f, "cannot be read: {error}"),
            Cause::TooLong { limit } => write!(f, "longer than the limit of {} KiB", limit / 1024),
            Cause::NotText => write!(f, "not text (it holds a zero byte); save it as UTF-8"),
            Cause::Invalid(cause) => write!(f, "{cause}"),
        }
    }
}

/// The failure of a job that writes its answers while it reads.
#[derive(Debug)]
pub enum RunError {
    Input(InputError),
    Output(io::Error),
}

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

impl fmt::Display for RunError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Input(error) => error.fmt(f),
            Self::Output(error) => error.fmt(f),
        }
    }
}
