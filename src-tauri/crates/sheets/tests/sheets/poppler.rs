//! Reading a PDF back with a program that did not write it.

use std::io::Write;
use std::process::Command;

use gyoji_sheets::Pdf;
use tempfile::NamedTempFile;

/// The text of each page, row by row, with one space between words.
pub(crate) fn pages(pdf: &Pdf) -> Vec<String> {
    let tidy = |page: &str| {
        let lines = page.lines().map(|line| line.split_whitespace().collect::<Vec<_>>().join(" "));
        lines.filter(|line| !line.is_empty()).collect::<Vec<_>>().join("\n")
    };
    run(pdf, "pdftotext", &["-layout", "-enc", "UTF-8"], &["-"]).split_terminator('\u{C}').map(tidy).collect()
}

pub(crate) fn text(pdf: &Pdf) -> String {
    pages(pdf).join("\n")
}

pub(crate) fn info(pdf: &Pdf) -> String {
    run(pdf, "pdfinfo", &["-isodates", "-enc", "UTF-8"], &[])
}

#[track_caller]
pub(crate) fn assert_contains(text: &str, expected: &str) {
    assert!(text.contains(expected), "expected\n{expected}\nin\n{text}");
}

#[derive(Debug)]
pub(crate) struct Word {
    pub left: f32,
    pub top: f32,
    pub right: f32,
    pub bottom: f32,
}

/// Where the words of each page are. Their boxes are cut down to the middle, where the ink is.
pub(crate) fn word_boxes(pdf: &Pdf) -> Vec<Vec<Word>> {
    let word = |element: &str| {
        let edges: Vec<f32> = element.split('"').skip(1).step_by(2).take(4).map(|edge| edge.parse().unwrap()).collect();
        let leading = (edges[3] - edges[1]) * 0.2;
        Word { left: edges[0], top: edges[1] + leading, right: edges[2], bottom: edges[3] - leading }
    };
    let html = run(pdf, "pdftotext", &["-bbox"], &["-"]);
    html.split("<page ").skip(1).map(|page| page.split("<word ").skip(1).map(word).collect()).collect()
}

fn run(pdf: &Pdf, program: &str, before: &[&str], after: &[&str]) -> String {
    let mut file = NamedTempFile::new().unwrap();
    file.write_all(&pdf.bytes).unwrap();
    let output = Command::new(program).args(before).arg(file.path()).args(after).output();
    let output = output.expect("poppler-utils should be installed");
    let complaints = String::from_utf8_lossy(&output.stderr);
    assert!(output.status.success() && complaints.is_empty(), "{program}: {complaints}");
    String::from_utf8(output.stdout).unwrap()
}
