//! A temporary copy of a submission, and the tools that run there.

use super::files::{OwnFile, is_source};
use super::languages::Toolchain;
use crate::grading::run::process::{CLEAN_EXIT, Ending, Limits, Program};
use crate::grading::run::quote;
use crate::lang::t;
use crate::os::{self, Exit};
use crate::random::unpredictable;
use crate::text::show::{cause_of, joined, name_of, quoted_up_to};
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::{env, fs, io, time::Duration};

pub const TOOL_LIMITS: Limits = Limits { time: Duration::from_secs(30), memory: 2 << 30 };

/// A message with one of these in it is about this machine, and not about the student's code.
const SIGNS_OF_OUR_TROUBLE: [&str; 10] = [
    "No space left on device",
    "Disk quota exceeded",
    "internal compiler error",
    "ModuleNotFoundError",
    "UnicodeDecodeError",
    "module 'sitecustomize' has no",
    "has no attribute 'windll'",
    "Cannot run program \"cmd",
    "not supported in -source",
    "preview feature",
];

pub enum Trouble {
    /// All that the compiler said. If the tools are sound, this is the student's trouble.
    DoesNotCompile(Vec<String>),
    /// This is our trouble, and gets no score.
    CannotBeJudged(String),
}

impl From<String> for Trouble {
    fn from(reason: String) -> Self {
        Self::CannotBeJudged(reason)
    }
}

/// Fails with the reason if one of these lines shows that this machine lacks something.
pub fn check_for_our_trouble(messages: &[String]) -> Result<(), String> {
    let shows_it = |line: &&String| SIGNS_OF_OUR_TROUBLE.iter().any(|sign| line.contains(sign));
    messages.iter().find(shows_it).map_or(Ok(()), |line| Err(lacking(line)))
}

pub fn lacking(message: &str) -> String {
    let message = quoted_up_to(150, message.trim());
    t!("it needs something that this machine lacks: {message}", message)
}

pub struct Built {
    pub toolchain: &'static Toolchain,
    /// The file that we started, if there was a choice.
    pub chosen: Option<String>,
    pub program: Program,
    /// The files in it, each under the name that the tools' messages give it.
    pub sources: Vec<(String, OwnFile)>,
    pub warnings: Vec<String>,
    /// What we had to put up with.
    pub forgiven: Vec<String>,
    /// The commands that build it again with checks as it runs, and the program that they give.
    pub with_checks: Option<(Vec<Program>, Program)>,
}

impl Built {
    pub fn new(
        toolchain: &'static Toolchain,
        program: Program,
        sources: Vec<(String, OwnFile)>,
    ) -> Self {
        let (warnings, forgiven) = Default::default();
        Self { toolchain, chosen: None, program, sources, warnings, forgiven, with_checks: None }
    }
}

/// Its folder is removed, with all that is in it, when it is dropped.
pub struct Workshop {
    folder: PathBuf,
    pub files: Vec<OwnFile>,
    /// The bytes that the program may use.
    pub memory: u64,
}

/// The student's files are in this folder of the workshop. What we make is beside it.
const OWN_FOLDER: &str = "submission";

impl Workshop {
    pub fn new(files: Vec<OwnFile>, memory: u64) -> Result<Self, String> {
        let name = format!("lianliankan-{:x}", unpredictable());
        let folder = std::path::absolute(env::temp_dir().join(name)).map_err(no_room)?;
        fs::create_dir(&folder).map_err(no_room)?;
        let workshop = Self { folder, files, memory };
        for file in &workshop.files {
            write(&workshop.own_folder().join(&file.path), &file.bytes)?;
        }
        Ok(workshop)
    }

    pub fn own_folder(&self) -> PathBuf {
        self.folder.join(OWN_FOLDER)
    }

    /// The folder for what we make from `start`, as seen from the student's folder. Its name is
    /// plain, because MinGW cannot open one outside the system's code page.
    pub fn bench(&self, start: &OwnFile) -> String {
        format!("../bench{}", self.number_of(start))
    }

    pub fn number_of(&self, file: &OwnFile) -> usize {
        self.files.iter().take_while(|other| other.path != file.path).count()
    }

    /// The whole path of a place that is named as [`Workshop::bench`] names it.
    pub fn place(&self, name: &str) -> PathBuf {
        self.folder.join(name.trim_start_matches("../"))
    }

