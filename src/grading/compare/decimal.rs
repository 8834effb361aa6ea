//! Exact decimal numbers, with any number of digits and any exponent.
//!
//! An `f64` is not enough: it puts 3.15 more than 0.01 away from 3.14, and it cannot distinguish
//! two integers of 18 digits. Every operation here is linear in the length of the numbers' text.

use std::cmp::Ordering;

/// The value `0.digits` times ten to the power of `exponent`. `digits` never starts or ends with
/// a zero, so equal numbers have equal fields.
#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub struct Decimal {
    digits: Integer,
    exponent: Integer,
}

impl Decimal {
    pub const ZERO: Self = Self { digits: Integer(Vec::new()), exponent: Integer(Vec::new()) };

    /// Parses a number such as `-3.50` or `1e-6`.
    pub fn parse(text: &str) -> Option<Self> {
        let (mantissa, exponent) = text.split_once(['e', 'E']).unwrap_or((text, "0"));
        let (whole, fraction) = mantissa.split_once('.').unwrap_or((mantissa, ""));
        if fraction.starts_with(['+', '-']) {
            return None;
        }
        let digits = Integer::parse(&[whole, fraction].concat())?;
        Some(Self::new(digits, fraction.len(), &Integer::parse(exponent)?))
    }

    /// Creates the number `digits * 10^(exponent - places)` in normalized form.
    fn new(mut digits: Integer, places: usize, exponent: &Integer) -> Self {
        let Some(zeros) = digits.0.iter().position(|&digit| digit != 0) else { return Self::ZERO };
        let exponent = exponent.plus(&Integer::new(digits.0.len() as i64 - places as i64));
        digits.0.drain(..zeros);
        Self { digits, exponent }
    }

    pub fn is_negative(&self) -> bool {
        self.digits.sign() < 0
    }

    pub fn is_within(&self, tolerance: &Self, of: &Self) -> bool {
        let (low, high) = (self.min(of), self.max(of));
        sign_of_sum(vec![high.clone(), low.negated(), tolerance.negated()]) <= 0
    }

    fn negated(&self) -> Self {
        Self { digits: self.digits.negated(), exponent: self.exponent.clone() }
    }

    /// Returns the sum, or `None` if `smaller` is at least two orders of magnitude smaller. Such a
    /// sum could have far more digits than either operand, as in `1e999999999 + 1`.
    fn plus_nearby(&self, smaller: &Self) -> Option<Self> {
        let gap = match self.exponent.plus(&smaller.exponent.negated()).0[..] {
            [] => 0,
            [1] => 1,
            _ => return None,
        };
        let lengths = [self.digits.0.len(), smaller.digits.0.len() + gap];
        let places = lengths[0].max(lengths[1]);
        let larger = self.digits.shifted(places - lengths[0]);
        let sum = larger.plus(&smaller.digits.shifted(places - lengths[1]));
        Some(Self::new(sum, places, &self.exponent))
    }
}

/// Returns the sign of the sum of at most ten terms. A term that is two orders of magnitude larger
/// than every other term determines the sign.
fn sign_of_sum(mut terms: Vec<Decimal>) -> i8 {
    loop {
        terms.retain(|term| *term != Decimal::ZERO);
        terms.sort_by(|one, other| one.exponent.compare(&other.exponent));
        let Some(largest) = terms.pop() else { return 0 };
        match terms.pop().and_then(|next| largest.plus_nearby(&next)) {
            Some(sum) => terms.push(sum),
            None => return largest.digits.sign(),
        }
    }
}

impl Ord for Decimal {
    fn cmp(&self, other: &Self) -> Ordering {
        let sign = self.digits.sign();
        let by_size = self.exponent.compare(&other.exponent).then_with(|| {
            let [ours, theirs] = [self, other].map(|it| it.digits.0.iter().rev().map(|d| d.abs()));
            ours.cmp(theirs)
        });
        sign.cmp(&other.digits.sign()).then(if sign < 0 { by_size.reverse() } else { by_size })
    }
}

impl PartialOrd for Decimal {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

/// An integer of any size, least significant digit first and without leading zeros. Every digit
/// carries the sign, so -120 is `[0, -2, -1]`.
#[derive(Clone, Default, PartialEq, Eq, Hash)]
struct Integer(Vec<i8>);

impl Integer {
    fn new(value: i64) -> Self {
        let quotients = std::iter::successors(Some(value), |rest| Some(rest / 10));
        Self(quotients.take_while(|&rest| rest != 0).map(|rest| (rest % 10) as i8).collect())
    }

    fn parse(text: &str) -> Option<Self> {
        let sign = if text.starts_with('-') { -1 } else { 1 };
        let unsigned =
            text.strip_prefix(['+', '-']).filter(|rest| !rest.is_empty()).unwrap_or(text);
        let digits = unsigned.chars().rev().map(|digit| Some(sign * digit.to_digit(10)? as i8));
        digits.collect::<Option<_>>().filter(|_| !text.is_empty()).map(Self::trimmed)
    }

