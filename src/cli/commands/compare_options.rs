//! Options shared by `grade` and `judge` that control how the `golden` task compares output.

use crate::cli::args::{Args, choose};
use crate::cli::syntax::CliOption;
use crate::error::{Error, Result};
use crate::exercises::task::Task;
use crate::grading::compare::decimal::Decimal;
use crate::grading::compare::{Comparison, DifferenceKind};
use crate::lang::{Phrase, t};
use crate::text::show::quoted;

pub const IGNORE: CliOption = CliOption::new(
    "--ignore",
    "LIST",
    Phrase(
        "Differences to ignore in the golden task, separated by commas: spacing (whitespace), \
         case (letter case and full-width forms), prompts (extra text that ends in :, ? or >), \
         words (everything except numbers), order (line order)",
    ),
);
pub const TOLERANCE: CliOption = CliOption::new(
    "--tolerance",
    "X",
    Phrase("In the golden task, accept numbers in any format with an absolute error of at most X"),
);
pub const COMPARING: &[CliOption] = &[IGNORE, TOLERANCE];

const IGNORABLE: [(&str, DifferenceKind); 5] = [
    ("spacing", DifferenceKind::Spacing),
    ("case", DifferenceKind::Case),
    ("prompts", DifferenceKind::Prompts),
    ("words", DifferenceKind::Words),
    ("order", DifferenceKind::Order),
];

pub fn comparison(args: &Args, task: Task) -> Result<Comparison> {
    COMPARING.iter().try_for_each(|option| only_for_golden(args, option, task))?;
    let mut comparison = Comparison::default();
    for word in args.text(&IGNORE).iter().flat_map(|list| list.split([',', ' '])) {
        if !word.is_empty() {
            comparison.ignored.push(choose(&IGNORE, word, &IGNORABLE)?);
        }
    }
    if [DifferenceKind::Prompts, DifferenceKind::Order]
        .iter()
        .all(|kind| comparison.ignored.contains(kind))
    {
        return Err(Error::Input(t!(
            "--ignore cannot combine prompts with order; choose one of them"
        )));
    }
    if let Some(word) = args.text(&TOLERANCE) {
        let number = Decimal::parse(&word).filter(|number| !number.is_negative());
        let error = t!(
            "invalid value {word} for --tolerance: expected a non-negative number such as 0.01",
            word = quoted(&word)
        );
        comparison.tolerance = number.ok_or(Error::Input(error))?;
        comparison.ignored.push(DifferenceKind::NumberForm);
    }
    Ok(comparison)
}

pub fn only_for_golden(args: &Args, option: &CliOption, task: Task) -> Result<()> {
    if args.has(option) && !matches!(task, Task::Golden) {
        let (option, task) = (option.name, task.heading().name);
        return Err(Error::Input(t!(
            "{option} cannot be used with {task}: this option applies only to the golden task",
            option,
            task
        )));
    }
    Ok(())
}
