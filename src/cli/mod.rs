//! The command line. `dispatch` finds the command, `args` reads its words by its `syntax`,
//! and a file in `commands/` does the work.

mod args;
mod commands;
mod console;
mod dispatch;
mod failure;
mod files;
mod suggest;
mod syntax;

pub use dispatch::run;
