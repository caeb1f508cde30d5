//! Who is who across the nights of an import, and in the club.
//!
//! The director's choice comes first, then whoever an earlier import matched them with, and then the name. Two who
//! played in the same night are never one player.

use std::collections::{BTreeSet, HashMap};

use gyoji_import::FoundPerson;
use gyoji_rules::PlayerId;
use gyoji_store::Presence;

use super::PastNights;
use super::already_imported::Fate;
use super::plan::{NightsPlan, PersonChoice};
use super::reading::PendingNights;
use crate::Result;
use crate::text::identity;

pub(super) struct Attendee<'a> {
    /// The other program's key, or else their name.
    pub(super) key: String,
    /// An earlier import had this key, and the director has not overruled it.
    pub(super) is_known: bool,
    /// As their latest night has them.
    pub(super) found: &'a FoundPerson,
    /// Indexes into the nights.
    pub(super) nights: BTreeSet<usize>,
    /// The file whose list of players has them.
    pub(super) listed_in: Option<usize>,
    pub(super) target: Target,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Target {
    Member(PlayerId),
    /// The player who is added for the attendee with this index.
    Newcomer(usize),
    Unsure,
}

pub(super) struct Attendance<'a> {
    pub(super) attendees: Vec<Attendee<'a>>,
    /// For each night that is new, an index into the attendees for each of its players.
    pub(super) by_night: HashMap<usize, Vec<usize>>,
}

/// The nights that each player has been given so far.
#[derive(Default)]
struct Bookings(HashMap<Target, BTreeSet<usize>>);

impl Bookings {
    fn is_free(&self, target: Target, attendee: &Attendee) -> bool {
        self.0.get(&target).is_none_or(|booked| booked.is_disjoint(&attendee.nights))
    }

    fn book(&mut self, target: Target, attendee: &mut Attendee) {
        attendee.target = if self.is_free(target, attendee) { target } else { Target::Unsure };
        if attendee.target != Target::Unsure {
            self.0.entry(target).or_default().extend(&attendee.nights);
        }
    }
}

impl PastNights<'_> {
    pub(super) fn attendance<'p>(
        &self,
        pending: &'p PendingNights,
        fates: &[Fate],
        plan: &NightsPlan,
    ) -> Result<Attendance<'p>> {
        let Attendance { mut attendees, by_night } = gather(pending, fates);
        let choices: HashMap<String, PersonChoice> =
            plan.choices.iter().map(|(who, choice)| (identity(who), *choice)).collect();
        let (mut bookings, mut by_name) = (Bookings::default(), Vec::new());
        for (index, attendee) in attendees.iter_mut().enumerate() {
            let choice = [&attendee.key, &attendee.found.name].into_iter().find_map(|who| choices.get(&identity(who)));
            let known = self.store.player_known_as(&attendee.key)?;
            attendee.is_known = choice.is_none() && known.is_some();
            match (choice, known) {
                (Some(PersonChoice::New), _) => bookings.book(Target::Newcomer(index), attendee),
                (Some(&PersonChoice::Member { player }), _) => {
                    bookings.book(Target::Member(self.roster.unerased_member(player)?.player.id), attendee);
                }
                (None, Some(player)) => bookings.book(Target::Member(self.roster.survivor(player)), attendee),
                (None, None) => by_name.push(index),
            }
        }

        let mut newcomers = HashMap::<String, Vec<usize>>::new();
        for index in by_name {
            let attendee = &attendees[index];
            let mut members = self.members_named(attendee.found);
            members.retain(|&member| bookings.is_free(Target::Member(member), attendee));
            let namesakes = newcomers.entry(identity(&attendee.found.name)).or_default();
            let is_same = |&&other: &&usize| {
                let names = [attendee, &attendees[other]].map(|it| identity(&it.found.full_name));
                may_be_one(&attendee.found.affiliation, &attendees[other].found.affiliation)
                    && (names[0] == names[1] || names.contains(&String::new()))
                    && bookings.is_free(Target::Newcomer(other), attendee)
            };
            let target = match (&members[..], &namesakes.iter().filter(is_same).take(2).collect::<Vec<_>>()[..]) {
                (&[member], _) => Target::Member(member),
                ([], &[&same]) => Target::Newcomer(same),
                ([], _) => Target::Newcomer(index),
                _ => Target::Unsure,
            };
            namesakes.extend((target == Target::Newcomer(index)).then_some(index));
            bookings.book(target, &mut attendees[index]);
        }
        Ok(Attendance { attendees, by_night })
    }

    /// By their full name, or else by the name that they play under. The archived count only if nobody else has it.
    pub(super) fn members_named(&self, person: &FoundPerson) -> Vec<PlayerId> {
        let named = [&person.full_name, &person.name].map(|name| self.roster.named(None, name));
        let mut members = named.into_iter().find(|members| !members.is_empty()).unwrap_or_default();
        members.retain(|&member| may_be_one(&person.affiliation, &self.roster.details(member).affiliation));
        let is_active = |&member: &PlayerId| self.roster.presence(member) == Presence::Active;
        if members.iter().any(is_active) {
            members.retain(is_active);
        }
        members
    }
}

/// Namesakes of two affiliations are two people.
fn may_be_one(affiliation: &str, other: &str) -> bool {
    affiliation.is_empty() || other.is_empty() || identity(affiliation) == identity(other)
}

/// Everyone in the new nights, from the latest night back, and then the others whom the files list. Nobody has a target yet.
fn gather<'p>(pending: &'p PendingNights, fates: &[Fate]) -> Attendance<'p> {
    let mut nights: Vec<_> =
        pending.nights.iter().enumerate().filter(|&(index, _)| fates[index] == Fate::New).collect();
    nights.sort_by_key(|(_, night)| std::cmp::Reverse(night.played().map(|played| played.started_at())));
    let (mut roll, mut by_night) = (Roll::default(), HashMap::new());
    for (night, pending) in nights {
        let players = pending.found.people.iter().map(|found| {
            let mut key = key_of(found);
            // Two spellings of one name in one night are two people.
            while roll.indexes.get(&key).is_some_and(|&index| roll.attendees[index].nights.contains(&night)) {
                key.push('+');
            }
            let index = roll.find_or_add(key, found);
            roll.attendees[index].nights.insert(night);
            index
        });
        by_night.insert(night, players.collect());
    }
    for (file, found) in &pending.people {
        let index = roll.find_or_add(key_of(found), found);
        roll.attendees[index].listed_in.get_or_insert(*file);
    }
    Attendance { attendees: roll.attendees, by_night }
}

fn key_of(found: &FoundPerson) -> String {
    found.key.clone().unwrap_or_else(|| format!("name:{}", identity(&found.name)))
}

/// The attendees so far, and where each key is among them.
#[derive(Default)]
struct Roll<'a> {
    attendees: Vec<Attendee<'a>>,
    indexes: HashMap<String, usize>,
}

impl<'a> Roll<'a> {
    fn find_or_add(&mut self, key: String, found: &'a FoundPerson) -> usize {
        *self.indexes.entry(key.clone()).or_insert_with(|| {
            let (nights, target) = (BTreeSet::new(), Target::Unsure);
            self.attendees.push(Attendee { key, is_known: false, found, nights, listed_in: None, target });
            self.attendees.len() - 1
        })
    }
}
