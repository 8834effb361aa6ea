//! Removes the prompts that a program prints in addition to the expected output.
//!
//! A prompt is text at the start of a line that ends in `:`, `?` or `>`, plus any spaces after it.
//! Only prompts are ever removed, so the rest must still match all of the expected text.

use super::Comparison;
use super::tokens::narrow;

/// Returns `output` without its prompts. `rules` applies within each line.
pub fn without_prompts(rules: &Comparison, expected: &str, output: &str) -> String {
    let mut remaining =
        expected.lines().filter(|line| !line.is_empty() || rules.counts_line(line)).peekable();
    let (mut kept, mut lines) = (Vec::new(), output.lines());
    while let Some(line) = lines.next() {
        let ends = prompt_ends(line);
        let has_no_answer = line[ends.last().copied().unwrap_or(0)..].trim().is_empty();
        // For performance, avoid comparing a long expected line against many short prompts.
        let next =
            remaining.peek().filter(|next| !has_no_answer || next.len() < 256 + 16 * line.len());
        let choices = next.map(|next| (next, candidates(line, &ends, next)));
        let found =
            choices.and_then(|(next, all)| all.into_iter().find(|one| rules.accepts(next, one)));
        if let Some(answer) = found {
            kept.push(answer);
            remaining.next();
        } else if !has_no_answer {
            // The lines no longer correspond, so any further removal would be a guess.
            kept.push(remaining.next().map_or(line, |next| candidates(line, &ends, next)[1]));
            kept.extend(lines);
            break;
        }
    }
    kept.join("\n").trim_end_matches('\n').to_owned()
}

/// Returns the suffixes of `line` that might match `expected`.
///
/// The expected text may itself contain prompt separators, as in `Sum: 5`. Skipping that many
/// separators from the end of `line` locates the end of the prompt without trying every offset.
fn candidates<'a>(line: &'a str, ends: &[usize], expected: &str) -> [&'a str; 3] {
    let indent = expected.len() - expected.trim_start_matches(' ').len();
    let after = |end: Option<&usize>| {
        let Some(rest) = end.map(|&end| &line[end..]) else { return line };
        let answer = rest.len() - rest.trim_start().len();
        let spaces = answer - rest[..answer].trim_end_matches(' ').len();
        &rest[answer - spaces.min(indent)..]
    };
    [line, after(ends.iter().nth_back(prompt_ends(expected).len())), after(ends.last())]
}

/// Returns each offset at which a prompt could end, ignoring arrows and times such as `12:30`.
fn prompt_ends(line: &str) -> Vec<usize> {
    let (mut ends, mut before) = (Vec::new(), ' ');
    for (at, ch) in line.char_indices() {
        let end = at + ch.len_utf8();
        let precedes_a_digit = line[end..].starts_with(|next| narrow(next).is_ascii_digit());
        let is_end = match narrow(ch) {
            '?' => true,
            ':' => !(before.is_ascii_digit() && precedes_a_digit),
            '>' => !matches!(before, '-' | '='),
            _ => false,
        };
        ends.extend(is_end.then_some(end));
        before = narrow(ch);
    }
    ends
}

#[cfg(test)]
mod tests {
    use super::super::DifferenceKind::{self, Case, Prompts, Spacing};
    use super::*;
    use crate::random::Random;

    fn accepts(also: &[DifferenceKind], expected: &str, output: &str) -> bool {
        let ignored = [also, &[Prompts]].concat();
        Comparison { ignored, ..Comparison::default() }.accepts(expected, output)
    }

    #[test]
    fn accepts_only_prompts_in_addition_to_the_expected_text() {
        let rows = [
            ("5", "Enter a: Enter b: 5", true),
            ("Sum: 5", "a?\n\n请输入：　Sum: 5\nAgain?", true),
            ("  *\n***", "n>   *\n***", true),
            ("1\n\n2", "n: 1\nn:\nn: 2", true),
            ("Names:\nLi", "Count:\nNames:\nLi", true),
            ("", "Enter n:", true),
            ("prime", "n: not prime", false),
            ("Sum: 5", "n: Total: 5", false),
            ("Sum: 5", "n: 5", false),
            ("2 -> 3", "1 -> 2 -> 3", false),
            ("3", "2 => 3", false),
            ("05:09", "00:05:09", false),
            ("5", "Welcome\n5", false),
            ("5", "5\nn: 6", false),
            ("1\n2", "n: 2\nn: 1", false),
            ("5", "Enter n:", false),
        ];
        assert_eq!(
            rows.map(|row| (row.1, accepts(&[], row.0, row.1))),
            rows.map(|row| (row.1, row.2))
        );
        assert!(accepts(&[Case, Spacing], "Sum = 5\n\nend", "n:SUM=5\nn: End"));
    }

    #[test]
    fn never_accepts_an_output_with_expected_text_changed_or_missing() {
        const WORDS: [&str; 9] = ["7", "-12", "prime", "Sum:", "05:09", "->", "why?", ">", "和："];
        const PROMPTS: [&str; 6] = ["", "", "Input: ", "请输入：", "Next?\n", "Go> More? "];
        let mut random = Random::new(1);
        for _ in 0..2000 {
            let mut pick = |choices: &[&'static str]| choices[random.below(choices.len())];
            let lines = [(); 3].map(|()| [pick(&WORDS), pick(&WORDS)].join(" "));
            let prompts = [(); 3].map(|()| pick(&PROMPTS));
            let printed = |lines: &[String; 3]| {
                [0, 1, 2].map(|at| format!("{}{}", prompts[at], lines[at])).join("\n")
            };
            let expected = lines.join("\n");
            assert!(accepts(&[], &expected, &printed(&lines)), "{expected}\n\n{}", printed(&lines));

            // Corrupt only letters and digits, because a separator in a prompt could legitimately
            // take the place of a deleted separator.
            let (mut damaged, at) = (lines.clone(), random.below(3));
            let letters = Vec::from_iter(lines[at].match_indices(char::is_alphanumeric));
            let Some(&(start, letter)) = letters.get(random.below(letters.len().max(1))) else {
                continue;
            };
            damaged[at].replace_range(start..start + letter.len(), ["", "#"][random.below(2)]);
            for also in [&[][..], &[Spacing], &[Case, Spacing]] {
                let output = printed(&damaged);
                assert!(!accepts(also, &expected, &output), "{expected}\n\n{output}");
            }
        }
    }
}
