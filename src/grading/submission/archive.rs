//! Opens an archive with one of the system's tools, which we call as we call a compiler.
//!
//! Each of these tools keeps what it unpacks inside its working folder, whatever the names in
//! the archive are.

use super::language::ending_of;
use crate::grading::run::folder::{TempFolder, no_room};
use crate::grading::run::process::{Ending, Folder, Input, Limits, Program};
use crate::lang::t;
use crate::os::{self, Exit};
use crate::text::show::alternatives;
use std::path::{self, Path};
use std::time::Duration;

const ENDINGS: [&str; 9] = ["zip", "rar", "7z", "lzh", "tar", "gz", "tgz", "xz", "bz2"];
/// This leaves room for what Visual Studio keeps in a project's folder.
const LIMITS: Limits =
    Limits { written: 512 << 20, ..Limits::new(Duration::from_secs(30), 2 << 30) };

struct Tool {
    name: &'static str,
    /// Given a password, it does not stop to ask the teacher for one.
    flags: &'static [&'static str],
    endings: &'static [&'static str],
    /// `unzip` ends with status 1 after a mere warning, as for a name with `\` in it.
    worst_status: i32,
}

const TOOLS: [Tool; 3] = [
    Tool {
        // On Windows and macOS, `tar` is this program.
        name: if cfg!(target_os = "linux") { "bsdtar" } else { "tar" },
        flags: &["--passphrase", "none", "-xf"],
        endings: &ENDINGS,
        worst_status: 0,
    },
    Tool { name: "unzip", flags: &["-qq", "-o", "-P", "none"], endings: &["zip"], worst_status: 1 },
    Tool {
        name: "tar",
        flags: &["-xf"],
        endings: &["tar", "gz", "tgz", "xz", "bz2"],
        worst_status: 0,
    },
];

pub fn is_archive(path: &Path) -> bool {
    ENDINGS.contains(&ending_of(path).as_str())
}

/// Gives the reason if the archive cannot be opened whole.
pub fn unpack(archive: &Path) -> Result<TempFolder, String> {
    let tools = TOOLS.iter().filter(|tool| tool.endings.contains(&ending_of(archive).as_str()));
    let located = |tool: &Tool| path::absolute(os::locate(tool.name.as_ref())?).ok();
    let Some((tool, path)) = tools.clone().find_map(|tool| Some((tool, located(tool)?))) else {
        let names: Vec<&str> = tools.map(|tool| tool.name).collect();
        return Err(t!(
            "this machine has no tool for it; install {names}",
            names = alternatives(&names)
        ));
    };
    let (temp, archive) = (TempFolder::new()?, path::absolute(archive).map_err(no_room)?);
    let (folder, variables) = (Folder::At(temp.path().into()), vec![("LC_ALL", "C.UTF-8".into())]);
    let program = Program { path, folder, variables, ..Program::default() };
    let run = program.with(tool.flags).with([&archive]).run(&Input::default(), LIMITS)?;
    match run.ending {
        Ending::Exited(Exit::Status(status)) if (0..=tool.worst_status).contains(&status) => {
            Ok(temp)
        }
        Ending::Exited(_) => Err(t!("it is damaged, or locked with a password")),
        _ => Err(t!("unpacking it passed the limit of 30 s or 512 MiB")),
    }
}
