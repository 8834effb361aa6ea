//! Compares a program's output with the expected output in roughly linear time.
//!
//! [`DifferenceKind`] lists the ways in which two texts can be nearly equal. Command-line options
//! select the kinds to ignore, and a report names the kinds that caused a mismatch.

pub mod decimal;
pub mod difference;
mod prompts;
mod tokens;

use crate::lang::t;
use crate::text::fields::without_escape_codes;
use crate::text::{fold, without_byte_order_mark};
use decimal::Decimal;
use prompts::without_prompts;
use std::borrow::Cow;
use std::fmt;
use std::hash::{DefaultHasher, Hash, Hasher};
use tokens::{Token, TokenType, tokens, with_signs_detached};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum DifferenceKind {
    Spacing,
    Case,
    NumberForm,
    Prompts,
    Words,
    Order,
}

impl DifferenceKind {
    /// All kinds, ordered from least to most significant.
    const ALL: [Self; 6] =
        [Self::Spacing, Self::Case, Self::NumberForm, Self::Prompts, Self::Words, Self::Order];
}

impl fmt::Display for DifferenceKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match self {
            Self::Spacing => t!("whitespace"),
            Self::Case => t!("letter case or full-width characters"),
            Self::NumberForm => t!("number formatting"),
            Self::Prompts => t!("prompts"),
            Self::Words => t!("wording"),
            Self::Order => t!("line order"),
        })
    }
}

/// Converts line endings to LF, and removes the byte order mark, escape codes, trailing whitespace
/// and any trailing Ctrl-Z.
pub fn cleaned(bytes: &[u8]) -> Vec<u8> {
    const CTRL_Z: u8 = 0x1A;
    let mut clean = Vec::with_capacity(bytes.len() + 1);
    for line in without_byte_order_mark(bytes).split(|&byte| byte == b'\n') {
        // The encoding is not known yet, so map each byte to one character.
        let line: String = line.iter().map(|&byte| char::from(byte)).collect();
        for part in without_escape_codes(&line).trim_end_matches('\r').split('\r') {
            clean.extend(part.trim_end_matches([' ', '\t']).chars().map(|symbol| symbol as u8));
            clean.push(b'\n');
        }
    }
    while clean.pop_if(|last| matches!(*last, b'\n' | b' ' | b'\t' | CTRL_Z)).is_some() {}
    clean
}

/// The rules for comparing two texts. The default is an exact comparison.
#[derive(Clone, Default)]
pub struct Comparison {
    pub ignored: Vec<DifferenceKind>,
    /// The maximum absolute difference between numbers when number formatting is ignored.
    pub tolerance: Decimal,
}

/// A token, normalized to remove the ignored kinds of difference.
#[derive(PartialEq, Hash)]
enum Value<'a> {
    Number(Decimal),
    Text(Cow<'a, str>),
}

/// The first pair of tokens that differ. `None` represents the end of a text.
type Mismatch<'a> = [Option<Token<'a>>; 2];

impl Comparison {
    fn ignores(&self, kind: DifferenceKind) -> bool {
        self.ignored.contains(&kind)
    }

    fn without(&self, kind: DifferenceKind) -> Self {
        let ignored = self.ignored.iter().copied().filter(|&other| other != kind).collect();
        Self { ignored, ..self.clone() }
    }

    /// Returns the rules to use for `expected`. If it contains no numbers, words are always
    /// compared, since there would be nothing else to check.
    fn for_text(&self, expected: &str) -> Self {
        let has_a_number = || tokens(expected).any(|token| token.kind == TokenType::Number);
        if self.ignores(DifferenceKind::Words) && !has_a_number() {
            return self.without(DifferenceKind::Words);
        }
        self.clone()
    }

    pub fn accepts(&self, expected: &str, output: &str) -> bool {
        if self.ignores(DifferenceKind::Prompts) {
            let rules = self.without(DifferenceKind::Prompts);
            return rules.accepts(expected, output)
                || rules.accepts(expected, &without_prompts(&rules, expected, output));
        }
        let rules = self.for_text(expected);
        // Ignoring words drops the operator in `x - 1` but keeps the sign in `x-1`. It must not
        // reject an output that differs only in spacing.
        let may_drop_signs =
            rules.ignores(DifferenceKind::Words) && rules.ignores(DifferenceKind::Spacing);
        expected.is_empty() == output.is_empty()
            && (rules.matches(expected, output)
                || (may_drop_signs
                    && rules.without(DifferenceKind::Words).matches(expected, output)))
    }

