//! Checks the translation files against the messages in the source code.

use super::Language;
use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

/// Parses the string literal at the start of `source`. Returns its value and the remaining source.
fn literal(source: &str) -> Option<(String, &str)> {
    let source = source.trim_start();
    if let Some(raw) = source.strip_prefix("r#\"") {
        return raw.split_once("\"#").map(|(text, rest)| (text.to_owned(), rest));
    }
    let (mut text, mut rest) = (String::new(), source.strip_prefix('"')?);
    loop {
        let stop = rest.find(['"', '\\'])?;
        text += &rest[..stop];
        rest = match rest.as_bytes()[stop..] {
            [b'"', ..] => return Some((text, &rest[stop + 1..])),
            [_, b'\n' | b'\r', ..] => rest[stop + 1..].trim_start(),
            _ => {
                text += &rest[stop + 1..stop + 2];
                &rest[stop + 2..]
            }
        };
    }
}

fn placeholders(sentence: &str) -> BTreeSet<&str> {
    sentence.split('{').skip(1).filter_map(|rest| rest.split(['|', '}']).next()).collect()
}

fn sentences_under(folder: &Path, found: &mut BTreeSet<String>) {
    for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        if path.is_dir() && !path.ends_with("lang") {
            sentences_under(&path, found);
        } else if path.extension().is_some_and(|ending| ending == "rs") {
            let source = fs::read_to_string(&path).unwrap();
            let starts = source.match_indices("t!(").chain(source.match_indices("Phrase("));
            for (at, start) in
                starts.filter(|(at, _)| !source[..*at].ends_with(char::is_alphabetic))
            {
                let (sentence, rest) = literal(&source[at + start.len()..]).unwrap();
                let values = rest.split(';').next().unwrap();
                assert!(
                    placeholders(&sentence).iter().all(|name| values.contains(name)),
                    "{sentence}"
                );
                found.insert(sentence);
            }
        }
    }
}

#[test]
fn every_sentence_has_one_translation_with_the_same_placeholders() {
    let mut sentences = BTreeSet::new();
    sentences_under(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"), &mut sentences);
    assert!(sentences.len() > 300, "the sentences were not found");
    for language in [Language::Chinese, Language::Japanese] {
        let keys: BTreeSet<String> =
            language.entries().map(|(english, _)| english.to_owned()).collect();
        assert_eq!(
            sentences.difference(&keys).collect::<Vec<_>>(),
            [""; 0],
            "missing in {language:?}"
        );
        assert_eq!(
            keys.difference(&sentences).collect::<Vec<_>>(),
            [""; 0],
            "unused in {language:?}"
        );
        let lines =
            language.file().lines().filter(|line| !line.is_empty() && !line.starts_with('#'));
        assert_eq!(lines.count(), 2 * keys.len(), "{language:?} has a stray or repeated line");
        for (english, translation) in language.entries() {
            assert!(!translation.is_empty(), "{english}");
            assert_eq!(placeholders(english), placeholders(translation), "{translation}");
        }
    }
}

#[test]
fn selects_the_first_supported_language() {
    let first =
        |names: &str| Language::first_of(&names.split(':').map(String::from).collect::<Vec<_>>());
    assert_eq!(first("fr:ja_JP.UTF-8:zh"), Language::Japanese);
    assert_eq!(first("zh-CN"), Language::Chinese);
    assert_eq!(first("en_GB:zh"), Language::English);
    assert_eq!(first("jam"), Language::English);
}
