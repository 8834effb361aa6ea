//! Says what a wrong word on the command line was probably meant to be.

use super::args::Command;
use crate::text::show::{joined, quoted};

pub fn unknown_command(word: &str, all: &[&Command]) -> String {
    let names = all.iter().map(|command| command.name).chain(["help"]);
    let advice = match nearest(word, names) {
        Some(name) => format!("did you mean \"{name}\"?"),
        None => advice_on_word(word, all[0]),
    };
    format!("there is no command {}; {advice}", quoted(word))
}

pub fn unknown_flag(word: &str, command: &Command, all: &[&Command]) -> String {
    let owners = all.iter().filter(|other| other.flags().any(|flag| flag.name == word));
    let owners = joined(owners.map(|owner| owner.name), ", ");
    let advice = match nearest(word, command.flags().map(|flag| flag.name)) {
        Some(name) if owners.is_empty() => format!("did you mean {name}?"),
        Some(name) => format!("it is for {owners}; did you mean {name}?"),
        None if owners.is_empty() => see_help(command),
        None => format!("it is for {owners}"),
    };
    format!("{} has no flag {}; {advice}", command.name, quoted(word))
}

pub fn stray_word(word: &str, command: &Command, all: &[&Command]) -> String {
    let is_command = all.iter().any(|other| other.name == word);
    let advice = match is_command && command.flags().all(|flag| &flag.name[2..] != word) {
        true => format!("a command comes first, as in: lianliankan {word} ..."),
        false => advice_on_word(word, command),
    };
    format!("{} does not take {}; {advice}", command.name, quoted(word))
}

/// For a word that is a flag without its dashes, or a value without its flag.
fn advice_on_word(word: &str, command: &Command) -> String {
    if let Some(name) = nearest(word, command.flags().map(|flag| flag.name)) {
        return format!("did you mean {name}?");
    }
    let sort = match word {
        _ if word.parse::<u64>().is_ok() => "N",
        _ if word.contains(['.', '/', '\\'])
            || word == "-"
            || std::path::Path::new(word).is_file() =>
        {
            "FILE"
        }
        _ if word.contains(',') => "X,Y",
        _ => word,
    };
    let takes_it =
        |value: &str| value.split('|').any(|choice| choice == sort && !choice.is_empty());
    match command.flags().find(|flag| takes_it(flag.value)) {
        Some(flag) => format!("did you mean {} {}?", flag.name, quoted(word).trim_matches('"')),
        None => see_help(command),
    }
}

fn see_help(command: &Command) -> String {
    match command.name {
        "play" => "see \"lianliankan --help\"".to_owned(),
        name => format!("see \"lianliankan help {name}\""),
    }
}

/// `; did you mean X?`, or nothing.
pub fn did_you_mean<'a>(word: &str, names: impl Iterator<Item = &'a str>) -> String {
    nearest(word, names).map_or(String::new(), |name| format!("; did you mean {name}?"))
}

/// The name that `word` begins, or is a slip or two away from.
fn nearest<'a>(word: &str, names: impl Iterator<Item = &'a str>) -> Option<&'a str> {
    let bare = |text: &str| -> Vec<char> {
        let letters = text.trim_start_matches('-').chars().take(40);
        letters.map(|letter| letter.to_ascii_lowercase()).collect()
    };
    let typed = bare(word);
    let scored = names.filter_map(|name| {
        let meant = bare(name);
        let slips = edit_distance(&typed, &meant);
        let begins = !typed.is_empty() && meant.starts_with(&typed);
        let is_near = slips <= meant.len().div_ceil(3) && slips < typed.len();
        (begins || is_near).then_some((!begins, slips, name))
    });
    scored.min().map(|(_, _, name)| name)
}

/// The fewest letters to insert, delete or replace (Levenshtein's distance).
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
