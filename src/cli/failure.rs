//! How a command ends.

use crate::error::Error;
use crate::lang::t;
use crate::text::show::cause_of;
use std::io;

/// The exit status.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    Done = 0,
    No = 1,
    Error = 2,
    Undecided = 3,
}

#[derive(Debug)]
pub enum Failure {
    /// The program that reads our output has ended, as after `| head`. That is no error.
    ClosedPipe,
    Fatal(Error),
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        Self::Fatal(error)
    }
}

/// For standard output only. A file's errors are given its name first.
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
