//! Runs the command given on the command line and determines the exit code.

use super::args::Args;
use super::commands::{self, COMMANDS};
use super::console::Console;
use super::failure::{Failure, Status};
use super::suggest;
use super::syntax::{HELP, LANG, Operands, Syntax, VERSION, help_for, help_for_all};
use crate::error::{Error, Result};
use crate::lang::{self, Language, Phrase, t};
use crate::os;
use std::ffi::OsString;
use std::io::{self, IsTerminal, Write};
use std::path::Path;

/// The syntax used for `help` and for unknown commands.
const ANY_WORDS: Syntax = Syntax {
    name: "help",
    usage: "",
    about: Phrase("Print help"),
    example: "",
    operands: Operands::Any,
    options: &[],
};

pub fn run(mut words: Vec<OsString>) -> Status {
    let has_own_window =
        io::stdin().is_terminal() && io::stdout().is_terminal() && os::owns_console();
    // A file dragged onto the executable is passed as the only argument.
    if let [file] = &words[..]
        && has_own_window
        && Path::new(file).is_file()
    {
        words.insert(0, suggest::option_to_open(file.as_ref()).into());
    }
    let mut console = Console::new();
    let outcome = dispatch(words, &mut console);
    // A write error takes precedence, because it may have caused the input to end early.
    let status = match console.flush().map_err(Failure::from).and(outcome) {
        Ok(status) => status,
        Err(Failure::ClosedPipe) => console.known_status,
        Err(Failure::Fatal(message)) => console.error(&message),
    };
    if has_own_window {
        console.print_to_stderr(&t!("Press Enter to close this window."));
        _ = io::stdin().read_line(&mut String::new());
    }
    status
}

fn dispatch(mut words: Vec<OsString>, console: &mut Console) -> Result<Status, Failure> {
    let all: Vec<&Syntax> = COMMANDS.iter().map(|(syntax, _)| syntax).collect();
    let name = take_command_name(&mut words);
    let command = COMMANDS.iter().find(|(syntax, _)| syntax.name == name);
    let syntax = command.map_or(&ANY_WORDS, |(syntax, _)| syntax);
    // Parse twice: first to determine the language, then to report any error in that language.
    lang::choose(language(&Args::parse(syntax, &words, &all)));
    let args = Args::parse(syntax, &words, &all);
    let error = args.error.clone().or(args.choice(&LANG, &lang::CODES).err());
    let outcome = match (command, error) {
        (None, _) if name != ANY_WORDS.name => {
            Err(Error::Input(suggest::unknown_command(&name, &all)).into())
        }
        (_, Some(error)) => Err(error.into()),
        (None, _) => console.print(&help_on(&args.operands, &all)?),
        _ if args.has(&HELP) => console.print(&help_for(syntax)),
        _ if args.has(&VERSION) => {
            console.print(&format!("lianliankan {}\n", env!("CARGO_PKG_VERSION")))
        }
        (Some((_, run)), _) => run(&args, console),
    };
    if let Err(Failure::Fatal(message)) = &outcome {
        commands::print_json_error(&args, message, console)?;
    }
    outcome
}

/// Removes and returns the command name, which is the first argument after any leading `--lang`
/// option. Defaults to `play`.
fn take_command_name(words: &mut Vec<OsString>) -> String {
    let text = |at: usize| words.get(at).map(|word| word.to_string_lossy().into_owned());
    let at = match text(0).as_deref() {
        Some("--lang") => 2,
        Some(word) if word.starts_with("--lang=") => 1,
        _ => 0,
    };
    match text(at) {
        Some(option) if ["-h", "--help"].contains(&option.as_str()) => {
            words.retain(|word| word != option.as_str());
            ANY_WORDS.name.to_owned()
        }
        Some(name) if !name.starts_with('-') => {
            words.remove(at);
            name
        }
        _ => COMMANDS[0].0.name.to_owned(),
    }
}

/// Returns the message language. The system locale is used only in a terminal, so that redirected
/// output is the same on every system.
fn language(args: &Args) -> Language {
    match args.choice(&LANG, &lang::CODES) {
        Ok(Some(language)) => language,
        _ if io::stdout().is_terminal() => Language::first_of(&os::user_languages()),
        _ => Language::English,
    }
}

fn help_on(words: &[OsString], all: &[&Syntax]) -> Result<String> {
    let words: Vec<_> = words.iter().map(|word| word.to_string_lossy()).collect();
    match &words[..] {
        [name] if name != ANY_WORDS.name => match all.iter().find(|command| command.name == name) {
            Some(command) => Ok(help_for(command)),
            None => Err(Error::Input(suggest::unknown_command(name, all))),
        },
        [] | [_] => Ok(help_for_all(all)),
        _ => Err(Error::Input(t!(
            "help accepts only one command name; for example: lianliankan help play"
        ))),
    }
}
