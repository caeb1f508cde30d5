//! Question sets in files, where a question must never be cut or given another's answer.

use gyoji_import::ListField::*;
use gyoji_import::RosterError::*;
use gyoji_import::*;

use crate::fixtures::*;

#[track_caller]
fn refusal(text: &str, choices: ListChoices) -> ListError {
    let list = list(text, ListChoices { kind: Some(ListKind::Questions), ..choices });
    assert_eq!(list.doubt, None);
    list.contents.unwrap_err()
}

#[test]
fn headings_in_other_languages() {
    for header in [
        "Nr.;Frage;Antwort",
        "N°;Question;Réponse",
        "#;Pregunta;Respuesta",
        "Nr;Fråga;Svar",
        "번호;문제;정답",
        "序号;题目;答案",
    ] {
        assert_eq!(settled(format!("{header}\n1;Wer, bitte;Jo"), as_is()), ["Wer, bitte|Jo"]);
    }
}

#[test]
fn the_first_option_is_not_the_answer() {
    for last in ["Correct", "Answer", "Key"] {
        let text = format!("Question,A,B,C,{last}\nCapital of France?,Lyon,Paris,Nice,Paris");
        assert_eq!(doubt(&text), Some(RosterMultipleChoice { line: 1 }.into()));
        assert_eq!(settled(&text, columns(&[(0, Question), (4, Answer)])), ["Capital of France?|Paris"]);
    }
    assert_eq!(shown(list("Question,A,B,Correct\nWho?,Al,Bo,B", as_is())), ["Who?|B"]);
    assert_eq!(settled("Q,A\nWho?,Al", as_is()), ["Who?|Al"]);
}

#[test]
fn a_row_that_a_comma_has_cut_is_refused_whatever_is_chosen() {
    for choices in [as_is(), columns(&[(0, Question), (1, Answer)])] {
        for (text, line) in [
            ("question,answer\nHow many legs?,Eight\nIn chess, which moves in an L?,Knight", 3),
            ("question;answer\nCapital of the USA?;Washington; D.C.", 2),
            ("How many legs?,Eight\nIn chess, which moves in an L?,Knight", 2),
        ] {
            assert_eq!(refusal(text, choices.clone()), RosterExtraCells { line, columns: 2 }.into());
        }
        let with_room = "question,answer,source\nWho?,Al,Book\nIn chess, which moves in an L?,Knight";
        assert_eq!(refusal(with_room, choices), RosterCutQuestion { line: 3 }.into());
    }
}

#[test]
fn a_cell_under_no_heading_is_asked_about() {
    let text = "question,answer,\nWho?,Al,\nCapital of the USA?,Washington, D.C.";
    assert_eq!(doubt(text), Some(RosterExtraCells { line: 3, columns: 2 }.into()));
    assert_eq!(settled("question,answer,\nWho?,Al,easy\nWhen?,1984,hard", as_is()), ["Who?|Al", "When?|1984"]);
}

#[test]
fn a_space_after_one_comma_is_asked_about() {
    for row in ["Capital of the USA?,Washington, D.C.", "Name the capital, please,Lima"] {
        assert_eq!(
            doubt(format!("question,answer,source\nWho?,Al,Book\n{row}")),
            Some(RosterCutQuestion { line: 3 }.into())
        );
    }
    assert_eq!(
        settled("question, answer, source\nName him, Al, Book\nWhen?,1984,Book", as_is()),
        ["Name him|Al", "When?|1984"]
    );
}

#[test]
fn an_answer_may_ask_something() {
    let text = "question,answer,source\nName the film.,Who Framed Roger Rabbit?,Book";
    assert_eq!(settled(text, as_is()), ["Name the film.|Who Framed Roger Rabbit?"]);
}

#[test]
fn stray_quotation_marks_do_not_join_two_questions() {
    let text = "question,answer\n\"Twas what?,Brillig\n\"Who?,Al";
    assert_eq!(refusal(text, as_is()), RosterUnclosedQuote { line: 2 }.into());
}

#[test]
fn a_formulas_error_is_no_answer_unless_it_is_marked_as_text() {
    assert_eq!(refusal("Q,A\nWho?,#REF!", as_is()), RosterErrorCell { line: 2, text: "#REF!".into() }.into());
    assert_eq!(settled("Q,A\nWhat does 1/0 show?,'#DIV/0!", as_is()), ["What does 1/0 show?|#DIV/0!"]);
}

#[test]
fn an_unknown_header_and_a_footer_are_asked_about() {
    let headed = "Jautājums,Atbilde\nKas?,Al\nKad?,1984";
    assert_eq!(doubt(headed), Some(PasteError::QuestionsNeedHeader { line: 1 }.into()));
    assert_eq!(settled(headed, ListChoices { first_line: Some(2), ..as_is() }), ["Kas?|Al", "Kad?|1984"]);
    let signed = "Question,Answer\nWho?,Al\n\nAuthor,Ben";
    assert_eq!(doubt(signed), Some(RosterAmbiguousEnd { line: 4, text: "Author".into() }.into()));
    assert_eq!(settled(signed, ListChoices { last_line: Some(2), ..as_is() }), ["Who?|Al"]);
}
