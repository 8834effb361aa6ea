//! Prepares Python.

use super::files::OwnFile;
use super::languages::Toolchain;
use super::tokens::Charset;
use super::workshop::{Built, Trouble, Workshop, compile, write};
use crate::os;
use crate::text::show::name_of;
use std::path::{Path, PathBuf};

pub const PYTHON: Toolchain = Toolchain {
    name: "Python",
    endings: &["py"],
    variable: None,
    compilers: os::PYTHONS,
    trivial: "print(1)",
    can_start: |_| true,
    imports,
    build,
    is_innermost_last: true,
};

/// Stands in for a compiler. It makes each file UTF-8 unless the file names its own encoding,
/// checks the syntax of the first, and prints where Python is.
const CHECK: &str = r"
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

const CONSOLE_MODULES: [&str; 2] = ["msvcrt", "winsound"];
/// Stands in for those modules, as far as they only pause or beep. Python runs it at its start.
/// Two of its own modules look for `msvcrt` to tell whether this is Windows, so they come first.
const STAND_IN: &str = r"
import getpass, subprocess, sys
def getch(): print('lianliankan: no keyboard', file=sys.stderr); return b'\r'
def getwch(): return getch().decode()
def Beep(*anything): pass
getche, getwche, MessageBeep, PlaySound, MB_OK = getch, getwch, Beep, Beep, 0
sys.modules['msvcrt'] = sys.modules['winsound'] = sys.modules[__name__]
";

fn build(workshop: &Workshop, start: &OwnFile) -> Result<Built, Trouble> {
    let mut python = workshop.compiler(&PYTHON)?;
    let others = workshop.files.iter().filter(|file| PYTHON.has(&file.path) && *file != start);
    let files = Vec::from_iter([start].into_iter().chain(others));
    // `-I` keeps the student's files from standing in for Python's own modules.
    let mut checker = python.clone().with(["-I", "-c", CHECK]);
    for file in &files {
        checker = checker.with([&file.path]).with([Charset::of(&file.bytes).name()]);
    }
    // `py` and its like are launchers. Going past them saves time on every case.
    let real = PathBuf::from(os::name_from_bytes(&compile(&checker)?.0));
    if real.is_file() {
        python.path = real;
    }
    // PyCharm looks for modules in the project's folder too.
    let folders = start.folder().ancestors().map(|folder| workshop.own_folder().join(folder));
    let imported = Vec::from_iter(files.iter().flat_map(|file| imports(&file.bytes)));
    let mut forgiven = CONSOLE_MODULES.map(str::to_owned).to_vec();
    forgiven.retain(|module| imported.contains(&format!("{module}.py").into()));
    let bench = workshop.place(&workshop.bench(start));
    if !forgiven.is_empty() {
        write(&bench.join("sitecustomize.py"), STAND_IN.as_bytes())?;
    }
    let folders = folders.chain([bench]);
    let given = std::env::var_os("PYTHONPATH");
    let folders = std::env::join_paths(folders.chain(given.iter().flat_map(std::env::split_paths)));
    python
        .variables
        .extend([("PYTHONPATH", folders.unwrap_or_default()), ("PYTHONUTF8", "1".into())]);
    let name = |file: &OwnFile| file.path.file_name().unwrap_or_default().to_owned();
    let program = workshop.run_beside(start, python.with([Path::new(".").join(name(start))]))?;
    let sources = files.into_iter().map(|file| (name_of(name(file)), file.clone())).collect();
    Ok(Built { forgiven, ..Built::new(&PYTHON, program, sources) })
}

fn imports(source: &[u8]) -> Vec<Vec<u8>> {
    let source = String::from_utf8_lossy(source);
    let lines = source.lines().map(str::trim_start);
    let imports =
        lines.filter_map(|line| line.strip_prefix("import ").or(line.strip_prefix("from ")));
    let modules = imports.flat_map(|line| line.split([' ', ','])).filter(|word| !word.is_empty());
    modules.map(|module| (module.replace('.', "/") + ".py").into()).collect()
}
