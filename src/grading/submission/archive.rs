//! Extracts archives by running `bsdtar`, `unzip` or `tar`.
//!
//! These tools never extract outside their working directory, regardless of the paths in the
//! archive.

use super::language::extension_of;
use super::work_folder::{check_for_machine_errors, missing_dependency};
use crate::error::{Error, Result};
use crate::grading::run::folder::{TempFolder, temp_folder_error, walk};
use crate::grading::run::process::{Folder, Input, Limits, Program, Termination};
use crate::lang::t;
use crate::os::{self, Exit};
use crate::text::show::{alternatives, cause_of, joined, quoted_up_to};
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{self, Path, PathBuf};
use std::{env, time::Duration};

/// `bsdtar` needs a UTF-8 locale to extract non-ASCII names, and macOS 13 has no `C.UTF-8`.
const LOCALE: &str = if cfg!(target_os = "macos") { "en_US.UTF-8" } else { "C.UTF-8" };
const EXTENSIONS: [&str; 9] = ["zip", "rar", "7z", "lzh", "tar", "gz", "tgz", "xz", "bz2"];
/// The size limit is large enough for the files that Visual Studio generates in a project folder.
const LIMITS: Limits =
    Limits { written: 512 << 20, ..Limits::new(Duration::from_secs(30), 2 << 30) };

struct Tool {
    name: &'static str,
    /// The tool's options. A dummy password prevents an interactive password prompt.
    flags: &'static [&'static str],
    extensions: &'static [&'static str],
    /// The highest exit code that means success. `unzip` exits with 1 after a warning, for example
    /// about a name that contains `\`.
    worst_status: i32,
}

const TOOLS: [Tool; 3] = [
    Tool {
        name: "bsdtar",
        flags: &["--passphrase", "none", "-xf"],
        extensions: &EXTENSIONS,
        worst_status: 0,
    },
    Tool {
        name: "unzip",
        flags: &["-q", "-o", "-P", "none"],
        extensions: &["zip"],
        worst_status: 1,
    },
    Tool {
        name: "tar",
        flags: &["-xf"],
        extensions: &["tar", "gz", "tgz", "xz", "bz2"],
        worst_status: 0,
    },
];

pub fn is_archive(path: &Path) -> bool {
    EXTENSIONS.contains(&extension_of(path).as_str())
}

/// Extracts an archive into a temporary folder. Returns an error if extraction is incomplete.
pub fn unpack(archive: &Path) -> Result<TempFolder> {
    let (tool, path) = find_tool(&extension_of(archive))?;
    let temp = TempFolder::new()?;
    // The tools get a copy with a plain name, because `unzip` expands wildcards such as `[1]`,
    // and GNU tar interprets `C:` as a host name.
    let name = format!(".lianliankan.{}", extension_of(archive));
    let size = copy(archive, &temp.path().join(&name))?;
    let (folder, variables) = (Folder::At(temp.path().into()), vec![("LC_ALL", LOCALE.into())]);
    let program = Program { path, folder, variables, ..Program::default() };
    let limits = Limits { written: LIMITS.written + size, ..LIMITS };
    let run = program.with(tool.flags).with([&name]).run(&Input::default(), limits)?;
    match run.termination {
        Termination::Exited(Exit::Status(status)) if (0..=tool.worst_status).contains(&status) => {}
        Termination::Exited(_) => return Err(tool.failure(&run.errors)),
        _ => return Err(limit_exceeded()),
    }
    _ = fs::remove_file(temp.path().join(name));
    make_readable(temp.path()).map_err(temp_folder_error)?;
    if tool.name == "unzip" && has_garbled_names(archive, temp.path()) {
        return Err(Error::Machine(t!(
            "unzip cannot extract its non-ASCII file names correctly; install bsdtar"
        )));
    }
    Ok(temp)
}

fn find_tool(extension: &str) -> Result<(&'static Tool, PathBuf)> {
    let tools = TOOLS.iter().filter(|tool| tool.extensions.contains(&extension));
    tools.clone().find_map(|tool| Some((tool, tool.locate()?))).ok_or_else(|| {
        let names: Vec<&str> = tools.map(|tool| tool.name).collect();
        Error::Machine(t!(
            "no extraction tool for this format was found; install {names}",
            names = alternatives(&names)
        ))
    })
}

impl Tool {
    /// Windows ships `bsdtar` as `tar.exe`, but in Git Bash the `tar` on the PATH is GNU tar.
    fn locate(&self) -> Option<PathBuf> {
        let windows = env::var_os("SystemRoot").filter(|_| self.name == "bsdtar");
        let bundled = windows.map(|root| Path::new(&root).join("System32").join("tar.exe"));
        let path = bundled.filter(|path| path.is_file()).or_else(|| os::locate(self.name.as_ref()));
        path::absolute(path?).ok()
    }

    fn failure(&self, errors: &[String]) -> Error {
        if let Some(line) = errors.iter().find(|line| line.contains("to current locale")) {
            return missing_dependency(line);
        }
        check_for_machine_errors(errors).err().unwrap_or_else(|| {
            let words = errors.iter().flat_map(|line| line.split_whitespace());
            let (tool, message) = (self.name, quoted_up_to(150, &joined(words, " ")));
            Error::Submission(t!(
                "the file may be corrupt or password-protected; {tool} reported {message}",
                tool,
                message
            ))
        })
    }
}

fn limit_exceeded() -> Error {
    Error::Submission(t!("extraction exceeded the limit of 30 s or 512 MiB"))
}

/// Copies the archive to `destination` and returns its size.
fn copy(archive: &Path, destination: &Path) -> Result<u64> {
    // Opening a named pipe would block.
    let file =
        if archive.is_file() { File::open(archive) } else { Err(io::ErrorKind::NotFound.into()) };
    let mut source =
        file.map_err(|error| Error::Submission(cause_of(&error)))?.take(LIMITS.written + 1);
    let size = File::create(destination).and_then(|mut copy| io::copy(&mut source, &mut copy));
    Some(size.map_err(temp_folder_error)?)
        .filter(|&size| size <= LIMITS.written)
        .ok_or_else(limit_exceeded)
}

/// Makes the extracted files readable, since the archive may specify permissions that deny access.
fn make_readable(folder: &Path) -> io::Result<()> {
    let permissions = fs::metadata(folder)?.permissions();
    walk(folder, |path, metadata| {
        if metadata.is_dir() || (metadata.is_file() && File::open(path).is_err()) {
            _ = fs::set_permissions(path, permissions.clone());
        }
    });
    Ok(())
}

/// Returns `true` if `unzip` corrupted a file name by assuming a Western code page. A corrupted
/// name does not appear in the archive's central directory.
fn has_garbled_names(archive: &Path, folder: &Path) -> bool {
    let mut names = Vec::new();
    walk(folder, |path, _| {
        names.extend(path.file_name().filter(|name| !name.is_ascii()).map(ToOwned::to_owned));
    });
    let bytes = if names.is_empty() { Vec::new() } else { fs::read(archive).unwrap_or_default() };
    let is_stored = |name: &[u8]| bytes.windows(name.len()).rev().any(|part| part == name);
    !names.iter().all(|name| is_stored(name.as_encoded_bytes()))
}
