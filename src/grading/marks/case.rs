//! Test cases: an exercise's own, or a teacher's.

use super::problem::{Problem, Scale, Variant};
use super::trial::is_all_right;
use crate::random::Random;
use crate::text::{InputError, Lines};

#[derive(Clone, Copy)]
pub struct Selection {
    pub seed: u64,
    /// `Scale::Small` leaves out the cases at the size limit.
    pub largest: Scale,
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
    pub scale: Scale,
    /// The teacher's replies, if the rules disagree with them. The teacher's then count.
    pub overruled_by: Option<Vec<String>>,
}

/// A case that is left out still takes its number, so that a name always means one case.
pub fn built_in<P: Problem>(
    Selection { seed, largest }: Selection,
    variant: Variant,
) -> Vec<Case<P>> {
    let all = P::cases(&mut Random::new(seed), variant).into_iter().zip(1..);
    let numbered = all.map(|((name, scale, problem), number)| Case {
        name: format!("{number:02}-{name}"),
        problem,
        scale,
        overruled_by: None,
    });
    numbered.filter(|case| case.scale <= largest).collect()
}

pub fn from_teacher<P: Problem>(
    given: &TeachersCase,
    variant: Variant,
) -> Result<Case<P>, InputError> {
    let problem = P::read(&mut Lines::new(&given.input[..]), variant)?;
    // A program deals its own board, so a teacher's output says nothing about a deal.
    let output = if problem.is_repeatable() { given.output.as_ref() } else { None };
    let theirs = output.map(|output| problem.find_replies(output).replies);
    let overruled_by = theirs.filter(|theirs| !is_all_right(&problem, theirs));
    Ok(Case { name: given.name.clone(), problem, scale: Scale::Small, overruled_by })
}
