//! The error type of the whole crate. Each variant says whose problem it is.

use std::fmt;

/// A failure, with a message for the user.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Error {
    /// An argument or a file from the user is invalid, so the user must fix it.
    Input(String),
    /// A submission cannot be graded as it is, so the teacher must review it.
    Submission(String),
    /// This machine lacks a tool or a resource. That must never cost a student points.
    Machine(String),
}

pub type Result<T, E = Error> = std::result::Result<T, E>;

impl Error {
    /// Rewrites the message, and keeps the variant.
    pub fn map_message(self, rewrite: impl FnOnce(String) -> String) -> Self {
        match self {
            Self::Input(message) => Self::Input(rewrite(message)),
            Self::Submission(message) => Self::Submission(rewrite(message)),
            Self::Machine(message) => Self::Machine(rewrite(message)),
        }
    }

    /// Prefixes the message with the name of the file or program that it is about.
    pub fn about(self, name: impl fmt::Display) -> Self {
        self.map_message(|message| format!("{name}: {message}"))
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (Self::Input(message) | Self::Submission(message) | Self::Machine(message)) = self;
        f.write_str(message)
    }
}

impl std::error::Error for Error {}
