//! Test cases: an exercise's own, or a teacher's.

use super::problem::{AnyProblem, Scale};

#[derive(Clone)]
pub struct Case {
    pub name: String,
    pub problem: AnyProblem,
    pub scale: Scale,
}
