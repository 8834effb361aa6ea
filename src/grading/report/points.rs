//! Scales a score to a teacher's points. The CSV and the JSON share this rounding rule.

use super::results::Item;
use std::fmt;
use std::iter::Sum;

/// Points in ten-thousandths. These are integers, so they add up exactly.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Points(u64);

impl Points {
    pub const ZERO: Self = Self(0);
    const SCALE: f64 = 10_000.0;

    /// The fraction `part / whole` of these points, rounded down.
    fn share(self, part: usize, whole: usize) -> Self {
        Self(self.0 * part as u64 / whole.max(1) as u64)
    }

    /// Divides these points by weight. Each part ends where the next begins, so none are lost.
    pub fn split(self, weights: impl Iterator<Item = usize> + Clone) -> Vec<Self> {
        let (total, mut before) = (weights.clone().sum(), 0);
        let part = |weight: usize| {
            let start = self.share(before, total);
            before += weight;
            Self(self.share(before, total).0 - start.0)
        };
        weights.map(part).collect()
    }

    /// The points that each item earns and is worth, when these are the full score.
    pub fn for_items(self, items: &[Item]) -> Vec<(Self, Self)> {
        let worth = self.split(items.iter().map(|item| item.possible));
        let earned =
            |(item, worth): (&Item, Self)| (worth.share(item.earned, item.possible), worth);
        items.iter().zip(worth).map(earned).collect()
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
        let points = Points::from(20.0).for_items(&results("PcW").items());
        let earned = Vec::from_iter(points.iter().map(|(earned, _)| earned.to_string()));
        assert_eq!(earned, ["6.6666", "6.3333", "0"]);
    }
}
