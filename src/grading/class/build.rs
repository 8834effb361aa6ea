//! Builds source in a temporary folder, with the compilers that the machine has.

use super::encoding::{Encoding, without_false_backslashes};
use super::entry::{self, JavaNames};
use super::sources::{Sort, SourceFile};
use crate::grading::run::process::{CLEAN_EXIT, Ending, Job, Limits, Program};
use crate::grading::run::quote;
use crate::lang::{Phrase, t};
use crate::os::{self, Exit};
use crate::text::show::{cause_of, joined, name_of};
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{env, fs};

const LIMITS: Limits = Limits { time: Duration::from_secs(30), memory: 2 << 30 };

/// Java starts sooner with these.
const QUICK_JAVA: [&str; 3] = ["-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1", "-XX:-UsePerfData"];

/// Stands in for a compiler. It makes each file UTF-8 unless the file names its own encoding,
/// checks its syntax, and looks for the modules that only Windows has. It prints where Python is.
const CHECK_PYTHON: &str = r"
import ast, sys, tokenize
sys.tracebacklimit = 0
for name, encoding in zip(sys.argv[1::2], sys.argv[2::2]):
    try:
        text = tokenize.open(name).read()
    except (SyntaxError, ValueError):
        text = open(name, encoding=encoding, errors='replace').read()
        open(name, 'w', encoding='utf-8').write(text)
    compile(text, name, 'exec')
    for line in ast.parse(text).body:
        if isinstance(line, (ast.Import, ast.ImportFrom)):
            for module in [getattr(line, 'module', None)] + [one.name for one in line.names]:
                if module in ('msvcrt', 'winsound'):
                    __import__(module)
sys.stdout.buffer.write(sys.executable.encode())
";

/// Words that Visual C++ or Windows knows, each with what to do about it.
const FOR_WINDOWS: [(&[&str], Phrase); 4] = [
    (
        &["scanf_s", "printf_s", "gets_s", "strcpy_s", "strcat_s", "fopen_s"],
        Phrase("use the standard function, without _s"),
    ),
    (
        &[
            "windows.h",
            "conio.h",
            "io.h",
            "direct.h",
            "graphics.h",
            "easyx.h",
            "msvcrt",
            "winsound",
        ],
        Phrase("remove it and the calls that need it, or grade on Windows"),
    ),
    (
        &["stdafx.h", "pch.h", "tchar.h", "targetver.h", "sdkddkver.h"],
        Phrase("remove that #include line"),
    ),
    (&["__int64"], Phrase("write long long")),
];

pub enum Trouble {
    /// The compiler's first errors. This is the student's trouble, and scores 0.
    DoesNotCompile(Vec<String>),
    /// This is our trouble, and gets no score.
    CannotBeJudged(String),
}

impl From<String> for Trouble {
    fn from(reason: String) -> Self {
        Self::CannotBeJudged(reason)
    }
}

pub fn build(files: &[SourceFile], folder: &Path) -> Result<Program, Trouble> {
    let start = entry::starting_file(files)?;
    let build = Build { files, folder };
    match start.sort {
        Sort::Java => build.java(start),
        Sort::Python => build.python(start),
        _ => build.c_or_cpp(),
    }
}

struct Build<'a> {
    files: &'a [SourceFile],
    folder: &'a Path,
}

