//! The `grade --record` command, which creates expected output files from a reference solution.

use super::grade_options::{self, CASES};
use crate::cli::args::Args;
use crate::cli::console::{Console, with_progress};
use crate::cli::failure::{Failure, Status};
use crate::cli::files::write_atomically;
use crate::exercises::task::Task;
use crate::grading::case_files::{self, UnpairedInputs};
use crate::grading::case_names::new_expected_file;
use crate::grading::record::{Recording, record};
use crate::grading::submission::Origin;
use crate::lang::t;
use crate::os::CleanUp;
use crate::text::show::{name_of, write_error};
use std::ffi::OsString;
use std::path::Path;
use std::{fs, io};

pub fn run(
    args: &Args,
    program: &Path,
    arguments: &[OsString],
    console: &mut Console,
) -> Result<Status, Failure> {
    let folder = Path::new(args.value(&CASES).unwrap_or_default());
    let (settings, mut notes) = (grade_options::settings(args, Task::Golden)?, Vec::new());
    let mut cases = case_files::read_all(folder, UnpairedInputs::AreCases, &mut notes)?;
    notes.iter().for_each(|note| console.note(note));
    let all = cases.len();
    cases.retain(|case| case.judge.expected.is_none());
    let _clean_up = CleanUp::start();
    let origin = Origin::CommandLine(program, arguments);
    let recordings = with_progress(|progress| record(origin, &cases, settings, progress))
        .map_err(|error| error.about(name_of(program)))?;
    let (mut written, mut lines) = (0, Vec::new());
    for Recording { input, output } in recordings {
        let path = folder.join(new_expected_file(input.strip_prefix(folder).unwrap_or(&input)));
        lines.push(match output {
            Ok(output) => {
                write_new(&path, &output).map_err(|error| write_error(&path, &error))?;
                written += 1;
                t!("Wrote {name}", name = name_of(path))
            }
            Err(termination) => {
                let (name, termination) =
                    (name_of(input), termination.trim_end().replace('\n', " "));
                t!("{name}: no output was recorded. {termination}", name, termination)
            }
        });
    }
    let (status, kept) = (console.answer(written == cases.len()), all - cases.len());
    lines.push(t!("Wrote {written|file} and kept {kept|existing file}.", written, kept));
    lines.iter().try_for_each(|line| console.print_line(line))?;
    Ok(status)
}

fn write_new(path: &Path, bytes: &[u8]) -> io::Result<()> {
    if path.symlink_metadata().is_ok() {
        return Err(io::Error::other(t!("the file already exists")));
    }
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    write_atomically(path, bytes)
}
