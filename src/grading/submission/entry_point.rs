//! Finds `main` in the tokens of C, C++ or Java source.
//!
//! Source with a syntax error must still count as a program, so that its author sees the compile
//! error. A `main` is therefore rejected only when it is clearly something else.

use super::tokens::Source;

/// Returns the position of the first definition of a function or method named `main`.
pub fn main_in(code: &[&[u8]]) -> Option<usize> {
    (0..code.len()).find(|&at| is_main(code, at) && is_definition(code, at))
}

/// Returns `true` if the C or C++ source defines the global `main`.
pub fn has_main(bytes: &[u8]) -> bool {
    let source = Source::new(bytes);
    let code = source.code();
    global_mains(&code).into_iter().any(|at| is_definition(&code, at))
}

/// Returns the position of each `main(` in C or C++, excluding class and namespace members.
pub fn global_mains(code: &[&[u8]]) -> Vec<usize> {
    let (mut found, mut scopes) = (Vec::new(), Vec::new());
    for at in 0..code.len() {
        match code[at] {
            b"{" => scopes.push((at, found.len())),
            b"}" => {
                if let Some((start, count)) = scopes.pop()
                    && opens_class_or_namespace(code, start)
                {
                    found.truncate(count);
                }
            }
            _ if is_main(code, at) && !matches!(code[..at], [.., b":", b":"]) => found.push(at),
            _ => {}
        }
    }
    found
}

/// Matches `main(` or `_tmain(`. In a call such as `game.main(`, `game.main` is a single token and
/// does not match.
fn is_main(code: &[&[u8]], at: usize) -> bool {
    matches!(code[at..], [b"main" | b"_tmain", b"(", ..])
}

/// Returns `true` if the function name at `at` starts a definition, not a prototype or a call.
pub fn is_definition(code: &[&[u8]], at: usize) -> bool {
    closing(code, at + 1).is_none_or(|end| match code[end + 1..] {
        // A stray semicolon before the body is a common mistake.
        [b";", b"{", ..] | [b"-", b">", ..] => true,
        [[symbol], ..] => !b";,)+-*/%=!<>&|?:".contains(symbol),
        _ => true,
    })
}

/// Returns the position of the bracket that closes the one at `start`.
pub fn closing(code: &[&[u8]], start: usize) -> Option<usize> {
    let (open, close) = if *code.get(start)? == b"(" { (b"(", b")") } else { (b"{", b"}") };
    let mut depth = 0;
    (start..code.len()).find(|&at| {
        depth += isize::from(code[at] == open) - isize::from(code[at] == close);
        depth == 0
    })
}

/// Returns the tokens of a statement or declaration that precede its `{`, in reverse order.
fn head<'a>(code: &[&'a [u8]], brace: usize) -> impl Iterator<Item = &'a [u8]> {
    code[..brace].iter().rev().copied().take_while(|word| !matches!(*word, b";" | b"{" | b"}"))
}

pub fn opens_class_or_namespace(code: &[&[u8]], brace: usize) -> bool {
    let mut words = head(code, brace).take_while(|&word| word != b")");
    words.any(|word| matches!(word, b"class" | b"struct" | b"union" | b"namespace"))
}

/// A lambda's body follows `]` or `](parameters)`, with optional specifiers in between.
pub fn opens_lambda(code: &[&[u8]], brace: usize) -> bool {
    let mut depth = 0;
    for word in head(code, brace) {
        match word {
            b")" => depth += 1,
            b"(" => depth -= 1,
            b"]" if depth == 0 => return true,
            b"case" => break,
            _ => {}
        }
    }
    false
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_global_definition_counts_as_main() {
        let programs = [
            "int main() {}",
            "main(argc, argv) char **argv; {}",
            "auto main() -> int {}",
            "struct Game { void main(); }; int _tmain() {}",
            "using namespace std; extern \"C\" { int main() {} }",
            "int main(); {}",
            "int main( {}",
            "class Unclosed { int main() {}",
        ];
        let libraries = [
            "void main();",
            "void again() { main(); }",
            "int again() { return main() + 1; }",
            "class Game : public Base { void main() {} };",
            "void Game::main() {}",
            "namespace game { int main() {} }",
            "// int main() {}",
        ];
        let missed = programs.iter().filter(|text| !has_main(text.as_bytes()));
        let wrong: Vec<_> =
            missed.chain(libraries.iter().filter(|text| has_main(text.as_bytes()))).collect();
        assert!(wrong.is_empty(), "{wrong:#?}");
    }

    #[test]
    fn a_java_call_is_not_a_definition() {
        let source = Source::new(b"class A { { main(null); } void main() throws E {} }");
        assert_eq!(main_in(&source.code()), Some(11));
    }
}
