//! Decimal numbers, kept exactly.
//!
//! An `f64` would not do. It finds 3.15 more than 0.01 away from 3.14, and it cannot tell two
//! whole numbers of 18 digits apart.

/// Its value is `digits` times ten to the power of `exponent`. `digits` never ends in a zero, so
/// equal numbers have equal fields.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Decimal {
    digits: i128,
    exponent: i32,
}

impl Decimal {
    pub const ZERO: Self = Self { digits: 0, exponent: 0 };

    /// Reads a number such as `-3.50` or `1e-6`. It gives `None` past 38 significant digits.
    pub fn parse(text: &str) -> Option<Self> {
        let (number, exponent) = text.split_once(['e', 'E']).unwrap_or((text, "0"));
        let (whole, fraction) = number.split_once('.').unwrap_or((number, ""));
        let all = [whole, fraction].concat();
        let significant = all.trim_end_matches('0');
        let zeros = i32::try_from(all.len() - significant.len()).ok()?;
        if zeros > 0 && matches!(significant, "" | "+" | "-") {
            return Some(Self::ZERO);
        }
        let shift = zeros - i32::try_from(fraction.len()).ok()?;
        let exponent = exponent.parse::<i32>().ok()?.checked_add(shift)?;
        Some(Self { digits: significant.parse().ok()?, exponent })
    }

    pub fn is_negative(self) -> bool {
        self.digits < 0
    }

    pub fn is_within(self, tolerance: Self, of: Self) -> bool {
        let unit = self.exponent.min(of.exponent).min(tolerance.exponent);
        match [self, of, tolerance].map(|number| number.in_units_of(unit)) {
            [Some(one), Some(other), Some(most)] => one.abs_diff(other) <= most.unsigned_abs(),
            _ => self == of,
        }
    }

    fn in_units_of(self, exponent: i32) -> Option<i128> {
        10_i128.checked_pow(self.exponent.abs_diff(exponent))?.checked_mul(self.digits)
    }

    /// This is near enough to sort by.
    pub fn as_float(self) -> f64 {
        self.digits as f64 * 10_f64.powi(self.exponent)
    }
}
