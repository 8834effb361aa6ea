//! Finds the files that a source refers to, as freely as Windows and an IDE would.

use super::language::{Language, is_source};
use super::tokens::{Source, TokenType};
use crate::grading::run::folder::FileCopy;
use crate::grading::run::working_dir::path_components;
use crate::os;
use crate::text::decode::{decode, decode_like};
use std::path::{Path, PathBuf};

impl FileCopy {
    pub fn folder(&self) -> &Path {
        self.path.parent().unwrap_or(Path::new(""))
    }

    /// Whatever in it may be the name of another file: its includes, imports and strings.
    pub fn file_references(&self) -> Vec<Vec<u8>> {
        if !is_source(&self.path) && self.bytes.contains(&0) {
            return Vec::new();
        }
        let mut names = self.quoted(&[TokenType::Include, TokenType::Quoted]);
        names.retain(|name| name.contains(&b'.'));
        names.extend(Language::of(&self.path).into_iter().flat_map(|one| one.imports(&self.bytes)));
        names
    }

    /// The text inside each token of these types.
    pub fn quoted(&self, types: &[TokenType]) -> Vec<Vec<u8>> {
        let source = Source::new(&self.bytes);
        let tokens = source.tokens().into_iter().filter(|token| types.contains(&token.kind));
        tokens.map(|token| token.inside().to_vec()).collect()
    }

    /// The file that this one means by `name`. It is the one in that very place, or else the
    /// nearest whose path ends that way, as an IDE looks in all of a project's folders.
    pub fn find<'a>(&self, name: &[u8], files: &'a [Self]) -> Option<&'a Self> {
        let (mut place, mut suffix) = (self.parts(), Vec::new());
        place.pop();
        let all_names: String = files.iter().flat_map(Self::parts).collect();
        for part in path_components(&decode_like(name, &all_names)) {
            if part == ".." {
                place.pop();
                suffix.pop();
            } else {
                place.push(part.clone());
                suffix.push(part);
            }
        }
        let ends_so = |file: &&Self| {
            !suffix.is_empty() && file.path != self.path && file.parts().ends_with(&suffix)
        };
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
        path_components(&decode(self.path.as_os_str().as_encoded_bytes()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_finds_the_nearest_matching_file_and_punctuation_finds_none() {
        let files = ["src/hw.c", "src/Util.h", "old/util.h", "inc/list.h"]
            .map(|path| FileCopy::new(path, ""));
        let found = |name: &str| files[0].find(name.as_bytes(), &files)?.path.to_str();
        assert_eq!(
            ["util.h", "..\\OLD\\util.h", "list.h", ".", "..", "./", "hw.c"].map(found),
            [Some("src/Util.h"), Some("old/util.h"), Some("inc/list.h"), None, None, None, None]
        );
    }
}
