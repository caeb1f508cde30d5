//! Following a person back through this computer's backups, while their name is still known. They may have had other
//! names there, or another record altogether.

use std::collections::{BTreeSet, HashSet};

use gyoji_rules::PlayerId;
use rusqlite::Connection;

use super::Erasure;
use super::erasure::{FirstStep, PictureMark, is_number};
use super::inventory::{ImportMark, Inventory, PlayerRecord};
use super::mentions::{bare_letters, is_named_after};
use crate::{Backups, Result};

/// One erasure for each of `people`, who are given by their records in `data`, the kept one first.
pub(super) fn trace(
    data: &Connection,
    present: &Inventory,
    people: &[Vec<PlayerId>],
    backups: &Backups,
) -> Result<Vec<Erasure>> {
    let mut trails: Vec<_> = people.iter().filter_map(|ids| Trail::begin(data, present, ids)).collect();
    let mut import_files: BTreeSet<_> = present.import_files.iter().cloned().collect();
    for (backup, is_since_last_restore) in backups.open_each()? {
        // What cannot be read here is dealt with when the backups are rewritten.
        let Ok(past) = Inventory::read(&backup) else { continue };
        let has_same_ids = is_since_last_restore && past.club == 0 && mostly_agrees(&past, present);
        for trail in &mut trails {
            trail.follow(&backup, &past, has_same_ids).ok();
        }
        import_files.extend(past.import_files);
    }
    Ok(trails.into_iter().map(|trail| trail.end(&import_files)).collect())
}

/// Guards against a file that was swapped in by hand, which leaves no backup to say that ids may have changed.
fn mostly_agrees(past: &Inventory, present: &Inventory) -> bool {
    let pairs = past.records.values().map(|then| (then, present.records.get(&then.id)));
    let differing = pairs.filter(|(then, now)| now.is_some_and(|now| !now.is_erased && now.key != then.key)).count();
    // One may be the person themselves, under an earlier name.
    differing.saturating_sub(1) * 2 < past.records.len()
}

struct Trail<'a> {
    present: &'a Inventory,
    erasure: Erasure,
    /// Their records in the present data.
    own: Vec<&'a PlayerRecord>,
    /// Everyone else's names, in bare letters.
    other_names: HashSet<String>,
    /// Each name that they have had, with the affiliation of the time, in bare letters.
    known_as: BTreeSet<(String, String)>,
    /// Their names and readings as typed.
    spellings: BTreeSet<String>,
}

impl<'a> Trail<'a> {
    fn begin(data: &Connection, present: &'a Inventory, ids: &[PlayerId]) -> Option<Self> {
        let own: Vec<_> = ids.iter().filter_map(|id| present.records.get(id)).collect();
        let from_before_keys = own.iter().filter(|record| record.key.is_of_a_name());
        let erasure = Erasure {
            number: *ids.first()?,
            records: BTreeSet::new(),
            // A damaged record must not stop an erasure.
            first_steps: from_before_keys.filter_map(|record| FirstStep::find(data, record.id).ok()?).collect(),
            pictures: BTreeSet::new(),
            imports: BTreeSet::new(),
        };
        let others = present.records.values().filter(|record| !ids.contains(&record.id));
        let other_names = others.map(|record| bare_letters(&record.name)).collect();
        let (known_as, spellings) = Default::default();
        let mut trail = Self { present, erasure, own: own.clone(), other_names, known_as, spellings };
        own.into_iter().for_each(|record| trail.note(data, present, record));
        Some(trail)
    }

    /// With `has_same_ids`, no restore lies between that backup and the present data, so no id has changed hands.
    fn follow(&mut self, backup: &Connection, past: &Inventory, has_same_ids: bool) -> Result<()> {
        let mut found = self.erasure.records_in(backup, past)?;
        if has_same_ids {
            let from_before_keys = self.own.iter().filter(|record| record.key.is_of_a_name());
            let then = from_before_keys.filter_map(|record| past.records.get(&record.id));
            found.extend(then.filter(|record| !self.other_names.contains(&bare_letters(&record.name))));
        }
        if found.is_empty() {
            found.extend(self.earlier_record_in(past));
        }
        found.into_iter().for_each(|record| self.note(backup, past, record));
        Ok(())
    }

    /// Someone who was entered again, after a restore or after an import was taken back, has a record in older backups
    /// that the club no longer has. It is taken for theirs only if no one else could be meant.
    fn earlier_record_in<'p>(&self, past: &'p Inventory) -> Option<&'p PlayerRecord> {
        let is_gone = |then: &PlayerRecord| {
            let may_be_the_same =
                |now: &PlayerRecord| now.key == then.key || (now.key.is_of_a_name() && then.key.is_of_a_name());
            !self.present.records.get(&then.id).is_some_and(may_be_the_same)
        };
        let has_their_name = |then: &PlayerRecord| {
            let (name, affiliation) = (bare_letters(&then.name), bare_letters(&then.affiliation));
            let agrees = |theirs: &String| *theirs == affiliation || theirs.is_empty() || affiliation.is_empty();
            !self.other_names.contains(&name) && self.known_as.iter().any(|known| known.0 == name && agrees(&known.1))
        };
        let mut candidates =
            past.records.values().filter(|then| !then.is_erased && is_gone(then) && has_their_name(then));
        candidates.next().filter(|_| past.club == self.present.club && candidates.next().is_none())
    }

    fn note(&mut self, connection: &Connection, inventory: &Inventory, record: &PlayerRecord) {
        self.erasure.records.insert((record.id, record.key));
        if record.is_erased {
            return;
        }
        self.known_as.insert((bare_letters(&record.name), bare_letters(&record.affiliation)));
        self.spellings.extend([record.name.clone(), record.reading.clone()]);
        // The kept record of a merge may show a picture that is not its own.
        let is_kept_in_a_merge = || inventory.records.values().any(|other| other.merged_into == Some(record.id));
        if let Some(picture) = record.picture.filter(|_| inventory.club == 0 && !is_kept_in_a_merge()) {
            self.erasure.pictures.extend(PictureMark::read(connection, picture).ok().flatten());
        }
    }

    fn end(self, import_files: &BTreeSet<(ImportMark, String)>) -> Erasure {
        let names_them = |file: &str| !is_number(file) && self.spellings.iter().any(|name| is_named_after(file, name));
        let imports = import_files.iter().filter(|(_, file)| names_them(file)).map(|(mark, _)| *mark).collect();
        Erasure { imports, ..self.erasure }
    }
}
