//! Opens and writes files, and puts their names on their errors.

use super::console::Console;
use super::failure::Failure;
use crate::error::{Error, Result};
use crate::lang::t;
use crate::random::unpredictable;
use crate::text::show::{name_of, read_error};
use crate::text::{InputError, Lines, RunError};
use std::ffi::OsStr;
use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::Path;

pub const STANDARD_INPUT: &str = "-";
/// The name of a file that is still being written starts with this.
const TEMP_PREFIX: &str = ".lianliankan-";

/// A file or standard input, being read.
pub struct Input {
    name: String,
    pub lines: Lines<'static>,
    console: Console,
}

impl Input {
    pub fn open(path: impl AsRef<OsStr>, console: &Console) -> Result<Self, Failure> {
        if path.as_ref() == STANDARD_INPUT {
            let lines = Lines::new(console.input());
            return Ok(Self { name: t!("standard input"), lines, console: console.clone() });
        }
        let name = name_of(&path);
        match File::open(path.as_ref()) {
            Ok(file) => Ok(Self { name, lines: Lines::new(file), console: console.clone() }),
            Err(error) => Err(read_error(path, &error).into()),
        }
    }

    pub fn read<T>(
        &mut self,
        reader: impl FnOnce(&mut Lines<'_>) -> Result<T, InputError>,
    ) -> Result<T, Failure> {
        let outcome = reader(&mut self.lines).map_err(|error| self.with_file_name(error))?;
        self.show_notes();
        Ok(outcome)
    }

    pub fn show_notes(&mut self) {
        for note in std::mem::take(&mut self.lines.notes) {
            self.console.note(format!("{}: {note}", self.name));
        }
    }

    pub fn with_file_name(&self, error: impl Into<RunError>) -> Failure {
        match error.into() {
            RunError::Input(error) => Error::Input(format!("{}: {error}", self.name)).into(),
            RunError::Output(error) => error.into(),
        }
    }
}

/// Reads a whole file, or standard input. Gives `None` if it has more than `most` bytes.
pub fn read_up_to(most: usize, path: &Path) -> Result<Option<Vec<u8>>> {
    let source: io::Result<Box<dyn Read>> = if path.as_os_str() == STANDARD_INPUT {
        Ok(Box::new(io::stdin()))
    } else {
        File::open(path).map(|file| Box::new(file) as _)
    };
    let mut bytes = Vec::new();
    let read = source.and_then(|source| source.take(most as u64 + 1).read_to_end(&mut bytes));
    Ok((read.map_err(|error| read_error(path, &error))? <= most).then_some(bytes))
}

/// Whether `path`, which need not exist yet, is `folder` or lies in it.
pub fn is_within(path: &Path, folder: &Path) -> bool {
    let whole = std::path::absolute(path).unwrap_or_default();
    let nearest = whole.ancestors().find_map(|part| part.canonicalize().ok());
    nearest.zip(folder.canonicalize().ok()).is_some_and(|(path, folder)| path.starts_with(folder))
}

/// Replaces a file whole or not at all: the text goes to a new file beside it, which
/// takes its name only once it is safely on the disk.
pub fn write_atomically(path: &Path, bytes: &[u8]) -> io::Result<()> {
    // Follow a link, so that the file is replaced and the link is kept.
    let path = &if path.is_symlink() { fs::canonicalize(path)? } else { path.to_owned() };
    let old = fs::metadata(path).ok();
    if old.as_ref().is_some_and(|old| old.permissions().readonly()) {
        return Err(io::Error::other(t!("the file is read-only")));
    }
    remove_old_temp_files(path);
    let temp = path.with_file_name(format!("{TEMP_PREFIX}{:x}.tmp", unpredictable()));
    let mut file = File::create_new(&temp)?;
    // The lock shows that the file is in use. Where there are no locks, none is removed.
    _ = file.lock();
    old.map_or(Ok(()), |old| file.set_permissions(old.permissions()))
        .and_then(|()| file.write_all(bytes))
        .and_then(|()| file.sync_all())
        .and_then(|()| rename(&temp, path))
        .inspect_err(|_| _ = fs::remove_file(&temp))
}

/// Windows may refuse for as long as another program has the old file open, so we wait a little.
fn rename(temp: &Path, path: &Path) -> io::Result<()> {
    const TRIES: usize = 100;
    for _ in 1..TRIES {
        match fs::rename(temp, path) {
            Err(error) if error.kind() == io::ErrorKind::PermissionDenied => {}
            outcome => return outcome,
        }
        std::thread::sleep(std::time::Duration::from_millis(10));
    }
    fs::rename(temp, path)
}

/// A run that is killed while it writes leaves its temporary file behind, with no lock on it.
fn remove_old_temp_files(beside: &Path) {
    for entry in fs::read_dir(beside.with_file_name(".")).into_iter().flatten().flatten() {
        // An empty file may be so new that it is not locked yet.
        let is_left_over = entry.file_name().as_encoded_bytes().starts_with(TEMP_PREFIX.as_bytes())
            && entry.metadata().is_ok_and(|about| about.is_file() && about.len() > 0)
            && File::open(entry.path()).is_ok_and(|file| file.try_lock().is_ok());
        if is_left_over {
            _ = fs::remove_file(entry.path());
        }
    }
}
