//! Integer parsing with user-facing error messages.

use super::show::quoted;
use crate::error::{Error, Result};
use crate::lang::t;
use std::fmt::Display;
use std::num::IntErrorKind;
use std::ops::RangeInclusive;

pub fn parse_integer<T: TryFrom<i128>>(word: &str) -> Result<T> {
    let too_large = || Error::Input(t!("the number {word} is out of range", word = quoted(word)));
    match word.parse::<i128>() {
        Ok(number) => T::try_from(number).map_err(|_| too_large()),
        Err(error) => Err(match error.kind() {
            IntErrorKind::PosOverflow | IntErrorKind::NegOverflow => too_large(),
            _ => Error::Input(t!("{word} is not an integer", word = quoted(word))),
        }),
    }
}

/// Parses `word` as an integer within `limits`. `what` describes the value in the error message.
pub fn number_within<T>(word: &str, what: &str, limits: RangeInclusive<T>) -> Result<T>
where
    T: TryFrom<i128> + PartialOrd + Display,
{
    let number = parse_integer(word).ok();
    number.filter(|n| limits.contains(n)).ok_or_else(|| {
        let (low, high, word) = (limits.start(), limits.end(), quoted(word));
        Error::Input(t!(
            "{what} must be an integer from {low} to {high}, got {word}",
            what,
            low,
            high,
            word
        ))
    })
}
