//! Shims behave like the Windows functions that they replace, and never break a valid program.

use crate::compat::{assert_prints, assert_times_out, with_bytes, with_golden_case};
use crate::support::{PROJECT, Scratch, each_row, stdout};
use std::fs;
use std::process::Command;

fn program(top: &str, body: &str) -> String {
    format!("#include <stdio.h>\n{top}\nint main(void) {{\n{body}\nreturn 0; }}\n")
}

/// Checks the program's output as both C and C++, and returns the two reports.
fn assert_both_print(top: &str, body: &str, expected: &str) -> [String; 2] {
    let source = program(top, body);
    ["a.c", "a.cpp"].map(|name| assert_prints(name, source.as_bytes(), expected.as_bytes()))
}

fn assert_cpp_prints(top: &str, body: &str, expected: &str) {
    let source = program(&format!("#include <iostream>\nusing namespace std;\n{top}"), body);
    assert_prints("a.cpp", source.as_bytes(), expected.as_bytes());
}

#[test]
#[ignore = "needs compilers"]
fn user_definitions_take_precedence_over_shims() {
    let own = |name: &str| format!("void {name}(int k) {{ printf(\"%d\", k); }}\n");
    let names = ["clrscr", "Sleep", "sleep", "getch", "itoa", "pause", "max", "getline"];
    let calls = names.map(|name| format!("{name}(1);")).concat();
    let body = format!("char s[] = \"a\"; {calls} _getch(); usleep(1); puts(strupr(s));");
    let top = format!("#include <conio.h>\n{}", names.map(own).concat());
    assert_both_print(&top, &format!("{body} putchar(min('b', 'c'));"), "11111111A\nb");
    let headers = "#include <math.h>\n#include <stdlib.h>\n#include <string.h>\n";
    let globals = format!("{headers} int select = 1, index[2] = {{2}}, y1; {}", own("pause"));
    assert_both_print(&globals, "pause(select + *index + y1); system(\"pause\");", "3");
    assert_both_print("#define Sleep(k) puts(#k)", "Sleep(7);", "7");
    let menu = "#include <stdlib.h>\ntypedef enum { select = 4, random } Menu;";
    assert_both_print(menu, "printf(\"%d\", select + random);", "9");
    assert_both_print("int system;", "printf(\"%d\", system);", "0");
    let dog = "struct Dog { void Sleep() { cout << 1; } void sleep(); void Beep() {} } dog;
        void Dog::sleep() { Sleep(); }
        namespace own { void getch() { cout << 2; } } using namespace own;";
    let body = "dog.sleep(); (&dog)->Sleep(); Sleep(1'000); getch(); std::system(\"cls\");
        cout << R\"(\nsystem \"sleep\n)\";";
    assert_cpp_prints(&format!("#include <windows.h>\n{dog}"), body, "112\nsystem \"sleep");
    assert_cpp_prints("int map[2] = {2, 1};", "sort(map, map + 2); cout << *map;", "1");
    let random = "#include <cstdlib>\nint random() { return 4; }";
    assert_cpp_prints(random, "cout << random();", "4");
}

#[test]
#[ignore = "needs compilers"]
fn bounds_checked_functions_match_microsofts_documentation() {
    let body = r#"char a[4], b[9]; FILE *file;
        printf("%d", memcpy_s(a, 4, "abc", 4)); printf("%d", strcpy_s(b, 9, a));
        printf("%d", strcat_s(b, 9, "de")); printf(" %s ", b);
        printf("%d", strncpy_s(a, 4, b, _TRUNCATE)); printf("%s ", a);
        printf("%d", strncpy_s(a, 4, b, 2)); printf("%s ", a);
        printf("%d", sprintf_s(a, 4, "%d", 12)); printf(" %d", fopen_s(&file, "none", "r"));"#;
    assert_both_print("#include <string.h>", body, "000 abcde 80abc 0ab 2 2");
    let body = r#"char a[9]; strcpy_s(a, "a"); strcat_s(a, "b"); cout << a;
        strncpy_s(a, "cde", 2); cout << a; sprintf_s(a, "%d", 0); cout << a;"#;
    assert_cpp_prints("#include <string.h>", body, "abcd0");
    let waiting = "int k; DWORD start; for (k = 0; k < 20; k++) \
        for (start = GetTickCount(); GetTickCount() - start < 10;);";
    assert_both_print("#include <windows.h>", waiting, "");
}

