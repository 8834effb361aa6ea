//! Types and helpers shared by all platforms.

use crate::lang::t;
use std::ffi::OsStr;
use std::fmt;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::time::Duration;

/// The resource usage of a program and its child processes.
#[derive(Clone, Copy, Default)]
pub struct Usage {
    pub cpu_time: Duration,
    /// Resident memory in bytes. Java and sanitizers reserve far more virtual memory than they use.
    pub memory: u64,
    /// Whether any of its threads is running or waiting for a processor.
    pub is_runnable: bool,
}

/// How a program exited when the grader did not kill it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Exit {
    Status(i32),
    /// The operating system terminated the program with this signal or Windows exception code.
    Fault(u32, Fault),
}

/// Why the system terminated a program.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    InvalidAccess,
    DivisionByZero,
    Abort,
    #[cfg(unix)]
    FileTooLarge,
    #[cfg(windows)]
    StackOverflow,
    Other,
}

impl Exit {
    pub fn is_file_size_fault(self) -> bool {
        #[cfg(unix)]
        return matches!(self, Self::Fault(_, Fault::FileTooLarge));
        #[cfg(windows)]
        return false;
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match self {
            Self::InvalidAccess => {
                t!("invalid memory access (segmentation fault) or stack overflow")
            }
            Self::DivisionByZero => t!("division by zero"),
            Self::Abort => {
                t!("aborted, for example by an uncaught exception or a failed runtime check")
            }
            #[cfg(unix)]
            Self::FileTooLarge => t!("file size limit exceeded"),
            #[cfg(windows)]
            Self::StackOverflow => {
                t!("stack overflow, for example from infinite recursion or a huge local array")
            }
            Self::Other => t!("terminated by the operating system"),
        })
    }
}

/// A Chinese or Japanese Windows code page. The discriminant is the code page identifier.
#[derive(Clone, Copy)]
pub enum CodePage {
    Gbk = 936,
    ShiftJis = 932,
}

/// The environment variables that specify the temporary folder.
pub const TEMP_VARIABLES: [&str; 3] = ["TMPDIR", "TMP", "TEMP"];

static INTERRUPTED: AtomicBool = AtomicBool::new(false);

/// Asks the grader to kill any running programs and stop.
pub fn interrupt() {
    INTERRUPTED.store(true, SeqCst);
}

pub fn is_interrupted() -> bool {
    INTERRUPTED.load(SeqCst)
}

/// Returns `name` joined to each folder in `PATH`.
pub fn path_candidates(name: &OsStr) -> Vec<PathBuf> {
    let folders = std::env::var_os("PATH").unwrap_or_default();
    std::env::split_paths(&folders).map(|folder| folder.join(name)).collect()
}

pub fn is_on_the_path(file: &Path) -> bool {
    path_candidates(file.file_name().unwrap_or_default()).iter().any(|place| place == file)
}
