//! The supported languages, and source analysis that does not require a build.

use super::entry_point::{has_main, main_in};
use super::tokens::Source;
use std::path::Path;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Language {
    C,
    Cpp,
    Java,
    Python,
}

impl Language {
    pub const ALL: [Self; 4] = [Self::C, Self::Cpp, Self::Java, Self::Python];

    pub fn of(path: &Path) -> Option<Self> {
        Self::ALL.into_iter().find(|language| language.has(path))
    }

    pub fn has(self, path: &Path) -> bool {
        self.extensions().contains(&extension_of(path).as_str())
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::C => "C",
            Self::Cpp => "C++",
            Self::Java => "Java",
            Self::Python => "Python",
        }
    }

    pub fn extensions(self) -> &'static [&'static str] {
        match self {
            Self::C => &["c"],
            Self::Cpp => &["cpp", "cc", "cxx", "c++"],
            Self::Java => &["java"],
            Self::Python => &["py"],
        }
    }

    /// Returns a program that prints 1, which is used to verify that the toolchain works.
    pub fn trivial_program(self) -> &'static str {
        match self {
            // `new` is a keyword in C++, so only a working C compiler can build this.
            Self::C => "#include <stdio.h>\nint main(void) { int new = 1; printf(\"%d\", new); }",
            Self::Cpp => "#include <cstdio>\nint main() { std::printf(\"%d\", *new int(1)); }",
            Self::Java => {
                "class A { public static void main(String[] a) { System.out.print(1); } }"
            }
            Self::Python => "print(1)",
        }
    }

    /// Returns `true` if the source contains an entry point.
    pub fn can_start(self, source: &[u8]) -> bool {
        match self {
            Self::C | Self::Cpp => has_main(source),
            Self::Java => main_in(&Source::new(source).code()).is_some(),
            Self::Python => true,
        }
    }

    /// Returns the names of files that the source uses through imports or class references.
    pub fn imports(self, source: &[u8]) -> Vec<Vec<u8>> {
        match self {
            Self::C | Self::Cpp => Vec::new(),
            Self::Java => java_programs_called(source),
            Self::Python => python_modules(source),
        }
    }
}

pub fn is_source(path: &Path) -> bool {
    Language::of(path).is_some() || ["h", "hpp", "hh", "hxx"].contains(&extension_of(path).as_str())
}

pub fn extension_of(path: &Path) -> String {
    path.extension().unwrap_or_default().to_string_lossy().to_lowercase()
}

fn java_programs_called(source: &[u8]) -> Vec<Vec<u8>> {
    let source = Source::new(source);
    let classes = source.code().into_iter().filter_map(|word| word.strip_suffix(b".main"));
    classes.map(|class| [class, b".java"].concat()).collect()
}

fn python_modules(source: &[u8]) -> Vec<Vec<u8>> {
    let source = String::from_utf8_lossy(source);
    let lines = source.lines().map(str::trim_start);
    let imports =
        lines.filter_map(|line| line.strip_prefix("import ").or(line.strip_prefix("from ")));
    let modules = imports.flat_map(|line| line.split([' ', ','])).filter(|word| !word.is_empty());
    modules.map(|module| (module.replace('.', "/") + ".py").into()).collect()
}

#[cfg(test)]
mod tests {
    use super::Language::{C, Cpp, Java, Python};
    use super::*;

    #[test]
    fn the_extension_determines_the_language() {
        let paths = ["a.c", "A.CPP", "a.c++", "a.java", "a.py", "a.h", "c"];
        let expected = [Some(C), Some(Cpp), Some(Cpp), Some(Java), Some(Python), None, None];
        assert_eq!(
            paths.map(|path| Language::of(Path::new(path)).map(Language::name)),
            expected.map(|language| language.map(Language::name))
        );
    }

    #[test]
    fn imports_are_converted_to_file_names() {
        let rows = [
            (Python, "import a, b", "a.py b.py"),
            (Python, "def f():\r\n    import a.b\r\n", "a/b.py"),
            (Python, "# import a\nimportant = 1", ""),
            (Java, "Game.main(args); Board.draw(); // Old.main(args);", "Game.java"),
            (C, "#include \"a.h\"", ""),
        ];
        let actual = rows.map(|(language, source, _)| {
            (source, String::from_utf8(language.imports(source.as_bytes()).join(&b' ')).unwrap())
        });
        assert_eq!(actual, rows.map(|(_, source, files)| (source, files.to_owned())));
    }

    #[test]
    fn a_from_import_includes_its_module() {
        assert!(Python.imports(b"from a.b import c").contains(&b"a/b.py".to_vec()));
    }
}
