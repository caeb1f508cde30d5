//! Making an import of past nights.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::path::PathBuf;

use gyoji_import::{LeftOut, PastGame};

use gyoji_rules::{GameListing, Inspect, Instant, PlayerId};
use gyoji_store::{
    Adjustment, Detail, GameId, ImportId, ImportStep, NewNight, NewNights, NewRecord, Player, RosterChange,
    SeasonChoice,
};
use serde::Serialize;
use specta::Type;

use super::already_imported::Fate;
use super::people::{Attendance, Attendee, Target};
use super::plan::{NightsPlan, SeasonsPlan};
use super::reading::{PendingNight, PendingNights, details_of};
use super::{PastNights, PastNightsMut};
use crate::games::{GamesMut, poker_placings, quiz_placings};
use crate::players::fill_blanks;
use crate::roster::Roster;
use crate::text::identity;
use crate::{Failure, Problem, Result};

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Type)]
pub struct ImportedNights {
    /// `None` if nothing was new.
    pub id: Option<ImportId>,
    pub nights: u32,
    pub players: u32,
    pub question_sets: u32,
    /// In the order in which they were given.
    #[serde(skip)]
    pub files: Vec<FileOutcome>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct FileOutcome {
    pub path: PathBuf,
    pub status: FileStatus,
    /// All of its nights that the club now has.
    pub games: Vec<GameId>,
    pub left_out: BTreeSet<LeftOut>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum FileStatus {
    Imported,
    AlreadyThere,
    /// A sheet's other nights may still have been imported.
    Refused(Failure),
}

impl PastNightsMut<'_> {
    /// In one transaction. A night that is refused, or that has someone who is unsure, is left out, and the others go on.
    pub fn import(&mut self, pending: &PendingNights, plan: &NightsPlan) -> Result<ImportedNights> {
        let (club, now) = (self.read(), self.shared.now());
        let fates = club.fates(pending)?;
        let Attendance { attendees, by_night } = club.attendance(pending, &fates, plan)?;
        let unsure = |night: &usize| {
            by_night.get(night)?.iter().map(|&it| &attendees[it]).find(|it| it.target == Target::Unsure)
        };
        let mut taken: Vec<usize> = by_night.keys().copied().filter(|night| unsure(night).is_none()).collect();
        taken.sort_by_key(|&night| (pending.nights[night].played().map(|played| played.started_at()), night));

        // Players get their ids in the order in which they first played.
        let listed = (0..attendees.len())
            .filter(|&it| attendees[it].listed_in.is_some() && attendees[it].target != Target::Unsure);
        let present: Vec<usize> = taken.iter().flat_map(|night| &by_night[night]).copied().chain(listed).collect();
        let (mut order, mut details) = (HashMap::new(), Vec::new());
        for &attendee in &present {
            if let Target::Newcomer(first) = attendees[attendee].target {
                order.entry(first).or_insert_with(|| {
                    details.push(details_of(attendees[first].found));
                    details.len() - 1
                });
            }
        }
        let newcomers = self.roster.assign_ids(None, details);
        let id_of = |attendee: usize| match attendees[attendee].target {
            Target::Member(player) => Some(player),
            Target::Newcomer(first) => Some(newcomers[order[&first]].id),
            Target::Unsure => None,
        };
        let present = BTreeSet::from_iter(present);
        // A key stays with its own record through a merge, so that it is still right if the two are separated.
        let unknown = present.iter().filter(|&&it| !attendees[it].is_known);
        let keys = unknown.filter_map(|&it| Some((attendees[it].key.clone(), id_of(it)?)));
        let is_member = |&&attendee: &&usize| matches!(attendees[attendee].target, Target::Member(_));
        let matched = present.iter().filter(is_member).filter_map(|&attendee| id_of(attendee)).collect();

        let mut seasons = Seasons::of(club, plan.seasons)?;
        let nights = taken.iter().map(|index| {
            let (night, ids) =
                (&pending.nights[*index], by_night[index].iter().filter_map(|&it| id_of(it)).collect::<Vec<_>>());
            new_night(night, &ids, seasons.choice_for(night), &pending.uneven_tie, self.roster, now)
        });
        let sets = club.new_sets(pending)?;
        let question_sets = sets.iter().map(|set| (set.name.clone(), set.questions.clone())).collect();
        let new = NewNights {
            nights: nights.collect::<Result<_>>()?,
            keys: keys.collect(),
            seasons: seasons.to_make,
            question_sets,
        };
        let adding_players = order.keys().filter_map(|&first| attendees[first].listed_in);
        let mut files_with_more: BTreeSet<usize> = adding_players.chain(sets.iter().map(|set| set.file)).collect();
        let mut filled = BTreeMap::new();
        for attendee in present.iter().map(|&it| &attendees[it]) {
            if let Some((player, details)) = filled_in(self.roster, attendee) {
                files_with_more.extend(attendee.listed_in);
                filled.entry(player.id).or_insert((player, details));
            }
        }
        let filled = filled.into_values().collect();
        let made = ImportStep::Made { at: now, file: pending.source.clone(), registered: 0, matched, filled };
        let players = newcomers.len() as u32;
        let (id, games) = self.store(new, RosterChange { newcomers, import: Some(made) })?;

        let games: BTreeMap<usize, GameId> = taken.into_iter().zip(games).collect();
        let refusal = |night| unsure(&night).map(|it| Problem::PersonUnsure { text: it.found.name.clone() }.into());
        let mut files = outcomes(pending, plan, &fates, &games, refusal);
        for file in files_with_more {
            if files[file].status == FileStatus::AlreadyThere {
                files[file].status = FileStatus::Imported;
            }
        }
        Ok(ImportedNights { id, nights: games.len() as u32, players, question_sets: sets.len() as u32, files })
    }

    fn store(&mut self, new: NewNights, change: RosterChange) -> Result<(Option<ImportId>, Vec<GameId>)> {
        let fills_in = matches!(&change.import, Some(ImportStep::Made { filled, .. }) if !filled.is_empty());
        if new.nights.is_empty() && new.question_sets.is_empty() && change.newcomers.is_empty() && !fills_in {
            return Ok((None, Vec::new()));
        }
        let now = self.shared.now();
        let (id, rows) = self.shared.write(|store| store.add_nights(&new, &change, now))?;
        self.roster.apply(change);
        let games = rows.iter().map(|row| row.id).collect();
        let listed = rows.into_iter().zip(new.nights.into_iter().map(|night| night.listing));
        GamesMut::new(self.shared, self.roster, self.games).add_listed(listed);
        Ok((id, games))
    }
}

/// The member whom a file's player was matched with, if the file has details that the club lacks.
fn filled_in(roster: &Roster, attendee: &Attendee) -> Option<(Player, Vec<Detail>)> {
    let Target::Member(id) = attendee.target else { return None };
    let (mut player, _) = roster.unerased_member(id).ok()?.copy();
    let details = fill_blanks(&mut player.details, &details_of(attendee.found));
    (!details.is_empty()).then_some((player, details))
}

/// Finds the season for each night, and lists those that have to be made.
struct Seasons {
    plan: SeasonsPlan,
    by_name: HashMap<String, SeasonChoice>,
    to_make: Vec<String>,
}

impl Seasons {
    fn of(club: PastNights, plan: SeasonsPlan) -> Result<Self> {
        if let SeasonsPlan::Into { season: id } = plan {
            club.store.season(id)?.ok_or(Problem::UnknownSeason { id })?;
        }
        let existing =
            club.store.seasons()?.into_iter().map(|it| (identity(&it.settings.name), SeasonChoice::Existing(it.id)));
        Ok(Self { plan, by_name: existing.collect(), to_make: Vec::new() })
    }

