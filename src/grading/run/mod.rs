//! Runs a program once under resource limits. The entry point is in `process.rs`.

mod clock;
pub mod folder;
pub mod jobs;
mod pipes;
pub mod process;
pub mod quote;
pub mod transcode;
pub mod working_dir;
