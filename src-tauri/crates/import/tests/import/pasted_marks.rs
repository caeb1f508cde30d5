//! A paper's marks, as spreadsheets put them on the clipboard.

use gyoji_import::{PasteError, PastedMark, read_marks};

/// Each row as `name|score|tie-break`.
#[track_caller]
fn read(text: &str) -> Vec<String> {
    let row = |PastedMark { name, mark, .. }| {
        let (score, tie_break) = (mark.map(|it| it.score.to_string()), mark.and_then(|it| it.tie_break));
        [name, score, tie_break.map(|it| it.to_string())].map(Option::unwrap_or_default).join("|")
    };
    read_marks(text).unwrap().rows.into_iter().map(row).collect()
}

#[test]
fn what_surrounds_the_marks_changes_nothing() {
    for pasted in [
        "Mark\t42\t1200\n葵\t-3\nBen",
        "Mark\t４２点\t１，２００\r\n\t\t\r\n葵\t−3\t\r\nBen\t\t\r\n",
        "\t1\tMark\t42\t1,200\n\t2\t葵\t-3\n\t3\tBen\n\t4\n",
        "Paper\n\nMark\t42\t1200\n葵\t-3\nBen\nAverage\t19.5",
        "Scores\nTie-break\tName\tClub\t1\t2\tTotal\n1200\tMark\tLund\t40\t2\t42\n\t葵\t\t0\t-3\t-3\n\tBen\n",
        "得点\n順位\t氏名\t得点\t近似値\n1\tMark\t42\t1200\n2\t葵\t-3\n3\tBen\n\t平均\t19.5\n",
    ] {
        assert_eq!(read(pasted), ["Mark|42|1200", "葵|-3|", "Ben||"], "{pasted:?}");
    }
}

#[test]
fn numbers_alone_have_no_names() {
    assert_eq!(read("42\n0\n"), ["|42|", "|0|"]);
    assert_eq!(read("42\t7\n30\t\n"), ["|42|7", "|30|"]);
    assert_eq!(read("Estimate\tScore\n7\t1\n8\t2"), ["|1|7", "|2|8"]);
}

#[test]
fn a_tie_break_may_have_decimals_after_a_point_or_a_comma() {
    assert_eq!(read("A\t1\t３．１４\nB\t1\t1,200.50\nC\t1\t1,200"), ["A|1|3.14", "B|1|1200.5", "C|1|1200"]);
    assert_eq!(read("A\t1\t3,14\nB\t1\t1.200,50\nC\t1\t1,200"), ["A|1|3.14", "B|1|1200.5", "C|1|1.2"]);
}

#[test]
fn a_header_names_the_affiliations_and_says_whether_tie_breaks_are_estimates() {
    let marks = read_marks("所属\t氏名\tふりがな\t得点\t近似値\n東雲高校\t葵\tあおい\t42\t7").unwrap();
    assert_eq!(
        (&*marks.rows[0].affiliation, &*marks.rows[0].reading, marks.are_estimates),
        ("東雲高校", "あおい", true)
    );
    assert!(!read_marks("Name\tScore\tTie-break\nAoi\t42\t7").unwrap().are_estimates);
}

#[test]
fn what_could_be_read_in_two_ways_is_refused() {
    use PasteError::*;
    let twice = PasteAmbiguousColumns { line: 1, first: "Score".into(), second: "Total".into() };
    for (pasted, error) in [
        ("選手\t得点\n葵\t42", MarksNeedHeader),
        ("No.\tScore\n7\t42\n3\t40", MarksNeedHeader),
        ("1\t42\n2\t40", MarksNeedHeader),
        ("Aoi\t20\t22\t42", MarksNeedHeader),
        ("Aoi\tLund\t42", MarksNeedHeader),
        ("Aoi\t42\t3776m\nBen\t40\t7", NotATieBreak { line: 1, text: "3776m".into() }),
        ("Aoi\t42\t12,5\nBen\t40\t7.25", NotATieBreak { line: 2, text: "7.25".into() }),
        ("Spring Cup\nAoi\t42", MarksNeedHeader),
        ("Name\tScore\tTotal\nAoi\t20\t42", twice),
        ("Aoi\t42\nName\tScore\nBen\t40", PasteAboveHeader { line: 1 }),
        ("Aoi\t42\n\t40", NameMissing { line: 2 }),
        ("Aoi\t42\t1\nBen\t\t7", ScoreMissing { line: 2 }),
        ("12.5\t3\n10\t4", NotAWholeNumber { line: 1, text: "12.5".into() }),
        ("Aoi\nBen", PasteEmpty),
    ] {
        assert_eq!(read_marks(pasted), Err(error), "{pasted:?}");
    }
}

#[test]
fn only_a_whole_number_is_a_score() {
    for text in ["12.5", "12,5", "0,125", "1234,567", "1.000", "80%", "1.2E+11", "#REF!", "欠席", "3000000000"] {
        let error = PasteError::NotAWholeNumber { line: 2, text: text.into() };
        assert_eq!(read_marks(&format!("Aoi\t1\nBen\t{text}")), Err(error));
    }
}
