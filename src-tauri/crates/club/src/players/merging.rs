//! Merging two records of one person, and separating them again. A merge is an alias: games keep the id that they were
//! played under, and no game ever holds two ids of one person.
//!
//! Each record keeps its own details. The kept one also borrows what it lacks, for as long as the merge stands.

use gyoji_rules::PlayerId;
use gyoji_store::{Loan, Player, PlayerDetails, Presence, Profile};

use super::PlayersMut;
use crate::roster::IndexedPlayer;
use crate::{Problem, Result, text};

impl PlayersMut<'_> {
    /// `kept` keeps their details, and borrows the tags and whatever they lack from `duplicate`.
    pub fn merge(&mut self, duplicate: PlayerId, kept: PlayerId) -> Result<()> {
        let (mut other, mut other_profile) = self.roster.unerased_member(duplicate)?.copy();
        let (mut survivor, mut profile) = self.roster.unerased_member(kept)?.copy();
        if other.id == survivor.id {
            return Err(Problem::SamePlayer.into());
        }
        if let Some(row) = self.read().games.game_with_both(other.id, survivor.id)? {
            return Err(Problem::PlayedTogether { game: row.id, text: row.name.clone() }.into());
        }
        let mut borrowed = borrow(&mut survivor.details, &other.details)?;
        profile.picture = profile.picture.or(other_profile.picture);
        if other_profile.presence == Presence::Active {
            profile.presence = Presence::Active;
        }

        // What `duplicate` had itself borrowed is now lent by its owner straight to `kept`.
        let (merged_into, mut records, mut loans) = (Some(survivor.id), Vec::new(), Vec::new());
        for (alias, alias_profile) in self.roster.merged_into(other.id).map(IndexedPlayer::copy) {
            let loan = self.shared.store().loan_by(alias.id)?;
            loan.take_from(&mut other.details);
            other_profile.picture.take_if(|picture| Some(*picture) == alias_profile.picture);
            loans.push((alias.id, loan.take_from(&mut borrowed)));
            records.push((alias, Profile { merged_into, ..alias_profile }));
        }
        loans.push((other.id, Loan::of(&borrowed)));
        records.extend([(other, Profile { merged_into, ..other_profile }), (survivor, profile)]);
        self.save_merge(records, &loans)
    }

    /// Makes a merged record a player of its own again, with its details and the games that were played under its id.
    pub fn separate(&mut self, id: PlayerId) -> Result<()> {
        let (mut survivor, mut profile) = self.roster.unerased_member(id)?.copy();
        let (leaving, staying): (Vec<_>, Vec<_>) =
            self.roster.merged_into(survivor.id).partition(|record| record.player.id == id);
        let (leaver, mut leaver_profile) = leaving.first().ok_or(Problem::NotMerged { id })?.copy();
        let returned = self.shared.store().loan_by(id)?.take_from(&mut survivor.details);
        if let (None, Some(picture)) = (leaver_profile.picture, profile.picture) {
            leaver_profile.picture = self.shared.store().was_picture_of(id, picture)?.then_some(picture);
        }
        if profile.picture.is_some() && profile.picture == leaver_profile.picture {
            profile.picture = staying.iter().find_map(|record| record.profile.picture);
        }

        // The records that stay merged fill the gaps, as they would have without the one that leaves.
        let mut loans = vec![(id, Loan::default())];
        for IndexedPlayer { player, .. } in staying {
            let borrowed = borrow(&mut survivor.details, &in_place_of(returned.details(), &player.details))?;
            loans.push((player.id, Loan::of(&filled_in(borrowed, self.shared.store().loan_by(player.id)?.details()))));
        }
        self.save_merge(vec![(leaver, Profile { merged_into: None, ..leaver_profile }), (survivor, profile)], &loans)
    }

    fn save_merge(&mut self, records: Vec<(Player, Profile)>, loans: &[(PlayerId, Loan)]) -> Result<()> {
        self.shared.write(|store| store.save_merge(&records, loans))?;
        self.roster.apply_profiles(records);
        self.games_mut().rate_afresh();
        Ok(())
    }
}

/// Gives `own` the tags of `other` and whatever it lacks. Returns what it gained.
fn borrow(own: &mut PlayerDetails, other: &PlayerDetails) -> Result<PlayerDetails> {
    let before = Loan::of(own);
    *own = text::details(&filled_in(own.clone(), other))?;
    let mut gained = own.clone();
    before.take_from(&mut gained);
    Ok(gained)
}

/// The details of `offered` that could take the place of what was `returned`.
fn in_place_of(returned: &PlayerDetails, offered: &PlayerDetails) -> PlayerDetails {
    let instead = |returned: &str, offered: &str| if returned.is_empty() { String::new() } else { offered.into() };
    let was_returned = |tag: &&String| returned.tags.iter().any(|it| text::identity(it) == text::identity(tag));
    PlayerDetails {
        name: String::new(),
        reading: instead(&returned.reading, &offered.reading),
        affiliation: instead(&returned.affiliation, &offered.affiliation),
        note: instead(&returned.note, &offered.note),
        tags: offered.tags.iter().filter(was_returned).cloned().collect(),
    }
}

fn filled_in(own: PlayerDetails, other: &PlayerDetails) -> PlayerDetails {
    let or = |own: String, other: &str| if own.is_empty() { other.into() } else { own };
    PlayerDetails {
        name: own.name,
        reading: or(own.reading, &other.reading),
        affiliation: or(own.affiliation, &other.affiliation),
        note: or(own.note, &other.note),
        tags: [own.tags, other.tags.clone()].concat(),
    }
}