    fn matches(&self, expected: &str, output: &str) -> bool {
        let with_operators =
            || self.have_same_lines(&with_signs_detached(expected), &with_signs_detached(output));
        self.first_mismatch(expected, output).is_none()
            || (self.ignores(DifferenceKind::Order)
                && (self.have_same_lines(expected, output)
                    || (self.signs_may_be_operators() && with_operators())))
    }

    /// Returns `true` if `x+1` should equal `x + 1`. This is disabled when words are ignored,
    /// because `-3` would then equal `3`.
    fn signs_may_be_operators(&self) -> bool {
        self.ignores(DifferenceKind::Spacing) && !self.ignores(DifferenceKind::Words)
    }

    /// Returns a minimal set of additional kinds that must be ignored for the texts to match, or an
    /// empty list if there is no such set. Starts with all kinds and removes the unnecessary ones.
    pub fn only_differences(&self, expected: &str, output: &str) -> Vec<DifferenceKind> {
        let mut loose = Self { ignored: DifferenceKind::ALL.into(), ..self.clone() };
        if !loose.accepts(expected, output) {
            return Vec::new();
        }
        for kind in DifferenceKind::ALL.into_iter().rev().filter(|&kind| !self.ignores(kind)) {
            if loose.without(kind).accepts(expected, output) {
                loose = loose.without(kind);
            }
        }
        loose.ignored.into_iter().filter(|&kind| !self.ignores(kind)).collect()
    }

