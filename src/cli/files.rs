//! File input and output, with file names included in error messages.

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
/// The prefix of the temporary files created by [`write_atomically`].
const TEMP_PREFIX: &str = ".lianliankan-";

/// An input source: either a file or standard input.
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

/// Reads all of a file or standard input. Returns `None` if it is larger than `most` bytes.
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

/// Returns `true` if `path` is `folder` or is inside it. `path` does not need to exist.
pub fn is_within(path: &Path, folder: &Path) -> bool {
    let whole = std::path::absolute(path).unwrap_or_default();
    let nearest = whole.ancestors().find_map(|part| part.canonicalize().ok());
    nearest.zip(folder.canonicalize().ok()).is_some_and(|(path, folder)| path.starts_with(folder))
}

/// Writes a file atomically. The data is written to a temporary file in the same folder, which is
/// synced to disk and then renamed to `path`.
pub fn write_atomically(path: &Path, bytes: &[u8]) -> io::Result<()> {
    // Resolve symbolic links so that the target is replaced, not the link.
    let path = &if path.is_symlink() { fs::canonicalize(path)? } else { path.to_owned() };
    let old = fs::metadata(path).ok();
    if old.as_ref().is_some_and(|old| old.permissions().readonly()) {
        return Err(io::Error::other(t!("the file is read-only")));
    }
    remove_old_temp_files(path);
    let temp = path.with_file_name(format!("{TEMP_PREFIX}{:x}.tmp", unpredictable()));
    let mut file = File::create_new(&temp)?;
    // The lock marks the file as in use. If locking is unsupported, cleanup never removes files.
    _ = file.lock();
    old.map_or(Ok(()), |old| file.set_permissions(old.permissions()))
        .and_then(|()| file.write_all(bytes))
        .and_then(|()| file.sync_all())
        .and_then(|()| rename(&temp, path))
        .inspect_err(|_| _ = fs::remove_file(&temp))
}

/// Renames a file, retrying briefly if access is denied. On Windows, renaming can fail while
/// another program has the destination open.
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

/// Removes temporary files left by processes that were killed while writing. Such files are no
/// longer locked.
fn remove_old_temp_files(beside: &Path) {
    for entry in fs::read_dir(beside.with_file_name(".")).into_iter().flatten().flatten() {
        // Skip empty files, which may have just been created and not yet locked.
        let is_left_over = entry.file_name().as_encoded_bytes().starts_with(TEMP_PREFIX.as_bytes())
            && entry.metadata().is_ok_and(|about| about.is_file() && about.len() > 0)
            && File::open(entry.path()).is_ok_and(|file| file.try_lock().is_ok());
        if is_left_over {
            _ = fs::remove_file(entry.path());
        }
    }
}
