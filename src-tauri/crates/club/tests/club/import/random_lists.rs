//! Seeded lists with few names between them, imported one after another and taken back in any order.

use std::collections::HashMap;

use rand::prelude::*;

use super::desk::*;

const HEADER: &str = "Name,Reading,Club,Note,Email";
const CELLS: [&[&str]; 5] = [
    &["Aoi", "Ben", "Cy"],
    &["", "", "あ", "い"],
    &["", "Kyoto", "Lund"],
    &["", "", "paid"],
    &["", "", "a@example.com"],
];

fn random_rows(rng: &mut StdRng) -> Vec<String> {
    (0..rng.random_range(1..6)).map(|_| CELLS.map(|cells| *cells.choose(rng).unwrap()).join(",")).collect()
}

/// Without an answer, two rows are one person only if they are the same in every cell.
fn check_merges_nobody(rows: &[String], fates: &[RowFate]) {
    let mut rows_of_members = HashMap::new();
    for (row, fate) in rows.iter().zip(fates) {
        match *fate {
            RowFate::Repeated { line } => assert_eq!(*row, rows[line as usize - 2], "{rows:?}"),
            RowFate::Matched { player } => assert_eq!(rows_of_members.insert(player, row), None, "{rows:?}"),
            _ => {}
        }
    }
}

/// Skips each row that is asked about.
fn skipping_questions(club: &mut Venue, list: &PendingImport) -> ImportPlan {
    let mut plan = ImportPlan::default();
    while let Some(question) = club.players().preview_import(list, &plan, ALL).unwrap().question {
        plan.choices.push((question.row.line, RowChoice::Skipped));
    }
    plan
}

#[test]
fn nobody_is_merged_doubled_or_lost() {
    for seed in 0..40 {
        let (mut rng, mut club) = (StdRng::seed_from_u64(seed), Venue::new());
        club.add("Aoi", "", ["", "Kyoto"].choose(&mut rng).unwrap());
        let (at_first, mut standing) = (everyone(&club), Vec::new());
        for _ in 0..4 {
            let rows = random_rows(&mut rng);
            let text = format!("{HEADER}\n{}", rows.join("\n"));
            check_merges_nobody(&rows, &fates(&mut club, &text, &ImportPlan::default()));

            let list = draft(&text);
            let plan = skipping_questions(&mut club, &list);
            let id = club.players_mut().import(&list, &plan, NOW).unwrap().id;
            let again = fates(&mut club, &text, &plan);
            assert!(!again.contains(&RowFate::New), "seed {seed}: {text} gives {again:?}");
            let listed = again
                .into_iter()
                .filter_map(|it| if let RowFate::Matched { player } = it { Some(player) } else { None });
            standing.extend(id.zip(Some(listed.collect::<Vec<_>>())));
        }
        standing.shuffle(&mut rng);
        while let Some((id, _)) = standing.pop() {
            club.players_mut().take_back_import(id).unwrap();
            let members: Vec<PlayerId> = club.players().members().map(|member| member.person.id).collect();
            assert!(standing.iter().flat_map(|(_, listed)| listed).all(|id| members.contains(id)), "seed {seed}");
        }
        club.restart();
        assert_eq!(everyone(&club), at_first, "seed {seed}");
    }
}