    fn significant_tokens<'a>(&self, text: &'a str) -> impl Iterator<Item = Token<'a>> {
        tokens(text).filter(|token| match token.kind {
            TokenType::Number => true,
            TokenType::Word => !self.ignores(DifferenceKind::Words),
            TokenType::Space => {
                !self.ignores(DifferenceKind::Words) && !self.ignores(DifferenceKind::Spacing)
            }
        })
    }

    fn value<'a>(&self, token: Token<'a>) -> Value<'a> {
        if token.kind == TokenType::Number
            && self.ignores(DifferenceKind::NumberForm)
            && let Some(number) = Decimal::parse(&fold(token.text))
        {
            Value::Number(number)
        } else if self.ignores(DifferenceKind::Case) {
            Value::Text(fold(token.text).to_lowercase().into())
        } else {
            Value::Text(token.text.into())
        }
    }

    fn are_equal(&self, expected: Token<'_>, actual: Token<'_>) -> bool {
        expected.text == actual.text
            || match (self.value(expected), self.value(actual)) {
                (Value::Number(one), Value::Number(other)) => {
                    one.is_within(&self.tolerance, &other)
                }
                (one, other) => one == other,
            }
    }

    fn first_mismatch<'a>(&self, expected: &'a str, output: &'a str) -> Option<Mismatch<'a>> {
        let (mut ours, mut theirs) =
            (self.significant_tokens(expected), self.significant_tokens(output));
        loop {
            let mut pair = [ours.next(), theirs.next()];
            if self.signs_may_be_operators() {
                if let Some(rest) = self.after_operator(pair[0], pair[1]) {
                    pair = [ours.next(), Some(rest)];
                } else if let Some(rest) = self.after_operator(pair[1], pair[0]) {
                    pair = [Some(rest), theirs.next()];
                }
            }
            match pair {
                [None, None] => return None,
                [Some(expected), Some(actual)] if self.are_equal(expected, actual) => {}
                mismatch => return Some(mismatch),
            }
        }
    }

    /// Returns `number` without its sign if that sign matches `operator` from the other text.
    fn after_operator<'a>(
        &self,
        operator: Option<Token<'a>>,
        number: Option<Token<'a>>,
    ) -> Option<Token<'a>> {
        let [sign, rest] = number?.split_sign()?;
        self.are_equal(operator?, sign).then_some(rest)
    }

    /// Compares the lines in any order. Numbers that are equal only within the tolerance hash
    /// differently, so this falls back to sorting when a tolerance is set.
    fn have_same_lines(&self, expected: &str, output: &str) -> bool {
        self.sum_of_hashes(expected) == self.sum_of_hashes(output)
            || (self.tolerance != Decimal::ZERO
                && self.first_mismatch(&self.sorted(expected), &self.sorted(output)).is_none())
    }

    /// Returns a hash of the lines that does not depend on their order.
    fn sum_of_hashes(&self, text: &str) -> u128 {
        let hash = |line: &str| {
            let mut hasher = DefaultHasher::new();
            self.significant_tokens(line).for_each(|token| self.value(token).hash(&mut hasher));
            u128::from(hasher.finish())
        };
        text.lines().filter(|line| self.counts_line(line)).map(hash).sum()
    }

    /// Returns `true` unless both the contents of `line` and line breaks are ignored.
    fn counts_line(&self, line: &str) -> bool {
        self.significant_tokens("\n").chain(self.significant_tokens(line)).next().is_some()
    }

    /// Sorts the lines by their words, and then by their numbers.
    fn sorted(&self, text: &str) -> String {
        let with_key = |line| {
            let (mut words, mut numbers) = (String::new(), Vec::new());
            for token in self.significant_tokens(line) {
                match self.value(token) {
                    Value::Number(number) => numbers.push(number),
                    Value::Text(text) => words += &text,
                }
            }
            (words, numbers, line)
        };
        let mut lines: Vec<_> = text.lines().map(with_key).collect();
        lines.sort();
        lines.into_iter().flat_map(|(_, _, line)| [line, "\n"]).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::DifferenceKind::{Case, NumberForm, Order, Spacing, Words};
    use super::*;

    /// Returns every comparison that ignores at least the `required` kinds.
    fn comparisons(required: &[DifferenceKind]) -> impl Iterator<Item = (usize, Comparison)> {
        let comparison = |bits: usize| Comparison {
            ignored: (0..6)
                .filter(|at| bits >> at & 1 == 1)
                .map(|at| DifferenceKind::ALL[at])
                .collect(),
            tolerance: Decimal::parse("0.01").unwrap(),
        };
        let all = (0..64).map(move |bits| (bits, comparison(bits)));
        all.filter(|(_, rules)| required.iter().all(|&kind| rules.ignores(kind)))
    }

    #[test]
    fn accepts_an_ignored_difference_whatever_else_is_ignored() {
        let mut rejected = Vec::new();
        for (required, one, other) in [
            (&[Spacing][..], "3x + 1", "3x+1"),
            (&[Spacing], "(1+2) - 3", "(1+2)-3"),
            (&[Spacing], "1 - -2", "1--2"),
            (&[Spacing], "5 -3", "5-3"),
            (&[Spacing, Case], "X － 1", "x-1"),
            (&[Spacing, Order], "x - 1\ny + 2", "y+2\nx-1"),
            (&[Spacing, NumberForm], "x - 1 = -0.001", "x-1.0=0.001"),
            (&[NumberForm], "+1", "1"),
            (&[NumberForm], "0.0", "4.930380657631324e-32"),
            (&[NumberForm, Order], "10\n-0.001\n2", "2.001\n1e1\n0"),
            (&[Words], "x=-3", "Answer: -3"),
        ] {
            for (bits, rules) in comparisons(required) {
                if !rules.accepts(one, other) || !rules.accepts(other, one) {
                    rejected.push((bits, one, other));
                }
            }
        }
        assert!(rejected.is_empty(), "{rejected:?}");
    }

    #[test]
    fn never_accepts_a_different_value() {
        let mut accepted = Vec::new();
        for (one, other) in [
            ("4 15", "41 5"),
            ("3", "-3"),
            ("x 3", "x-3"),
            ("x = 3", "x=-3"),
            ("3x + 1", "3x-1"),
            ("x - 1", "x-2"),
            ("1\n-2", "2\n-1"),
            ("yes", "no"),
        ] {
            for (bits, rules) in comparisons(&[]) {
                if rules.accepts(one, other) || rules.accepts(other, one) {
                    accepted.push((bits, one, other));
                }
            }
        }
        assert!(accepted.is_empty(), "{accepted:?}");
    }

    #[test]
    fn spaces_around_an_operator_are_a_spacing_difference() {
        assert!(Comparison::default().only_differences("3x - 1", "3x-1") == [Spacing]);
    }

    #[test]
    fn cleaning_removes_only_invisible_differences() {
        assert_eq!(cleaned(b"\xEF\xBB\xBF a \r\n\r\n\x1B[1mb\t\rc\n\n\x1A"), b" a\n\nb\nc");
    }
}
