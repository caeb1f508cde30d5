//! Templates as files.

use std::fs;

use gyoji_club::TemplateOutcome::{Added, AlreadyThere, Renamed};
use serde_json::{Value, json};

use crate::venue::*;

fn open(club: &mut Venue, text: &str) -> Result<(String, TemplateOutcome), Failure> {
    fs::write(club.path("given.json"), text).unwrap();
    let file = TemplateFile::read(&club.path("given.json"))?;
    club.templates_mut().add_template(file).map(|opened| (opened.name, opened.outcome))
}

fn written(club: &Venue, game: GameKind, name: &str) -> String {
    club.templates().kept_template(game, name).unwrap().write(&club.path("saved.json")).unwrap();
    fs::read_to_string(club.path("saved.json")).unwrap()
}

#[test]
fn a_template_of_each_game_arrives_the_same_also_by_way_of_notepad() {
    let (mut giver, mut taker, name) = (Venue::new(), Venue::new(), "金曜 ../Night");
    giver.templates_mut().save::<Mtt>(name, usual()).unwrap();
    giver.templates_mut().save::<Sng>(name, sng::SngTemplate::ALL[0].settings()).unwrap();
    giver.templates_mut().save::<Quiz>(name, quiz::Settings::of(quiz::Format::Freeze)).unwrap();
    for game in [GameKind::Mtt, GameKind::Sng, GameKind::Quiz] {
        let text = written(&giver, game, name);
        assert_eq!(open(&mut taker, &text), Ok((name.into(), Added)));
        let resaved = format!("\u{feff}{}", text.replace('\n', "\r\n"));
        assert_eq!(open(&mut taker, &resaved), Ok((name.into(), AlreadyThere)));
    }
    assert_eq!(taker.templates().kept_templates(), giver.templates().kept_templates());
    assert_eq!(taker.templates().kept_templates().unwrap()[0].file_stem(), "template-金曜-Night");
}

#[test]
fn a_different_template_of_that_name_is_never_replaced() {
    let mut club = Venue::new();
    club.templates_mut().save::<Mtt>("Ours", usual()).unwrap();
    let theirs = written(&club, GameKind::Mtt, "Ours");
    club.templates_mut().save::<Mtt>("Ours", Settings { buy_in: Money(5), ..usual() }).unwrap();
    let ours = club.templates().kept_template(GameKind::Mtt, "Ours");
    assert_eq!(open(&mut club, &theirs), Ok(("Ours (2)".into(), Renamed)));
    assert_eq!(open(&mut club, &theirs), Ok(("Ours (2)".into(), AlreadyThere)));
    assert_eq!(club.templates().kept_template(GameKind::Mtt, "Ours"), ours);
}

#[test]
fn a_bad_file_is_refused_with_its_cause_and_adds_nothing() {
    let (mut giver, mut club) = (Venue::new(), Venue::new());
    giver.templates_mut().save::<Mtt>("Ours", usual()).unwrap();
    let good = written(&giver, GameKind::Mtt, "Ours");
    let with = |pointer, value: Value| {
        let mut file: Value = serde_json::from_str(&good).unwrap();
        *file.pointer_mut(pointer).unwrap() = value;
        file.to_string()
    };
    let cases = [
        (String::new(), "not_a_template_file"),
        (r#"{"name":"package"}"#.into(), "not_a_template_file"),
        ("[".repeat(100_000), "not_a_template_file"),
        (format!("{good}{}", " ".repeat(1_000_000)), "template_too_large"),
        (with("/gyoji_template", json!(3)), "file_too_new"),
        (with("/game", json!("quiz")), "file_damaged"),
        (with("/settings/buy_in", json!("free")), "file_damaged"),
        (with("/name", json!(" ")), "name_empty"),
    ];
    for (text, code) in cases {
        assert_eq!(serde_json::to_value(open(&mut club, &text).err()).unwrap()["code"], code);
    }
    assert!(matches!(open(&mut club, &with("/settings/table_size", json!(0))), Err(Failure::Refused(_))));
    assert_eq!(club.templates().kept_templates(), Ok(vec![]));
}
