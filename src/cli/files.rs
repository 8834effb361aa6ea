//! Opens and writes files, and puts their names on their errors.

use super::console::Console;
use super::failure::Failure;
use crate::random::unpredictable;
use crate::text::{InputError, Lines, RunError};
use std::ffi::OsStr;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;

pub const STANDARD_INPUT: &str = "-";

/// A name that is safe to print. A script may look for it, so only what must be is changed.
pub fn name_of(path: impl AsRef<OsStr>) -> String {
    const LONGEST: usize = 1000;
    let name = path.as_ref().to_string_lossy();
    let shown =
        |mark: char| if mark.is_control() { mark.escape_debug().to_string() } else { mark.into() };
    let cut = if name.chars().count() > LONGEST { " (cut short)" } else { "" };
    name.chars().take(LONGEST).map(shown).collect::<String>() + cut
}

/// A file or standard input, being read.
pub struct Input {
    name: String,
    pub lines: Lines<'static>,
}

impl Input {
    pub fn open(path: impl AsRef<OsStr>, console: &Console) -> Result<Self, Failure> {
        if path.as_ref() == STANDARD_INPUT {
            let lines = Lines::new(console.input());
            return Ok(Self { name: "standard input".to_owned(), lines });
        }
        let name = name_of(&path);
        match File::open(path.as_ref()) {
            Ok(file) => Ok(Self { name, lines: Lines::new(file) }),
            Err(error) => Err(format!("{name}: cannot be read: {error}").into()),
        }
    }

    pub fn read<T>(
        &mut self,
        reader: impl FnOnce(&mut Lines<'_>) -> Result<T, InputError>,
    ) -> Result<T, Failure> {
        reader(&mut self.lines).map_err(|error| self.blame(error))
    }

    pub fn blame(&self, error: impl Into<RunError>) -> Failure {
        match error.into() {
            RunError::Input(error) => format!("{}: {error}", self.name).into(),
            RunError::Output(error) => error.into(),
        }
    }
}

/// Replaces a file whole or not at all: the text goes to a new file beside it, which
/// takes its name only once it is safely on the disk.
pub fn write_whole(path: &Path, bytes: &[u8]) -> io::Result<()> {
    // Follow a link, so that the file is replaced and the link is kept.
    let path = &if path.is_symlink() { fs::canonicalize(path)? } else { path.to_owned() };
    let old = fs::metadata(path).ok();
    if old.as_ref().is_some_and(|old| old.permissions().readonly()) {
        return Err(io::Error::other("it is read-only"));
    }
    let draft = path.with_file_name(format!(".lianliankan-{:x}.tmp", unpredictable()));
    let mut file = File::create_new(&draft)?;
    let written = old
        .map_or(Ok(()), |old| file.set_permissions(old.permissions()))
        .and_then(|()| file.write_all(bytes))
        .and_then(|()| file.sync_all());
    drop(file);
    written.and_then(|()| fs::rename(&draft, path)).inspect_err(|_| _ = fs::remove_file(&draft))
}
