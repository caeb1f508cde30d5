//! Names pasted one per line, as from a message.

use gyoji_import::read_names;

use crate::fixtures::*;

fn names(text: &str) -> Vec<String> {
    read_names(text).into_iter().map(|it| it.name).collect()
}

#[test]
fn numbers_and_bullets_are_no_part_of_a_name() {
    for marker in [
        "1. ",
        "12.",
        "1) ",
        "(1) ",
        "#1 ",
        "1 - ",
        "1: ",
        "1.\t",
        "１．",
        "1、",
        "① ",
        "- ",
        "* ",
        "• ",
        "・",
        "1. \u{2060}",
    ] {
        let text = format!("{marker}Amy Fox");
        assert_eq!(names(&text), ["Amy Fox"], "{marker}");
    }
    assert_eq!(names("1 Amy Fox\n2 Ben"), ["Amy Fox", "Ben"]);
    assert_eq!(settled("1. Amy Fox\n2. Ben\n3.", as_is()), ["Amy Fox|", "Ben|"]);
    assert_eq!(settled("Name,Club\n1. Amy Fox,North\n2. Ben,", as_is()), ["Amy Fox|North", "Ben|"]);
}

#[test]
fn names_that_only_look_numbered_are_kept() {
    let kept = ["50 Cent", "2Pac", "007", "1.5 Men", "-Ace-", "12:30 Club", "3年B組"];
    assert_eq!(names(&kept.join("\n")), kept);
    assert_eq!(settled("Name\n1. FC Köln\n1. FC Nürnberg", as_is()), ["1. FC Köln|", "1. FC Nürnberg|"]);
}

#[test]
fn a_heading_and_empty_places_are_passed_over_and_lines_keep_their_numbers() {
    let lines: Vec<_> =
        read_names("Players:\r\n\r\n1. Amy\r\n2.\r\n3. Ben").into_iter().map(|it| (it.line, it.name)).collect();
    assert_eq!(lines, [(3, "Amy".into()), (5, "Ben".into())]);
}

#[test]
fn titles_and_remarks_are_flagged_as_maybe_no_player() {
    let text = "Friday Poker\n1. Amy\n2. Ben\n3. Cy\n4. Di\n5. Eve\n6. Flo\nGus\nstarts at 7\nTotal: 7\n#N/A";
    let odd: Vec<_> = read_names(text).into_iter().filter(|it| it.is_odd).map(|it| it.name).collect();
    assert_eq!(odd, ["Friday Poker", "starts at 7", "Total: 7", "#N/A"]);
}
