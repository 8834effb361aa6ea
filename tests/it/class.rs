//! `grade --class`: the summary, the individual reports and `marks.csv`.

use crate::support::{Scratch, assert_refused, files_under, program, stdout};
use assert_cmd::assert::Assert;
use std::env::consts::EXE_SUFFIX;
use std::fs;

/// Creates `range` submissions that can be graded without a compiler.
fn class() -> Scratch {
    let scratch = Scratch::new();
    scratch.write("cases/a.in", "5 3 1 1 3");
    for name in
        ["=cmd, 'x'.doc", "20230001234567890", ".DS_Store", "__MACOSX/a.c", "李四/报告.docx"]
    {
        scratch.write(format!("class/{name}"), "junk");
    }
    for (name, source) in [("张三", "student"), ("crash", "rogue")] {
        fs::copy(program(source), scratch.0.join(format!("class/{name}{EXE_SUFFIX}"))).unwrap();
    }
    scratch
}

/// The grader tries to compile a file with an unknown extension in each language, which is slow.
fn run_without_compilers(scratch: &Scratch, arguments: &str) -> Assert {
    scratch.command(arguments).env("PATH", "").assert()
}

#[test]
fn grading_a_class_produces_a_summary_reports_and_a_csv() {
    let scratch = class();
    let before = files_under(&scratch.0.join("class"));
    let lines = stdout(
        &scratch.run("grade range --class class --out marks --timeout 60 --jobs 3", "").success(),
    );
    assert_eq!(
        scratch.read("marks/marks.csv").replace(".exe", ""),
        "\u{FEFF}submission,score,start,lines,corners,edge,ending,note,review\r\n\
        '20230001234567890,,,,,,,\"not a C, C++, Java or Python source file or a program that can run on this machine\",yes\r\n\
        \"'=cmd, 'x'.doc\",,,,,,,\"not a C, C++, Java or Python source file or a program that can run on this machine\",yes\r\n\
        crash,,,,,,,Runtime Error,yes\r\n\
        张三,100,20,25,30,20,5,,\r\n\
        李四/,,,,,,,\"no C, C++, Java or Python source files found\",yes\r\n"
    );
    assert!(lines.ends_with("\nSubmissions to review manually: 4 of 5\n"), "{lines}");
    let report = scratch.read(&format!("marks/crash{EXE_SUFFIX}.txt"));
    assert!(report.contains("Runtime Error.") && !report.contains("SCORE"), "{report}");
    assert!(scratch.read(&format!("marks/张三{EXE_SUFFIX}.txt")).ends_with("SCORE: 100/100\n"));
    assert!(scratch.read("marks/李四.txt").contains("could not be graded"));
    assert_eq!(
        (files_under(&scratch.0.join("marks")).len(), files_under(&scratch.0.join("class"))),
        (6, before)
    );
    scratch.run("grade range --class class --timeout 60 --jobs 1", "").stdout(lines);
}

#[test]
fn the_points_option_scales_the_total_and_each_rubric_item() {
    let scratch = class();
    scratch.run("grade range --class class --out marks --timeout 60 --points 7.5", "").success();
    assert!(scratch.read("marks/marks.csv").contains(",7.5,1.5,1.875,2.25,1.5,0.375,,\r\n"));
}

#[test]
fn the_seed_is_derived_from_the_submissions() {
    let scratch = class();
    let seed = |options: &str| {
        let lines = stdout(&run_without_compilers(
            &scratch,
            &format!("grade range --class class --small {options}"),
        ));
        lines.split("--seed ").nth(1).unwrap().lines().next().unwrap().to_owned()
    };
    let first = seed("--out marks");
    assert!(
        scratch.read(&format!("marks/张三{EXE_SUFFIX}.txt")).contains(&format!("seed {first}:"))
    );
    assert_eq!((seed(""), seed("--seed 7")), (first.clone(), "7".to_owned()));
    scratch.write("class/李四/报告.docx", "Junk");
    assert_ne!(seed(""), first);
}

#[test]
#[ignore = "needs Python"]
fn hard_coding_the_public_test_cases_loses_points_with_class_or_json() {
    let scratch = Scratch::new();
    scratch.run("cases range public", "").success();
    let inputs = files_under(&scratch.0.join("public")).into_iter().step_by(2);
    let text = |path: &std::path::Path| fs::read_to_string(path).unwrap();
    let entries =
        inputs.map(|path| format!("{:?}: {:?},", text(&path), text(&path.with_extension("out"))));
    let table: String = entries.collect();
    scratch.write("class/a.py", format!("print({{{table}}}.get(input() + '\\n', 0))"));
    scratch.run("grade range class/a.py", "").success();
    scratch.run("grade range --json class/a.py", "").code(1);
    assert!(!stdout(&scratch.run("grade range --class class", "")).starts_with("a.py  100"));
}

