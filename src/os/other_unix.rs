//! Stubs for unsupported Unix systems. The constants are placeholders that `unix.rs` does not use.

use super::common::Usage;
use std::ffi::{c_int, c_ulong};
use std::io::{PipeReader, PipeWriter};

pub type Id = c_int;

pub const IS_CHECKED: bool = false;

pub const SIGCHLD: c_int = 0;
pub const TIOCGWINSZ: c_ulong = 0;
pub const PEAK_MEMORY_UNIT: u64 = 0;
pub const PROGRAM_START: &[u8] = b"\x7FELF";

pub fn adopt_orphans() {}

pub fn limit_file_size(_process: Id, _bytes: u64) {}

pub fn kill_on_parent_exit(_group: Id) -> Option<(PipeReader, PipeWriter)> {
    None
}

pub fn children() -> Vec<Id> {
    Vec::new()
}

pub fn usage(_root: Id) -> Usage {
    Usage::default()
}
