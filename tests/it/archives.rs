//! Archives are graded like folders. An archive that cannot be extracted is left ungraded.

use crate::source::{IN_PYTHON, scratch_with_a_case};
use crate::support::{Scratch, files_under, on_one_line, stdout};

/// Python creates the archives because it allows arbitrary entry names and symbolic links.
const SCRIPT_PRELUDE: &str = r#"
import io, os, tarfile, zipfile
correct = open("correct.py", "rb").read()
def zipped(*files):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files: archive.writestr(name, content)
    return data.getvalue()
def put(name, content):
    os.makedirs(os.path.dirname("class/" + name), exist_ok=True)
    open("class/" + name, "wb").write(content)
def link(name):
    entry = zipfile.ZipInfo(name)
    entry.create_system, entry.external_attr = 3, 0o120777 << 16
    return entry
plain = zipped(("hw.py", correct))
"#;

/// Returns the class summary for each zip extraction tool. Checks that no files are left behind.
fn grade_with_each_tool(script: &str) -> [String; 2] {
    let scratch = scratch_with_a_case();
    scratch.write("correct.py", IN_PYTHON);
    scratch.write("make.py", format!("{SCRIPT_PRELUDE}{script}"));
    scratch.shell("python3 make.py && mkdir tmp").assert().success();
    ["bsdtar", "unzip"].map(|tool| {
        let before = files_under(&scratch.0).len();
        let lines = grade_with_only(tool, &scratch);
        assert_eq!(files_under(&scratch.0).len(), before, "{tool}");
        lines
    })
}

fn grade_with_only(tool: &str, scratch: &Scratch) -> String {
    let line = format!(
        "mkdir bin; ln -s $(command -v {tool}; command -v lianliankan; python3 -c 'import sys; print(sys.executable)') bin;
        (PATH=$PWD/bin; TMPDIR=tmp lianliankan grade range --cases cases --class class); rm -r bin"
    );
    stdout(&scratch.shell(&line).assert())
}

fn assert_summary(script: &str, expected: &[(&str, &str)]) {
    for text in grade_with_each_tool(script) {
        for (line, (start, words)) in text.lines().zip(expected) {
            let line: Vec<&str> = line.split_whitespace().collect();
            assert!(line[..2].join(" ") == *start && line.join(" ").contains(words), "{text}");
        }
        assert_eq!(text.lines().position(str::is_empty), Some(expected.len()), "{text}");
    }
}

#[test]
#[ignore = "needs Python and archive tools"]
fn downloaded_archives_are_graded_without_manual_extraction() {
    let script = r#"
put("a.zip", plain)
put("b_assignsubmission_file_/hw.ZIP", plain)
put("c.zip", zipped(("inner.zip", plain), ("__MACOSX/._inner.zip", "junk")))
put("d.zip", zipped(("@@@@/hw.py", correct)).replace(b"@@@@", "作业".encode("gbk")))
put("e.zip", zipped(("project\\hw.py", correct)))
put("f/hw.py", correct); put("f/hw.zip", plain); put("f/report.zip", zipped(("a.doc", "")))
"#;
    let names = ["a.zip", "b_assignsubmission_file_/", "c.zip", "d.zip", "e.zip", "f/"];
    let starts = names.map(|name| format!("{name} 100"));
    assert_summary(script, &starts.each_ref().map(|start| (start.as_str(), "")));
}

