//! Two records of one person. A merge is an alias: games keep the id that they were played under, and no game ever
//! holds two ids of one person.
//!
//! Each record keeps its own details. The kept one also borrows what it lacks, for as long as the merge stands.

use std::collections::{HashMap, HashSet};

use gyoji_rules::{Instant, PlayerId, poker, quiz};
use gyoji_store::{GameId, GameRow, Loan, Player, PlayerDetails, Presence, Profile};

use crate::commit::Step;
use crate::games::Look;
use crate::played::{Played, with_record};
use crate::roster::Listed;
use crate::{Club, GameListing, GameState, Problem, Result, text};

impl Club {
    /// `kept` keeps their details, and borrows the tags and whatever they lack from `duplicate`.
    pub fn merge_players(&mut self, duplicate: PlayerId, kept: PlayerId) -> Result<()> {
        let (mut other, mut other_profile) = self.named_member(duplicate)?.copy();
        let (mut survivor, mut profile) = self.named_member(kept)?.copy();
        if other.id == survivor.id {
            return Err(Problem::SamePlayer.into());
        }
        if let Some(row) = self.game_with_both(other.id, survivor.id)? {
            return Err(Problem::PlayedTogether { game: row.id, text: row.name.clone() }.into());
        }
        let mut borrowed = borrow(&mut survivor.details, &other.details)?;
        profile.picture = profile.picture.or(other_profile.picture);
        if other_profile.presence == Presence::Active {
            profile.presence = Presence::Active;
        }

        // What `duplicate` had itself borrowed is now lent by its owner straight to `kept`.
        let (merged_into, mut records, mut loans) = (Some(survivor.id), Vec::new(), Vec::new());
        for (alias, alias_profile) in self.roster.merged_into(other.id).map(Listed::copy) {
            let loan = self.store.loan_by(alias.id)?;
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
    pub fn separate_player(&mut self, id: PlayerId) -> Result<()> {
        let (mut survivor, mut profile) = self.named_member(id)?.copy();
        let (leaving, staying): (Vec<_>, Vec<_>) =
            self.roster.merged_into(survivor.id).partition(|record| record.player.id == id);
        let (leaver, mut leaver_profile) = leaving.first().ok_or(Problem::NotMerged { id })?.copy();
        let returned = self.store.loan_by(id)?.take_from(&mut survivor.details);
        if let (None, Some(picture)) = (leaver_profile.picture, profile.picture) {
            leaver_profile.picture = self.store.was_picture_of(id, picture)?.then_some(picture);
        }
        if profile.picture.is_some() && profile.picture == leaver_profile.picture {
            profile.picture = staying.iter().find_map(|record| record.profile.picture);
        }

        // The records that stay merged fill the gaps, as they would have without the one that leaves.
        let mut loans = vec![(id, Loan::default())];
        for Listed { player, .. } in staying {
            let borrowed = borrow(&mut survivor.details, &in_place_of(returned.details(), &player.details))?;
            loans.push((player.id, Loan::of(&filled_in(borrowed, self.store.loan_by(player.id)?.details()))));
        }
        self.save_merge(vec![(leaver, Profile { merged_into: None, ..leaver_profile }), (survivor, profile)], &loans)
    }

    fn save_merge(&mut self, records: Vec<(Player, Profile)>, loans: &[(PlayerId, Loan)]) -> Result<()> {
        self.store.save_merge(&records, loans)?;
        self.put_profiles(records);
        self.rate_afresh(self.ladder.scale());
        Ok(())
    }

    /// A game may once have held two records that were merged since, and an undo or a redo must not go back to that.
    pub(crate) fn check_brings_no_double(&self, id: GameId, step: &Step, at: Instant) -> Result<()> {
        if matches!(step, Step::Do(_)) {
            return Ok(());
        }
        let look = self.look_at_open(id)?;
        if look.game.circle.is_some() || self.roster.survivors().next().is_none() {
            return Ok(());
        }
        let mut trial = Played::read(&self.store, look.row)?;
        with_record!(&mut trial, record => {
            let entry = if matches!(step, Step::Undo) { record.undo() } else { record.redo() }?;
            record.commit(at, entry);
        });
        let is_in_twice =
            |&it: &PlayerId| self.roster.ids_of(it).filter(|&id| trial.state().has_entered(id)).count() > 1;
        self.roster
            .survivors()
            .find(is_in_twice)
            .map_or(Ok(()), |player| Err(Problem::WouldBeInTwice { player }.into()))
    }

    /// Completed games answer from their placings, so only cancelled ones have to be read.
    fn game_with_both(&self, one: PlayerId, other: PlayerId) -> Result<Option<&GameRow>> {
        let games_of = |player| -> Result<HashSet<GameId>> {
            Ok(self.placings_of(player)?.iter().map(|placing| placing.game).collect())
        };
        let completed = &games_of(one)? & &games_of(other)?;
        let has_both =
            |state: GameState| [one, other].iter().all(|&it| self.roster.ids_of(it).any(|id| state.has_entered(id)));
        for game in self.catalogue.values() {
            let is_shared = match (self.open.get(&game.row.id), &game.listing) {
                (Some(open), _) => has_both(open.record.state()),
                (None, Some(listing)) if is_completed(listing) => completed.contains(&game.row.id),
                // One that cannot be read may hold both, and may yet be recovered.
                (None, _) => {
                    let unreadable =
                        |error| Problem::GameUnreadable { detail: format!("game {}: {error}", game.row.id.0) };
                    has_both(Played::read(&self.store, &game.row).map_err(unreadable)?.state())
                }
            };
            if is_shared {
                return Ok(Some(&game.row));
            }
        }
        Ok(None)
    }
}

impl Look<'_> {
    /// The id that this person is in the game under, if they are.
    pub(crate) fn entered_as(&self, player: PlayerId) -> Option<PlayerId> {
        self.roster.ids_of(player).find(|&id| self.state.has_entered(id))
    }

    /// Checks those who are to be entered, and gives each person one id: the one that the game has, or else the first
    /// given. So the rules, which know only ids, see a second entry for what it is.
    pub(crate) fn admit<'p>(&self, players: impl IntoIterator<Item = &'p mut PlayerId>) -> Result<Vec<PlayerId>> {
        let mut ids = HashMap::new();
        for player in players {
            self.check_knows(*player)?;
            let entered = self.entered_as(*player);
            if entered.is_none() {
                self.roster.check_not_erased(*player)?;
            }
            *player = *ids.entry(self.roster.survivor(*player)).or_insert(entered.unwrap_or(*player));
        }
        Ok(ids.into_keys().collect())
    }
}

fn is_completed(listing: &GameListing) -> bool {
    match listing {
        GameListing::Poker(listing) => listing.status == poker::Status::Completed,
        GameListing::Quiz(listing) => listing.status == quiz::Status::Completed,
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

/// Those of `offered` that could take the place of what was `returned`.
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
