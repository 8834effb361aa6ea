//! Temporary folders and in-memory copies of files.

use crate::error::{Error, Result};
use crate::lang::t;
use crate::os;
use crate::random::unpredictable;
use crate::text::show::cause_of;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::{env, fs, io};

/// A submission file or data file, kept in memory so that no run can modify it.
#[derive(Clone, PartialEq, Eq)]
pub struct FileCopy {
    /// The path relative to the submission or the test case's data folder.
    pub path: PathBuf,
    pub bytes: Vec<u8>,
    pub kind: FileKind,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum FileKind {
    Regular,
    Executable,
    /// An empty folder, in which a program may want to create files.
    Folder,
}

/// A set of files that is shared between runs.
pub type Files = Arc<[FileCopy]>;

impl FileCopy {
    pub fn new(path: impl Into<PathBuf>, bytes: impl Into<Vec<u8>>) -> Self {
        Self { path: path.into(), bytes: bytes.into(), kind: FileKind::Regular }
    }

    pub fn empty_folder(path: &Path) -> Self {
        Self { kind: FileKind::Folder, ..Self::new(path, "") }
    }

    /// Returns `true` for a text data file. The contents are checked as well as the extension,
    /// because students sometimes write binary records to `.txt` files.
    pub fn is_text(&self) -> bool {
        has_text_extension(&self.path) && !self.bytes.contains(&0)
    }

    pub fn write_in(&self, folder: &Path) -> Result<()> {
        self.kind.write(&folder.join(&self.path), &self.bytes)
    }
}

impl FileKind {
    pub fn write(self, path: &Path, bytes: &[u8]) -> Result<()> {
        path.parent().map_or(Ok(()), fs::create_dir_all).map_err(temp_folder_error)?;
        let written = match self {
            Self::Regular => fs::write(path, bytes),
            Self::Executable => os::write_executable(path, bytes),
            Self::Folder => fs::create_dir_all(path),
        };
        written.map_err(temp_folder_error)
    }
}

pub fn has_text_extension(path: &Path) -> bool {
    let extension = path.extension().unwrap_or_default();
    ["txt", "csv", "tsv", "in"].iter().any(|known| extension.eq_ignore_ascii_case(known))
}

/// A temporary folder that is removed recursively when dropped.
pub struct TempFolder(PathBuf);

impl TempFolder {
    pub fn new() -> Result<Self> {
        let name = format!("lianliankan-{:x}", unpredictable());
        let path = std::path::absolute(env::temp_dir().join(name)).map_err(temp_folder_error)?;
        // The path must be valid in search paths such as `PYTHONPATH` and Java's class path.
        env::join_paths([&path]).map_err(|error| temp_folder_error(io::Error::other(error)))?;
        os::create_private_folder(&path).map_err(temp_folder_error)?;
        Ok(Self(path))
    }

    pub fn path(&self) -> &Path {
        &self.0
    }
}

impl Drop for TempFolder {
    fn drop(&mut self) {
        if fs::remove_dir_all(&self.0).is_err() {
            // An archive may contain read-only folders, so make them writable and try again.
            let ours = fs::metadata(&self.0).map(|about| about.permissions());
            walk(&self.0, |path, about| {
                if let Ok(ours) = ours.as_ref().cloned()
                    && about.is_dir()
                {
                    _ = fs::set_permissions(path, ours);
                }
            });
            _ = fs::remove_dir_all(&self.0);
        }
    }
}

pub fn temp_folder_error(error: io::Error) -> Error {
    Error::Machine(t!("cannot write to the temporary folder: {cause}", cause = cause_of(&error)))
}

/// Estimates the disk usage of a folder in bytes, counting at least one block per entry.
pub fn size_on_disk(folder: &Path) -> u64 {
    const BLOCK: u64 = 4096;
    let mut size = 0;
    walk(folder, |_, about| size += about.len().max(BLOCK));
    size
}

/// Visits every entry under `folder` recursively, without following symbolic links.
pub fn walk(folder: &Path, mut visit: impl FnMut(&Path, &fs::Metadata)) {
    let mut waiting = vec![folder.to_owned()];
    while let Some(folder) = waiting.pop() {
        for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
            let Ok(about) = entry.metadata() else { continue };
            visit(&entry.path(), &about);
            if about.is_dir() {
                waiting.push(entry.path());
            }
        }
    }
}
