//! Test cases: an exercise's own, or a teacher's.

use super::problem::Problem;
use super::trial::{marks, replies};
use crate::random::Random;
use crate::text::{InputError, Lines};

#[derive(Clone, Copy)]
pub struct Selection {
    pub seed: u64,
    /// Leaves out the cases at the size limit.
    pub small: bool,
}

/// A teacher's input and, if there is one, its expected output.
pub struct TeachersCase {
    pub name: String,
    /// The input's file, for messages.
    pub file: String,
    pub input: Vec<u8>,
    pub output: Option<Vec<u8>>,
}

pub struct Case<P> {
    pub name: String,
    pub problem: P,
    pub at_the_limit: bool,
    /// The teacher's replies, if the rules disagree with them. The teacher's then count.
    pub overruled_by: Option<Vec<String>>,
}

pub fn built_in<P: Problem>(Selection { seed, small }: Selection) -> Vec<Case<P>> {
    let mut random = Random::new(seed);
    let ordinary = P::small_cases(&mut random).into_iter().map(|case| (case, false));
    let largest = if small { Vec::new() } else { P::cases_at_the_limit(&mut random) };
    let all = ordinary.chain(largest.into_iter().map(|case| (case, true)));
    let numbered = all.zip(1..).map(|(((name, problem), at_the_limit), number)| Case {
        name: format!("{number:02}-{name}"),
        problem,
        at_the_limit,
        overruled_by: None,
    });
    numbered.collect()
}

pub fn from_teacher<P: Problem>(given: &TeachersCase) -> Result<Case<P>, InputError> {
    let problem = P::read(&mut Lines::new(&given.input[..]))?;
    let theirs = given.output.as_ref().map(|output| replies::<P>(output, usize::MAX));
    let overruled_by = theirs.filter(|theirs| marks(&problem, theirs, None).contains(&false));
    Ok(Case { name: given.name.clone(), problem, at_the_limit: false, overruled_by })
}
