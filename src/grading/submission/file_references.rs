//! Resolves file references in source code with the same leniency as Windows and common IDEs.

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

    /// Returns the includes, imports and string literals that may refer to other files.
    pub fn file_references(&self) -> Vec<Vec<u8>> {
        if !is_source(&self.path) && self.bytes.contains(&0) {
            return Vec::new();
        }
        let mut names = self.quoted(&[TokenType::Include, TokenType::Quoted]);
        names.retain(|name| name.contains(&b'.'));
        names.extend(Language::of(&self.path).into_iter().flat_map(|one| one.imports(&self.bytes)));
        names
    }

    /// Returns the contents of each token of the given types, without delimiters.
    pub fn quoted(&self, types: &[TokenType]) -> Vec<Vec<u8>> {
        let source = Source::new(&self.bytes);
        let tokens = source.tokens().into_iter().filter(|token| types.contains(&token.kind));
        tokens.map(|token| token.inside().to_vec()).collect()
    }

    /// Resolves `name` relative to this file. If there is no exact match, returns the nearest file
    /// whose path ends with `name`, because IDEs search all folders of a project.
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

    /// Returns `true` if `name` matches the end of this path exactly, including case and
    /// separators.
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
