//! What differs between systems, behind one interface. This folder holds the only `unsafe`.
//!
//! `unix.rs` and `windows.rs` each provide every name that is listed below. `linux.rs` and
//! `macos.rs` add the one thing that Unix has no common call for: looking at other processes.
//! On any other Unix, `other_unix.rs` makes `grade` refuse.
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

pub use common::{CodePage, Exit, TEMP_VARIABLES, Usage, is_interrupted, is_on_the_path};
// For running other programs:
pub use system::{
    CAN_GRADE, CleanUp, LINKER_FLAGS, PYTHONS, ProcessTree, command_with_short_name,
    create_private_folder, is_runnable, locate, write_executable,
};
// For the user's console and text:
pub use system::{
    console_size, decode_each, enable_color, name_from_bytes, owns_console, user_languages,
};
