//! Which of the nights that were read are new to the club.

use std::collections::HashMap;

use gyoji_import::is_named_as_save;
use gyoji_rules::quiz::QuestionRef;
use gyoji_store::GameId;

use super::PastNights;
use super::reading::{PendingNight, PendingNights, PendingSet};
use crate::Result;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Fate {
    New,
    InClub(GameId),
    /// A copy of the night with this index, which is new.
    CopyOf(usize),
    Refused,
}

impl PastNights<'_> {
    /// Those whose questions the club does not already have as a set, under whatever name.
    pub(super) fn new_sets<'p>(&self, pending: &'p PendingNights) -> Result<Vec<&'p PendingSet>> {
        let (stored, mut new) = (self.store.question_sets()?, Vec::<&PendingSet>::new());
        for set in &pending.question_sets {
            let mut is_known = new.iter().any(|other| other.questions == set.questions);
            for other in stored.iter().filter(|other| other.length as usize == set.questions.len()) {
                let rows = (0..other.length).map(|row| self.store.question(QuestionRef { set: other.id, row }));
                let rows = rows.collect::<std::result::Result<Vec<_>, _>>()?;
                is_known |=
                    rows.iter().flatten().map(|it| &it.question).eq(set.questions.iter().map(|it| &it.question));
            }
            new.extend((!is_known).then_some(set));
        }
        Ok(new)
    }
    /// One for each night. Of several copies the save itself is taken, or else the last autosave that is finished.
    pub(super) fn fates(&self, pending: &PendingNights) -> Result<Vec<Fate>> {
        // An autosave has the time behind its name, so the later of two is the greater.
        let rank = |night: &PendingNight| {
            let path = &pending.files[night.file].path;
            let is_autosave = path.file_stem().is_some_and(|stem| is_named_as_save(&stem.to_string_lossy()));
            (!is_autosave, path.extension().filter(|_| is_autosave))
        };
        let mut best = HashMap::<&str, usize>::new();
        for (index, night) in pending.nights.iter().enumerate().filter(|(_, night)| night.played().is_some()) {
            let taken = best.entry(&night.found.key).or_insert(index);
            if rank(night) > rank(&pending.nights[*taken]) {
                *taken = index;
            }
        }
        let fates = pending.nights.iter().enumerate().map(|(index, night)| {
            Ok(match (self.store.imported_game(&night.found.key)?, best.get(&*night.found.key)) {
                (Some(game), _) => Fate::InClub(game),
                (None, Some(&taken)) if taken == index => Fate::New,
                (None, Some(&taken)) => Fate::CopyOf(taken),
                (None, None) => Fate::Refused,
            })
        });
        fates.collect()
    }
}
