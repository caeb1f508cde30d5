//! Random histories of a club, in which restores give one id to several people.

use std::collections::BTreeSet;

use rand::prelude::*;

use super::*;
use crate::backups::restore;

/// Every name of one person begins with the same mark, such as `[007]`.
fn people(club: &Venue) -> BTreeSet<String> {
    club.member_names().iter().map(|name| name[..5].to_owned()).collect()
}

#[test]
fn a_restore_brings_back_all_but_the_erased_and_no_folder_holds_those() {
    for seed in 0..6 {
        let (mut club, mut rng) = (Venue::new(), StdRng::seed_from_u64(seed));
        let (stick, elsewhere) = (plug_in_a_stick(&club), TempDir::new().unwrap());
        let mut erased = BTreeSet::new();
        let mut files = vec![(backup_of(&club), people(&club))];
        for step in 0..40 {
            let someone = club
                .players()
                .members()
                .choose(&mut rng)
                .map(|member| (member.person.id, member.details.name[..5].to_owned()));
            match (rng.random_range(0..8), someone) {
                (0, Some((id, mark))) => {
                    erase(&mut club, id);
                    erased.insert(mark);
                }
                (1, Some((id, mark))) => {
                    club.players_mut().edit(id, &details(&format!("{mark} {step}"), "", "")).unwrap()
                }
                (2, _) => files.push((backup_of(&club), people(&club))),
                (3, _) => {
                    let file = elsewhere.path().join(format!("{step}.gyoji"));
                    club.backups().save_as(&file, &Progress::default()).unwrap();
                    files.push((file, people(&club)));
                }
                (4, _) => {
                    let (file, then) = files.iter().filter(|(file, _)| file.exists()).choose(&mut rng).unwrap();
                    restore(&mut club, file);
                    assert_eq!(people(&club), then - &erased, "seed {seed}, step {step}");
                }
                _ => drop(club.add(&format!("[{step:03}]"), "", "")),
            }
        }
        let erased: Vec<_> = erased.iter().map(String::as_str).collect();
        assert!(!erased.is_empty(), "seed {seed}");
        assert_gone(&club.path(""), &erased);
        assert_gone(stick.path(), &erased);
    }
}
