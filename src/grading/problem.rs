//! What an exercise must provide. A value of the type is one input; `Display` writes it.

use crate::random::Random;
use crate::text::{InputError, Lines, RunError};
use std::fmt::Display;
use std::io::Write;

/// Compared in order: cells, then lines, then whatever else makes an input plainer.
pub type Size = [usize; 4];

pub trait Problem: Clone + Display + 'static {
    const NAME: &'static str;
    const ABOUT: &'static str;
    const STATEMENT: &'static str;
    const TIMEOUT_SECONDS: u64;

    /// A wrong rule that programs are known to follow. `Display` says it in a sentence.
    type Mistake: Copy + Display;

    fn read(lines: &mut Lines<'_>) -> Result<Self, InputError>;

    /// The model answer. It replies to each line before it reads the next.
    fn answer(lines: &mut Lines<'_>, out: &mut dyn Write) -> Result<(), RunError>;

    /// Aimed cases, then random ones, each with a name that says what it tests.
    fn small_cases(random: &mut Random) -> Vec<(String, Self)>;

    fn cases_at_the_limit(random: &mut Random) -> Vec<(String, Self)>;

    /// What one line of a program's output says, each reply in a standard spelling.
    fn replies_in(line: &str) -> impl Iterator<Item = String>;

    /// Whether this could be a right reply to some input.
    fn is_well_formed(reply: &str) -> bool;

    fn replies_due(&self) -> usize;

    /// For each reply due, whether it is right, or with `Some`, whether a program with that
    /// mistake might give it. It may stop at a `false`, if later replies depend on that one.
    fn accepts(&self, replies: &[String], mistake: Option<Self::Mistake>) -> Vec<bool>;

    /// What was asked for reply `at`, what was expected and why, and what came instead.
    fn explain(&self, replies: &[String], at: usize) -> String;

    fn size(&self) -> Size;

    /// The rows and columns of its largest board or map.
    fn sides(&self) -> (i32, i32);

    /// Smaller inputs that obey the statement, boldest first. `at` is the wrong reply, if any.
    fn simpler(&self, at: Option<usize>) -> impl Iterator<Item = Self>;

    /// The mistakes that could need just this shrunk input in order to show. Where two
    /// fit the evidence equally well, the earlier is named.
    fn suspects(&self) -> Vec<Self::Mistake>;

    /// Inputs like this one, on which a suspected mistake can be put to the test.
    fn variations(&self) -> Vec<Self>;

    /// Experiments for a shrunk failure that fits no known mistake, most telling first.
    fn clues(&self) -> Vec<Clue<Self>>;
}

/// Something that is true of a program if it passes and fails just these inputs.
pub struct Clue<P> {
    pub passes: Vec<P>,
    pub fails: Vec<P>,
    pub says: String,
}

impl<P> Clue<P> {
    pub fn if_it_passes(passes: impl IntoIterator<Item = P>, says: impl Into<String>) -> Self {
        Self { passes: Vec::from_iter(passes), fails: Vec::new(), says: says.into() }
    }

    /// `None` if one of the inputs has no counterpart.
    pub fn try_map<Q>(self, change: impl Fn(P) -> Option<Q>) -> Option<Clue<Q>> {
        let all = |inputs: Vec<P>| inputs.into_iter().map(&change).collect::<Option<Vec<Q>>>();
        Some(Clue { passes: all(self.passes)?, fails: all(self.fails)?, says: self.says })
    }
}
