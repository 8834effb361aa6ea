//! Turns what the teacher names into a program that can be run.

pub use super::build::Trouble;
use super::build::build;
use super::sources::{self, is_archive, sort_of};
use crate::grading::marks::report::Finding;
use crate::grading::run::folder::TemporaryFolder;
use crate::grading::run::process::Program;
use crate::lang::t;
use crate::os;
use crate::text::show::{cause_of, name_of};
use crate::text::wrap::indented;
use std::ffi::OsString;
use std::fs::{self, File};
use std::io::Read;
use std::path::Path;

pub struct Prepared {
    pub program: Program,
    /// The folder lives for as long as the program may be run.
    _folder: Option<TemporaryFolder>,
}

/// For the PROGRAM on the command line. A command runs as it is, and source is built first.
pub fn from_command(name: &Path, arguments: &[OsString]) -> Result<Prepared, Trouble> {
    let (located, start) = (os::locate(name.as_os_str()), first_bytes(name));
    let is_runnable =
        located.as_ref().is_some_and(|path| os::is_runnable(path, &first_bytes(path)));
    let is_source =
        name.is_dir() || (name.is_file() && (sort_of(name).is_some() || is_archive(name)));
    if is_source && (!is_runnable || has_crlf_shebang(&start)) {
        let mut prepared = from_file_or_folder(name, true)?;
        prepared.program.arguments.extend_from_slice(arguments);
        return Ok(prepared);
    }
    let cause = match located {
        Some(path) if !has_crlf_shebang(&first_bytes(&path)) => {
            return Ok(Prepared {
                program: Program { path, arguments: arguments.to_vec(), folder: None },
                _folder: None,
            });
        }
        Some(_) => t!("its #! line ends in CRLF; save it with LF line ends"),
        None if name.is_file() => t!("it is not on the PATH; try ./{name}", name = name_of(name)),
        None => t!("there is no such file or folder"),
    };
    Err(t!("cannot be started: {cause}", cause).into())
}

/// Builds or copies a submission into a folder of its own, so that the original is never
/// written to. In a class, the files beside a lone source file are other students' work.
pub fn from_file_or_folder(path: &Path, takes_headers: bool) -> Result<Prepared, Trouble> {
    let no_room =
        |error| t!("the temporary folder cannot be written: {cause}", cause = cause_of(&error));
    let folder = TemporaryFolder::new().map_err(no_room)?;
    let program = if path.is_dir() {
        build(&sources::in_folder(path)?, folder.path())?
    } else if sort_of(path).is_some() {
        build(&sources::one_file(path, takes_headers)?, folder.path())?
    } else if os::is_runnable(path, &first_bytes(path)) && !has_crlf_shebang(&first_bytes(path)) {
        let copy = folder.path().join(path.file_name().unwrap_or_default());
        fs::copy(path, &copy).map_err(no_room)?;
        Program { path: copy, arguments: Vec::new(), folder: Some(folder.path().to_owned()) }
    } else if is_archive(path) {
        return Err(t!("it is an archive; unpack it into a folder").into());
    } else {
        return Err(t!(
            "it is neither C, C++, Java or Python source, nor a program that runs here"
        )
        .into());
    };
    Ok(Prepared { program, _folder: Some(folder) })
}

fn first_bytes(path: &Path) -> Vec<u8> {
    let mut start = Vec::new();
    if path.is_file() {
        // A file that cannot be read gets its error when it is started.
        _ = File::open(path).and_then(|file| file.take(256).read_to_end(&mut start));
    }
    start
}

/// Unix takes the CR of `#!/bin/sh` or `#!/usr/bin/env python` for part of the name.
fn has_crlf_shebang(start: &[u8]) -> bool {
    let line = start.split(|&byte| byte == b'\n').next().unwrap_or_default();
    let last_word = line.rsplit(|&byte| byte == b' ').next().unwrap_or_default();
    line.starts_with(b"#!") && line.ends_with(b"\r") && !last_word.starts_with(b"-")
}

pub fn finding_of_errors(errors: &[String]) -> Finding {
    let heading = t!("The source does not compile. The compiler's first errors:");
    let mut finding = Finding::new(t!("the source does not compile"), &heading);
    finding.cause = Some(finding.summary.clone());
    finding.text += &indented(&errors.join("\n"), 2);
    finding
}
