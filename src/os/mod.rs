//! Platform-specific code behind a common interface. This is the only module that uses `unsafe`.
//!
//! `unix.rs` and `windows.rs` implement the same interface, and `common.rs` contains shared types.
//! `linux.rs` and `macos.rs` add process inspection, which has no portable Unix API. On other Unix
//! systems, `other_unix.rs` disables `grade`.
#![allow(unsafe_code)]

mod common;
#[cfg(unix)]
#[cfg_attr(target_os = "macos", path = "macos.rs")]
#[cfg_attr(target_os = "linux", path = "linux.rs")]
#[cfg_attr(not(any(target_os = "macos", target_os = "linux")), path = "other_unix.rs")]
mod processes;
#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod system;

pub use common::{
    CodePage, Exit, TEMP_VARIABLES, Usage, defer_one_ctrl_c, is_interrupted, is_on_the_path,
    is_stop_requested,
};
// Process management.
pub use system::{
    CAN_GRADE, CleanUp, LINKER_FLAGS, PYTHONS, ProcessTree, command_with_short_name,
    create_private_folder, is_runnable, locate, write_executable,
};
// Console and text handling.
pub use system::{
    console_size, decode_each, enable_color, name_from_bytes, owns_console, user_languages,
};
