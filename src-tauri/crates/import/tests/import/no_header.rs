//! Lists that do not say what their columns hold.

use gyoji_import::RosterError::*;
use gyoji_import::*;

use crate::fixtures::*;

#[test]
fn the_usual_order_needs_no_question() {
    for (text, first) in [
        (
            "髙木 花,予選1位,港北高校\n宮﨑 空,予選2位,港北高校\n宮﨑 空,予選3位,青葉クイズ会\n森 葵,予選4位,",
            "髙木 花|港北高校",
        ),
        ("髙木 花,シード,港北\n宮﨑 空,初参加,青葉", "髙木 花|港北"),
        ("宮﨑空也,シード,港北高校\n髙木花,初参加,青葉高校", "宮﨑空也|港北高校"),
        ("髙木花,,港北\n宮﨑空,,港北", "髙木花|港北"),
        ("Jo Lee,Paid,North\nMei Wu,Paid,South\nRen Ito,,North", "Jo Lee|North"),
        ("Jo Lee,1,Oak Hill\nMei Wu,2,Elm Park", "Jo Lee|Oak Hill"),
        ("Guest 1,,Harbour\nGuest 2,,Harbour", "Guest 1|Harbour"),
        ("Jo Lee, paid in cash\nMei Wu, owes 5", "Jo Lee|"),
    ] {
        assert_eq!(settled(text, as_is())[0], first);
    }
}

#[test]
fn any_other_order_is_asked_about_and_shown_as_it_most_likely_is() {
    for (text, first) in [
        ("Berg, Anna\nBerg, Carl\nOrtiz, Ben", "Anna Berg|"),
        ("Anna,Berg,North\nCarl,Berg,North\nBen,Ortiz,South", "Anna Berg|North"),
        ("髙木,花,港北高校\n宮﨑,空,港北高校", "髙木 花|港北高校"),
        ("Jo Lee,North\nMei Wu,North\nRen Ito,South", "Jo Lee|North"),
        ("Jo Lee,North,paid\nMei Wu,North,owes", "Jo Lee|North"),
        ("North,Jo Lee\nSouth,Mei Wu", "Jo Lee|North"),
        ("North,paid,Jo Lee\nSouth,,Mei Wu", "Jo Lee|North"),
        ("Harbour,Guest 1,12,x\nHarbour,Guest 2,14,x", "Guest 1|Harbour"),
        ("North,,Jo\nNorth,,Mei", "Jo|North"),
        ("港北高校,予選1位,髙木 花\n青葉高校,予選2位,宮﨑 空", "髙木 花|港北高校"),
        ("予選1位,髙木 花,港北高校\n予選2位,宮﨑 空,港北高校", "髙木 花|港北高校"),
        ("髙木 花,港北高校,予選1位\n宮﨑 空,青葉高校,予選2位", "髙木 花|港北高校"),
        ("髙木 花,たかぎ はな,港北高校\n宮﨑 空,みやざき そら,港北高校", "髙木 花|港北高校"),
        ("a@example.com,Jo Lee\nb@example.com,Mei Wu", "Jo Lee|"),
        ("Jo Lee,paid,a@example.com\nMei Wu,,b@example.com", "Jo Lee|"),
        ("Jo Lee,paid,North,12\nMei Wu,owes,South,14", "Jo Lee|North"),
    ] {
        let list = list(text, as_is());
        let asked = Doubt { reason: RosterUnsureColumns { line: 1 }.into(), setting: ListSetting::Columns };
        assert_eq!(list.doubt, Some(asked), "{text}");
        assert_eq!(shown(list)[0], first);
    }
}

#[test]
fn a_first_row_unlike_the_others_is_asked_about() {
    for (text, first_line) in [
        ("Vārds\nAnna Berg\nBen Ortiz", 2),
        ("Nickname\nAce\nBoss", 2),
        ("Vārds,Gadi\nAnna,21\nBen,34", 2),
        ("Friday, 8 January:\nAnna\nBen", 2),
        ("Spring Open 2027\nAnna Berg\nBen Ortiz", 2),
        ("Spring Open\n\nAnna Berg\nBen Ortiz", 2),
        ("Friday Poker\n1. Anna Berg\n2. Ben Ortiz", 2),
        ("Spring Open,,\nTown Hall,,\nAnna Berg,,North\nBen Ortiz,,South", 3),
    ] {
        let separator = text.starts_with("Friday,").then_some(Separator::None);
        let list = list(text, ListChoices { separator, ..as_is() });
        let setting = ListSetting::FirstLine { otherwise: 1 };
        assert_eq!(list.doubt, Some(Doubt { reason: RosterAmbiguousHeader { line: 1 }.into(), setting }), "{text}");
        assert_eq!(list.outline.first_line, first_line);
        assert_eq!(settled(text, ListChoices { first_line: Some(first_line), separator, ..as_is() }).len(), 2);
    }
}

#[test]
fn plain_names_need_no_question() {
    for text in
        ["Jo\nMei\nRen", "Jo Lee\nCher\nRen Ito", "Jo\n\nMei\n\nRen", "Table 1\nTable 2\nTable 3", "jo\nmei\nren"]
    {
        assert_eq!(settled(text, as_is()).len(), 3);
    }
}
