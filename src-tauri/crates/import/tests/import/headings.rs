//! Headers in other languages, and as forms write them.

use gyoji_import::ListField::*;
use gyoji_import::RosterError::*;
use gyoji_import::*;

use crate::fixtures::*;

#[test]
fn a_column_headed_name_beside_half_a_name_is_the_other_half() {
    for header in [
        "Vorname;Name;Verein",
        "Prénom;Nom;Équipe",
        "PRENOM;NOM;EQUIPE",
        "Nombre;Apellidos;Equipo",
        "Nome;Cognome;Squadra",
        "Nome;Sobrenome;Clube",
        "Voornaam;Naam;Vereniging",
        "Förnamn;Efternamn;Förening",
        "Fornavn;Etternavn;Klubb",
        "Etunimi;Sukunimi;Seura",
        "Imię;Nazwisko;Drużyna",
        "Jméno;Příjmení;Tým",
        "ИМЯ;ФАМИЛИЯ;КОМАНДА",
        "Name;Surname;Club",
    ] {
        let list = format!("{header}\nJürgen;Müller;Köln\nSabine;Müller;Köln");
        assert_eq!(settled(list, as_is()), ["Jürgen Müller|Köln", "Sabine Müller|Köln"]);
    }
}

#[test]
fn korean_chinese_and_japanese() {
    for (list, person) in [
        ("이름,소속\n김민준,한빛고", "김민준|한빛고"),
        ("성,이름,학교\n김,민준,한빛고", "김 민준|한빛고"),
        ("姓名,单位\n王芳,北海中学", "王芳|北海中学"),
        ("姓氏,名字,學校\n王,芳,北海", "王 芳|北海"),
        ("名字,名前,学校名\n髙木,花,港北", "髙木 花|港北"),
    ] {
        assert_eq!(settled(list, as_is()), [person]);
    }
}

#[test]
fn a_name_that_contains_its_half_is_whole() {
    for list in ["Vorname,Name\nJo,Jo Lee\nMei,Mei Wu", "Full name,First name,Last name\nJo Lee,Jo,Lee\nMei Wu,Mei,Wu"]
    {
        assert_eq!(settled(list, as_is()), ["Jo Lee|", "Mei Wu|"]);
    }
}

#[test]
fn names_and_readings_in_more_than_two_columns() {
    assert_eq!(
        settled("Achternaam,Tussenvoegsel,Voornaam\nDijk,van,Jan\nBos,,Els", as_is()),
        ["Jan van Dijk|", "Els Bos|"]
    );
    assert_eq!(settled("Nombre,Apellido 1,Apellido 2\nJosé,Peña,López", as_is()), ["José Peña López|"]);
    let roster = read_roster("姓,名,姓（カナ）,名（カナ）\n髙木,花,タカギ,ハナ".as_bytes()).unwrap();
    assert_eq!((&*roster.rows[0].name, &*roster.rows[0].reading), ("髙木 花", "タカギ ハナ"));
}

#[test]
fn a_forms_questions_are_headings() {
    for header in [
        "Timestamp,Email Address,What is your name?,Which team are you on?,Dietary needs",
        "タイムスタンプ,メールアドレス,お名前（必須）,ご所属を教えてください,その他",
    ] {
        let list = format!("{header}\n2026/12/01 6:03,a@example.com,Anna Berg,North,none");
        assert_eq!(settled(list, as_is()), ["Anna Berg|North"]);
    }
}

#[test]
fn a_plain_heading_is_preferred_to_a_loose_one() {
    assert_eq!(settled("Member,Name,University,Club\nyes,Jo,Lund,North", as_is()), ["Jo|North"]);
    assert_eq!(settled("Participant,University\nJo,Lund", as_is()), ["Jo|Lund"]);
    assert_eq!(settled("Frage,Antwort,Richtig\nWer?,Jo,12", as_is()), ["Wer?|Jo"]);
}

#[test]
fn half_a_name_beside_an_unknown_heading_is_asked_about() {
    let text = "Ad,Soyad\nAyşe,Kaya\nMehmet,Kaya";
    assert_eq!(doubt(text), Some(RosterHalfNames { line: 1, text: "Ad".into() }.into()));
    assert_eq!(settled(text, columns(&[(0, GivenName), (1, FamilyName)])), ["Ayşe Kaya|", "Mehmet Kaya|"]);
    assert_eq!(settled("First name,Town\nJo,Leeds\nMei,York", as_is()), ["Jo|", "Mei|"]);
}

#[test]
fn a_header_without_a_name_suggests_the_likeliest_column() {
    let list = list("Timestamp,Email,Who shall we put down?\n2026/12/01,a@example.com,Anna Berg", as_is());
    assert_eq!(
        list.doubt,
        Some(Doubt { reason: RosterNoNameColumn { line: 1 }.into(), setting: ListSetting::Columns })
    );
    assert_eq!(shown(list), ["Anna Berg|"]);
}

#[test]
fn a_known_word_among_the_players_is_no_header() {
    assert_eq!(doubt("Jo,player\nMei,guest\nRen,guest"), Some(RosterUnsureColumns { line: 1 }.into()));
    let chosen = list("Jo,player\nMei,guest\nRen,guest", columns(&[(0, Name)]));
    assert_eq!(chosen.doubt.unwrap().setting, ListSetting::FirstLine { otherwise: 1 });
    let from_the_top = ListChoices { first_line: Some(1), ..as_is() };
    assert_eq!(settled("Jo,guest\nMei,player", from_the_top), ["Jo|", "Mei|"]);
}

#[test]
fn a_header_that_was_sorted_in_among_the_players_loses_nobody() {
    let text = "Ada,North\nName,Club\nZoe,South";
    let setting = ListSetting::FirstLine { otherwise: 1 };
    assert_eq!(list(text, as_is()).doubt, Some(Doubt { reason: RosterAmbiguousHeader { line: 2 }.into(), setting }));
    assert_eq!(settled(text, ListChoices { first_line: Some(1), ..as_is() }), ["Ada|North", "Zoe|South"]);
    assert_eq!(doubt("Ada\nBen\nName\nZoe"), Some(RosterAmbiguousHeader { line: 3 }.into()));
    assert_eq!(settled("Event,Spring Open\nVenue,Town Hall\nName,Club\nJo,North", as_is()), ["Jo|North"]);
}

#[test]
fn a_lone_heading_above_columns_may_be_a_title() {
    for text in ["Players\nJo,North\nMei,South", "Players,\nJo,North\nMei,South"] {
        assert_eq!(doubt(text), Some(RosterUnsureColumns { line: 1 }.into()));
    }
    assert_eq!(settled(",Name\n1,Jo\n2,Mei", as_is()), ["Jo|", "Mei|"]);
}

#[test]
fn a_header_in_two_languages_is_no_player() {
    assert_eq!(settled("氏名,所属\nName,Club\n髙木 花,港北", as_is()), ["髙木 花|港北"]);
}
