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

static STOP_REQUESTED: AtomicBool = AtomicBool::new(false);
static INTERRUPTED: AtomicBool = AtomicBool::new(false);
static IS_CTRL_C_DEFERRED: AtomicBool = AtomicBool::new(false);

/// Makes the next Ctrl-C only request a stop, so that a report can be finished.
pub fn defer_one_ctrl_c() {
    IS_CTRL_C_DEFERRED.store(true, SeqCst);
}

/// Records a signal. This only uses atomics, so a signal handler may call it.
pub fn interrupt(is_ctrl_c: bool) {
    STOP_REQUESTED.store(true, SeqCst);
    if !(is_ctrl_c && IS_CTRL_C_DEFERRED.swap(false, SeqCst)) {
        INTERRUPTED.store(true, SeqCst);
    }
}

/// Returns `true` if a signal has requested a stop, in which case no more test cases should start.
pub fn is_stop_requested() -> bool {
    STOP_REQUESTED.load(SeqCst)
}

/// Returns `true` if every running program must be killed at once.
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
