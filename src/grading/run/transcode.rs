//! Converts a test case's text to the encoding that a program expects from its console.

use super::folder::{FileCopy, Files};
use super::process::{Folder, Input, Program};
use crate::error::{Error, Result};
use crate::lang::t;
use crate::text::charset::{Charset, has_converters};

/// Returns copies of `program` and `input` with standard input and text data files converted to the
/// program's encoding. Returns `None` if nothing needs to be converted.
pub fn transcoded(program: &Program, input: &Input) -> Result<Option<(Program, Input)>> {
    let texts = non_ascii_texts(program, input);
    for &target in &program.charsets {
        let is_foreign = |text: &&[u8]| source_charset(text, target).is_some();
        if texts.iter().any(is_foreign) && !has_converters() {
            return Err(Error::Machine(t!(
                "no encoding converter for GBK and Shift-JIS is available on this machine"
            )));
        }
        if texts.iter().any(|text| converted(text, target).is_some()) {
            return Ok(Some(convert_all(program.clone(), input.clone(), target)));
        }
    }
    Ok(None)
}

pub fn has_non_ascii_text(program: &Program, input: &Input) -> bool {
    !non_ascii_texts(program, input).is_empty()
}

fn non_ascii_texts<'a>(program: &'a Program, input: &'a Input) -> Vec<&'a [u8]> {
    let own: &[FileCopy] = match &program.folder {
        Folder::Fresh(folder) => &folder.files,
        _ => &[],
    };
    let files = own.iter().chain(input.files.iter().flat_map(|files| files.iter()));
    let texts = files.filter(|file| file.is_text()).map(|file| &file.bytes[..]);
    let texts = texts.chain(input.arguments.iter().map(Vec::as_slice));
    texts.chain([&*input.stdin]).filter(|text| !text.is_ascii()).collect()
}

fn convert_all(mut program: Program, mut input: Input, target: Charset) -> (Program, Input) {
    let convert_file = |file: &FileCopy| {
        let bytes = file.is_text().then(|| converted(&file.bytes, target)).flatten();
        bytes.map_or_else(|| file.clone(), |bytes| FileCopy::new(&file.path, bytes))
    };
    let convert_files = |files: &mut Files| *files = files.iter().map(convert_file).collect();
    if let Folder::Fresh(folder) = &mut program.folder {
        convert_files(&mut folder.files);
    }
    input.files.iter_mut().for_each(convert_files);
    for word in &mut input.arguments {
        *word = converted(word, target).unwrap_or(word.clone());
    }
    input.stdin = converted(&input.stdin, target).map_or(input.stdin, Into::into);
    (program, input)
}

/// Returns the encoding of `text`, or `None` if it does not need to be converted to `target`.
fn source_charset(text: &[u8], target: Charset) -> Option<Charset> {
    let charset = if Charset::is_ambiguous(text) && target != Charset::Gbk {
        Charset::Gbk
    } else {
        Charset::of(text)
    };
    (charset != target && charset != Charset::OneByte && !text.is_ascii()).then_some(charset)
}

fn converted(text: &[u8], target: Charset) -> Option<Vec<u8>> {
    source_charset(text, target)?.convert(text, target)
}
