//! One run of one program, within its limits. Start at `process.rs`.

mod clock;
pub mod folder;
pub mod jobs;
mod pipes;
pub mod process;
pub mod quote;
pub mod transcode;
pub mod working_dir;
