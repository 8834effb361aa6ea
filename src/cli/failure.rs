//! Exit codes and command errors.

use crate::error::Error;
use crate::lang::t;
use crate::text::show::cause_of;
use std::io;

/// The process exit code.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    Done = 0,
    No = 1,
    Error = 2,
    Undecided = 3,
}

#[derive(Debug)]
pub enum Failure {
    /// The reader closed standard output, as `| head` does. This is not reported as an error.
    ClosedPipe,
    Fatal(Error),
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        Self::Fatal(error)
    }
}

/// Converts an error from writing to standard output. Do not use this for file errors, which must
/// include the file name.
impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::BrokenPipe => Self::ClosedPipe,
            _ => Self::Fatal(Error::Input(t!(
                "cannot write to standard output: {cause}",
                cause = cause_of(&error)
            ))),
        }
    }
}
