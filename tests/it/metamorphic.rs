//! Metamorphic tests: how a correct program is saved and packaged must not change its score.
//!
//! Each lab in `corpus/` has its test cases in `cases/` and a correct program in each language,
//! whose entry point is `main.*` or `Main.java`. To try other combinations of transformations,
//! set `METAMORPHIC_SEED` to a number.

use crate::support::{PATIENCE, PROJECT, Scratch, files_under, stderr};
use Transformation::*;
use assert_cmd::Command;
use std::fs;
use std::path::{Path, PathBuf};

const SEED: u64 = 1;
const LANGUAGES: [&str; 4] = ["c", "cpp", "java", "python"];
const SOURCE_EXTENSIONS: [&str; 6] = ["c", "cpp", "h", "hpp", "java", "py"];
const UNRELATED_FILES: [(&str, &[u8]); 4] = [
    ("README.txt", b"Lab homework. Run the main program.\r\n"),
    ("实验报告.docx", b"PK\x03\x04\x14\0\x06\0"),
    ("screenshot.png", b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR"),
    (".vscode/settings.json", b"{}\n"),
];
const NEW_NAMES: [&str; 3] = ["2026001_张三", "課題 1 (2)", "lab1.final"];

/// A relative path and the content of the file.
type File = (PathBuf, Vec<u8>);

#[derive(Clone, Copy, Debug, PartialEq)]
enum Transformation {
    /// Adds a file that the program does not use.
    AddFile(&'static str),
    /// Renames the file that contains the entry point, keeping its extension.
    Rename(&'static str),
    Crlf,
    /// Starts each source file with a byte order mark.
    Bom,
    /// Converts each source file to an encoding, named as `iconv` names it.
    Encode(&'static str),
    Zip,
}

/// A linear congruential generator, with Knuth's MMIX constants.
struct Random(u64);

impl Random {
    fn below(&mut self, limit: usize) -> usize {
        self.0 = self.0.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
        (self.0 >> 33) as usize % limit
    }

    fn choose<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.below(items.len())]
    }
}

/// The unchanged program, and five random combinations that together use every transformation.
fn combinations(legacy_encoding: &'static str, random: &mut Random) -> Vec<Vec<Transformation>> {
    // Encodings are mutually exclusive, so each combination starts with its own.
    let legacy = vec![Encode(legacy_encoding)];
    let mut all = vec![vec![], vec![Bom], vec![Bom, Encode("UTF-16LE")], legacy.clone(), legacy];
    let count = all.len();
    let required = [(); 4].map(|()| random.below(count));
    for (index, combination) in all.iter_mut().enumerate() {
        let (name, _) = random.choose(&UNRELATED_FILES);
        let options = [AddFile(name), Rename(random.choose(&NEW_NAMES)), Crlf, Zip];
        for (option, required_at) in options.into_iter().zip(required) {
            if index == required_at || random.below(3) == 0 {
                combination.push(option);
            }
        }
    }
    all.insert(0, vec![]);
    all
}

fn iconv(text: Vec<u8>, encoding: &str) -> Vec<u8> {
    let mut command = Command::new("iconv");
    command.args(["-f", "UTF-8", "-t", encoding]).write_stdin(text);
    command.assert().success().get_output().stdout.clone()
}

/// Data files are left unchanged, because a program may depend on their exact bytes.
fn transform_file(mut path: PathBuf, mut content: Vec<u8>, steps: &[Transformation]) -> File {
    let extension = path.extension().unwrap().to_str().unwrap().to_owned();
    if !SOURCE_EXTENSIONS.contains(&extension.as_str()) {
        return (path, content);
    }
    if steps.contains(&Crlf) {
        content = String::from_utf8(content).unwrap().replace('\n', "\r\n").into_bytes();
    }
    for step in steps {
        match step {
            Bom => content = ["\u{feff}".as_bytes(), &content].concat(),
            Encode(encoding) => content = iconv(content, encoding),
            Rename(name) if path.file_stem().unwrap().eq_ignore_ascii_case("main") => {
                path.set_file_name(format!("{name}.{extension}"));
            }
            _ => {}
        }
    }
    (path, content)
}

fn transform(program: &Path, steps: &[Transformation]) -> Vec<File> {
    let original = files_under(program).into_iter().map(|path| {
        transform_file(path.strip_prefix(program).unwrap().into(), fs::read(&path).unwrap(), steps)
    });
    let added = UNRELATED_FILES.iter().filter(|(name, _)| steps.contains(&AddFile(name)));
    original.chain(added.map(|(name, content)| (name.into(), content.to_vec()))).collect()
}

/// Adds a zip archive, a single file or a folder to `class/`. Its name starts with `id`.
fn submit(scratch: &Scratch, id: &str, files: &[File], zip: bool) {
    let prefix = match files {
        _ if zip => format!("{id}/"),
        [_] => format!("class/{id}_"),
        _ => format!("class/{id}/"),
    };
    for (path, content) in files {
        scratch.write(format!("{prefix}{}", path.display()), content);
    }
    if zip {
        let mut command = Command::new("python3");
        command.args(["-m", "zipfile", "-c", &format!("class/{id}.zip"), id]);
        command.current_dir(&scratch.0).assert().success();
    }
}

/// Grades all variants of the lab's programs as one class, and lists those that score below 100.
fn assert_full_scores(lab: &str, legacy_encoding: &'static str) {
    let seed = std::env::var("METAMORPHIC_SEED").map_or(SEED, |seed| seed.parse().unwrap());
    // Mixing in the name gives each lab different combinations.
    let mut random = Random(lab.bytes().map(u64::from).fold(seed, u64::wrapping_add));
    let folder = Path::new(PROJECT).join("tests/it/corpus").join(lab);
    let scratch = Scratch::new();
    fs::create_dir(scratch.0.join("class")).unwrap();
    let mut variants = Vec::new();
    for language in LANGUAGES {
        for (index, steps) in combinations(legacy_encoding, &mut random).into_iter().enumerate() {
            let id = format!("{language}{index}");
            submit(&scratch, &id, &transform(&folder.join(language), &steps), steps.contains(&Zip));
            variants.push((id, steps));
        }
    }

    let mut command = scratch.command("grade golden --timeout 20 --class class --out out --cases");
    let run = command.arg(folder.join("cases")).timeout(3 * PATIENCE).assert();
    assert!(scratch.0.join("out/marks.csv").exists(), "{}", stderr(&run));
    let csv = scratch.read("out/marks.csv");
    let column = csv.lines().next().unwrap().split(',').position(|name| name == "score").unwrap();
    let failures = Vec::from_iter(variants.iter().filter_map(|(id, steps)| {
        let row = csv.lines().find(|row| row.starts_with(id)).unwrap_or("missing from marks.csv");
        (row.split(',').nth(column) != Some("100")).then(|| format!("{id} {steps:?}\n    {row}"))
    }));
    assert!(failures.is_empty(), "{lab}, seed {seed}:\n{}", failures.join("\n"));
}

/// Multi-file programs with character literals such as `'.'`. Two have their own data file.
#[test]
#[ignore = "needs C, C++, Java, Python and iconv"]
fn multi_file_programs_keep_their_scores() {
    assert_full_scores("sentences", "GBK");
}

/// Programs that compare Chinese literals with UTF-8 input, and print decimals.
#[test]
#[ignore = "needs C, C++, Java, Python and iconv"]
fn chinese_programs_keep_their_scores() {
    assert_full_scores("ledger", "GBK");
}

/// Programs that read a teacher's data file. In Shift-JIS, the second byte of 表 and 能 is a
/// backslash, and these characters end some of their comments and literals.
#[test]
#[ignore = "needs C, C++, Java, Python and iconv"]
fn japanese_programs_keep_their_scores() {
    assert_full_scores("checkout", "CP932");
}
