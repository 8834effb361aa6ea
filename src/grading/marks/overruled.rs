//! A case whose expected replies break the exercise's rules. The teacher's replies then count.

use super::problem::{AnyProblem, Difference, Output, Problem};
use super::scheme::{AS_EXPECTED, Mark};
use super::trial::shown;
use crate::lang::t;
use std::collections::HashSet;

pub struct Overruled {
    pub problem: AnyProblem,
    pub expected: Vec<String>,
}

impl Problem for Overruled {
    fn input(&self) -> Vec<u8> {
        self.problem.input()
    }

    fn replies_due(&self) -> usize {
        self.expected.len()
    }

    fn find_replies(&self, output: &[u8]) -> Output {
        self.problem.find_replies(output)
    }

    /// A reply counts if it is the teacher's, or if both are right, as two hints can be.
    fn judge(&self, replies: &[String]) -> Vec<Mark> {
        let marks = [self.problem.judge(replies), self.problem.judge(&self.expected)].concat();
        let wrong: HashSet<usize> =
            marks.iter().filter(|mark| !mark.is_right).map(|mark| mark.at).collect();
        let counts = |at: usize| replies.get(at) == self.expected.get(at) || !wrong.contains(&at);
        (0..self.replies_due()).map(|at| Mark::new(at, AS_EXPECTED, counts(at))).collect()
    }

    fn explain(&self, replies: &[String], at: usize) -> Difference {
        Difference {
            place: t!("Reply {number}:", number = at + 1),
            expected: shown(self.expected.get(at)),
            actual: shown(replies.get(at)),
            more: String::new(),
        }
    }

    fn is_the_teachers_word(&self) -> bool {
        true
    }
}
