//! What can go wrong with text input, and on which line.

use super::show::cause_of;
use crate::lang::t;
use std::{fmt, io};

#[derive(Debug)]
pub struct InputError {
    /// Lines count from 1. This is 0 if no line has been read.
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
        let cause = match &self.cause {
            Cause::Unreadable(error) => t!("cannot be read: {cause}", cause = cause_of(error)),
            Cause::TooLong { limit } => {
                t!("longer than the limit of {size} KiB", size = limit / 1024)
            }
            Cause::NotText => t!("not text (it holds a zero byte); save it as UTF-8"),
            Cause::Invalid(cause) => cause.clone(),
        };
        match self.line {
            0 => f.write_str(&cause),
            line => f.write_str(&t!("line {line}: {cause}", line, cause)),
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
