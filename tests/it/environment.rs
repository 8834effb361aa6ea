//! A correct program gets a full score in the environment that its author would expect.

use crate::support::{Scratch, assert_scores, each_row, score, stdout};

const GBK_MALE: &[u8] = b"\xC4\xD0";
/// These bytes are also valid UTF-8.
const GBK_FEMALE: &[u8] = b"\xC5\xAE";

/// Replaces each `@` in `template` with `text`.
fn with_text(template: &str, text: &[u8]) -> Vec<u8> {
    Vec::from_iter(template.split('@').map(str::as_bytes)).join(text)
}

#[test]
#[ignore = "needs compilers"]
fn input_is_converted_to_the_programs_encoding() {
    let sources = [
        (
            "c",
            "#include <stdio.h>\n#include <string.h>\nint main() { char s[9]; scanf(\"%s\", s); puts(strcmp(s, \"@\") ? \"no\" : \"yes\"); }",
        ),
        ("py", "print('yes' if input() == '@' else 'no')"),
        (
            "java",
            "class A { public static void main(String[] a) { System.out.println(new java.util.Scanner(System.in).next().equals(\"@\") ? \"yes\" : \"no\"); } }",
        ),
    ];
    let male = ["男".as_bytes(), GBK_MALE, b"\x92\x6A"];
    each_row([&male[..], &["女".as_bytes(), GBK_FEMALE]], |encodings| {
        let scratch = Scratch::new();
        for (number, text) in encodings.iter().enumerate() {
            scratch.write(format!("cases/{number}.in"), text);
            scratch.write(format!("cases/{number}.out"), "yes");
            for (extension, source) in sources {
                scratch.write(format!("class/{number}.{extension}"), with_text(source, text));
            }
        }
        scratch.write("cases/other.in", "人");
        scratch.write("cases/other.out", "no");
        assert_scores(&scratch, "", "100");
    });
}

#[test]
#[ignore = "needs compilers"]
fn data_files_are_converted_too_but_only_after_a_failure() {
    let scratch = Scratch::new();
    // In UTF-8 男 sorts after 女, and in GBK before it.
    scratch.write("cases/1.in", "男 女");
    scratch.write("cases/1.out", "女");
    scratch.write("cases/files/first.txt", [GBK_FEMALE, GBK_MALE].concat());
    let sorting = "#include <stdio.h>\n#include <string.h>\n// @\nint main() { char a[9], b[9]; scanf(\"%s%s\", a, b); puts(strcmp(a, b) < 0 ? a : b); }";
    scratch.write("class/sorts.c", with_text(sorting, GBK_MALE));
    scratch.write("class/reads.py", "print(open('first.txt').read()[0])");
    assert_scores(&scratch, "", "100");
}

#[test]
#[ignore = "needs compilers"]
fn every_file_follows_windows_conventions() {
    let scratch = Scratch::new();
    scratch.write("cases/1.in", "");
    scratch.write("cases/1.out", "42.");
    for name in ["Data.txt", "sub/e.txt", ".config"] {
        scratch.write(format!("cases/files/{name}"), "42");
    }
    std::fs::create_dir_all(scratch.0.join("cases/files/empty")).unwrap();
    let reading = "#include <stdio.h>\nint main() { FILE *f = fopen(\"@\", \"r\"); int c; while ((c = getc(f)) != '\\n' && c != EOF) putchar(c); putchar('.'); }";
    let names = ["data.txt", "sub\\\\e.txt", ".config", "own.txt", ".own"];
    for (number, name) in names.into_iter().enumerate() {
        scratch.write(format!("class/{number}/hw.c"), reading.replace('@', name));
        scratch.write(format!("class/{number}/data.txt"), "old");
        scratch.write(format!("class/{number}/own.txt"), "42\r\n");
        scratch.write(format!("class/{number}/.own"), "42");
        scratch.write(format!("class/{number}/data.txt.gz"), b"\x1F\x8B\x08");
    }
    scratch.write(
        "class/writes/hw.py",
        "open('empty/a', 'w'); open('mine/a', 'w'); print(42, end='.')",
    );
    std::fs::create_dir_all(scratch.0.join("class/writes/mine")).unwrap();
    assert_scores(&scratch, "", "100");
}

