//! The types that every system's file uses.

use crate::lang::Phrase;
use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::time::Duration;

/// What a program and its children are using.
#[derive(Clone, Copy, Default)]
pub struct Usage {
    pub cpu_time: Duration,
    /// The bytes that are really in memory. Java and sanitizers reserve far more than they use.
    pub memory: u64,
    /// Whether any of its threads is running or waiting for a processor.
    pub is_runnable: bool,
}

/// How a program ended by itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Exit {
    Status(i32),
    /// The system ended it. The number is a signal, or a Windows exception.
    Fault(u32, Phrase),
}

impl Exit {
    pub fn is_for_a_large_file(self) -> bool {
        matches!(self, Self::Fault(_, cause) if cause == FILE_TOO_LARGE)
    }
}

pub const FILE_TOO_LARGE: Phrase = Phrase("it wrote too large a file");
pub const BAD_ADDRESS: Phrase = Phrase("it used memory that is not its own, or its stack was full");
pub const BAD_DIVISION: Phrase = Phrase("it divided by zero");
pub const ABORTED: Phrase = Phrase("it was aborted, as by an uncaught exception or a failed check");
pub const OTHER_FAULT: Phrase = Phrase("the system ended it");

/// An encoding that Windows uses in China or in Japan, under its number there.
#[derive(Clone, Copy)]
pub enum CodePage {
    Gbk = 936,
    ShiftJis = 932,
}

/// Programs look in these for the folder of temporary files.
pub const TEMP_VARIABLES: [&str; 3] = ["TMPDIR", "TMP", "TEMP"];

static INTERRUPTED: AtomicBool = AtomicBool::new(false);

/// Asks the grader to end the programs that it is running, and then to stop.
pub fn interrupt() {
    INTERRUPTED.store(true, SeqCst);
}

pub fn is_interrupted() -> bool {
    INTERRUPTED.load(SeqCst)
}

/// The places where PATH says that a program of this name may be.
pub fn along_the_path(name: &OsStr) -> Vec<PathBuf> {
    let folders = std::env::var_os("PATH").unwrap_or_default();
    std::env::split_paths(&folders).map(|folder| folder.join(name)).collect()
}

pub fn is_on_the_path(file: &Path) -> bool {
    along_the_path(file.file_name().unwrap_or_default()).iter().any(|place| place == file)
}
