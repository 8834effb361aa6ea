//! Test cases: an exercise's own, or a teacher's.

use super::problem::{AnyProblem, Scale};

#[derive(Clone)]
pub struct Case {
    pub name: String,
    pub problem: AnyProblem,
    pub scale: Scale,
    /// The teacher's replies, if the rules disagree with them. The teacher's then count.
    pub overruled_by: Option<Vec<String>>,
}
