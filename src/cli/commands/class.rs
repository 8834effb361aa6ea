//! `grade --class`: marks every submission in a folder.

use super::grade_flags::{CLASS, FOR_A_CLASS, JOBS, MEMBER, OUT};
use crate::cli::args::Args;
use crate::cli::console::{Console, Progress};
use crate::cli::failure::{Failure, Status};
use crate::cli::files::{is_within, write_whole};
use crate::cli::syntax::LANG;
use crate::grading::build::files;
use crate::grading::class::jobs;
use crate::grading::class::record::Record;
use crate::grading::class::sheet;
use crate::grading::exercise::Exercise;
use crate::grading::grade::Terms;
use crate::lang::{self, t};
use crate::os::HeldInterrupts;
use crate::text::show::{name_of, unreadable, unwritable};
use crate::text::wrap::{beside, padded, width};
use std::ffi::OsString;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{fs, thread};

pub fn run(args: &Args, terms: &Terms, console: &mut Console) -> Result<Status, Failure> {
    let (folder, out) =
        (Path::new(args.value(&CLASS).unwrap_or_default()), args.value(&OUT).map(Path::new));
    let cores = thread::available_parallelism().map_or(1, usize::from);
    let at_once = args.number(&JOBS, 1..=256)?.unwrap_or(cores);
    let submissions = files::entries(folder).map_err(|error| unreadable(folder, &error))?;
    if submissions.is_empty() {
        return Err(t!("{name}: there are no submissions", name = name_of(folder)).into());
    }
    out.map_or(Ok(()), |out| make_out_folder(out, folder))?;

    let _held = HeldInterrupts::start();
    let (names, records) =
        submissions.iter().map(|path| (sheet::name_in_class(path), None)).unzip();
    let progress = Progress::every(Duration::ZERO);
    let mut class =
        Results { submissions: &submissions, names, records, printed: 0, out, progress };
    class.show_progress();
    let add = |index, record| class.add(index, record, console);
    let outcome =
        jobs::mark_all(&arguments_for_one(args, &terms.exercise), &submissions, at_once, add);
    class.progress.clear();
    outcome?;
    let Some(records) = Option::<Vec<&Record>>::from_iter(class.records.iter().map(Option::as_ref))
    else {
        console.say_aside(&t!(
            "Stopped. The finished reports are kept, and no spreadsheet is written."
        ));
        return Ok(Status::Error);
    };
    if let Some(out) = out {
        let requirements = terms.scheme().into_iter().flatten().map(|(one, _)| one.name);
        let rows =
            Vec::from_iter(class.names.iter().map(String::as_str).zip(records.iter().copied()));
        write(&out.join("marks.csv"), &sheet::csv(&Vec::from_iter(requirements), &rows))?;
    }
    console.print(&sheet::for_the_lecture(&records))
}

fn make_out_folder(out: &Path, submissions: &Path) -> Result<(), String> {
    let name = name_of(out);
    if is_within(out, submissions) {
        return Err(t!("{name}: it is among the submissions; choose a folder outside them", name));
    }
    if fs::read_dir(out).is_ok_and(|mut entries| entries.next().is_some()) {
        return Err(t!("{name}: it is not empty; choose a new folder", name));
    }
    fs::create_dir_all(out).map_err(|error| unwritable(out, &error))
}

/// Our own command line, as it would be for one submission.
fn arguments_for_one(args: &Args, exercise: &Exercise) -> Vec<OsString> {
    let mut words = ["grade", exercise.name, MEMBER.name, LANG.name, lang::chosen().code()]
        .map(OsString::from)
        .to_vec();
    for (flag, value) in
        args.given.iter().filter(|(flag, _)| !FOR_A_CLASS.contains(flag) && **flag != LANG)
    {
        let equals = if value.is_empty() { "" } else { "=" };
        words.push(OsString::from_iter([flag.name.as_ref(), equals.as_ref(), value.as_os_str()]));
    }
    words.push("--".into());
    words
}

fn write(path: &Path, text: &str) -> Result<(), String> {
    write_whole(path, text.as_bytes()).map_err(|error| unwritable(path, &error))
}

/// The results so far. They come in any order, and are printed in the order of the names.
struct Results<'a> {
    submissions: &'a [PathBuf],
    names: Vec<String>,
    records: Vec<Option<Record>>,
    printed: usize,
    out: Option<&'a Path>,
    progress: Progress,
}

impl Results<'_> {
    fn add(
        &mut self,
        index: usize,
        mut record: Record,
        console: &mut Console,
    ) -> Result<(), Failure> {
        self.progress.clear();
        let report = format!("{}\n\n{}", self.names[index], std::mem::take(&mut record.report));
        let mut file = self.submissions[index].file_name().unwrap_or_default().to_owned();
        file.push(".txt");
        // One report that cannot be written, as for too long a name, must not stop the class.
        if let Some(Err(message)) = self.out.map(|out| write(&out.join(file), &report)) {
            console.note(message);
        }
        self.records[index] = Some(record);
        while let Some(Some(record)) = self.records.get(self.printed) {
            // With a folder to fill, the work goes on even if nobody reads these lines.
            let shown = console
                .write_all(self.line(record, console.is_terminal).as_bytes())
                .and_then(|()| console.flush());
            if self.out.is_none() {
                shown?;
            }
            self.printed += 1;
        }
        self.show_progress();
        Ok(())
    }

    fn line(&self, record: &Record, is_for_a_person: bool) -> String {
        let column = self.names.iter().map(|name| width(name)).max().unwrap_or(0).min(32);
        let score = record.score.map_or("-".to_owned(), |score| score.to_string());
        let label = format!("{}  {score:>3}  ", padded(&self.names[self.printed], column));
        let notes = record.notes.join("; ");
        if is_for_a_person {
            beside(&label, column + 7, &notes)
        } else {
            format!("{}\n", (label + &notes).trim_end())
        }
    }

    fn show_progress(&mut self) {
        let (done, count) = (self.records.iter().flatten().count(), self.records.len());
        self.progress.show(|| t!("marked {done} of {count}", done, count));
    }
}