#[test]
#[ignore = "needs compilers"]
fn wide_character_output_is_preserved() {
    let top = "#include <locale.h>\n#include <wchar.h>";
    let body = r#"setlocale(LC_ALL, "chs"); printf("1");
        wprintf(L"连%s%2c%S%hs%ls%%s", L"连看", L'é', "a", "b", L"😀"); putwchar(L'あ'); printf("2");"#;
    assert_both_print(top, body, "1连连看 éab😀%sあ2");
    assert_cpp_prints("", "cout << 1; std::wprintf(L\"2\"); cout << 3;", "123");
    let body = r#"wcout.imbue(locale("chs")); std::locale japan("japanese"); locale::global(japan);
        cout << 1; std::wcout << L"连连看" << 2 << endl; cout << 3;"#;
    assert_cpp_prints("", body, "1连连看2\n3");
    let source = program(top, r#"printf("@"); wprintf(L"@a%d", (int)sizeof "@");"#);
    each_row([b"\xC1\xAC\xBF\xB4", b"\x82\xB1\x95\x5C"], |text| {
        assert_prints("a.c", &with_bytes(source.as_bytes(), text), &with_bytes(b"@@a5", text));
    });
}

#[test]
#[ignore = "needs compilers"]
fn non_portable_formats_and_redirections_are_accepted_and_reported() {
    let body = r#"long long k; FILE *file;
        if (!freopen("in.txt", "r", stdin)) return 1;
        freopen_s(&file, OUT, "w", stdout);
        scanf("%I64d", &k); printf("%12I64d %%I64d I64d", k << 32); fclose(stdout);"#;
    for report in assert_both_print("#define OUT \"out.txt\"", body, " 21474836480 %I64d I64d") {
        let is_reported = |text: &&str| report.contains(text);
        assert!(["%I64d", "freopen(stdin)", "freopen(stdout)"].iter().all(is_reported), "{report}");
    }
    let unused = "#ifndef ONLINE_JUDGE\nfreopen(\"in.txt\", \"r\", stdin); printf(\"%I64d\", 1LL);\n\
        #endif\n// printf(\"%I64d\")\nfreopen(\"log.txt\", \"w\", stderr);";
    for report in assert_both_print("", unused, "") {
        assert!(!report.contains("Non-portable"), "{report}");
    }
}

#[test]
#[ignore = "needs compilers"]
fn a_redirection_to_the_teachers_file_is_preserved() {
    let body = "freopen(\"data.txt\", \"r\", stdin); freopen(\"out.txt\", \"w\", stdout);
        putchar(getchar());";
    let scratch = with_golden_case("a.c", program("", body).as_bytes(), b"7");
    scratch.write("cases/files/data.txt", "7");
    let report = stdout(&scratch.run("grade golden --cases cases ./hw", "").success());
    assert!(report.contains("freopen(stdout)") && !report.contains("stdin"), "{report}");
}

#[test]
#[ignore = "needs compilers"]
fn sleeps_are_skipped_only_if_short_and_single_threaded() {
    let pausing = "int k; for (k = 0; k < 20; k++) { sleep(9); usleep(900000); Sleep(9000); }";
    assert_both_print("#include <unistd.h>\n#include <windows.h>", pausing, "");
    let pausing = "std::this_thread::sleep_for(9s); this_thread::sleep_for(9000ms);";
    assert_cpp_prints("#include <chrono>\n#include <thread>", pausing, "");
    assert_times_out("a.c", &program("#include <unistd.h>", "sleep(10);"));
    if cfg!(unix) {
        let racing =
            "if (fork()) { usleep(600000); puts(\"2\"); } else { usleep(99); puts(\"1\"); }";
        assert_both_print("#include <unistd.h>", racing, "1\n2");
    }
}

#[test]
#[ignore = "needs compilers"]
fn a_trailing_getch_does_not_change_a_wrong_answer_verdict() {
    let source = program("#include <conio.h>", "puts(\"1\"); getch();");
    let scratch = with_golden_case("a.c", source.as_bytes(), b"2");
    let report = stdout(&scratch.run("grade golden --cases cases ./hw", "").code(1));
    assert!(report.contains("Wrong Answer") && !report.contains("keyboard"), "{report}");
}

/// Compiles each section separately, then builds all of them together ahead of the system headers.
#[test]
#[ignore = "needs compilers"]
fn every_section_of_the_header_compiles_with_every_compiler() {
    let path = format!("{PROJECT}/src/grading/submission/compat.h");
    let header = fs::read_to_string(&path).unwrap();
    let names = header.lines().filter_map(|line| line.strip_prefix("#ifdef ")?.split(' ').next());
    let defines: Vec<_> =
        names.filter(|name| !name.starts_with('_')).map(|name| format!("-D{name}")).collect();
    let scratch = Scratch::new();
    scratch.write("alone", "int main(void) { return 0; }");
    let headers = ["ctype", "math", "stdio", "stdlib", "string", "time", "unistd", "wchar"];
    scratch
        .write("all", program(&headers.map(|name| format!("#include <{name}.h>\n")).concat(), ""));
    let for_c = ["gcc", "clang", "x86_64-w64-mingw32-gcc"].map(|name| (name, "c", "-std=gnu11"));
    let for_cpp =
        ["g++", "clang++", "x86_64-w64-mingw32-g++"].map(|name| (name, "c++", "-std=gnu++17"));
    for (compiler, language, standard) in [for_c, for_cpp].concat() {
        let assert_compiles = |options: &[&str]| {
            let mut command = Command::new(compiler);
            command.current_dir(&scratch.0).args([standard, "-include", &path, "-x", language]);
            // Skip compilers that are not installed.
            let Ok(output) = command.args(options).output() else { return };
            let errors = String::from_utf8_lossy(&output.stderr);
            assert!(
                output.status.success() && errors.is_empty(),
                "{compiler} {options:?}\n{errors}"
            );
        };
        for define in &defines {
            // A program that uses wcout enables both wide output sections.
            let partner = define.replace("WIDE_STREAM", "WIDE_TEXT");
            assert_compiles(&["-fsyntax-only", define, &partner, "alone"]);
        }
        let all: Vec<_> = defines.iter().map(String::as_str).chain(["-Wall", "all"]).collect();
        assert_compiles(&all);
        assert_compiles(
            &[&all[..], &[if language == "c" { "-std=gnu89" } else { "-std=gnu++98" }]].concat(),
        );
    }
}

#[test]
#[ignore = "needs compilers"]
fn other_declarations_of_main_do_not_break_a_program() {
    let game = "struct Game { void main(); };\nvoid Game::main() { cout << 1; return; }";
    assert_cpp_prints(game, "Game().main();", "1");
    let prototype = "void main();\nvoid f() { puts(\"1\"); return; }\nvoid main() { return f(); }";
    let untyped = "#define int long long\nmain() { puts(\"1\"); }";
    each_row([("a.c", prototype), ("a.cpp", prototype), ("a.cpp", untyped)], |(name, code)| {
        assert_prints(name, format!("#include <stdio.h>\n{code}").as_bytes(), b"1");
    });
    let scratch = with_golden_case("a.c", program("void menu(int);", "menu(0);").as_bytes(), b"");
    scratch.write("hw/menu.c", "int main(void);\nvoid menu(int again) { if (again) main(); }");
    scratch.run("grade golden --cases cases ./hw", "").success();
}

#[test]
#[ignore = "needs compilers"]
fn console_functions_accept_braced_arguments() {
    let body = "HANDLE h = GetStdHandle(STD_OUTPUT_HANDLE); DWORD count; int x = 0;
        SetConsoleCursorPosition(h, {0, 0}); SetConsoleCursorPosition(h, {x++, 0});
        FillConsoleOutputCharacter(h, ' ', 80, {0, 0}, &count);
        FillConsoleOutputCharacterA(h, ' ', 80, {}, NULL);
        FillConsoleOutputAttribute(h, 7, 80, {0, 0}, &count);
        SetConsoleScreenBufferSize(h, {80, 25}); SetConsoleTextAttribute(h, {7}); cout << x;";
    assert_cpp_prints("#include <windows.h>", body, "1");
}

/// Set `CC` and `CXX` to run this with GCC 15 or later, whose defaults reject these programs.
#[test]
#[ignore = "needs compilers"]
fn newer_compilers_accept_what_gcc_12_accepts() {
    let body = "vector<int> v; v.reserve(2); v[0] = 7; cout << v[0];";
    assert_cpp_prints("#include <vector>", body, "7");
    let unused = "template <class T> struct Box { int size; void f() { this->missing = 1; } };";
    assert_cpp_prints(unused, "Box<int> box = {7}; cout << box.size;", "7");
    let add = "int add(a, b);\nint add(int a, int b) { return a + b; }";
    assert_prints("a.c", program(add, "printf(\"%d\", add(3, 4));").as_bytes(), b"7");
}

#[test]
#[ignore = "needs compilers"]
fn the_debug_build_keeps_library_assertions() {
    let body = "std::vector<int> v; v.reserve(2);\nv[0] = 7;\nputs(\"8\");";
    let source = program("#include <vector>", body);
    let scratch = with_golden_case("a.cpp", source.as_bytes(), b"7");
    let report = stdout(&scratch.run("grade golden --cases cases ./hw", "").code(1));
    assert!(report.contains("v[0] = 7;"), "{report}");
}
