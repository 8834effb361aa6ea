//! Scales a score to the configured full score. The CSV and JSON output use the same rounding.

use super::results::Item;
use std::fmt;
use std::iter::Sum;

/// A fixed-point number of points, stored in ten-thousandths so that sums are exact.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Points(u64);

/// An item with its share of the full score.
pub struct ScaledItem {
    pub item: Item,
    pub earned: Points,
    pub worth: Points,
}

impl Points {
    pub const ZERO: Self = Self(0);
    const SCALE: f64 = 10_000.0;

    /// Returns the fraction `part / whole` of these points, rounded down.
    fn share(self, part: usize, whole: usize) -> Self {
        Self(self.0 * part as u64 / whole.max(1) as u64)
    }

    /// Splits these points in proportion to `weights`. The parts always add up to the exact total.
    pub fn split(self, weights: impl Iterator<Item = usize> + Clone) -> Vec<Self> {
        let (total, mut before) = (weights.clone().sum(), 0);
        let part = |weight: usize| {
            let start = self.share(before, total);
            before += weight;
            Self(self.share(before, total).0 - start.0)
        };
        weights.map(part).collect()
    }

    /// Returns the earned and possible points of each item, with `self` as the full score.
    pub fn for_items(self, items: Vec<Item>) -> Vec<ScaledItem> {
        let worth = self.split(items.iter().map(|item| item.possible));
        // Carry each item's rounding remainder over to the next item, so that scoring 95% on every
        // item gives exactly 95% in total.
        const FINER: u64 = 1_000_000;
        let mut carry = 0;
        let earned = |(item, worth): (Item, Self)| {
            let exact = carry + Self(worth.0 * FINER).share(item.earned, item.possible).0;
            carry = exact % FINER;
            ScaledItem { item, earned: Self(exact / FINER), worth }
        };
        items.into_iter().zip(worth).map(earned).collect()
    }
}

impl Sum for Points {
    fn sum<I: Iterator<Item = Self>>(points: I) -> Self {
        Self(points.map(|points| points.0).sum())
    }
}

impl From<f64> for Points {
    fn from(points: f64) -> Self {
        Self((points * Self::SCALE).round() as u64)
    }
}

impl fmt::Display for Points {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        (self.0 as f64 / Self::SCALE).fmt(f)
    }
}

#[cfg(test)]
mod tests {
    use super::super::results::tests::results;
    use super::*;

    #[test]
    fn parts_add_up_to_the_full_score() {
        let parts = Points::from(20.0).split([1, 1, 1].into_iter());
        assert_eq!(parts, [6.6666, 6.6667, 6.6667].map(Points::from));
    }

    #[test]
    fn each_item_earns_its_share_rounded_down() {
        let points = Points::from(20.0).for_items(results("PcW").items());
        let earned = Vec::from_iter(points.iter().map(|item| item.earned.to_string()));
        assert_eq!(earned, ["6.6666", "6.3333", "0"]);
        let points = Points::from(100.0).for_items(results("ccc").items());
        assert_eq!(points.iter().map(|item| item.earned).sum::<Points>(), Points::from(95.0));
    }
}
