//! Files as people really save them. Each gives the right list, or a refusal that names the flag which settles it.

use std::fs;

use rust_xlsxwriter::{Format, Formula, Workbook};
use serde_json::{Value, json};

use crate::harness::{Club, assert_contains, column};

fn club_with(file: impl AsRef<[u8]>) -> Club {
    let club = Club::new();
    fs::write(club.path("list"), file).unwrap();
    club
}

/// Each as `name|affiliation`, after importing the file twice.
#[track_caller]
fn players(file: impl AsRef<[u8]>, flags: &[&str]) -> Vec<String> {
    let (club, import) = (club_with(file), [&["players", "import", "list"], flags].concat());
    club.json(&import);
    assert_eq!(club.json(&import)["added"], 0);
    let row = |it: &Value| format!("{}|{}", it["name"].as_str().unwrap(), it["affiliation"].as_str().unwrap());
    club.json(&["players", "list"]).as_array().unwrap().iter().map(row).collect()
}

#[track_caller]
fn answers(file: impl AsRef<[u8]>, flags: &[&str]) -> Value {
    let club = club_with(file);
    club.json(&[&["questions", "import", "Set", "list"], flags].concat());
    column(&club.json(&["questions", "show", "1"]), "answer")
}

#[test]
fn german_and_spanish_headings() {
    let german = b"Vorname;Name;Verein\r\nJ\xF6rg;Kr\xFCger;Bonn\r\nUte;Kr\xFCger;Bonn\r\n";
    assert_eq!(players(german, &[]), ["Jörg Krüger|Bonn", "Ute Krüger|Bonn"]);
    let spanish = "Nombre;Apellidos;Equipo\nInés;Muñoz Gil;Vigo\nInés;Peña Rey;Vigo\n";
    assert_eq!(players(spanish, &[]), ["Inés Muñoz Gil|Vigo", "Inés Peña Rey|Vigo"]);
}

#[test]
fn a_forms_answers() {
    let file = "\"Timestamp\",\"Email Address\",\"What is your name?\",\"Which team are you on?\",\"Allergies\"\n\
                \"2027/01/04 9:12:40 AM GMT+1\",\"jo@example.com\",\"Jo Lee\",\"East\",\"\"\n";
    assert_eq!(players(file, &[]), ["Jo Lee|East"]);
}

#[test]
fn last_names_first() {
    let file = "Lee, Jo\nLee, Min\nWu, Mei\n";
    let refusal = club_with(file).fail(&["players", "import", "list"]);
    for part in ["roster_unsure_columns: ", "line 1", "--columns last_name,first_name", "--separator none"] {
        assert_contains(&refusal, part);
    }
    assert_eq!(players(file, &["--columns", "last_name,first_name"]), ["Jo Lee|", "Min Lee|", "Mei Wu|"]);
}

#[test]
fn no_header_and_another_order() {
    let file = "港北高校,髙木 花\n港北高校,宮﨑 空\n";
    assert_contains(&club_with(file).fail(&["players", "import", "list"]), "--columns affiliation,name");
    assert_eq!(players(file, &["--columns", "affiliation,name"]), ["髙木 花|港北高校", "宮﨑 空|港北高校"]);
}

#[test]
fn a_second_table() {
    let file = "Player,Games,Points\nJo Lee,1,9\nMei Wu,1,5\n,,\n,,\nDate,2027-01-08,\nPot,60,\n";
    let refusal = club_with(file).fail(&["players", "import", "list"]);
    for part in ["roster_ambiguous_end: ", "line 6", "--last-line 3"] {
        assert_contains(&refusal, part);
    }
    assert_eq!(players(file, &["--last-line", "3"]), ["Jo Lee|", "Mei Wu|"]);
}

#[test]
fn namesakes_with_two_readings() {
    assert_eq!(players("氏名,ふりがな\n角田 光,かくた ひかる\n角田 光,つのだ あきら\n", &[]), ["角田 光|"; 2]);
}

#[test]
fn a_filtered_sheet_with_a_failed_lookup() {
    let mut book = Workbook::new();
    let sheet = book.add_worksheet().write_column(0, 0, ["Name", "Jo", "Mei", "Ren"]).unwrap();
    sheet.set_row_hidden(2).unwrap().write(4, 0, Formula::new("=NA()").set_result("#N/A")).unwrap();
    let file = book.save_to_buffer().unwrap();
    assert_eq!(players(&file, &[]), ["Jo|", "Ren|"]);
    let preview = club_with(&file).json(&["players", "import", "list", "--preview"]);
    assert_eq!(column(&preview, "status"), json!(["added", "skipped", "added", "skipped"]));
    assert_eq!(column(&preview, "reason"), json!([null, "hidden", null, "error_cell"]));
}

#[test]
fn text_from_an_old_mac() {
    let file = b"Name,Club\rJ\x9Arg Kr\x9Fger,Bonn\r";
    assert_contains(
        &String::from_utf8(club_with(file).succeed(&["players", "import", "list"]).stderr).unwrap(),
        "--encoding",
    );
    assert_eq!(players(file, &["--encoding", "macintosh"]), ["Jörg Krüger|Bonn"]);
}

#[test]
fn questions_with_options() {
    let file = "Question,A,B,C,Correct\nCapital of Peru?,Quito,Lima,La Paz,Lima\n";
    let refusal = club_with(file).fail(&["questions", "import", "Set", "list"]);
    for part in ["roster_multiple_choice: ", "line 1", "--columns question,skip,skip,skip,answer"] {
        assert_contains(&refusal, part);
    }
    assert_eq!(answers(file, &["--columns", "question,skip,skip,skip,answer"]), json!(["Lima"]));
}

#[test]
fn a_question_with_a_bare_comma() {
    let club = club_with("question,answer\nWho?,Jo\nIn go, who plays first?,Black\n");
    assert!(club.fail(&["questions", "import", "Set", "list"]).starts_with("roster_extra_cells: Line 3 "));
    assert_eq!(club.json(&["questions", "list"]), json!([]));
}

#[test]
fn answers_with_formats() {
    let mut book = Workbook::new();
    let sheet = book.add_worksheet().write_row(0, 0, ["Question", "Answer"]).unwrap();
    let cells = [(0.5, "0%"), (0.75, "# ?/?"), (46_223.0, "m\"月\"d\"日\""), (3_776.0, "#,##0\"m\""), (7.0, "000")];
    for (row, (number, code)) in (1..).zip(cells) {
        sheet
            .write(row, 0, "What?")
            .unwrap()
            .write_with_format(row, 1, number, &Format::new().set_num_format(code))
            .unwrap();
    }
    assert_eq!(answers(book.save_to_buffer().unwrap(), &[]), json!(["50%", "3/4", "7月20日", "3,776m", "007"]));
}