#[test]
#[ignore = "needs compilers"]
fn wrong_answers_score_0_but_programs_that_cannot_run_are_ungraded() {
    let scratch = class();
    let submissions = [
        ("a.py", "print(7)", "0,Wrong Answer"),
        ("b.py", "print 'Python 2'", ",Compile Error; Python 3"),
        ("c.py", "import math\nmath.of_tomorrow()", "AttributeError"),
        ("d.java", "class A { int f() { return } }", "Compile Error; javac "),
        ("e.c", "int main() { return }", "e.c:1:21: error"),
    ];
    submissions.iter().for_each(|(name, source, _)| scratch.write(format!("late/{name}"), source));
    scratch.write("cases/a.out", "1");
    scratch.run("grade golden --cases cases --class late --out marks", "").success();
    let csv = scratch.read("marks/marks.csv").replace('"', "");
    for (row, (name, _, words)) in csv.lines().skip(1).zip(submissions) {
        let has_no_score = row.starts_with(&format!("{name},,"));
        assert!(row.contains(words) && has_no_score == (name != "a.py"), "{csv}");
    }
}

#[test]
fn csv_names_that_look_like_formulas_or_numbers_are_escaped() {
    let escaped =
        ["=1+1", "+a", "-a", "@a", "＝a", "＠a", " =a", "20230001234567890", "007", "1e5", "3-4"];
    let mut fields = Vec::from(escaped.map(|name| (name, format!("'{name}"))));
    fields.extend(["张三", "2023001.zip"].map(|name| (name, name.to_owned())));
    fields.push(("2023001/a", "2023001/".to_owned()));
    fields.extend(cfg!(unix).then(|| ("a,\"b\"", "\"a,\"\"b\"\"\"".to_owned())));
    let scratch = Scratch::new();
    fields.iter().for_each(|(name, _)| scratch.write(format!("class/{name}"), ""));
    run_without_compilers(&scratch, "grade range --small --class class --out marks").success();
    let csv = scratch.read("marks/marks.csv");
    assert!(fields.iter().all(|(_, field)| csv.contains(&format!("\n{field},,"))), "{csv}");
}

#[test]
fn the_cases_and_lang_options_apply_to_every_submission() {
    let scratch = class();
    scratch
        .run("grade range --class class --out marks --cases cases --lang zh --timeout 60", "")
        .success();
    assert!(
        scratch.read("marks/marks.csv").starts_with("\u{FEFF}submission,score,note,review\r\n")
    );
    assert!(scratch.read(&format!("marks/张三{EXE_SUFFIX}.txt")).contains("1 个测试用例"));
}

#[test]
fn existing_files_are_never_overwritten() {
    let scratch = class();
    assert_refused(
        scratch.run("grade range --class class --out cases", ""),
        "output folder cases is not empty",
    );
    assert_refused(
        scratch.run("grade range --class class --out class/marks", ""),
        "inside the submissions folder",
    );
    assert_refused(scratch.run("grade range --class nowhere", ""), "cannot read nowhere");
    assert_refused(scratch.run("grade game --class class --cases cases --out marks", ""), "a.in");
    assert!(!scratch.0.join("marks").exists() && !scratch.0.join("class/marks").exists());
}

#[cfg(target_os = "linux")]
#[test]
fn a_signal_terminates_every_program_and_keeps_completed_reports() {
    let scratch = Scratch::new();
    let ids = scratch.0.join("ids");
    scratch.write("cases/a.in", "5 3 1 1 3");
    scratch.write("class/a", format!("#!/bin/sh\nexec '{}'\n", program("student").display()));
    scratch.write(
        "class/b",
        format!(
            "#!/bin/sh\nexec '{}' children-then-hang '{}'\n",
            program("rogue").display(),
            ids.display()
        ),
    );
    let script = "chmod +x class/*; mkdir tmp; TMPDIR=tmp lianliankan grade range --cases cases --class class --out marks --jobs 2 --timeout 60 &
        until [ -s ids ] && [ -s marks/a.txt ]; do sleep 0.05; done; kill $!; wait $!; echo $?; ls -A marks tmp";
    let shown = stdout(&scratch.shell(script).assert());
    assert!(shown.ends_with("143\nmarks:\na.txt\n\ntmp:\n"), "{shown}");
    assert!(
        scratch
            .read("ids")
            .split_whitespace()
            .all(|id| !std::path::Path::new("/proc").join(id).exists())
    );
}
