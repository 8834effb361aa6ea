//! What every exercise has: its statement, its marking scheme, its answer and its cases.

use super::problem::Problem;
use super::scheme::Scheme;
use super::statement::{Heading, Statement};
use crate::random::Random;
use crate::text::{InputError, Lines, RunError};
use std::io::Write;

pub trait Exercise: Sync {
    type Problem: Problem;

    fn heading(&self) -> Heading;

    fn statement(&self) -> Statement;

    fn scheme(&self) -> Scheme;

    fn read(&self, lines: &mut Lines<'_>) -> Result<Self::Problem, InputError>;

    /// The model answer. It replies to each line before it reads the next.
    fn answer(&self, lines: &mut Lines<'_>, out: &mut dyn Write) -> Result<(), RunError>;

    /// Each has a name that says what it tests. The name of a case at the size limit starts with
    /// "largest". Released cases keep their names and bytes, so new ones go at the end.
    fn cases(&self, random: &mut Random) -> Vec<(String, Self::Problem)>;
}
