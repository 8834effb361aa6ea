//! The `lianliankan` command. See `lib.rs` for a map of the code.

use std::process::ExitCode;

fn main() -> ExitCode {
    ExitCode::from(lianliankan::run(std::env::args_os().skip(1).collect()) as u8)
}
