//! A temporary folder for one submission.

use crate::random::unpredictable;
use std::path::{Path, PathBuf};
use std::{env, fs, io};

/// The folder is removed, with all that is in it, when this is dropped.
pub struct TemporaryFolder(PathBuf);

impl TemporaryFolder {
    pub fn new() -> io::Result<Self> {
        let path = std::path::absolute(env::temp_dir())?
            .join(format!("lianliankan-{:x}", unpredictable()));
        fs::create_dir(&path)?;
        Ok(Self(path))
    }

    pub fn path(&self) -> &Path {
        &self.0
    }
}

impl Drop for TemporaryFolder {
    fn drop(&mut self) {
        _ = fs::remove_dir_all(&self.0);
    }
}
