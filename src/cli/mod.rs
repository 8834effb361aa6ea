//! The command-line interface.
//!
//! - `dispatch` selects a command from `commands` and runs it.
//! - `syntax` describes a command's options, and `args` parses them.
//! - `suggest` suggests corrections for mistyped arguments.
//! - `console` and `files` handle input and output.
//! - `failure` defines exit codes and errors.

mod args;
mod commands;
mod console;
mod dispatch;
mod failure;
mod files;
mod suggest;
mod syntax;

pub use dispatch::run;
