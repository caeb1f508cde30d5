//! Separating merged records gives each its own details back.

use rand::prelude::*;

use crate::profiles::photo;
use crate::venue::*;

fn person(name: &str, affiliation: &str, note: &str, tags: &[&str]) -> PlayerDetails {
    let tags = tags.iter().map(|&tag| tag.into()).collect();
    PlayerDetails { note: note.into(), tags, ..details(name, "", affiliation) }
}

/// Ann has little on record, and Bea has been merged into her. Also returns how the two were before that.
fn merged() -> (Venue, [PlayerId; 2], [Member; 2]) {
    let mut club = Venue::new();
    let bea =
        PlayerDetails { reading: "べあ".into(), ..person("Bea", "Kyoto", "allergic", &["member", "high-roller"]) };
    club.players_mut().add(&[person("Ann", "Kyoto", "", &["member"]), bea]).unwrap();
    let ids @ [ann, bea] = [PlayerId(1), PlayerId(2)];
    club.players_mut().set_picture(bea, Some(&photo("snapshot"))).unwrap();
    let apart = ids.map(|id| club.players().member(id));
    club.players_mut().merge(bea, ann).unwrap();
    club.restart();
    (club, ids, apart)
}

#[test]
fn someone_separated_and_erased_leaves_nothing_on_the_other_record() {
    let (mut club, ids @ [ann, bea], apart) = merged();
    assert_eq!(
        (club.players().member(ann).details.note, club.players().member(ann).picture),
        ("allergic".into(), apart[1].picture)
    );
    club.players_mut().separate(bea).unwrap();
    assert_eq!(ids.map(|id| club.players().member(id)), apart);
    club.players_mut().erase(bea).unwrap();
    club.restart();
    assert_eq!(club.players().member(ann), apart[0]);
    assert_eq!(["べあ", "allergic", "high-roller", "snapshot"].map(|secret| club.files_hold(secret)), [false; 4]);
}

#[test]
fn what_was_typed_while_they_were_merged_stays_with_the_kept_record() {
    let (mut club, [ann, bea], apart) = merged();
    let edited = person("Ann", "Osaka", "allergic, pays by card", &["member", "high-roller", "host"]);
    club.players_mut().edit(ann, &PlayerDetails { reading: "あん".into(), ..edited }).unwrap();
    club.players_mut().set_picture(ann, Some(&photo("new"))).unwrap();
    let picture = club.players().member(ann).picture;
    club.players_mut().separate(bea).unwrap();

    let own = PlayerDetails { reading: "あん".into(), ..person("Ann", "Osaka", "pays by card", &["member", "host"]) };
    assert_eq!((club.players().member(ann).details, club.players().member(ann).picture), (own, picture));
    assert_eq!((&club.players().member(bea), club.rows("pictures").len()), (&apart[1], 2));
}

#[test]
fn a_record_that_stays_merged_fills_the_gap() {
    let (mut club, [ann, bea], _) = merged();
    let cat = club.players_mut().add(&[person("Cat", "", "vegan", &["high-roller"])]).unwrap()[0].person.id;
    club.players_mut().merge(cat, ann).unwrap();
    club.players_mut().separate(bea).unwrap();
    assert_eq!(club.players().member(ann).details, person("Ann", "Kyoto", "vegan", &["member", "high-roller"]));
}

#[test]
fn a_merge_by_the_first_release_is_separated_too() {
    let mut club = Venue::from_dump(&format!(
        "{} INSERT INTO players (id, name, reading, affiliation, note, tags, merged_into) VALUES
            (1, 'Ann', 'べあ', 'Osaka', 'allergic', '[\"host\",\"high-roller\"]', NULL),
            (2, 'Bea', 'べあ', 'Kyoto', 'allergic', '[\"high-roller\"]', 1);",
        first_release_schema()
    ));
    club.players_mut().separate(PlayerId(2)).unwrap();
    assert_eq!(club.players().member(PlayerId(1)).details, person("Ann", "Osaka", "", &["host"]));
    assert_eq!(club.players().member(PlayerId(2)).details.note, "allergic");
}

#[test]
fn after_any_merges_and_separations_each_record_is_as_it_began() {
    for seed in 0..12 {
        let (mut club, mut rng) = (Venue::new(), StdRng::seed_from_u64(seed));
        let ids = [1, 2, 3, 4, 5].map(PlayerId);
        for id in ids {
            let mut pick = |options: [&'static str; 4]| options[rng.random_range(0..4)];
            let tags = [pick(["", "host", "Host", "dealer"]), pick(["", "", "member", "student"])];
            let (affiliation, note) = (pick(["", "", "Kyoto", "Osaka"]), pick(["", "", "owes", "owes ¥500"]));
            club.players_mut().add(&[person(&format!("Guest {}", id.0), affiliation, note, &tags)]).unwrap();
            if rng.random() {
                club.players_mut().set_picture(id, Some(&photo("snapshot"))).unwrap();
            }
        }
        let apart = ids.map(|id| club.players().member(id));
        let is_merged = |club: &Venue, id| club.players().member(id).person.id != id;
        for _ in 0..12 {
            let [one, other] = [(); 2].map(|()| *ids.choose(&mut rng).unwrap());
            if club.players().member(one) != club.players().member(other) {
                club.players_mut().merge(one, other).unwrap();
            } else if is_merged(&club, one) {
                club.players_mut().separate(one).unwrap();
            }
        }
        for id in ids {
            if is_merged(&club, id) {
                club.players_mut().separate(id).unwrap();
            }
        }
        assert_eq!(ids.map(|id| club.players().member(id)), apart, "seed {seed}");
        assert!(club.rows("loans").is_empty(), "seed {seed}");
    }
}

/// An empty club as the first release made it, as SQL.
pub(crate) fn first_release_schema() -> String {
    let folders = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/../../../migrations")).unwrap();
    let mut scripts: Vec<_> = folders.map(|folder| folder.unwrap().path().join("up.sql")).collect();
    scripts.sort();
    let scripts = scripts[..8].iter().map(|script| std::fs::read_to_string(script).unwrap());
    scripts.chain(["PRAGMA user_version = 8;".into()]).collect()
}
