//! Derives a seed from the contents of the submissions.
//!
//! Hard-coding the answers for a seed would change that seed, so the test cases cannot be
//! predicted. The same files still always produce the same test cases.

use super::files;
use std::fs::File;
use std::hash::Hasher;
use std::io::Read;
use std::path::Path;

/// Hashes the file contents. File names and order are ignored because they vary between systems.
pub fn seed_from(paths: &[&Path]) -> u64 {
    let mut hashes = Vec::new();
    for path in paths {
        if path.is_dir() {
            add_folder(path, &mut hashes);
        } else if path.is_file() {
            let files = files::one_file(path, true).unwrap_or_default();
            hashes.extend(files.iter().map(|file| hash_of(&file.bytes[..])));
        }
    }
    hashes.sort();
    let bytes: Vec<u8> = hashes.into_iter().flat_map(u64::to_le_bytes).collect();
    hash_of(&bytes[..])
}

/// Hashes each file under `folder`. Unreadable files are skipped here and reported during grading.
fn add_folder(folder: &Path, hashes: &mut Vec<u64>) {
    for path in files::entries(folder).unwrap_or_default() {
        if path.is_dir() && !path.is_symlink() {
            add_folder(&path, hashes);
        } else if path.is_file() {
            hashes.extend(File::open(path).map(hash_of));
        }
    }
}

#[expect(deprecated, reason = "its successor may give other values in another version of Rust")]
fn hash_of(source: impl Read) -> u64 {
    const MAX_READ: u64 = 64 << 20;
    let (mut hasher, mut source) = (std::hash::SipHasher::new(), source.take(MAX_READ));
    let mut buffer = vec![0; 64 << 10];
    while let Ok(count @ 1..) = source.read(&mut buffer) {
        hasher.write(&buffer[..count]);
    }
    hasher.finish()
}
