//! Flags are declared once, in each command's table. Parsing and help both read that.

use super::console::Console;
use super::failure::{Failure, Status};
use super::suggest;
use crate::text::fold;
use crate::text::numbers::number_within;
use crate::text::show::{joined, quoted};
use std::ffi::{OsStr, OsString};
use std::fmt::Display;
use std::ops::RangeInclusive;

#[derive(PartialEq, Eq)]
pub struct Flag {
    pub name: &'static str,
    /// What help calls its value; empty for a flag that takes none.
    pub value: &'static str,
    pub about: &'static str,
}

impl Flag {
    pub const fn new(name: &'static str, value: &'static str, about: &'static str) -> Self {
        Self { name, value, about }
    }
}

pub const HELP: Flag = Flag::new("--help", "", "print this help");
pub const VERSION: Flag = Flag::new("--version", "", "print the version");

/// The words other than flags that a command takes.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Operands {
    AtMost(usize),
    Any,
    /// One word, then a program. What follows the program is its own, flags too.
    ThenProgram,
}

pub struct Command {
    pub name: &'static str,
    pub usage: &'static str,
    pub about: &'static str,
    pub example: &'static str,
    pub operands: Operands,
    pub flags: &'static [&'static [Flag]],
    pub run: fn(&Args, &mut Console) -> Result<Status, Failure>,
}

impl Command {
    pub fn flags(&self) -> impl Iterator<Item = &'static Flag> + use<> {
        self.flags.iter().copied().flatten().chain([&HELP, &VERSION])
    }
}

pub struct Args {
    given: Vec<(&'static Flag, OsString)>,
    pub operands: Vec<OsString>,
    /// Whether `--` ended the flags.
    pub had_dashes: bool,
}

impl Args {
    /// `all` is every command, for suggestions.
    pub fn parse(command: &Command, words: &[OsString], all: &[&Command]) -> Result<Self, String> {
        let mut args = Self { given: Vec::new(), operands: Vec::new(), had_dashes: false };
        let mut words = words.iter();
        while let Some(word) = words.next() {
            let in_program = command.operands == Operands::ThenProgram && args.operands.len() >= 2;
            if args.had_dashes || in_program || !looks_like_flag(word) {
                args.operands.push(word.clone());
            } else if word == "--" {
                args.had_dashes = true;
            } else {
                let (name, attached) = split_at_equals(word);
                let flag = command.flags().find(|flag| flag.name == name);
                let flag = flag.ok_or_else(|| suggest::unknown_flag(&name, command, all))?;
                args.add(flag, value_of(flag, attached, &mut words)?)?;
            }
        }
        match command.operands {
            Operands::AtMost(most) if args.operands.len() > most => {
                Err(suggest::stray_word(&args.operands[most].to_string_lossy(), command, all))
            }
            _ => Ok(args),
        }
    }

    fn add(&mut self, flag: &'static Flag, value: OsString) -> Result<(), String> {
        if self.value(flag).is_some_and(|earlier| earlier != value) {
            return Err(format!("{} is given twice, with different values", flag.name));
        }
        self.given.push((flag, value));
        Ok(())
    }

    pub fn has(&self, flag: &Flag) -> bool {
        self.value(flag).is_some()
    }

    pub fn value(&self, flag: &Flag) -> Option<&OsStr> {
        let found = self.given.iter().find(|(given, _)| *given == flag);
        found.map(|(_, value)| value.as_os_str())
    }

    /// A value that is not a file's name, so full-width forms can be folded.
    pub fn text(&self, flag: &Flag) -> Option<String> {
        self.value(flag).map(|value| fold(&value.to_string_lossy()))
    }

    pub fn number<T>(&self, flag: &Flag, limits: RangeInclusive<T>) -> Result<Option<T>, String>
    where
        T: TryFrom<i128> + PartialOrd + Display,
    {
        self.text(flag).map(|word| number_within(&word, flag.name, limits)).transpose()
    }

    pub fn choice<T: Copy>(&self, flag: &Flag, choices: &[(&str, T)]) -> Result<Option<T>, String> {
        let Some(word) = self.text(flag) else {
            return Ok(None);
        };
        if let Some(&(_, choice)) =
            choices.iter().find(|(name, _)| name.eq_ignore_ascii_case(&word))
        {
            return Ok(Some(choice));
        }
        let names = || choices.iter().map(|&(name, _)| name);
        let (list, hint) = (joined(names(), ", "), suggest::did_you_mean(&word, names()));
        Err(format!("{} must be one of {list}, not {}{hint}", flag.name, quoted(&word)))
    }

    /// Fails if `flag` is given along with any of `others`.
    pub fn forbid(&self, flag: &Flag, others: &[Flag], because: &str) -> Result<(), String> {
        match others.iter().find(|other| self.has(flag) && self.has(other)) {
            Some(other) => Err(format!("{} conflicts with {}: {because}", flag.name, other.name)),
            None => Ok(()),
        }
    }
}

/// A lone `-` is standard input, and `-5` is a number.
fn looks_like_flag(word: &OsStr) -> bool {
    matches!(word.as_encoded_bytes(), [b'-', second, ..] if !second.is_ascii_digit())
}

fn value_of<'a>(
    flag: &Flag,
    attached: Option<OsString>,
    words: &mut impl Iterator<Item = &'a OsString>,
) -> Result<OsString, String> {
    let Flag { name, value, .. } = flag;
    if value.is_empty() {
        return attached.map_or(Ok(OsString::new()), |_| Err(format!("{name} takes no value")));
    }
    let next = || words.next().filter(|word| !word.as_encoded_bytes().starts_with(b"--")).cloned();
    let found = attached.or_else(next).filter(|found| !found.is_empty());
    found.ok_or_else(|| format!("{name} needs a value: {name} {value}"))
}

/// `--flag=value` as its two parts.
fn split_at_equals(word: &OsStr) -> (String, Option<OsString>) {
    let text = word.to_string_lossy();
    match text.split_once('=') {
        Some((name, _)) => (name.to_owned(), Some(tail(word, name.len() + 1))),
        None if text == "-h" => (HELP.name.to_owned(), None),
        None if text == "-V" => (VERSION.name.to_owned(), None),
        None => (text.into_owned(), None),
    }
}

/// What follows the first `start` bytes. It may be a file's name that is not UTF-8.
fn tail(word: &OsStr, start: usize) -> OsString {
    let bytes = word.as_encoded_bytes().get(start..).unwrap_or_default();
    #[cfg(unix)]
    return std::os::unix::ffi::OsStringExt::from_vec(bytes.to_vec());
    #[cfg(not(unix))]
    return String::from_utf8_lossy(bytes).into_owned().into();
}
