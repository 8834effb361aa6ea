//! Extracts responses from output that may also contain prompts and boards.

use super::dealing::Deal;
use crate::tiles::pos::Move;
use std::fmt;

/// A parsed response.
#[derive(Clone, PartialEq, Eq)]
pub enum Response {
    Ok,
    No,
    Hint(Option<Move>),
    /// The board printed after `0 0`.
    Deal(Box<Deal>),
}

/// Splits `text` into words, so that `NOTE` is not read as `NO`. Negative numbers keep their sign.
fn words(text: &str) -> impl Iterator<Item = &str> + Clone {
    let pieces =
        text.split(|symbol: char| !symbol.is_ascii_alphanumeric() && !"_-".contains(symbol));
    let words = pieces.flat_map(|piece| {
        let is_number = piece.parse::<i32>().is_ok();
        piece.split(move |symbol| symbol == '-' && !is_number)
    });
    words.filter(|word| !word.is_empty())
}

impl Response {
    pub fn to_a_move(is_legal: bool) -> Self {
        if is_legal { Self::Ok } else { Self::No }
    }

    /// Returns whether this response accepts a move, or `None` if it is neither `OK` nor `NO`.
    pub fn accepts(&self) -> Option<bool> {
        matches!(self, Self::Ok | Self::No).then_some(*self == Self::Ok)
    }

    pub fn all_in(line: &str) -> impl Iterator<Item = Self> {
        let mut words = words(line);
        std::iter::from_fn(move || Some(Self::parse(words.next()?, words.clone()))).flatten()
    }

    /// Parses a response that starts with the word `tag`. `HINT` may also appear in a prompt, so it
    /// is a response only if it is followed by four numbers or `none`.
    fn parse<'a>(tag: &str, mut rest: impl Iterator<Item = &'a str> + Clone) -> Option<Self> {
        match tag {
            "OK" => Some(Self::Ok),
            "NO" => Some(Self::No),
            "HINT" if rest.clone().next()?.eq_ignore_ascii_case("none") => Some(Self::Hint(None)),
            "HINT" => {
                let mut number = || rest.next()?.parse().ok();
                let numbers = [number()?, number()?, number()?, number()?];
                Some(Self::Hint(Some(Move::from_numbers(numbers))))
            }
            _ => None,
        }
    }
}

impl fmt::Display for Response {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Ok => write!(f, "OK"),
            Self::No => write!(f, "NO"),
            Self::Hint(Some(pair)) => write!(f, "HINT: {pair}"),
            Self::Hint(None) => write!(f, "HINT: none"),
            Self::Deal(deal) => write!(f, "{}", deal.board),
        }
    }
}