    /// The compiler that the language's variable names, perhaps with flags, or else a usual one.
    pub fn compiler(&self, language: &Toolchain) -> Result<Program, String> {
        let given = language.variable.and_then(|name| env::var(name).ok()).unwrap_or_default();
        let is_one_path = Path::new(&given).is_file();
        let words =
            if is_one_path { vec![given.as_str()] } else { given.split_whitespace().collect() };
        let (names, flags) =
            if words.is_empty() { (language.compilers, &[][..]) } else { words.split_at(1) };
        Ok(self.tool(language, names)?.with(flags))
    }

    /// The first of `names` that this machine has.
    pub fn tool(&self, language: &Toolchain, names: &[&str]) -> Result<Program, String> {
        let found =
            names.iter().find_map(|name| std::path::absolute(os::locate(name.as_ref())?).ok());
        let (language, names) = (language.name, joined(names, ", "));
        let missing = t!(
            "this machine has no compiler for {language}; we looked for {names}",
            language,
            names
        );
        Ok(self.program(found.ok_or(missing)?))
    }

    /// Its temporary files go away with the workshop. It speaks English in UTF-8, so that we can
    /// read its messages, and so that no mark depends on the teacher's language.
    pub fn program(&self, path: PathBuf) -> Program {
        let mut variables =
            Vec::from(["TMPDIR", "TMP", "TEMP"].map(|name| (name, OsString::from(&self.folder))));
        variables.extend([("LC_ALL", "C.UTF-8".into()), ("LANGUAGE", "en".into())]);
        Program { path, arguments: Vec::new(), folder: Some(self.own_folder()), variables }
    }

    /// Makes `program` run in the folder of `start`. An IDE may run it elsewhere, and Windows
    /// reads a name more freely, so each file that the source names is laid there under that name.
    pub fn run_beside(&self, start: &OwnFile, program: Program) -> Result<Program, String> {
        let folder = self.own_folder().join(start.folder());
        let sources = self.files.iter().filter(|file| is_source(&file.path));
        for mut name in sources.flat_map(OwnFile::named_files) {
            let Some(file) = start.find(&name, &self.files) else { continue };
            // A string in source has `\\` for each backslash.
            name.dedup_by(|a, b| (*a, *b) == (b'\\', b'\\'));
            let place = folder.join(os::name_from_bytes(&name));
            let stays_inside =
                place.starts_with(&folder) && !name.windows(2).any(|pair| pair == b"..");
            if stays_inside && !place.exists() {
                write(&place, &file.bytes)?;
            }
        }
        Ok(Program { folder: Some(folder), ..program })
    }
}

impl Drop for Workshop {
    fn drop(&mut self) {
        _ = fs::remove_dir_all(&self.folder);
    }
}

pub fn no_room(error: io::Error) -> String {
    t!("the temporary folder cannot be written: {cause}", cause = cause_of(&error))
}

pub fn write(path: &Path, bytes: &[u8]) -> Result<(), String> {
    path.parent()
        .map_or(Ok(()), fs::create_dir_all)
        .and_then(|()| fs::write(path, bytes))
        .map_err(no_room)
}

/// Runs a compiler. Returns its standard output, and its warnings.
pub fn compile(compiler: &Program) -> Result<(Vec<u8>, Vec<String>), Trouble> {
    let name = name_of(compiler.path.file_name().unwrap_or_default());
    let run = compiler.run(Vec::new(), TOOL_LIMITS).map_err(|error| {
        t!("{name}: cannot be started: {cause}", name, cause = cause_of(&error))
    })?;
    let messages = quote::lines_of(&run.errors, compiler.folder.as_deref(), usize::MAX);
    match run.ending {
        CLEAN_EXIT => Ok((run.output, messages)),
        Ending::Exited(Exit::Status(_)) => {
            check_for_our_trouble(&messages)?;
            Err(Trouble::DoesNotCompile(messages))
        }
        Ending::Exited(Exit::Fault(_, cause)) => {
            Err(t!("{name} itself failed: {cause}", name, cause).into())
        }
        _ => {
            Err(t!("compiling passed its limit of 30 s, 2 GiB of memory or 8 MiB of output").into())
        }
    }
}
