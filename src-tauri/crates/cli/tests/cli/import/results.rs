//! Past results from a spreadsheet.

use serde_json::{Value, json};

use crate::harness::{Club, column};

/// The outcome, and then each game's players with their places and prizes.
fn import(sheet: &str, flags: &[&str]) -> (Value, Vec<String>) {
    let club = Club::new();
    std::fs::write(club.path("results.csv"), sheet).unwrap();
    let outcome = club.json(&[&["import", "results.csv", "--currency", "EUR"], flags].concat())[0].take();
    let games = outcome["games"].as_array().unwrap().iter().map(|id| {
        let view = club.run_with(&["run", &id.to_string()]).view();
        ["name", "place", "prize"].map(|field| column(&view["players"], field).to_string()).join(" ")
    });
    let games = games.collect();
    (outcome, games)
}

#[test]
fn a_sheet_gives_the_same_nights_however_it_was_saved() {
    let expected = [r#"["Ada","Bo","Cy"] [1,2,2] [6050,2000,2000]"#, r#"["Bo","Ada"] [1,2] [120000,0]"#];
    for sheet in [
        "Date,Event,Name,Place,Prize\n2024-01-05,Friday,Ada,1,60.50\n2024-01-05,Friday,Bo,2,20\n2024-01-05,Friday,Cy,2,20\n\
         2024-01-19,Friday,Bo,1,1200\n2024-01-19,Friday,Ada,2,\n",
        "League results\r\n\r\nPLACE;NAME;PRIZE;DATE\r\n1st;Ada;60,50 €;5.1.2024\r\nT2;Bo;20 €;\r\nT2;Cy;20 €;\r\n\r\n\
         2nd;ada;-;19.1.2024\r\n1st;Bo;1.200,00 €;\r\n;Total;1300,50;\r\n",
        "日付\t大会名\t名前\t順位\t賞金\n2024年1月5日\t金曜\tAda\t1位\t60.5\n\t\tBo\t2位\t20\n\t\tCy\t2位\t20\n\
         2024/1/19\t金曜\tBo\t1位\t1,200\n\t\tAda\t2位\t0\n",
    ] {
        let games = import(sheet, &[]).1;
        assert_eq!(games.iter().map(|game| game.replace("ada", "Ada")).collect::<Vec<_>>(), expected, "{sheet}");
    }
}

#[test]
fn what_is_ambiguous_or_wrong_is_refused_with_its_line() {
    let refusal =
        |rows: &str, flags: &[&str]| import(&format!("Date,Name,Place\n{rows}"), flags).0["error"]["code"].take();
    assert_eq!(refusal("1/2/2024,Ada,1\n,Bo,2", &[]), "date_ambiguous");
    assert_eq!(refusal("1/2/2024,Ada,1\n,Bo,2", &["--dates", "month-first"]), json!(null));
    assert_eq!(refusal("26/01/02,Ada,1\n,Bo,2", &[]), "date_ambiguous");
    assert_eq!(refusal("26/02/30,Ada,1\n,Bo,2", &["--dates", "year-first"]), "not_a_date");
    assert_eq!(refusal("2024-02-30,Ada,1\n,Bo,2", &[]), "not_a_date");
    assert_eq!(refusal("2024-02-03,Ada,1\n,Bo,4", &[]), "place_does_not_follow");
    assert_eq!(refusal("2024-02-03,Ada,1\n,ada,2", &[]), "name_twice_in_night");
}

#[test]
fn a_prize_that_is_not_money_is_refused() {
    for prize in ["#DIV/0!", "1 ticket", "20%"] {
        let (outcome, _) = import(&format!("Date,Name,Place,Prize\n2024-02-03,Ada,1,{prize}\n,Bo,2,20 kr"), &[]);
        assert_eq!(outcome["error"]["code"], "not_a_number", "{prize}");
    }
}

#[test]
fn two_nights_of_one_day_are_told_apart_by_their_time_or_their_name() {
    for [one, other] in
        [["2024-02-03 14:00,Friday", "2024-02-03 19:00,Friday"], ["2024-02-03,Friday", "2024-02-03,Friday+"]]
    {
        let sheet = format!("Date,Event,Name,Place\n{one},Ada,1\n,,Bo,2\n{other},Cy,1\n,,Di,2");
        assert_eq!(import(&sheet, &[]).1, [r#"["Ada","Bo"] [1,2] [0,0]"#, r#"["Cy","Di"] [1,2] [0,0]"#]);
    }
}

#[test]
fn whom_a_name_was_matched_with_is_remembered() {
    let club = Club::with_players(1);
    for (date, flags) in [("2024-02-03", &["--match", "Bob=1"][..]), ("2024-02-10", &[])] {
        std::fs::write(club.path("results.csv"), format!("Date,Name,Place\n{date},Bob,1\n,Cy,2")).unwrap();
        club.json(&[&["import", "results.csv"], flags].concat());
    }
    assert_eq!(column(&club.json(&["players", "list"]), "name"), json!(["Player 1", "Cy"]));
}
