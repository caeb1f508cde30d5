//! Templates.

use crate::venue::*;

fn saved(club: &Venue) -> Vec<(String, Settings)> {
    let saved = club.templates().tournament_templates().unwrap().into_iter().filter_map(|template| match template {
        Template::Saved { name, settings } => Some((name, settings)),
        Template::BuiltIn { .. } => None,
    });
    saved.collect()
}

#[test]
fn editing_or_deleting_a_template_never_changes_a_tournament() {
    let mut club = Venue::new();
    club.templates_mut().save_template("Ours", usual()).unwrap();
    let settings = saved(&club).remove(0).1;
    let game = club.games_mut().create_tournament("Friday", settings).unwrap();
    club.templates_mut().save_template("Ours", Settings { buy_in: Money(5), ..usual() }).unwrap();
    assert_eq!(saved(&club)[0].1.buy_in, Money(5));
    club.templates_mut().delete_template("Ours").unwrap();
    club.restart();
    assert_eq!((saved(&club), club.mtt(game).settings()), (vec![], &usual()));
}

#[test]
fn a_template_keeps_neither_a_start_time_nor_a_first_table() {
    let mut club = Venue::new();
    club.templates_mut()
        .save_template("Ours", Settings { start: StartMode::AtTime { at: EVENING }, first_table: 9, ..usual() })
        .unwrap();
    assert_eq!(saved(&club), [("Ours".into(), usual())]);
}

#[test]
fn the_first_table_on_offer_is_the_next_one_free() {
    let mut club = Venue::new();
    club.templates_mut().save_template("Ours", usual()).unwrap();
    let game = club.registered(13, usual());
    assert_eq!(saved(&club)[0].1.first_table, 4);
    club.give(game, Cancel);
    assert_eq!(saved(&club)[0].1.first_table, 1);
}

#[test]
fn settings_out_of_range_are_not_saved() {
    let mut club = Venue::new();
    assert!(club.templates_mut().save_template("Ours", Settings { table_size: 11, ..usual() }).is_err());
    assert_eq!(saved(&club), []);
}

#[test]
fn one_unreadable_template_is_kept_and_does_not_hide_the_others() {
    let mut club = Venue::new();
    club.templates_mut().save_template("Damaged", usual()).unwrap();
    club.templates_mut().save_template("Sound", usual()).unwrap();
    club.execute("UPDATE templates SET settings = '{' WHERE name = 'Damaged'");
    assert_eq!((saved(&club), club.rows("templates").len()), (vec![("Sound".into(), usual())], 2));
}