#[test]
#[ignore = "needs Python and archive tools"]
fn invalid_or_ambiguous_archives_are_ungraded_with_a_reason() {
    let script = r#"
put("a/hw.py", b"print(1)"); put("a/new.zip", plain)
put("b.zip", plain[:len(plain) // 2])
locked = bytearray(plain); locked[6] |= 1; locked[locked.rfind(b"PK\1\2") + 8] |= 1
put("c.zip", locked)
put("d.zip", zipped(("2.zip", zipped(("3.zip", plain)))))
put("e.zip", zipped((link("hw.py"), os.path.abspath("correct.py"))))
put("f.zip", zipped(("hw.py", correct), ("zeros", bytes(600 << 20))))
"#;
    let expected = [
        ("a/ -", "more than one program: hw.py, new.zip"),
        ("b.zip -", "corrupt"),
        ("c.zip -", "password-protected"),
        ("d.zip -", "3.zip: archives are nested more than two levels deep"),
        ("e.zip -", "no C, C++, Java or Python source files found"),
        ("f.zip -", "512 MiB"),
    ];
    assert_summary(script, &expected);
}

#[test]
#[ignore = "needs Python and archive tools"]
fn nothing_is_written_outside_the_temporary_folder() {
    let script = r#"
put("a.zip", zipped(("../../out.py", correct), (os.path.abspath("out.py"), correct)))
put("b.zip", zipped((link("here"), os.getcwd()), ("here/out.py", correct)))
"#;
    assert!(grade_with_each_tool(script).iter().all(|lines| lines.starts_with("a.zip ")));
}

#[test]
#[ignore = "needs Python"]
fn a_missing_extraction_tool_is_reported() {
    let scratch = scratch_with_a_case();
    scratch.write("class/a.zip", "");
    let lines = grade_with_only("env", &scratch);
    assert!(lines.starts_with("a.zip    -  ") && lines.contains("or unzip"), "{lines}");
}

#[test]
#[ignore = "needs Python and archive tools"]
fn test_cases_from_standard_input_are_deleted_before_the_program_runs() {
    let scratch = scratch_with_a_case();
    scratch.write("cases/a.out", "[] 7");
    scratch.write("cases/files/data", "7");
    let tmp = scratch.0.join("tmp");
    let search = format!("glob.glob('{}/**/a.out', recursive=True)", tmp.display());
    scratch.write("hw.py", format!("import glob\nprint({search}, open('data').read())"));
    let line = "mkdir tmp; tar -c -C cases . | TMPDIR=tmp lianliankan grade golden --cases - hw.py";
    scratch.shell(line).assert().success();
}

#[test]
#[ignore = "needs Python and archive tools"]
fn wildcards_in_an_archive_name_are_not_expanded() {
    let script = r#"put("hw1.zip", zipped(("hw.py", "print(1)"))); put("hw[1].zip", plain)"#;
    assert_summary(script, &[("hw1.zip 0", ""), ("hw[1].zip 100", "")]);
}

#[test]
#[ignore = "needs Python and archive tools"]
fn names_that_unzip_garbles_leave_a_submission_ungraded() {
    let script = r#"
entry = zipfile.ZipInfo("@@@@.py"); entry.create_system = 0
put("a.zip", zipped((entry, correct)).replace(b"@@@@", "作业".encode("gbk")))
"#;
    let [bsdtar, unzip] = grade_with_each_tool(script).map(|text| on_one_line(&text));
    assert!(bsdtar.starts_with("a.zip 100"), "{bsdtar}");
    assert!(unzip.starts_with("a.zip -") && unzip.contains("install bsdtar"), "{unzip}");
}

/// A class with one correct submission, which is stored in the zip file as `name`.
fn class_with(name: &str) -> Scratch {
    let scratch = scratch_with_a_case();
    scratch.write("correct.py", IN_PYTHON);
    scratch.write("make.py", format!("{SCRIPT_PRELUDE}put('a.zip', zipped(('{name}', correct)))"));
    scratch.shell("python3 make.py && mkdir tmp").assert().success();
    scratch
}

const GRADE_CLASS: &str = "lianliankan grade range --cases cases --class class";

#[test]
#[ignore = "needs Python and archive tools"]
fn permissions_in_an_archive_do_not_deny_access() {
    let scratch = class_with("hw.py");
    let script = r#"
folder, file = zipfile.ZipInfo("hw/"), zipfile.ZipInfo("hw/hw.py")
folder.external_attr, file.external_attr = 0o40644 << 16, 0o100200 << 16
put("a.zip", zipped((folder, ""), (file, correct)))
"#;
    scratch.write("make.py", format!("{SCRIPT_PRELUDE}{script}"));
    // Without these capabilities, permissions apply to root as they do to other users.
    let line = format!(
        "python3 make.py
        [ $(id -u) = 0 ] && limited='setpriv --bounding-set=-dac_override,-dac_read_search'
        $limited {GRADE_CLASS}"
    );
    let assert = scratch.shell(&line).assert();
    let lines = on_one_line(&stdout(&assert));
    assert!(lines.starts_with("a.zip 100"), "{lines} {assert:?}");
}

#[test]
#[ignore = "needs Python and archive tools"]
fn windows_tar_takes_precedence_over_tools_in_path() {
    let scratch = class_with("hw.py");
    let line = format!(
        "mkdir System32 bin; ln -s $(command -v bsdtar) System32/tar.exe
        ln -s /bin/false bin/bsdtar; PATH=$PWD/bin:$PATH SystemRoot=$PWD {GRADE_CLASS}"
    );
    let lines = on_one_line(&stdout(&scratch.shell(&line).assert()));
    assert!(lines.starts_with("a.zip 100"), "{lines}");
}

#[test]
#[cfg(target_os = "linux")]
#[ignore = "needs Python and archive tools"]
fn a_missing_locale_is_not_reported_as_corruption() {
    let scratch = class_with("作业.py");
    scratch.write("bin/bsdtar", "#!/bin/sh\nLC_ALL=missing exec \"$REAL\" \"$@\"\n");
    let line = format!(
        "chmod +x bin/bsdtar; export REAL=$(command -v bsdtar); PATH=$PWD/bin:$PATH {GRADE_CLASS}"
    );
    let lines = on_one_line(&stdout(&scratch.shell(&line).assert()));
    assert!(lines.contains("locale") && !lines.contains("corrupt"), "{lines}");
}
