//! Compares a program's output with an expected text, in time that grows as the texts do.
//!
//! One list, [`Aspect`], holds the ways in which two texts can be nearly equal. A teacher's flags
//! set some of them aside. A report names those that would have to be set aside.

pub mod decimal;
pub mod difference;
mod tokens;

use crate::lang::t;
use crate::text::fields::without_escape_codes;
use crate::text::{fold, without_byte_order_mark};
use decimal::Decimal;
use std::borrow::Cow;
use std::fmt;
use std::hash::{DefaultHasher, Hash, Hasher};
use tokens::{Token, TokenType, tokens};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Aspect {
    Spacing,
    Case,
    NumberForm,
    Words,
    Order,
}

impl Aspect {
    /// The mildest comes first.
    const ALL: [Self; 5] = [Self::Spacing, Self::Case, Self::NumberForm, Self::Words, Self::Order];
}

impl fmt::Display for Aspect {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match self {
            Self::Spacing => t!("spacing"),
            Self::Case => t!("letter case or full-width forms"),
            Self::NumberForm => t!("the numbers' form"),
            Self::Words => t!("words"),
            Self::Order => t!("the order of the lines"),
        })
    }
}

/// The bytes with LF line ends, and without all that never matters.
pub fn cleaned(bytes: &[u8]) -> Vec<u8> {
    const CTRL_Z: u8 = 0x1A;
    let mut clean = Vec::with_capacity(bytes.len() + 1);
    for line in without_byte_order_mark(bytes).split(|&byte| byte == b'\n') {
        // We do not know the encoding yet, so each byte goes through as one character.
        let line: String = line.iter().map(|&byte| char::from(byte)).collect();
        for part in without_escape_codes(&line).trim_end_matches('\r').split('\r') {
            clean.extend(part.trim_end_matches([' ', '\t']).chars().map(|symbol| symbol as u8));
            clean.push(b'\n');
        }
    }
    while clean.pop_if(|last| matches!(*last, b'\n' | b' ' | b'\t' | CTRL_Z)).is_some() {}
    clean
}

/// What counts when two texts are compared. The default is exact.
#[derive(Clone, Default)]
pub struct Comparison {
    pub ignored: Vec<Aspect>,
    /// How far a number may be off, where its form is ignored.
    pub tolerance: Decimal,
}

/// What is left of a token when the ignored aspects are set aside.
#[derive(PartialEq, Hash)]
enum Value<'a> {
    Number(Decimal),
    Text(Cow<'a, str>),
}

/// The first tokens that differ. A text that has ended has none.
type Mismatch<'a> = [Option<Token<'a>>; 2];

impl Comparison {
    fn ignores(&self, aspect: Aspect) -> bool {
        self.ignored.contains(&aspect)
    }

    fn without(&self, aspect: Aspect) -> Self {
        let ignored = self.ignored.iter().copied().filter(|&other| other != aspect).collect();
        Self { ignored, ..*self }
    }

    /// If words were ignored in a text that has no number, nothing would be compared.
    fn for_text(&self, expected: &str) -> Self {
        let has_a_number = || tokens(expected).any(|token| token.sort == TokenType::Number);
        if self.ignores(Aspect::Words) && !has_a_number() {
            return self.without(Aspect::Words);
        }
        self.clone()
    }

    pub fn accepts(&self, expected: &str, output: &str) -> bool {
        let rules = self.for_text(expected);
        expected.is_empty() == output.is_empty()
            && (rules.first_mismatch(expected, output).is_none()
                || (rules.ignores(Aspect::Order) && rules.have_same_lines(expected, output)))
    }

    /// The further aspects that must be set aside to make the texts equal. It is empty if no
    /// choice of them does that. We start with all, and drop each that is not needed.
    pub fn only_differences(&self, expected: &str, output: &str) -> Vec<Aspect> {
        let mut loose = Self { ignored: Aspect::ALL.into(), ..*self };
        if !loose.accepts(expected, output) {
            return Vec::new();
        }
        for aspect in Aspect::ALL.into_iter().rev().filter(|&aspect| !self.ignores(aspect)) {
            if loose.without(aspect).accepts(expected, output) {
                loose = loose.without(aspect);
            }
        }
        loose.ignored.into_iter().filter(|&aspect| !self.ignores(aspect)).collect()
    }

    fn tokens_that_count<'a>(&self, text: &'a str) -> impl Iterator<Item = Token<'a>> {
        tokens(text).filter(|token| match token.sort {
            TokenType::Number => true,
            TokenType::Word => !self.ignores(Aspect::Words),
            TokenType::Space => !self.ignores(Aspect::Words) && !self.ignores(Aspect::Spacing),
        })
    }

    fn value<'a>(&self, token: Token<'a>) -> Value<'a> {
        if token.sort == TokenType::Number
            && self.ignores(Aspect::NumberForm)
            && let Some(number) = Decimal::parse(&fold(token.text))
        {
            Value::Number(number)
        } else if self.ignores(Aspect::Case) {
            Value::Text(fold(token.text).to_lowercase().into())
        } else {
            Value::Text(token.text.into())
        }
    }

    fn are_equal(&self, expected: Token<'_>, actual: Token<'_>) -> bool {
        expected.text == actual.text
            || match (self.value(expected), self.value(actual)) {
                (Value::Number(one), Value::Number(other)) => one.is_within(self.tolerance, other),
                (one, other) => one == other,
            }
    }

    fn first_mismatch<'a>(&self, expected: &'a str, output: &'a str) -> Option<Mismatch<'a>> {
        let (mut ours, mut theirs) =
            (self.tokens_that_count(expected), self.tokens_that_count(output));
        loop {
            match [ours.next(), theirs.next()] {
                [None, None] => return None,
                [Some(expected), Some(actual)] if self.are_equal(expected, actual) => {}
                mismatch => return Some(mismatch),
            }
        }
    }

    /// Numbers that are only near each other have different hashes, so those lines are sorted.
    fn have_same_lines(&self, expected: &str, output: &str) -> bool {
        if self.tolerance == Decimal::ZERO {
            return self.sum_of_hashes(expected) == self.sum_of_hashes(output);
        }
        self.first_mismatch(&self.sorted(expected), &self.sorted(output)).is_none()
    }

    /// A sum is the same in any order.
    fn sum_of_hashes(&self, text: &str) -> u128 {
        let hash = |line: &str| {
            let mut hasher = DefaultHasher::new();
            self.tokens_that_count(line).for_each(|token| self.value(token).hash(&mut hasher));
            u128::from(hasher.finish())
        };
        let counts_blank_lines = self.tokens_that_count("\n").next().is_some();
        let counts = |line: &&str| counts_blank_lines || self.tokens_that_count(line).count() > 0;
        text.lines().filter(counts).map(hash).sum()
    }

    /// The lines in the order of their words, and then of their numbers.
    fn sorted(&self, text: &str) -> String {
        let with_key = |line| {
            let (mut words, mut numbers) = (String::new(), Vec::new());
            for token in self.tokens_that_count(line) {
                match self.value(token) {
                    Value::Number(number) => numbers.push(number.as_float()),
                    Value::Text(text) => words += &text,
                }
            }
            (words, numbers, line)
        };
        let mut lines: Vec<_> = text.lines().map(with_key).collect();
        lines.sort_by(|one, other| one.partial_cmp(other).unwrap_or(std::cmp::Ordering::Equal));
        lines.into_iter().flat_map(|(_, _, line)| [line, "\n"]).collect()
    }
}
