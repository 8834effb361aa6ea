//! Prepares Python programs for running.

use super::language::Language::Python;
use super::work_folder::{BuildError, Built, DebugBuild, WorkFolder, compile};
use crate::error::{Error, Result};
use crate::grading::run::folder::{FileCopy, temp_folder_error};
use crate::grading::run::process::Folder;
use crate::os;
use crate::text::charset::Charset;
use crate::text::show::name_of;
use std::path::{Path, PathBuf};
use std::{env, fs};

/// A script that serves as the compile step. It converts each file to UTF-8 unless the file
/// declares an encoding, checks the syntax of the first file, and prints the interpreter's path.
const COMPILER: &str = r"
import sys, tokenize
sys.tracebacklimit = 0
for name, encoding in zip(sys.argv[1::2], sys.argv[2::2]):
    try:
        tokenize.open(name).read()
    except (SyntaxError, ValueError):
        text = open(name, encoding=encoding, errors='replace').read()
        open(name, 'w', encoding='utf-8').write(text)
compile(tokenize.open(sys.argv[1]).read(), sys.argv[1], 'exec')
sys.stdout.buffer.write(sys.executable.encode())
";

/// Python automatically imports a module with this name at startup.
const COMPAT: (&str, &str) = ("sitecustomize.py", include_str!("compat.py"));
const CHECKS: (&str, &str) = ("lianliankan_checks.py", include_str!("checks.py"));
const CONSOLE_MODULES: [&str; 2] = ["msvcrt", "winsound"];

pub fn build(work: &WorkFolder, start: &FileCopy) -> Result<Built, BuildError> {
    let mut python = work.compiler(Python)?;
    let others = work.files.iter().filter(|file| Python.has(&file.path) && *file != start);
    let sources: Vec<&FileCopy> = [start].into_iter().chain(others).collect();
    // `-I` prevents the submission's files from shadowing standard library modules.
    let mut checker = python.clone().with(["-I", "-c", COMPILER]);
    for file in &sources {
        checker = checker.with([&file.path]).with([Charset::of(&file.bytes).name()]);
    }
    // Bypass launchers such as `py` to save time on every test case.
    let real = PathBuf::from(os::name_from_bytes(&compile(&checker)?.0));
    if real.is_file() {
        python.path = real;
    }
    let imported: Vec<_> = sources.iter().flat_map(|file| Python.imports(&file.bytes)).collect();
    let mut compat_fixes = CONSOLE_MODULES.map(str::to_owned).to_vec();
    compat_fixes.retain(|module| imported.contains(&format!("{module}.py").into()));

    let output = work.place(&work.output_folder(start));
    FileCopy::new(COMPAT.0, COMPAT.1).write_in(&output)?;
    FileCopy::new(CHECKS.0, CHECKS.1).write_in(&output)?;
    let checks = output.join(CHECKS.0);
    let given = env::var_os("PYTHONPATH");
    let folders = [output].into_iter().chain(given.iter().flat_map(env::split_paths));
    python.variables.extend([
        (
            "PYTHONPATH",
            env::join_paths(folders).map_err(|error| Error::Machine(error.to_string()))?,
        ),
        // Make the iteration order of sets deterministic.
        ("PYTHONHASHSEED", "0".into()),
        ("PYTHONUTF8", "1".into()),
        // Override `FORCE_COLOR`, which also affects the output of modules such as `argparse`.
        ("PYTHON_COLORS", "0".into()),
        ("FOLDERS_ABOVE", start.folder().iter().count().to_string().into()),
        ("CONSOLE_MODULES", compat_fixes.join(" ").into()),
    ]);
    let name = |file: &FileCopy| file.path.file_name().unwrap_or_default().to_owned();
    let (mut python, script) = (work.run_beside(start, python), Path::new(".").join(name(start)));
    if let Folder::Fresh(folder) = &mut python.folder {
        folder.files = as_checked(&folder.files, work)?.into();
    }
    Ok(Built {
        language: Python,
        chosen: None,
        sources: sources.into_iter().map(|file| (name_of(name(file)), file.clone())).collect(),
        warnings: Vec::new(),
        optimized_build: Vec::new(),
        compat_fixes,
        debug_build: DebugBuild::new(Vec::new(), python.clone().with([&checks, &script])),
        program: python.with([script]),
    })
}

/// Returns the files with the encoding conversions made by [`COMPILER`].
fn as_checked(files: &[FileCopy], work: &WorkFolder) -> Result<Vec<FileCopy>> {
    let mut files = files.to_vec();
    for file in files.iter_mut().filter(|file| Python.has(&file.path)) {
        if let Some(original) = work.files.iter().find(|original| original.bytes == file.bytes) {
            file.bytes =
                fs::read(work.own_folder().join(&original.path)).map_err(temp_folder_error)?;
        }
    }
    Ok(files)
}