    fn choice_for(&mut self, night: &PendingNight) -> Option<SeasonChoice> {
        match self.plan {
            SeasonsPlan::None => None,
            SeasonsPlan::Into { season } => Some(SeasonChoice::Existing(season)),
            SeasonsPlan::AsNamed => night.found.season.as_ref().map(|name| {
                *self.by_name.entry(identity(name)).or_insert_with(|| {
                    self.to_make.push(name.clone());
                    SeasonChoice::New(self.to_make.len() - 1)
                })
            }),
        }
    }
}

fn new_night(
    night: &PendingNight,
    ids: &[PlayerId],
    season: Option<SeasonChoice>,
    uneven_tie: &str,
    roster: &Roster,
    now: Instant,
) -> Result<NewNight> {
    let (found, played) = (&night.found, night.found.night.as_ref().map_err(Clone::clone)?);
    let (record, listing, placings) = match played {
        PastGame::Tournament(night) => {
            let (record, mtt) = night.replay(ids, uneven_tie)?;
            (
                NewRecord::Tournament(record.into()),
                GameListing::Poker(mtt.listing(now)),
                poker_placings(GameId(0), &mtt, Some(&mtt)),
            )
        }
        PastGame::Round(round) => {
            let record = round.replay(ids)?;
            let (listing, placings) =
                (record.quiz.listing(now), quiz_placings(GameId(0), &record.quiz.standings(roster, now)));
            (NewRecord::Round(record.into()), GameListing::Quiz(listing), placings)
        }
    };
    let adjusted = found.people.iter().zip(ids).filter(|(person, _)| person.adjustment.0 != 0);
    let adjustments = adjusted.map(|(person, &player)| Adjustment {
        player,
        at: played.started_at(),
        points: person.adjustment,
        reason: found.name.clone(),
    });
    Ok(NewNight {
        key: found.key.clone(),
        name: found.name.clone(),
        record,
        listing,
        placings,
        season,
        adjustments: adjustments.collect(),
    })
}

/// `games` has each night that was imported, and `unsure` says why a new one was not.
fn outcomes(
    pending: &PendingNights,
    plan: &NightsPlan,
    fates: &[Fate],
    games: &BTreeMap<usize, GameId>,
    unsure: impl Fn(usize) -> Option<Failure>,
) -> Vec<FileOutcome> {
    let files = pending.files.iter().map(|file| FileOutcome {
        path: file.path.clone(),
        status: file.failure.clone().map_or(FileStatus::AlreadyThere, FileStatus::Refused),
        games: Vec::new(),
        left_out: BTreeSet::new(),
    });
    let mut files: Vec<_> = files.collect();
    for (index, (night, &fate)) in pending.nights.iter().zip(fates).enumerate() {
        let file = &mut files[night.file];
        let (game, failure) = match fate {
            Fate::InClub(game) => (Some(game), None),
            Fate::New => (games.get(&index).copied(), unsure(index)),
            Fate::CopyOf(other) => (games.get(&other).copied(), unsure(other)),
            Fate::Refused => (None, night.failure.clone()),
        };
        file.games.extend(game);
        file.left_out.extend(night.left_out(plan).filter(|_| games.contains_key(&index)));
        match (failure, &file.status) {
            (_, FileStatus::Refused(_)) => {}
            (Some(failure), _) => file.status = FileStatus::Refused(failure),
            (None, _) if fate == Fate::New => file.status = FileStatus::Imported,
            (None, _) => {}
        }
    }
    files
}
