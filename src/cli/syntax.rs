//! Command and option definitions, used both to parse arguments and to generate help.

use crate::lang::{Phrase, t};
use crate::text::wrap::{beside, wrapped};

pub struct CliOption {
    pub name: &'static str,
    /// The value's placeholder in help, or an empty string if the option takes no value.
    pub value: &'static str,
    pub about: Phrase,
}

impl CliOption {
    pub const fn new(name: &'static str, value: &'static str, about: Phrase) -> Self {
        Self { name, value, about }
    }
}

impl PartialEq for CliOption {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

pub const LANG: CliOption = CliOption::new(
    "--lang",
    "en|zh|ja",
    Phrase(
        "Message language: en (English), zh (Chinese) or ja (Japanese) [default: the system \
         language in a terminal; otherwise en]",
    ),
);
pub const HELP: CliOption = CliOption::new("--help", "", Phrase("Print help"));
pub const VERSION: CliOption = CliOption::new("--version", "", Phrase("Print version"));

/// The positional arguments that a command accepts.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Operands {
    AtMost(usize),
    Any,
    /// One argument followed by a program. All later arguments, including options, are passed to
    /// that program.
    ThenProgram,
}

pub struct Syntax {
    pub name: &'static str,
    pub usage: &'static str,
    pub about: Phrase,
    pub example: &'static str,
    pub operands: Operands,
    pub options: &'static [&'static [CliOption]],
}

impl Syntax {
    pub fn options(&self) -> impl Iterator<Item = &'static CliOption> + use<> {
        self.options.iter().copied().flatten().chain([&LANG, &HELP, &VERSION])
    }
}

/// Returns the top-level help text, which must fit in a 24-line terminal.
pub fn help_for_all(commands: &[&Syntax]) -> String {
    let mut text =
        t!(r#"Usage: lianliankan [COMMAND] [OPTIONS]    See "help COMMAND" for options."#) + "\n";
    for Syntax { name, about, example, .. } in commands {
        text += &format!("  {name:10} {about}\n  {:10}   {example}\n", "");
    }
    text
}

pub fn help_for(command: &Syntax) -> String {
    let Syntax { name, usage, about, example, .. } = command;
    let options = command.options().map(|option| {
        beside(&format!("  {} {}", option.name, option.value), 25, &option.about.to_string())
    });
    let (usage, example) =
        (t!("Usage: lianliankan {name} {usage}", name, usage), t!("Example: {example}", example));
    let options: String = options.collect();
    format!("{}\n{usage}\n\n{options}\n{example}\n", wrapped(&about.to_string()))
}
