//! The command line. Each command is one table and one line in [`COMMANDS`].

mod args;
mod board_flags;
mod check;
mod console;
mod countdown;
mod deal;
mod exercises;
mod failure;
mod files;
mod grade;
mod help;
mod play;
mod range;
mod solve;
mod suggest;

use args::{Args, Command};
use console::Console;
use failure::{Failure, Status};
use std::ffi::OsString;
use std::io::Write;

/// In the order that help lists them. The first is the default.
const COMMANDS: &[&Command] = &[
    &play::COMMAND,
    &range::COMMAND,
    &countdown::COMMAND,
    &deal::COMMAND,
    &check::COMMAND,
    &solve::COMMAND,
    &exercises::TASK,
    &exercises::ANSWER,
    &exercises::CASES,
    &grade::COMMAND,
];

pub fn run(words: Vec<OsString>) -> Status {
    let mut console = Console::new();
    let outcome = dispatch(&words, &mut console);
    // A failure to write comes first: it may be what cut the input short.
    let outcome = console.flush().map_err(Failure::from).and(outcome);
    match outcome {
        Ok(status) => status,
        Err(Failure::ClosedPipe) => Status::Done,
        Err(Failure::Fatal(message)) => {
            console.note(format!("lianliankan: {message}"));
            Status::Error
        }
    }
}

fn dispatch(words: &[OsString], console: &mut Console) -> Result<Status, Failure> {
    let first = words.first().map(|word| word.to_string_lossy());
    let (command, rest) = match first.as_deref() {
        Some("-h" | "--help") => return help::print(&help::overview(COMMANDS), console),
        Some("help") => return help_command(&words[1..], console),
        Some(name) if !name.starts_with('-') => (command_named(name)?, &words[1..]),
        _ => (COMMANDS[0], words),
    };
    let args = Args::parse(command, rest, COMMANDS)?;
    if args.has(&args::HELP) {
        help::print(&help::for_command(command), console)
    } else if args.has(&args::VERSION) {
        help::print(&format!("lianliankan {}\n", env!("CARGO_PKG_VERSION")), console)
    } else {
        (command.run)(&args, console)
    }
}

fn help_command(words: &[OsString], console: &mut Console) -> Result<Status, Failure> {
    let names: Vec<_> = words.iter().map(|word| word.to_string_lossy()).collect();
    let text = match &names[..] {
        [] => help::overview(COMMANDS),
        [name] if ["help", "-h", "--help"].contains(&name.as_ref()) => help::overview(COMMANDS),
        [name] => help::for_command(command_named(name)?),
        _ => {
            return Err(Failure::from(
                "help takes one command, as in: lianliankan help play".to_owned(),
            ));
        }
    };
    help::print(&text, console)
}

fn command_named(name: &str) -> Result<&'static Command, Failure> {
    let found = COMMANDS.iter().copied().find(|command| command.name == name);
    found.ok_or_else(|| suggest::unknown_command(name, COMMANDS).into())
}