#[test]
#[ignore = "needs compilers"]
fn recorded_output_is_reproducible() {
    let usage =
        "#include <stdio.h>\nint main(int n, char **a) { printf(\"usage: %s\\n\", a[0]); END; }";
    let set = "print(*set(input().split()))";
    each_row([("hw.c", &*usage.replace("END", "return 0")), ("hw.py", set)], |(name, source)| {
        let scratch = Scratch::new();
        scratch.write("cases/1.in", "a b c d e f g h i j k l");
        scratch.write(name, source);
        scratch.run(&format!("grade golden --cases cases --record {name}"), "").success();
        scratch.run(&format!("grade golden --cases cases {name}"), "").success();
    });
    let scratch = Scratch::new();
    scratch.write("cases/1.in", "");
    scratch.write("cases/1.out", "usage: program");
    scratch.write("class/crashes.c", usage.replace("END", "return *(volatile int *)0"));
    assert_scores(&scratch, "", "95");
}

#[test]
#[ignore = "needs a C compiler"]
fn output_that_is_still_buffered_at_the_time_limit_counts() {
    let scratch = Scratch::new();
    scratch.write("cases/1.in", "");
    scratch.write("cases/1.out", "3");
    let source = "#include <stdio.h>\n#include <time.h>\nint main() { while (clock() < CLOCKS_PER_SEC / 2); puts(\"3\"); while (getchar() != '\\n'); }";
    scratch.write("hw.c", source);
    assert_eq!(score(&stdout(&scratch.run("grade golden --cases cases --timeout 1 hw.c", ""))), 95);
}

#[cfg(unix)]
#[test]
#[ignore = "needs compilers"]
fn sleep_and_the_cpu_time_of_all_threads_count_toward_the_time_limit() {
    let scratch = Scratch::new();
    scratch.write("cases/1.in", "");
    scratch.write("cases/1.out", "3");
    scratch.write("loop.sh", "for i in $(seq 300); do sleep .02; done; echo 3");
    scratch.write("log.py", "import threading, time\nthreading.Thread(target=time.sleep, args=[99]).start()\nlog = []\nwhile True: log.append('x' * 5000); time.sleep(0.01)");
    scratch.write("two.cpp", "#include <ctime>\n#include <cstdio>\n#include <thread>\nvoid work() { while (clock() < CLOCKS_PER_SEC * 0.8); }\nint main() { std::thread other(work); work(); other.join(); puts(\"3\"); }");
    let outcomes = ["sh loop.sh", "log.py", "two.cpp"].map(|program| {
        let run = scratch.run(&format!("grade golden --cases cases --timeout 0.5 {program}"), "");
        stdout(&run).contains("Time Limit Exceeded: 1")
    });
    assert_eq!(outcomes, [true; 3]);
}

#[cfg(unix)]
#[test]
fn a_temporary_folder_that_cannot_be_on_a_search_path_is_an_error() {
    let scratch = Scratch::new();
    scratch.write("a:b/hw.py", "print(1)");
    let mut command = scratch.command("grade range a:b/hw.py");
    crate::support::assert_refused(
        command.env("TMPDIR", scratch.0.join("a:b")).assert(),
        "temporary folder",
    );
}

#[cfg(unix)]
#[test]
fn a_signal_interrupts_the_wait_for_test_cases_on_standard_input() {
    let mut command = std::process::Command::new(crate::support::BINARY);
    command.args(["grade", "golden", "--cases", "-", "true"]).stdin(std::process::Stdio::piped());
    let mut child = command.spawn().unwrap();
    let mut stdin = child.stdin.take().unwrap();
    // This exceeds a pipe's capacity, so the grader is reading when the write returns.
    std::io::Write::write_all(&mut stdin, &vec![0; 1 << 20]).unwrap();
    Scratch::new().shell(&format!("kill {}", child.id())).assert().success();
    assert_eq!(child.wait().unwrap().code(), None);
}

#[test]
fn json_shows_the_expected_output_of_one_test_case_only() {
    let scratch = Scratch::new();
    for number in 1..=20 {
        scratch.write(format!("cases/{number}.in"), "");
        scratch.write(format!("cases/{number}.out"), format!("{}", 7700 + number));
    }
    let json = stdout(&crate::golden::grade_printing(&scratch, "golden --json", b"1"));
    assert_eq!(
        (7701..=7720).filter(|number| json.contains(&number.to_string())).count(),
        1,
        "{json}"
    );
}
