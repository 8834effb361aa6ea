//! Suggests corrections for invalid command-line arguments.

use super::syntax::Syntax;
use crate::lang::t;
use crate::text::show::{joined, quoted};
use crate::tiles::game::save;
use std::path::Path;

pub fn unknown_command(word: &str, all: &[&Syntax]) -> String {
    let names = all.iter().map(|command| command.name).chain(["help"]);
    let advice = match nearest(word, names) {
        Some(name) => did_you_mean(&quoted(name)),
        None => advice_on_argument(word, all[0]),
    };
    t!("unknown command {word}; {advice}", advice, word = quoted(word))
}

pub fn unknown_option(word: &str, command: &Syntax, all: &[&Syntax]) -> String {
    let owners = all.iter().filter(|other| other.options().any(|option| option.name == word));
    let owners = joined(owners.map(|owner| owner.name), ", ");
    let advice = match nearest(word, option_names(command)) {
        Some(name) if owners.is_empty() => did_you_mean(name),
        Some(name) => t!("this option belongs to {owners}; did you mean {name}?", owners, name),
        None if owners.is_empty() => see_help(command),
        None => t!("this option belongs to {owners}", owners),
    };
    let (command, word) = (command.name, quoted(word));
    t!("unknown option {word} for {command}; {advice}", command, word, advice)
}

pub fn unexpected_argument(word: &str, command: &Syntax, all: &[&Syntax]) -> String {
    let is_command = all.iter().any(|other| other.name == word);
    let advice = if is_command && command.options().all(|option| &option.name[2..] != word) {
        t!("the command must come first: lianliankan {word} ...", word)
    } else {
        advice_on_argument(word, command)
    };
    let (command, word) = (command.name, quoted(word));
    t!("unexpected argument {word} for {command}; {advice}", command, word, advice)
}

fn option_names(command: &Syntax) -> impl Iterator<Item = &'static str> + use<> {
    command.options().map(|option| option.name)
}

/// Returns the `play` option that opens the file at `path`.
pub fn option_to_open(path: &Path) -> &'static str {
    if save::version_of_file(path).is_some() { "--load" } else { "--board" }
}

/// Suggests a fix for an unexpected argument, which may be an option without its dashes, or a
/// number or file name without its option.
fn advice_on_argument(word: &str, command: &Syntax) -> String {
    let value = if word.parse::<u64>().is_ok() {
        "N"
    } else if word.contains('.') || Path::new(word).is_file() {
        "FILE"
    } else {
        return nearest(word, option_names(command))
            .map_or_else(|| see_help(command), did_you_mean);
    };
    let name =
        match command.options().find(|option| option.value == value).map(|option| option.name) {
            Some("--board") => option_to_open(word.as_ref()),
            Some(name) => name,
            None => return see_help(command),
        };
    did_you_mean(&format!("{name} {}", quoted(word).trim_matches('"')))
}

fn see_help(command: &Syntax) -> String {
    let words =
        if command.name == "play" { "--help".to_owned() } else { format!("help {}", command.name) };
    t!(r#"see "lianliankan {words}""#, words)
}

fn did_you_mean(name: &str) -> String {
    t!("did you mean {name}?", name)
}

/// Appends a suggestion to `message` if one of `names` is similar to `word`.
pub fn with_nearest<'a>(
    message: String,
    word: &str,
    names: impl Iterator<Item = &'a str>,
) -> String {
    match nearest(word, names) {
        Some(name) => t!("{message}; did you mean {name}?", message, name),
        None => message,
    }
}

/// Returns the closest name that starts with `word` or is within a small edit distance of it.
fn nearest<'a>(word: &str, names: impl Iterator<Item = &'a str>) -> Option<&'a str> {
    let bare = |text: &str| -> Vec<char> {
        let letters = text.trim_start_matches('-').chars().take(40);
        letters.map(|letter| letter.to_ascii_lowercase()).collect()
    };
    let typed = bare(word);
    let scored = names.filter_map(|name| {
        let meant = bare(name);
        let distance = edit_distance(&typed, &meant);
        let begins = !typed.is_empty() && meant.starts_with(&typed);
        let is_near = distance <= meant.len().div_ceil(3) && distance < typed.len();
        (begins || is_near).then_some((!begins, distance, name))
    });
    scored.min().map(|(_, _, name)| name)
}

/// Returns the Levenshtein distance: the minimum number of insertions, deletions and substitutions
/// needed to turn `a` into `b`.
fn edit_distance(a: &[char], b: &[char]) -> usize {
    let mut above: Vec<usize> = (0..=b.len()).collect();
    for (i, from) in a.iter().enumerate() {
        let mut row = vec![i + 1];
        for (j, to) in b.iter().enumerate() {
            let replace = above[j] + usize::from(from != to);
            row.push(replace.min(above[j + 1] + 1).min(row[j] + 1));
        }
        above = row;
    }
    above[b.len()]
}
