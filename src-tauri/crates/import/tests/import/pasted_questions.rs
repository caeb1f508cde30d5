//! Question sets, as spreadsheets put them on the clipboard.

use gyoji_import::{PasteError, read_questions};

/// Each question as `number|question|answer`.
#[track_caller]
fn read(text: &str) -> Vec<String> {
    read_questions(text)
        .unwrap()
        .into_iter()
        .map(|it| it.question)
        .map(|it| [it.number, it.question, it.answer].join("|"))
        .collect()
}

#[test]
fn what_surrounds_the_questions_changes_nothing() {
    for pasted in [
        "1\tWho?\tAoi\n2\tWhen?\t1984",
        "Who?\tAoi\r\nWhen?\t1984\r\n",
        "\u{feff}Who?\tAoi\rWhen?\t1984\r",
        "\t\t\n\t1\t Who? \t\tAoi\t\t\n\t\t\n\t2\tWhen?\t\t1984\t\t\n\t3\t\t\t\n",
        "Spring Cup\t\t\n1\tWho?\tAoi\nSecond half\t\t\n2\tWhen?\t1984\n",
        "Spring Cup\n\t1\tWho?\tAoi\n\t2\tWhen?\t1984\n",
        "Spring Cup\t\n\t\nWho?\tAoi\nWhen?\t1984\n",
        "Spring Cup\nby Ben\n\nNo.\tGenre\tAnswer\tQuestion\tSource\n1\tArt\tAoi\tWho?\tBook\n2\t\t1984\tWhen?\n",
        "第1回 問題集\nＮｏ．\t問題文\t【答え】\t別解\n1\tWho?\tAoi\tA.\n2\tWhen?\t1984\t\n",
        "Frage\tAntwort\nWho?\tAoi\nWhen?\t1984",
        "Q\tA\nWho?\tAoi\nQ\tA\t\nWhen?\t1984\n",
    ] {
        assert_eq!(read(pasted), ["1|Who?|Aoi", "2|When?|1984"], "{pasted:?}");
    }
}

#[test]
fn numbers_stay_as_their_author_wrote_them() {
    assert_eq!(read("第１問\t誰？\t葵\n2R-12\tいつ？\t春"), ["第１問|誰？|葵", "2R-12|いつ？|春"]);
    assert_eq!(read("\tQuestion\tAnswer\n51\tWho?\tAoi"), ["51|Who?|Aoi"]);
    assert_eq!(read("1+1\t2\n7×8\t56"), ["1|1+1|2", "2|7×8|56"]);
    assert_eq!(read("First letter?\tA"), ["1|First letter?|A"]);
}

#[test]
fn quotation_marks_are_kept_unless_the_spreadsheet_added_them() {
    assert_eq!(read("\"Hamlet\" is by whom?\t\"The Bard\""), ["1|\"Hamlet\" is by whom?|\"The Bard\""]);
    assert_eq!(read("\"Twas what?\tBrillig\nWho?\tAoi"), ["1|\"Twas what?|Brillig", "2|Who?|Aoi"]);
    assert_eq!(read("\"Who said\r\n\"\"Go\"\"?\"\t\"Aoi\n(or Ben)\"\r\n"), ["1|Who said\n\"Go\"?|Aoi\n(or Ben)"]);
}

#[test]
fn what_could_be_read_in_two_ways_is_refused() {
    use PasteError::*;
    let twice = PasteAmbiguousColumns { line: 1, first: "正解".into(), second: "解答".into() };
    for (pasted, error) in [
        ("1\tArt\tWho?\tAoi", QuestionsNeedHeader { line: 1 }),
        ("Art\tWho?\tAoi", QuestionsNeedHeader { line: 1 }),
        ("Nr\tJautājums\tAtbilde\n1\tKas?\tAoi", QuestionsNeedHeader { line: 1 }),
        ("Question\tReply\nWho?\tAoi", QuestionsNeedHeader { line: 1 }),
        ("問題\t正解\t解答\n誰？\t葵\t空", twice),
        ("Who?\tAoi\nQuestion\tAnswer\nWhen?\t1984", PasteAboveHeader { line: 1 }),
        ("Who?\tAoi\n\"Twas what?\tBrillig\nA foot?\t12\"\n", PasteAmbiguousQuote { line: 2 }),
        ("1\tWho?\n2\tWhen?", AnswerMissing { line: 1 }),
        ("Who?\nWhen?", AnswerMissing { line: 1 }),
        ("Name the king.\t\nWhen?\t1984", AnswerMissing { line: 1 }),
        ("Who?\t\n\nWhen?\t1984", AnswerMissing { line: 1 }),
        ("\"Two\nlines?\"\tAoi\n\n\t1984", QuestionMissing { line: 4 }),
        ("Question\tAnswer\n", PasteEmpty),
        (" \t\r\n", PasteEmpty),
    ] {
        assert_eq!(read_questions(pasted), Err(error.into()), "{pasted:?}");
    }
}

#[test]
fn size_is_limited() {
    assert_eq!(read(&"Who?\tAoi\n\n".repeat(10_000)).len(), 10_000);
    assert_eq!(
        read_questions(&"Who?\tAoi\n".repeat(10_001)),
        Err(PasteError::PasteTooManyRows { limit: 10_000 }.into())
    );
    assert_eq!(read_questions(&"a".repeat(5_000_001)), Err(PasteError::PasteTooLarge { limit_megabytes: 5 }.into()));
}
