//! What an import of past nights would do.

use std::collections::{BTreeMap, BTreeSet, HashSet};

use gyoji_import::LeftOut;
use gyoji_rules::{Instant, Money, Names, Page, Person, Slice};
use serde::Serialize;
use specta::Type;

use super::PastNights;
use super::already_imported::Fate;
use super::people::{Attendee, Target};
use super::plan::{NightsPlan, SeasonsPlan};
use super::reading::{PendingNight, PendingNights, file_name};
use crate::{Failure, Result, text};

/// How many seasons and namesakes are named.
const NAMED: usize = 20;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Type)]
pub struct NightsPreview {
    /// Those that are refused come first, and then the new ones, oldest first.
    pub nights: Page<NightLine>,
    /// Those who are unsure come first, and the rest by name.
    pub people: Page<MatchedPerson>,
    pub new_nights: u32,
    pub already_there: u32,
    pub refused: u32,
    pub new_players: u32,
    pub matched: u32,
    pub unsure: u32,
    pub new_question_sets: u32,
    /// The seasons that the new nights name.
    pub seasons: Vec<String>,
    /// Each with the number of new nights that it is true of.
    pub left_out: Vec<(LeftOut, u32)>,
}

/// A night, or a file that has none that can be read.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Type)]
pub struct NightLine {
    pub file: String,
    /// The file's index, if it has settings to make a template of.
    pub template: Option<u32>,
    pub name: String,
    pub started_at: Option<Instant>,
    pub players: u32,
    pub winner: Option<String>,
    pub prizes: Money,
    pub fate: NightFate,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Type)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum NightFate {
    Refused {
        failure: Failure,
    },
    New,
    /// In the club, or in another of these files.
    AlreadyThere,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Type)]
pub struct MatchedPerson {
    /// A choice about them is given with this.
    pub key: String,
    pub name: String,
    pub nights: u32,
    pub fate: PersonFate,
    /// The members who have their name.
    pub namesakes: Vec<Person>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Type)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum PersonFate {
    New,
    /// The same new player as another of this name, whom the other program knew under a second key.
    SameAsNamesake,
    Member {
        person: Person,
    },
    Unsure,
}

impl PastNights<'_> {
    /// The slice is taken of both the nights and the people.
    pub fn preview(&self, pending: &PendingNights, plan: &NightsPlan, slice: Slice) -> Result<NightsPreview> {
        let fates = self.fates(pending)?;
        let attendees = self.attendance(pending, &fates, plan)?.attendees;
        let lines = lines(pending, &fates);
        let new = || pending.nights.iter().zip(&fates).filter(|(_, fate)| **fate == Fate::New).map(|(night, _)| night);
        let mut left_out = BTreeMap::new();
        new().flat_map(|night| night.left_out(plan)).for_each(|what| *left_out.entry(what).or_default() += 1);
        let seasons: BTreeSet<_> = new().filter_map(|night| night.found.season.clone()).collect();

        let mut attendees: Vec<_> = attendees.iter().enumerate().collect();
        attendees.sort_by_cached_key(|(_, it)| (it.target != Target::Unsure, text::folded(&it.found.name)));
        let lines_that = |is: fn(&NightFate) -> bool| lines.iter().filter(|line| is(&line.fate)).count() as u32;
        let targets =
            |is: fn(&Target) -> bool| attendees.iter().map(|(_, it)| it.target).filter(is).collect::<HashSet<_>>();
        Ok(NightsPreview {
            new_nights: lines_that(|fate| *fate == NightFate::New),
            already_there: lines_that(|fate| *fate == NightFate::AlreadyThere),
            refused: lines_that(|fate| matches!(fate, NightFate::Refused { .. })),
            new_players: targets(|target| matches!(target, Target::Newcomer(_))).len() as u32,
            matched: targets(|target| matches!(target, Target::Member(_))).len() as u32,
            unsure: attendees.iter().filter(|(_, it)| it.target == Target::Unsure).count() as u32,
            new_question_sets: self.new_sets(pending)?.len() as u32,
            seasons: seasons.into_iter().take(NAMED).collect(),
            left_out: left_out.into_iter().collect(),
            nights: slice.of(lines, |line| line),
            people: slice.of(attendees, |(index, attendee)| self.matched(index, attendee)),
        })
    }

    fn matched(&self, index: usize, attendee: &Attendee) -> MatchedPerson {
        MatchedPerson {
            key: attendee.key.clone(),
            name: attendee.found.name.clone(),
            nights: attendee.nights.len() as u32,
            fate: match attendee.target {
                Target::Member(player) => PersonFate::Member { person: self.roster.person(player) },
                Target::Newcomer(own) if own == index => PersonFate::New,
                Target::Newcomer(_) => PersonFate::SameAsNamesake,
                Target::Unsure => PersonFate::Unsure,
            },
            namesakes: self
                .members_named(attendee.found)
                .into_iter()
                .take(NAMED)
                .map(|it| self.roster.person(it))
                .collect(),
        }
    }
}

fn lines(pending: &PendingNights, fates: &[Fate]) -> Vec<NightLine> {
    let blank = |file: usize, fate| NightLine {
        file: file_name(&pending.files[file].path),
        template: pending.files[file].template.as_ref().map(|_| file as u32),
        name: String::new(),
        started_at: None,
        players: 0,
        winner: None,
        prizes: Money::ZERO,
        fate,
    };
    let unread = pending.files.iter().enumerate().filter_map(|(index, file)| Some((index, file.failure.clone()?)));
    let mut lines: Vec<_> = unread.map(|(file, failure)| blank(file, NightFate::Refused { failure })).collect();
    lines.extend(pending.nights.iter().zip(fates).map(|(night, fate)| {
        let fate = match (fate, night.failure.clone()) {
            (Fate::Refused, Some(failure)) => NightFate::Refused { failure },
            (Fate::New, _) => NightFate::New,
            _ => NightFate::AlreadyThere,
        };
        let played = night.played();
        NightLine {
            name: night.found.name.clone(),
            started_at: played.map(|played| played.started_at()),
            players: night.found.people.len() as u32,
            winner: night.winner.map(|winner| night.found.people[winner].name.clone()),
            prizes: played.and_then(|played| Some(played.tournament()?.prizes_paid())).unwrap_or_default(),
            ..blank(night.file, fate)
        }
    }));
    lines.sort_by_key(|line| {
        (!matches!(line.fate, NightFate::Refused { .. }), line.fate != NightFate::New, line.started_at)
    });
    lines
}

impl PendingNight {
    /// Adjustments to points need a season to go into.
    pub(super) fn left_out(&self, plan: &NightsPlan) -> impl Iterator<Item = LeftOut> {
        let has_season = match plan.seasons {
            SeasonsPlan::None => false,
            SeasonsPlan::AsNamed => self.found.season.is_some(),
            SeasonsPlan::Into { .. } => true,
        };
        let loses_points = !has_season && self.found.people.iter().any(|person| person.adjustment.0 != 0);
        self.found.left_out.iter().copied().chain(loses_points.then_some(LeftOut::PointsAdjustments))
    }
}