    fn trimmed(mut digits: Vec<i8>) -> Self {
        while digits.pop_if(|digit| *digit == 0).is_some() {}
        Self(digits)
    }

    fn sign(&self) -> i8 {
        self.0.last().map_or(0, |digit| digit.signum())
    }

    fn negated(&self) -> Self {
        Self(self.0.iter().map(|digit| -digit).collect())
    }

    /// Multiplies by ten to the power of `places`.
    fn shifted(&self, places: usize) -> Self {
        Self::trimmed([&vec![0; places][..], &self.0].concat())
    }

    fn plus(&self, other: &Self) -> Self {
        let digit = |number: &Self, at: usize| number.0.get(at).copied().unwrap_or(0);
        let columns = 0..=self.0.len().max(other.0.len());
        let mut sum: Vec<i8> = columns.map(|at| digit(self, at) + digit(other, at)).collect();
        // The highest nonzero column determines the sign. After carrying, all digits share it.
        let sign = sum.iter().rfind(|&&column| column != 0).map_or(0, |column| column.signum());
        let mut carry = 0;
        for column in &mut sum {
            let size = sign * *column + carry;
            (*column, carry) = (sign * size.rem_euclid(10), size.div_euclid(10));
        }
        Self::trimmed(sum)
    }

    fn compare(&self, other: &Self) -> Ordering {
        let length = |number: &Self| i64::from(number.sign()) * number.0.len() as i64;
        length(self).cmp(&length(other)).then_with(|| self.0.iter().rev().cmp(other.0.iter().rev()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::random::Random;

    fn number(text: &str) -> Decimal {
        Decimal::parse(text).unwrap()
    }

    #[test]
    fn rejects_malformed_numbers() {
        let texts = ["", "-", ".", "-.", "e5", "1e", "1e+", ".-5", "1.2.3", "--1", "inf", "1e1.5"];
        let accepted = Vec::from_iter(texts.iter().filter(|text| Decimal::parse(text).is_some()));
        assert!(accepted.is_empty(), "{accepted:?}");
    }

    #[test]
    fn tolerance_is_exact_for_any_length_and_exponent() {
        let (thirds, nines, zeros) = ("3".repeat(50), "9".repeat(50), "0".repeat(50));
        let rows = [
            ("3.14", "3.15", "0.01", true),
            ("3.14", &format!("3.15{zeros}1"), "0.01", false),
            ("0.0", "4.930380657631324e-32", "1e-6", true),
            ("0.3333", &format!("0.{thirds}"), "0.001", true),
            ("-0.0", "+.0e7", "0", true),
            (&nines, "1e50", "1", true),
            (&nines, "1e50", &format!("0.{nines}"), false),
            ("1e999999999", "1", "0.1", false),
            ("1e999999999", "1e-999999999", "1e999999999", true),
            ("1e999999999", "-1e-999999999", "1e999999999", false),
            ("0", &format!("1e-{nines}"), "1e-6", true),
            (&format!("10e{nines}"), &format!("1e1{zeros}"), "0", true),
            (&format!("1e{nines}"), &format!("1e1{zeros}"), "1", false),
        ];
        let wrong = Vec::from_iter(rows.iter().filter(|(one, other, tolerance, expected)| {
            let [one, other, tolerance] = [one, other, tolerance].map(|text| number(text));
            [one.is_within(&tolerance, &other), other.is_within(&tolerance, &one)] != [*expected; 2]
        }));
        assert!(wrong.is_empty(), "{wrong:#?}");
    }

    /// Returns `units * 10^-12`, parsed from a representation with a random exponent.
    fn written(units: i128, random: &mut Random) -> Decimal {
        let places = random.below(20);
        let digits = format!("{:020}", units.abs());
        let (whole, fraction) = digits.split_at(digits.len() - places);
        let sign = if units < 0 { "-" } else { "" };
        number(&format!("{sign}{whole}.{fraction}e{}", places as i32 - 12))
    }

    #[test]
    fn agrees_with_integer_arithmetic() {
        let mut random = Random::new(1);
        for _ in 0..10_000 {
            let [one, other, any] = [(); 3].map(|()| {
                let limit = random.pick(&[1, 11, 1100]).unwrap();
                i128::from(random.between(-limit, limit)) * 10_i128.pow(random.below(25) as u32)
            });
            let distance = (one - other).abs();
            let [first, second] = [one, other].map(|units| written(units, &mut random));
            assert_eq!(first.cmp(&second), one.cmp(&other), "{one} {other}");
            assert_eq!(first == second, one == other, "{one} {other}");
            for limit in [any.abs(), distance, (distance - 1).abs()] {
                let is_within = first.is_within(&written(limit, &mut random), &second);
                assert_eq!(is_within, distance <= limit, "{one} {other} {limit}");
            }
        }
    }
}
