//! Finds the file in which a program starts. We read just enough of each language for that.

use super::encoding::without_false_backslashes;
use super::sources::{Sort, SourceFile};
use crate::lang::t;
use crate::text::show::{joined, name_of};

/// The words and marks of C, C++ or Java source, less its comments and strings.
pub fn tokens(file: &SourceFile) -> Vec<String> {
    let text = String::from_utf8_lossy(&without_false_backslashes(&file.bytes)).into_owned();
    let is_word = |mark: char| mark.is_alphanumeric() || "_$.".contains(mark);
    let (mut found, mut rest) = (Vec::new(), text.trim_start());
    while let Some(first) = rest.chars().next() {
        let after = |end: &str| rest[2..].find(end).map_or(rest.len(), |at| at + 2 + end.len());
        let length = match first {
            '/' if rest.starts_with("//") => after("\n"),
            '/' if rest.starts_with("/*") => after("*/"),
            '"' | '\'' => length_of_string(rest, first),
            _ => {
                let length =
                    rest.find(|mark| !is_word(mark)).unwrap_or(rest.len()).max(first.len_utf8());
                found.push(rest[..length].to_owned());
                length
            }
        };
        rest = rest[length..].trim_start();
    }
    found
}

fn length_of_string(text: &str, quote: char) -> usize {
    let mut marks = text.char_indices().skip(1);
    while let Some((at, mark)) = marks.next() {
        match mark {
            '\\' => _ = marks.next(),
            _ if mark == quote || mark == '\n' => return at + 1,
            _ => {}
        }
    }
    text.len()
}

/// Where `main` is defined. In Java, `game.main(` is one token, and so is no definition.
fn main_in(tokens: &[String]) -> Option<usize> {
    tokens
        .windows(2)
        .position(|pair| ["main", "_tmain"].contains(&pair[0].as_str()) && pair[1] == "(")
}

pub fn has_void_main(file: &SourceFile) -> bool {
    file.sort == Sort::Cpp && tokens(file).windows(2).any(|pair| pair == ["void", "main"])
}

/// Whether another file takes this one in, so that it is no program or unit of its own.
pub fn is_part_of_another(file: &SourceFile, files: &[SourceFile]) -> bool {
    let [name, stem] = [file.path.file_name(), file.path.file_stem()]
        .map(|part| part.unwrap_or_default().to_string_lossy());
    let imports_it = |line: &str| {
        let mut words = line
            .split(|mark: char| !mark.is_alphanumeric() && mark != '_')
            .filter(|word| !word.is_empty());
        matches!(words.next(), Some("import" | "from")) && words.any(|word| word == stem)
    };
    let takes_it = |other: &SourceFile| match file.sort {
        Sort::Python => {
            stem == "__init__" || String::from_utf8_lossy(&other.bytes).lines().any(imports_it)
        }
        _ => other.included().iter().any(|path| path.rsplit(['/', '\\']).next() == Some(&name)),
    };
    files.iter().any(|other| other.path != file.path && takes_it(other))
}

/// The one file that starts a program. If there is none, the compiler is left to say so.
pub fn starting_file(files: &[SourceFile]) -> Result<&SourceFile, String> {
    let units = Vec::from_iter(files.iter().filter(|file| file.sort != Sort::Header));
    let starts = |file: &&SourceFile| {
        !is_part_of_another(file, files)
            && (file.sort == Sort::Python || main_in(&tokens(file)).is_some())
    };
    let mut found = Vec::from_iter(units.iter().copied().filter(starts));
    // Any Python file could be run, so a telling name settles it.
    let is_called_main =
        |file: &&SourceFile| file.path.ends_with("main.py") || file.path.ends_with("__main__.py");
    if found.iter().any(is_called_main) {
        found.retain(|file| file.sort != Sort::Python || is_called_main(file));
    }
    match found[..] {
        [] => units.first().copied().ok_or_else(|| t!("it holds no C, C++, Java or Python source")),
        [one] => Ok(one),
        _ => Err(t!(
            "it holds more than one program: {names}; keep one",
            names = joined(found.iter().take(4).map(|file| name_of(&file.path)), ", ")
        )),
    }
}

/// What a Java file says about itself. Course systems rename files, so its name says nothing.
#[derive(Default)]
pub struct JavaNames {
    package: Option<String>,
    /// `javac` wants the file to be named after this class.
    pub public_class: Option<String>,
    /// The classes round `main`, from the outermost.
    main_classes: Vec<String>,
}

impl JavaNames {
    pub fn of(file: &SourceFile) -> Self {
        let (tokens, mut names) = (tokens(file), Self::default());
        let main = main_in(&tokens);
        // Each open brace, with the name of the class that it opens, if it opens one.
        let (mut open, mut next_class, mut is_public): (Vec<Option<String>>, _, _) =
            (Vec::new(), None, false);
        for (at, pair) in tokens.windows(2).enumerate() {
            match pair[0].as_str() {
                "package" => names.package = Some(pair[1].clone()),
                "public" if open.is_empty() => is_public = true,
                "class" | "interface" | "enum" | "record"
                    if pair[1].starts_with(char::is_alphabetic) =>
                {
                    next_class = Some(pair[1].clone());
                    if std::mem::take(&mut is_public) {
                        names.public_class = next_class.clone();
                    }
                }
                "{" => open.push(next_class.take()),
                "}" => _ = open.pop(),
                _ if main == Some(at) => {
                    names.main_classes = open.iter().flatten().cloned().collect()
                }
                _ => {}
            }
        }
        names
    }

    /// The name to give to `java`.
    pub fn main_class(&self) -> Option<String> {
        let package = self.package.as_ref().map_or(String::new(), |name| format!("{name}."));
        (!self.main_classes.is_empty()).then(|| package + &self.main_classes.join("$"))
    }
}
