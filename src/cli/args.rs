//! Reads the words of a command line by the command's table of flags.

use super::suggest;
use super::syntax::{Flag, HELP, Operands, Syntax, VERSION};
use crate::error::{Error, Result};
use crate::lang::{Phrase, t};
use crate::os;
use crate::text::fold;
use crate::text::numbers::number_within;
use crate::text::show::{joined, quoted};
use std::ffi::{OsStr, OsString};
use std::fmt::Display;
use std::iter::Peekable;
use std::ops::RangeInclusive;

#[derive(Default)]
pub struct Args {
    pub given: Vec<(&'static Flag, OsString)>,
    pub operands: Vec<OsString>,
    /// Whether `--` ended the flags.
    pub had_dashes: bool,
    /// The first thing that is wrong. We read on past it, as `--lang` or `--json` may follow.
    pub error: Option<Error>,
}

impl Args {
    /// `all` is every command, for suggestions.
    pub fn parse(command: &Syntax, words: &[OsString], all: &[&Syntax]) -> Self {
        let mut args = Self::default();
        let mut words = words.iter().peekable();
        while let Some(word) = words.next() {
            let in_program = command.operands == Operands::ThenProgram
                && args.operands.len() >= 2
                && args.error.is_none();
            if args.had_dashes || in_program || !looks_like_flag(word) {
                args.operands.push(word.clone());
            } else if word == "--" {
                args.had_dashes = true;
            } else {
                let (name, attached) = split_at_equals(word);
                let added = match command.flags().find(|flag| flag.name == name) {
                    Some(flag) => {
                        value_of(flag, attached, &mut words).and_then(|value| args.add(flag, value))
                    }
                    None => Err(Error::Input(suggest::unknown_flag(&name, command, all))),
                };
                args.error = args.error.or(added.err());
            }
        }
        if let Operands::AtMost(most) = command.operands
            && let Some(word) = args.operands.get(most)
        {
            args.error.get_or_insert(Error::Input(suggest::stray_word(
                &word.to_string_lossy(),
                command,
                all,
            )));
        }
        args
    }

    fn add(&mut self, flag: &'static Flag, value: OsString) -> Result<()> {
        if self.value(flag).is_some_and(|earlier| earlier != value) {
            return Err(Error::Input(t!(
                "{flag} was specified more than once with different values",
                flag = flag.name
            )));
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

    pub fn number<T>(&self, flag: &Flag, limits: RangeInclusive<T>) -> Result<Option<T>>
    where
        T: TryFrom<i128> + PartialOrd + Display,
    {
        self.text(flag).map(|word| number_within(&word, flag.name, limits)).transpose()
    }

    pub fn choice<T: Copy>(&self, flag: &Flag, choices: &[(&str, T)]) -> Result<Option<T>> {
        self.text(flag).map(|typed| choose(flag, &typed, choices)).transpose()
    }

    /// Fails if `flag` is given along with any of `others`.
    pub fn forbid(&self, flag: &Flag, others: &[Flag], because: Phrase) -> Result<()> {
        let found = others.iter().find(|other| self.has(flag) && self.has(other));
        let Some((flag, other)) = found.map(|other| (flag.name, other.name)) else { return Ok(()) };
        Err(Error::Input(t!("{flag} cannot be used with {other}: {because}", flag, other, because)))
    }
}

/// The choice that a word in a flag's value names.
pub fn choose<T: Copy>(flag: &Flag, typed: &str, choices: &[(&str, T)]) -> Result<T> {
    let found = choices.iter().find(|(name, _)| name.eq_ignore_ascii_case(typed));
    let names = || choices.iter().map(|&(name, _)| name);
    let (flag, list, word) = (flag.name, joined(names(), ", "), quoted(typed));
    let message = t!("invalid value {word} for {flag} (possible values: {list})", flag, list, word);
    found
        .map(|&(_, choice)| choice)
        .ok_or_else(|| Error::Input(suggest::with_nearest(message, typed, names())))
}

/// A lone `-` is standard input, and `-5` is a number.
fn looks_like_flag(word: &OsStr) -> bool {
    matches!(word.as_encoded_bytes(), [b'-', second, ..] if !second.is_ascii_digit())
}

fn value_of<'a>(
    flag: &Flag,
    attached: Option<OsString>,
    words: &mut Peekable<impl Iterator<Item = &'a OsString>>,
) -> Result<OsString> {
    let Flag { name, value, .. } = flag;
    if value.is_empty() {
        return attached.map_or(Ok(OsString::new()), |_| {
            Err(Error::Input(t!("{name} does not take a value", name)))
        });
    }
    let next = || words.next_if(|word| !word.as_encoded_bytes().starts_with(b"--")).cloned();
    let found = attached.or_else(next).filter(|found| !found.is_empty());
    found.ok_or_else(|| Error::Input(t!("{name} requires a value: {name} {value}", name, value)))
}

/// `--flag=value` as its two parts.
fn split_at_equals(word: &OsStr) -> (String, Option<OsString>) {
    let text = word.to_string_lossy();
    match text.split_once('=') {
        Some((name, _)) => {
            // The value may be a file's name that is not UTF-8.
            let value = word.as_encoded_bytes().get(name.len() + 1..).unwrap_or_default();
            (name.to_owned(), Some(os::name_from_bytes(value)))
        }
        None if text == "-h" => (HELP.name.to_owned(), None),
        None if text == "-V" => (VERSION.name.to_owned(), None),
        None => (text.into_owned(), None),
    }
}