impl Build<'_> {
    /// We do not optimise. It builds sooner, and it forgives what the students' own IDEs do.
    fn c_or_cpp(&self) -> Result<Program, Trouble> {
        let is_cpp = self.files.iter().any(|file| file.sort == Sort::Cpp);
        let mut compiler = match is_cpp {
            true => self.tool("C++", "CXX", &["c++", "g++", "clang++"])?,
            false => self.tool("C", "CC", &["cc", "gcc", "clang"])?,
        };
        let built = format!("lianliankan-program{}", env::consts::EXE_SUFFIX);
        compiler.arguments.extend(["-w", "-o", &built].map(OsString::from));
        for (number, file) in self.of_sorts(&[Sort::C, Sort::Cpp, Sort::Header]).enumerate() {
            let bytes = without_false_backslashes(&file.bytes);
            // MinGW cannot open a name outside the system's code page, so each folder and each
            // unit gets a plain one. `#line` keeps the real name in the messages.
            let place = plain(file.path.parent().unwrap_or(Path::new("")));
            self.write(&place.join(file.path.file_name().unwrap_or_default()), &bytes)?;
            compiler.arguments.extend(["-iquote".into(), place.clone().into()]);
            if file.sort != Sort::Header && !entry::is_part_of_another(file, self.files) {
                let (unit, name) = (
                    place.join(format!("unit{number}")),
                    name_of(&file.path).replace(['\\', '"'], "/"),
                );
                self.write(&unit, &[format!("#line 1 \"{name}\"\n").as_bytes(), &bytes].concat())?;
                compiler.arguments.extend([
                    "-x".into(),
                    if file.sort == Sort::C { "c" } else { "c++" }.into(),
                    unit.into(),
                ]);
            }
        }
        if let Some(source) = os::EXTRA_C {
            self.write("lianliankan.c".as_ref(), source.as_bytes())?;
            compiler.arguments.extend(["-x", "c", "lianliankan.c"].map(OsString::from));
        }
        compiler.arguments.extend(os::LINKER_FLAGS.iter().map(OsString::from));
        self.compile(&compiler)?;
        Ok(self.program(self.folder.join(built), Vec::new()))
    }

    fn java(&self, start: &SourceFile) -> Result<Program, Trouble> {
        let (mut compiler, mut java) =
            (self.tool("Java", "", &["javac"])?, self.tool("Java", "", &["java"])?);
        let mut encodings = self.of_sorts(&[Sort::Java]).map(|file| Encoding::of(&file.bytes));
        let encoding =
            encodings.find(|&encoding| encoding != Encoding::Utf8).unwrap_or(Encoding::Utf8);
        compiler.arguments.extend(QUICK_JAVA.map(|flag| format!("-J{flag}").into()));
        compiler.arguments.extend(
            ["-nowarn", "-proc:none", "-cp", ".", "-d", ".", "-encoding", encoding.name()]
                .map(OsString::from),
        );
        for (number, file) in self.of_sorts(&[Sort::Java]).enumerate() {
            let own_name =
                || name_of(plain(&file.path.with_extension("")).file_name().unwrap_or_default());
            let name = JavaNames::of(file).public_class.unwrap_or_else(own_name);
            let path = PathBuf::from(format!("{}/{name}.java", number + 1));
            self.write(&path, &file.bytes)?;
            compiler.arguments.push(path.into());
        }
        self.compile(&compiler)?;
        let class = JavaNames::of(start)
            .main_class()
            .ok_or_else(|| Trouble::DoesNotCompile(vec![t!("no class has a main method")]))?;
        java.arguments
            .extend(QUICK_JAVA.iter().chain(&["-Xss64m", "-cp", ".", &class]).map(OsString::from));
        Ok(java)
    }

    fn python(&self, start: &SourceFile) -> Result<Program, Trouble> {
        let mut python = self.tool("Python", "", os::PYTHONS)?;
        // `-I` keeps the student's files from standing in for Python's own modules.
        let mut checker = self
            .program(python.path.clone(), ["-I", "-c", CHECK_PYTHON].map(OsString::from).into());
        for file in self.of_sorts(&[Sort::Python]) {
            self.write(&file.path, &file.bytes)?;
            checker
                .arguments
                .extend([file.path.clone().into(), Encoding::of(&file.bytes).name().into()]);
        }
        // `py` and its like are launchers. Going past them saves time on every case.
        let real = PathBuf::from(os::name_from_bytes(&self.compile(&checker)?));
        if real.is_file() {
            python.path = real;
        }
        python.arguments.push(Path::new(".").join(&start.path).into());
        Ok(python)
    }

    fn of_sorts<'a>(&'a self, sorts: &'a [Sort]) -> impl Iterator<Item = &'a SourceFile> {
        self.files.iter().filter(|file| sorts.contains(&file.sort))
    }

    fn program(&self, path: PathBuf, arguments: Vec<OsString>) -> Program {
        Program { path, arguments, folder: Some(self.folder.to_owned()) }
    }

    /// The tool that `variable` names, perhaps with flags, or else the first of `usual`.
    fn tool(&self, language: &str, variable: &str, usual: &[&str]) -> Result<Program, String> {
        let given = env::var(variable).unwrap_or_default();
        let words = if Path::new(&given).is_file() {
            vec![given.as_str()]
        } else {
            given.split_whitespace().collect()
        };
        let (names, flags) = if words.is_empty() { (usual, &[][..]) } else { words.split_at(1) };
        let found =
            names.iter().find_map(|name| std::path::absolute(os::locate(name.as_ref())?).ok());
        let path = found.ok_or_else(|| {
            t!(
                "this machine has no compiler for {language}; we looked for {names}",
                language,
                names = joined(names, ", ")
            )
        })?;
        Ok(self.program(path, flags.iter().map(OsString::from).collect()))
    }

    fn write(&self, path: &Path, bytes: &[u8]) -> Result<(), String> {
        let path = self.folder.join(path);
        let written = fs::create_dir_all(path.parent().unwrap_or(self.folder))
            .and_then(|()| fs::write(&path, bytes));
        written.map_err(|error| {
            t!("the temporary folder cannot be written: {cause}", cause = cause_of(&error))
        })
    }

    /// Returns the compiler's standard output.
    fn compile(&self, compiler: &Program) -> Result<Vec<u8>, Trouble> {
        let name = name_of(compiler.path.file_name().unwrap_or_default());
        let job = Job { input: Vec::new(), limits: LIMITS, line_by_line: false, is_enough: None };
        let run = compiler.run(job).map_err(|error| {
            t!("{name}: cannot be started: {cause}", name, cause = cause_of(&error))
        })?;
        let messages = [&run.errors[..], &run.output].concat();
        match run.ending {
            CLEAN_EXIT => Ok(run.output),
            Ending::Exited(Exit::Status(1)) if !messages.is_empty() => {
                Err(match self.made_for_windows(&messages) {
                    Some(reason) => Trouble::CannotBeJudged(reason),
                    None => Trouble::DoesNotCompile(quote::first_errors(&messages, self.folder)),
                })
            }
            Ending::Exited(_) => {
                let first = quote::first_errors(&messages, self.folder)
                    .into_iter()
                    .next()
                    .unwrap_or_default();
                Err(t!("{name} itself failed: {first}", name, first).into())
            }
            _ => {
                Err(t!("compiling passed its limit of 30 s, 2 GiB of memory or 8 MiB of output")
                    .into())
            }
        }
    }

    /// Says what to change, if the compiler's messages are about something that only Visual C++
    /// or Windows has.
    fn made_for_windows(&self, messages: &[u8]) -> Option<String> {
        let messages = String::from_utf8_lossy(messages).to_lowercase();
        // Indented lines only quote the source.
        let own_words = messages.lines().filter(|line| !line.starts_with(' '));
        let words = Vec::from_iter(own_words.flat_map(|line| {
            line.split(|mark: char| !mark.is_ascii_alphanumeric() && !"_.".contains(mark))
        }));
        let mut found = Vec::new();
        for (names, change) in FOR_WINDOWS {
            found.extend(
                names
                    .iter()
                    .filter(|name| words.contains(name))
                    .map(|name| format!("{name}: {change}")),
            );
        }
        if self.files.iter().any(entry::has_void_main) && words.contains(&"main") {
            found.push(format!("void main: {}", t!("write int main")));
        }
        let changes = found.join("; ");
        (!found.is_empty()).then(|| {
            t!(
                "it is written for Visual C++ or Windows, and this machine cannot build it \
                 ({changes})",
                changes
            )
        })
    }
}

/// The same path in plain letters and digits. Every other character becomes its number.
fn plain(path: &Path) -> PathBuf {
    let spelled = |mark: char| {
        if mark.is_ascii_alphanumeric() || "_/\\".contains(mark) {
            mark.to_string()
        } else {
            format!("_{:x}", u32::from(mark))
        }
    };
    Path::new(".").join(String::from_iter(path.to_string_lossy().chars().map(spelled)))
}
