//! `grade --class`: the lines, the reports and the spreadsheet.

use crate::support::{Scratch, assert_refused, files_under, program, stdout};
use std::env::consts::EXE_SUFFIX;
use std::fs;

/// A class for `range` that needs no compiler.
fn class() -> Scratch {
    let scratch = Scratch::new();
    scratch.write("cases/a.in", "5 3 1 1 3");
    for name in
        ["=cmd, 'x'.doc", "20230001234567890", ".DS_Store", "__MACOSX/a.c", "李四/报告.docx"]
    {
        scratch.write(format!("class/{name}"), "litter");
    }
    for (name, source) in [("张三", "student"), ("crash", "rogue")] {
        fs::copy(program(source), scratch.0.join(format!("class/{name}{EXE_SUFFIX}"))).unwrap();
    }
    scratch
}

#[test]
fn a_class_gets_its_lines_reports_and_sheet() {
    let scratch = class();
    let before = files_under(&scratch.0.join("class"));
    let lines = stdout(
        &scratch.run("grade range --class class --out marks --timeout 60 --jobs 3", "").success(),
    );
    assert_eq!(
        scratch.read("marks/marks.csv").replace(".exe", ""),
        "\u{FEFF}submission,score,start,lines,corners,edge,ending,note\r\n\
        '20230001234567890,,,,,,,\"it is not a program that runs here, nor C, C++, Java or Python source\"\r\n\
        \"'=cmd, 'x'.doc\",,,,,,,\"it is not a program that runs here, nor C, C++, Java or Python source\"\r\n\
        crash,0,0,0,0,0,0,crash\r\n\
        张三,100,20,25,30,20,5,\r\n\
        李四/,,,,,,,\"it holds no C, C++, Java or Python source\"\r\n"
    );
    assert!(
        lines.contains("source\n\nWhere most students lost points:\n  1 student     corners\n")
            && lines.lines().count() == 12,
        "{lines}"
    );
    assert!(scratch.read(&format!("marks/张三{EXE_SUFFIX}.txt")).ends_with("SCORE: 100/100\n"));
    assert!(scratch.read("marks/李四.txt").contains("could not be judged"));
    assert_eq!(
        (files_under(&scratch.0.join("marks")).len(), files_under(&scratch.0.join("class"))),
        (6, before)
    );
    scratch.run("grade range --class class --timeout 60 --jobs 1", "").stdout(lines);
}

#[test]
fn no_name_is_taken_for_a_formula_or_a_number() {
    let guarded =
        ["=1+1", "+a", "-a", "@a", "＝a", "＠a", " =a", "20230001234567890", "007", "1e5", "3-4"];
    let mut fields = Vec::from(guarded.map(|name| (name, format!("'{name}"))));
    fields.extend(["张三", "2023001.zip"].map(|name| (name, name.to_owned())));
    fields.push(("2023001/a", "2023001/".to_owned()));
    fields.extend(cfg!(unix).then(|| ("a,\"b\"", "\"a,\"\"b\"\"\"".to_owned())));
    let scratch = Scratch::new();
    fields.iter().for_each(|(name, _)| scratch.write(format!("class/{name}"), ""));
    scratch.run("grade range --small --class class --out marks", "").success();
    let sheet = scratch.read("marks/marks.csv");
    assert!(fields.iter().all(|(_, field)| sheet.contains(&format!("\n{field},,"))), "{sheet}");
}

#[test]
fn a_teachers_cases_and_language_reach_every_student() {
    let scratch = class();
    scratch
        .run("grade range --class class --out marks --cases cases --lang zh --timeout 60", "")
        .success();
    assert!(scratch.read("marks/marks.csv").starts_with("\u{FEFF}submission,score,note\r\n"));
    assert!(scratch.read(&format!("marks/张三{EXE_SUFFIX}.txt")).contains("1 个测试点"));
}

#[test]
fn nothing_of_the_teachers_is_written_over() {
    let scratch = class();
    assert_refused(
        scratch.run("grade range --class class --out cases", ""),
        "cases: it is not empty",
    );
    assert_refused(
        scratch.run("grade range --class class --out class/marks", ""),
        "among the submissions",
    );
    assert_refused(scratch.run("grade range --class nowhere", ""), "nowhere: cannot be read");
    assert_refused(scratch.run("grade game --class class --cases cases --out marks", ""), "a.in");
    assert!(!scratch.0.join("marks").exists() && !scratch.0.join("class/marks").exists());
}

#[cfg(target_os = "linux")]
#[test]
fn a_signal_ends_every_program_and_keeps_the_finished_reports() {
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
