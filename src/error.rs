//! The crate's error type. The variant indicates who is responsible for the failure.

use std::fmt;

/// An error with a user-facing message.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Error {
    /// An argument or input file is invalid. The user must fix it.
    Input(String),
    /// A submission cannot be graded automatically. The teacher must review it.
    Submission(String),
    /// A required tool or resource is unavailable. This must never lower a student's score.
    Machine(String),
}

pub type Result<T, E = Error> = std::result::Result<T, E>;

impl Error {
    /// Applies `rewrite` to the message, preserving the variant.
    pub fn map_message(self, rewrite: impl FnOnce(String) -> String) -> Self {
        match self {
            Self::Input(message) => Self::Input(rewrite(message)),
            Self::Submission(message) => Self::Submission(rewrite(message)),
            Self::Machine(message) => Self::Machine(rewrite(message)),
        }
    }

    /// Prefixes the message with the name of the affected file or program.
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
