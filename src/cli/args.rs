//! Parses command-line arguments according to a command's table of options.

use super::suggest;
use super::syntax::{CliOption, HELP, Operands, Syntax, VERSION};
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

#[derive(Clone, Default)]
pub struct Args {
    pub given: Vec<(&'static CliOption, OsString)>,
    pub operands: Vec<OsString>,
    /// Whether `--` was given to mark the end of the options.
    pub had_dashes: bool,
    /// The first error found. Parsing continues after an error, because `--lang` or `--json` may
    /// follow and affect how it is reported.
    pub error: Option<Error>,
}

impl Args {
    /// Parses `words` as the arguments of `command`. `all` lists every command and is used for
    /// suggestions in error messages.
    pub fn parse(command: &Syntax, words: &[OsString], all: &[&Syntax]) -> Self {
        let mut args = Self::default();
        let mut words = words.iter().peekable();
        while let Some(word) = words.next() {
            let in_program = command.operands == Operands::ThenProgram
                && args.operands.len() >= 2
                && args.error.is_none();
            if args.had_dashes || in_program || !looks_like_option(word) {
                args.operands.push(word.clone());
            } else if word == "--" {
                args.had_dashes = true;
            } else {
                let (name, attached) = split_at_equals(word);
                let added = match command.options().find(|option| option.name == name) {
                    Some(option) => value_of(option, attached, &mut words)
                        .and_then(|value| args.add(option, value)),
                    None => Err(Error::Input(suggest::unknown_option(&name, command, all))),
                };
                args.error = args.error.or(added.err());
            }
        }
        if let Operands::AtMost(most) = command.operands
            && let Some(word) = args.operands.get(most)
        {
            args.error.get_or_insert(Error::Input(suggest::unexpected_argument(
                &word.to_string_lossy(),
                command,
                all,
            )));
        }
        args
    }

    pub fn add(&mut self, option: &'static CliOption, value: OsString) -> Result<()> {
        if self.value(option).is_some_and(|earlier| earlier != value) {
            return Err(Error::Input(t!(
                "{option} was specified more than once with different values",
                option = option.name
            )));
        }
        self.given.push((option, value));
        Ok(())
    }

    /// Returns a copy of these arguments, with any missing options filled in from `defaults`.
    pub fn or(&self, defaults: &Self) -> Self {
        let missing = defaults.given.iter().filter(|(option, _)| !self.has(option));
        Self { given: self.given.iter().chain(missing).cloned().collect(), ..self.clone() }
    }

    pub fn has(&self, option: &CliOption) -> bool {
        self.value(option).is_some()
    }

    pub fn value(&self, option: &CliOption) -> Option<&OsStr> {
        let found = self.given.iter().find(|(given, _)| *given == option);
        found.map(|(_, value)| value.as_os_str())
    }

    /// Returns the option's value with full-width characters converted to ASCII. Do not use this
    /// for file names.
    pub fn text(&self, option: &CliOption) -> Option<String> {
        self.value(option).map(|value| fold(&value.to_string_lossy()))
    }

    pub fn number<T>(&self, option: &CliOption, limits: RangeInclusive<T>) -> Result<Option<T>>
    where
        T: TryFrom<i128> + PartialOrd + Display,
    {
        self.text(option).map(|word| number_within(&word, option.name, limits)).transpose()
    }

    pub fn choice<T: Copy>(&self, option: &CliOption, choices: &[(&str, T)]) -> Result<Option<T>> {
        self.text(option).map(|typed| choose(option, &typed, choices)).transpose()
    }

    /// Returns an error if `option` is used together with any of `others`.
    pub fn forbid(&self, option: &CliOption, others: &[CliOption], because: Phrase) -> Result<()> {
        let found = others.iter().find(|other| self.has(option) && self.has(other));
        let Some((option, other)) = found.map(|other| (option.name, other.name)) else {
            return Ok(());
        };
        Err(Error::Input(t!(
            "{option} cannot be used with {other}: {because}",
            option,
            other,
            because
        )))
    }
}

/// Returns the value in `choices` whose name matches `typed`, ignoring ASCII case.
pub fn choose<T: Copy>(option: &CliOption, typed: &str, choices: &[(&str, T)]) -> Result<T> {
    let found = choices.iter().find(|(name, _)| name.eq_ignore_ascii_case(typed));
    let names = || choices.iter().map(|&(name, _)| name);
    let (option, list, word) = (option.name, joined(names(), ", "), quoted(typed));
    let message =
        t!("invalid value {word} for {option} (possible values: {list})", option, list, word);
    found
        .map(|&(_, choice)| choice)
        .ok_or_else(|| Error::Input(suggest::with_nearest(message, typed, names())))
}

/// Returns `true` if `word` is an option. A lone `-` (standard input) and negative numbers such as
/// `-5` are not options.
fn looks_like_option(word: &OsStr) -> bool {
    matches!(word.as_encoded_bytes(), [b'-', second, ..] if !second.is_ascii_digit())
}

fn value_of<'a>(
    option: &CliOption,
    attached: Option<OsString>,
    words: &mut Peekable<impl Iterator<Item = &'a OsString>>,
) -> Result<OsString> {
    let CliOption { name, value, .. } = option;
    if value.is_empty() {
        return attached.map_or(Ok(OsString::new()), |_| {
            Err(Error::Input(t!("{name} does not take a value", name)))
        });
    }
    let next = || words.next_if(|word| !word.as_encoded_bytes().starts_with(b"--")).cloned();
    let found = attached.or_else(next).filter(|found| !found.is_empty());
    found.ok_or_else(|| Error::Input(t!("{name} requires a value: {name} {value}", name, value)))
}

/// Splits `--option=value` into its name and value, and expands `-h` and `-V`.
fn split_at_equals(word: &OsStr) -> (String, Option<OsString>) {
    let text = word.to_string_lossy();
    match text.split_once('=') {
        Some((name, _)) => {
            // The value may be a file name that is not valid UTF-8.
            let value = word.as_encoded_bytes().get(name.len() + 1..).unwrap_or_default();
            (name.to_owned(), Some(os::name_from_bytes(value)))
        }
        None if text == "-h" => (HELP.name.to_owned(), None),
        None if text == "-V" => (VERSION.name.to_owned(), None),
        None => (text.into_owned(), None),
    }
}
