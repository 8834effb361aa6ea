//! Finds the files that a source refers to, as freely as Windows and an IDE would.

use super::language::{Language, is_source};
use super::tokens::{Source, TokenType};
use crate::grading::run::folder::FileCopy;
use crate::os;
use crate::text::decode::{decode, decode_like};
use std::path::{Path, PathBuf};

/// The parts of a path as Windows reads it: in either letter case, and with either slash.
pub fn parts_of(name: &str) -> Vec<String> {
    let name = name.to_lowercase();
    name.split(['/', '\\']).filter(|part| !["", "."].contains(part)).map(str::to_owned).collect()
}

impl FileCopy {
    pub fn folder(&self) -> &Path {
        self.path.parent().unwrap_or(Path::new(""))
    }

    /// Whatever in it may be the name of another file: its includes, imports and strings.
    pub fn named_files(&self) -> Vec<Vec<u8>> {
        if !is_source(&self.path) && self.bytes.contains(&0) {
            return Vec::new();
        }
        let source = Source::new(&self.bytes);
        let tokens = source.tokens().into_iter();
        let quoted =
            tokens.filter(|token| matches!(token.sort, TokenType::Include | TokenType::Quoted));
        let mut names: Vec<_> = quoted.map(|token| token.inside().to_vec()).collect();
        names.retain(|name| name.contains(&b'.'));
        names.extend(Language::of(&self.path).into_iter().flat_map(|one| one.imports(&self.bytes)));
        names
    }

    /// The file that this one means by `name`. It is the one in that very place, or else the
    /// nearest whose path ends that way, as an IDE looks in all of a project's folders.
    pub fn find<'a>(&self, name: &[u8], files: &'a [Self]) -> Option<&'a Self> {
        let (mut place, mut ending) = (self.parts(), Vec::new());
        place.pop();
        let all_names: String = files.iter().flat_map(Self::parts).collect();
        for part in parts_of(&decode_like(name, &all_names)) {
            if part == ".." {
                place.pop();
                ending.pop();
            } else {
                place.push(part.clone());
                ending.push(part);
            }
        }
        let ends_so = |file: &&Self| file.path != self.path && file.parts().ends_with(&ending);
        let shared =
            |file: &Self| file.parts().iter().zip(&place).take_while(|(a, b)| a == b).count();
        files
            .iter()
            .filter(ends_so)
            .max_by_key(|file| (file.parts() == place, shared(file), file.is_spelled(name)))
    }

    /// Whether `name` is how every system would spell the end of its path.
    pub fn is_spelled(&self, name: &[u8]) -> bool {
        let name = os::name_from_bytes(name);
        let parts = Path::new(&name).iter().skip_while(|part| *part == "." || *part == "..");
        self.path.ends_with(parts.into_iter().collect::<PathBuf>())
    }

    fn parts(&self) -> Vec<String> {
        parts_of(&decode(self.path.as_os_str().as_encoded_bytes()))
    }
}
