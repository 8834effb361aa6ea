//! Help, made from the commands' own tables.

use super::args::Command;
use super::console::Console;
use super::failure::{Failure, Status};
use crate::text::show::wrapped;
use std::io::Write;

pub fn print(text: &str, console: &mut Console) -> Result<Status, Failure> {
    console.write_all(text.as_bytes())?;
    Ok(Status::Done)
}

/// Fits a console of 24 lines.
pub fn overview(commands: &[&Command]) -> String {
    let mut text = String::from("Usage: lianliankan [COMMAND] [FLAG...]\n\n");
    for Command { name, about, example, .. } in commands {
        text += &format!("  {name:10} {about}\n  {:10}   {example}\n", "");
    }
    text + "\"lianliankan help COMMAND\" lists a command's flags.\n"
}

pub fn for_command(command: &Command) -> String {
    const COLUMN: usize = 25;
    let Command { name, usage, about, example, .. } = command;
    let mut text = format!("{about}\n\nUsage: lianliankan {name} {usage}\n\n");
    for flag in command.flags() {
        let label = format!("  {} {}", flag.name, flag.value);
        let about = wrapped(flag.about, &" ".repeat(COLUMN));
        text += &match label.len() < COLUMN {
            true => format!("{label}{}", &about[label.len()..]),
            false => format!("{label}\n{about}"),
        };
    }
    text + &format!("\nExample: {example}\n")
}
