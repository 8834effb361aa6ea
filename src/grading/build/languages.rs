//! The languages that we build. A new one is one more entry.

use super::files::{OwnFile, ending_of};
use super::workshop::{Built, Trouble, Workshop};
use super::{c, java, python};
use std::path::Path;

pub static LANGUAGES: [Toolchain; 4] = [c::C, c::CPP, java::JAVA, python::PYTHON];

pub struct Toolchain {
    pub name: &'static str,
    /// The endings of its source files.
    pub endings: &'static [&'static str],
    /// The environment variable that may name its compiler, and else the usual names.
    pub variable: Option<&'static str>,
    pub compilers: &'static [&'static str],
    /// A program that prints 1. If that fails, our tools are broken and no student is to blame.
    pub trivial: &'static str,
    /// Whether a program could start in this source.
    pub can_start: fn(&[u8]) -> bool,
    /// The files that this source uses without naming them in quotes.
    pub imports: fn(&[u8]) -> Vec<Vec<u8>>,
    /// Builds the program that starts in this file.
    pub build: fn(&Workshop, &OwnFile) -> Result<Built, Trouble>,
    /// Whether a stack trace gives the innermost call last.
    pub is_innermost_last: bool,
}

pub fn language_of(path: &Path) -> Option<&'static Toolchain> {
    LANGUAGES.iter().find(|language| language.has(path))
}

impl Toolchain {
    pub fn has(&self, path: &Path) -> bool {
        self.endings.contains(&ending_of(path).as_str())
    }
}
