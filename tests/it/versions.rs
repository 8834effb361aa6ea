//! Reports do not depend on the version of Python or Java, or on environment variables that change
//! their messages. To test another version, put it first in `PATH`.

use crate::source::scratch_with_a_case;
use crate::support::{assert_mentions, each_row, numbers, stderr, stdout};
use assert_cmd::Command;

const JAVA_VARIABLES: [&str; 3] = ["JAVA_TOOL_OPTIONS", "_JAVA_OPTIONS", "JDK_JAVA_OPTIONS"];

/// Grades an incorrect program with the given environment variables and returns the report.
fn report(name: &str, source: &str, variables: &[(&str, &str)]) -> String {
    let scratch = scratch_with_a_case();
    scratch.write(name, source);
    let mut command = scratch.command(&format!("grade range --cases cases --timeout 2 {name}"));
    stdout(&command.envs(variables.iter().copied()).assert().code(1))
}

/// Returns the JDK's major version, or 1 for JDK 8, which calls itself 1.8.
fn java_version() -> i32 {
    let assert = Command::new("javac").arg("-version").assert();
    let text = stdout(&assert) + &stderr(&assert);
    numbers(text.split_once("javac ").unwrap().1)[0]
}

#[test]
#[ignore = "needs Python"]
fn only_a_computed_negative_index_is_reported() {
    let rows = [("a[-1]", false), ("a[-n]", false), ("a[-n:]", false), ("a[n - 2]", true)];
    each_row(rows, |(item, is_reported)| {
        let report = report("hw.py", &format!("a, n = [7, 8], 1\nprint({item})\n"), &[]);
        assert_eq!(report.contains("hw.py:2: negative index"), is_reported, "{report}");
    });
}

#[test]
#[ignore = "needs compilers"]
fn colored_messages_do_not_change_the_report() {
    let rows = [
        ("hw.py", "a = []\nprint(a[1])\n", ("FORCE_COLOR", "1")),
        ("hw.py", "a = []\nprint(a[1])\n", ("PYTHON_COLORS", "1")),
        ("hw.py", "a = []\nprint(a[1)\n", ("FORCE_COLOR", "1")),
        ("hw.py", "a = []\nprint（a)\n", ("FORCE_COLOR", "1")),
        ("hw.py", "import argparse\nargparse.ArgumentParser().print_help()", ("FORCE_COLOR", "1")),
        ("hw.c", "int main() { return x; }\n", ("CC", "cc -fdiagnostics-color=always")),
    ];
    each_row(rows, |(name, source, variable)| {
        assert_eq!(report(name, source, &[variable]), report(name, source, &[]));
    });
}

#[test]
#[ignore = "needs Java"]
fn java_option_notices_do_not_change_the_report() {
    let variables = JAVA_VARIABLES.map(|name| (name, "-XX:-HeapDumpOnOutOfMemoryError"));
    each_row(["int a = b;", "System.exit(3);"], |body| {
        let source = format!("class Hw {{ public static void main(String[] s) {{ {body} }} }}");
        assert_eq!(report("Hw.java", &source, &variables), report("Hw.java", &source, &[]));
    });
}

#[test]
#[ignore = "needs Java"]
fn an_infinite_loop_is_located_in_every_form_of_main() {
    // Each row starts with the first JDK that launches it.
    let rows = [
        (1, "class Hw { public static void main(String[] a) LOOP }"),
        (25, "class Hw { static void main() LOOP }"),
        (25, "class Hw { void main() {} protected void main(String[] a) LOOP }"),
        (25, "class Hw { private void main(String[] a) {} void main() LOOP }"),
        (25, "abstract class Base { void main() LOOP } public class Hw extends Base {}"),
        (25, "interface Base { default void main() LOOP } class Hw implements Base {}"),
        (25, "void main() LOOP"),
        (25, "record Cell(int x) {} void main() LOOP"),
    ];
    let version = java_version();
    each_row(rows.iter().filter(|row| row.0 <= version), |(_, source)| {
        let report = report("Hw.java", &source.replace("LOOP", "{\nwhile (true) {}\n}"), &[]);
        assert_mentions(&report, &["Hw.java:2: the program was executing this line"]);
    });
}
