//! The `grade --class` command, which grades every submission in a folder.

use super::grade_options::{CLASS, OUT};
use crate::cli::args::Args;
use crate::cli::console::{Console, Progress};
use crate::cli::failure::{Failure, Status};
use crate::cli::files::{is_within, write_atomically};
use crate::error::{Error, Result};
use crate::grading::class::grade_all;
use crate::grading::class::summary::{self, Row};
use crate::grading::grade::Grader;
use crate::grading::report::points::Points;
use crate::grading::submission::files;
use crate::lang::t;
use crate::os::CleanUp;
use crate::text::show::{joined, name_of, read_error, write_error};
use crate::text::wrap::{beside, padded, width};
use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::time::Duration;

const CSV_NAME: &str = "marks.csv";

pub fn run(
    args: &Args,
    grader: &Grader,
    full_score: Points,
    console: &mut Console,
) -> Result<Status, Failure> {
    let (folder, out) =
        (Path::new(args.value(&CLASS).unwrap_or_default()), args.value(&OUT).map(Path::new));
    let submissions = files::entries(folder).map_err(|error| read_error(folder, &error))?;
    if submissions.is_empty() {
        return Err(
            Error::Input(t!("no submissions found in {name}", name = name_of(folder))).into()
        );
    }
    out.map_or(Ok(()), |out| make_out_folder(out, folder))?;

    let _clean_up = CleanUp::start();
    let (names, rows) = submissions.iter().map(|path| (summary::name_in_class(path), None)).unzip();
    let progress = Progress::every(Duration::ZERO);
    let mut class = Results { submissions: &submissions, names, rows, printed: 0, out, progress };
    class.show_progress();
    let add = |index, row, report: String| class.add(index, row, &report, console);
    let outcome = grade_all(grader, &submissions, full_score, add);
    class.progress.clear();
    outcome?;
    let Some(rows) = class.rows.iter().map(Option::as_ref).collect::<Option<Vec<&Row>>>() else {
        console.print_to_stderr(&t!(
            "Interrupted. Completed reports were kept, but marks.csv was not written."
        ));
        return Ok(Status::Error);
    };
    if let Some(out) = out {
        let named: Vec<_> = class.names.iter().map(String::as_str).zip(rows.clone()).collect();
        write(&out.join(CSV_NAME), &summary::csv(&grader.columns(), &named))?;
    }
    console.print(&summary::summary(&rows, grader.title.seed))
}

fn make_out_folder(out: &Path, submissions: &Path) -> Result<()> {
    let name = name_of(out);
    if is_within(out, submissions) {
        return Err(Error::Input(t!(
            "output folder {name} is inside the submissions folder; choose another location",
            name
        )));
    }
    if fs::read_dir(out).is_ok_and(|mut entries| entries.next().is_some()) {
        return Err(Error::Input(t!(
            "output folder {name} is not empty; choose a new folder",
            name
        )));
    }
    // An existing folder may not be writable, so check that before the slow grading starts.
    let summary = out.join(CSV_NAME);
    let written = fs::create_dir_all(out).and_then(|()| fs::write(&summary, ""));
    written.and_then(|()| fs::remove_file(&summary)).map_err(|error| write_error(out, &error))
}

fn write(path: &Path, text: &str) -> Result<()> {
    write_atomically(path, text.as_bytes()).map_err(|error| write_error(path, &error))
}

/// The results collected so far. They arrive in any order but are printed in name order.
struct Results<'a> {
    submissions: &'a [PathBuf],
    names: Vec<String>,
    rows: Vec<Option<Row>>,
    printed: usize,
    out: Option<&'a Path>,
    progress: Progress,
}

impl Results<'_> {
    fn add(
        &mut self,
        index: usize,
        row: Row,
        report: &str,
        console: &mut Console,
    ) -> Result<(), Failure> {
        self.progress.clear();
        let report = format!("{}\n\n{report}", self.names[index]);
        let mut file = self.submissions[index].file_name().unwrap_or_default().to_owned();
        file.push(".txt");
        // Keep grading if a report cannot be written (for example, if its name is too long).
        if let Some(Err(message)) = self.out.map(|out| write(&out.join(file), &report)) {
            console.note(message);
        }
        self.rows[index] = Some(row);
        while let Some(Some(row)) = self.rows.get(self.printed) {
            // With `--out`, grading continues even if standard output has been closed.
            let shown = console
                .write_all(self.line(row, console.is_terminal).as_bytes())
                .and_then(|()| console.flush());
            if self.out.is_none() {
                shown?;
            }
            self.printed += 1;
        }
        self.show_progress();
        Ok(())
    }

    fn line(&self, row: &Row, is_terminal: bool) -> String {
        let column = self.names.iter().map(|name| width(name)).max().unwrap_or(0).min(32);
        let score = row.score.map_or("-".to_owned(), |score| score.to_string());
        let label = format!("{}  {score:>3}  ", padded(&self.names[self.printed], column));
        // An ungraded row already stands out by its missing score.
        let flag = (row.needs_review && row.score.is_some()).then(|| t!("needs review"));
        let notes = joined(row.notes.iter().chain(&flag), "; ");
        if is_terminal {
            beside(&label, column + 7, &notes)
        } else {
            format!("{}\n", (label + &notes).trim_end())
        }
    }

    fn show_progress(&mut self) {
        let (done, count) = (self.rows.iter().flatten().count(), self.rows.len());
        self.progress.show(|| t!("graded {done} of {count}", done, count));
    }
}
