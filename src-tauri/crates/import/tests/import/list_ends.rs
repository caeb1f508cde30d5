//! Totals, footers and other tables below a list, and titles within it.

use gyoji_import::RosterError::*;
use gyoji_import::*;

use crate::fixtures::*;

const LIST: &str = "Player,Games,Points\nAda Quill,1,9\nBo Marsh,1,5\n";

fn odd_names(text: &str, choices: ListChoices) -> Vec<String> {
    let Ok(ListContents::Players(roster)) = list(text, choices).contents else { panic!("{text}") };
    roster.rows.into_iter().filter(|row| row.is_odd).map(|row| row.name).collect()
}

#[test]
fn what_follows_the_list_is_asked_about_and_shown_as_left_out() {
    for (rest, line, text, last) in [
        (",,\n,,\nDate,2027-01-08,\nPot,60,\nEntrants,2,", 6, "Date", 8),
        (",,\nDatums,2027-01-08,\nBanka,60,", 5, "Datums", 6),
        ("```", 4, "```", 4),
        ("Total,2,14", 4, "Total", 4),
        ("合計 2名,,", 4, "合計 2名", 4),
        ("\nExported on 8 January", 5, "Exported on 8 Januar", 5),
        ("\nLevel,Blinds,Minutes\n1,25,20\n2,50,20", 5, "Level", 7),
        ("Club,Name,Note\nOak Hill,Cy Fox,late", 4, "Club", 5),
    ] {
        let whole = format!("{LIST}{rest}");
        let list = list(&whole, as_is());
        let reason = RosterAmbiguousEnd { line, text: text.into() }.into();
        assert_eq!(list.doubt, Some(Doubt { reason, setting: ListSetting::LastLine { otherwise: last } }), "{rest}");
        assert_eq!(list.outline.last_line, Some(3));
        assert_eq!(settled(&whole, ListChoices { last_line: Some(3), ..as_is() }), ["Ada Quill|", "Bo Marsh|"]);
    }
}

#[test]
fn two_blank_rows_and_a_missing_column_are_enough_to_ask() {
    let text = "Player,Games,Points\nAda,1,9\n\n\nDatums,2027-01-08,\nBanka,60,";
    assert_eq!(doubt(text), Some(RosterAmbiguousEnd { line: 5, text: "Datums".into() }.into()));
}

#[test]
fn blank_rows_and_cells_do_not_end_a_list() {
    for rest in
        [",,\nCy Fox,1,2", "\n\n\nCy Fox,,", "\nCher,1,2", "\nPlayer,Games,Points\nCy Fox,1,2", "Cy Fox,1,2\n\n,3,16"]
    {
        assert_eq!(settled(format!("{LIST}{rest}"), as_is()).len(), 3);
    }
}

#[test]
fn a_title_within_the_list_is_flagged_as_maybe_no_player() {
    let text = format!("{LIST}\nWaiting list\nCy Fox,0,0\n---\nDi Oak,0,0\nPlayer 7,0,0");
    assert_eq!(doubt(&text), None);
    assert_eq!(odd_names(&text, as_is()), ["Waiting list", "---"]);
    assert_eq!(odd_names("No,氏名\n例,山田 太郎\n1,髙木 花", as_is()), ["山田 太郎"]);
}

#[test]
fn a_row_on_which_the_list_is_said_to_end_is_a_player() {
    let text = format!("{LIST}Pot,1,2");
    assert_eq!(odd_names(&text, ListChoices { last_line: Some(9), ..as_is() }), ["Pot"]);
    assert_eq!(odd_names(&text, ListChoices { last_line: Some(4), ..as_is() }), [""; 0]);
}

#[test]
fn a_second_table_can_be_chosen_with_its_own_header() {
    let text = format!("{LIST}\nClub,Name\nNorth,Cy Fox");
    assert_eq!(settled(text, ListChoices { first_line: Some(6), ..as_is() }), ["Cy Fox|North"]);
}
