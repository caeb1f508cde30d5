//! Which players the rows of pasted marks belong to. Namesakes are told apart by affiliation, and a row that could be
//! either is refused.

use std::collections::{HashMap, HashSet};

use gyoji_rules::{Names, PlayerId};
use gyoji_store::{Player, PlayerDetails, Presence};

use crate::games::snapshot::GameSnapshot;
use crate::{Problem, Result, text};

/// The order in which those who are new to the club get their ids.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum NewIds {
    /// What a script expects.
    AsPasted,
    /// Marks are often pasted best first, and phones are sent ids before the reveal.
    ByName,
}

pub(super) struct MarkedPlayers {
    /// One for each row.
    pub(super) players: Vec<PlayerId>,
    /// Those who are new to the club, and those whose blank details the rows fill in.
    pub(super) to_save: Vec<Player>,
}

impl GameSnapshot<'_> {
    pub(super) fn marked_players(
        &self,
        rows: impl Iterator<Item = PlayerDetails>,
        new_ids: NewIds,
    ) -> Result<MarkedPlayers> {
        let rows: Vec<PlayerDetails> = rows.map(|row| text::details(&row)).collect::<Result<_>>()?;
        let mut listed = HashSet::new();
        if let Some(row) =
            rows.iter().find(|it| !listed.insert([&it.name, &it.affiliation].map(|it| text::identity(it))))
        {
            return Err(Problem::NameListedTwice { text: row.name.clone() }.into());
        }
        let known = self.known(&rows)?;
        let mut strangers: Vec<usize> = (0..rows.len()).filter(|&row| known[row].is_none()).collect();
        if new_ids == NewIds::ByName {
            strangers.sort_by_key(|&row| &rows[row].name);
        }
        let mut to_save =
            self.roster.assign_ids(self.scope(), strangers.iter().map(|&row| rows[row].clone()).collect());
        let mut players = known.clone();
        strangers.into_iter().zip(&to_save).for_each(|(row, player)| players[row] = Some(player.id));
        let players = players.into_iter().flatten().collect();
        to_save.extend(rows.iter().zip(known).filter_map(|(row, known)| self.filled_in(known?, row)));
        Ok(MarkedPlayers { players, to_save })
    }

    /// For each row, the club's player, or `None` for a stranger. Rows that match by affiliation choose first.
    fn known(&self, rows: &[PlayerDetails]) -> Result<Vec<Option<PlayerId>>> {
        let players = self.state.quiz()?.players();
        let shown: HashMap<_, _> = players.map(|id| (text::identity(&self.person(id).name), id)).collect();
        let called = |row: &PlayerDetails| {
            let namesakes = self.roster.named(self.scope(), &row.name).into_iter();
            let mut called: Vec<_> = namesakes.map(|id| self.entered_as(id).unwrap_or(id)).collect();
            called.extend(shown.get(&text::identity(&row.name)).filter(|id| !called.contains(id)));
            called
        };
        let by_affiliation = rows.iter().map(|row| {
            let belongs = |&id: &PlayerId| !row.affiliation.is_empty() && self.belongs_to(id, &row.affiliation);
            self.likeliest(row, called(row).into_iter().filter(belongs).collect())
        });
        let mut known: Vec<Option<PlayerId>> = by_affiliation.collect::<Result<_>>()?;
        let claimed: HashSet<PlayerId> = known.iter().flatten().copied().collect();

        let mut met = HashSet::new();
        for (row, known) in rows.iter().zip(&mut known) {
            if known.is_none() {
                *known = self.by_name(row, called(row).into_iter().filter(|id| !claimed.contains(id)).collect())?;
            }
            if known.is_some_and(|player| !met.insert(player)) {
                return Err(Problem::NameListedTwice { text: row.name.clone() }.into());
            }
        }
        Ok(known)
    }

    /// A member of another affiliation is another person. If they are in this round too, one of the two may be
    /// mistyped.
    fn by_name(&self, row: &PlayerDetails, namesakes: Vec<PlayerId>) -> Result<Option<PlayerId>> {
        let may_be_meant = |&id: &PlayerId| row.affiliation.is_empty() || self.affiliation_of(id).is_empty();
        let (possible, others): (Vec<_>, Vec<_>) = namesakes.into_iter().partition(may_be_meant);
        let is_in = |&id: &PlayerId| self.state.has_entered(id);
        match others.into_iter().find(is_in).filter(|_| !possible.iter().any(is_in)) {
            Some(other) => {
                Err(Problem::AffiliationDiffers { text: row.name.clone(), affiliation: self.affiliation_of(other) }
                    .into())
            }
            None => self.likeliest(row, possible),
        }
    }

    /// Someone in the round comes before the club's other members, and they before the archived.
    fn likeliest(&self, row: &PlayerDetails, mut people: Vec<PlayerId>) -> Result<Option<PlayerId>> {
        let standing = |id| {
            self.state.has_entered(id).then_some(2).or((self.roster.presence(id) == Presence::Active).then_some(1))
        };
        let best = people.iter().map(|&id| standing(id)).max();
        people.retain(|&id| Some(standing(id)) == best);
        match people[..] {
            [] | [_] => Ok(people.pop()),
            _ => Err(Problem::NameAmbiguous { text: row.name.clone() }.into()),
        }
    }

    /// It also checks the records that were merged into them.
    fn belongs_to(&self, player: PlayerId, affiliation: &str) -> bool {
        let identity = text::identity(affiliation);
        self.roster.ids_of(player).any(|id| text::identity(&self.roster.details(id).affiliation) == identity)
    }

    fn affiliation_of(&self, player: PlayerId) -> String {
        self.roster.details(self.roster.survivor(player)).affiliation
    }

    /// `None` if the row adds nothing. Someone who was erased stays blank.
    fn filled_in(&self, player: PlayerId, row: &PlayerDetails) -> Option<Player> {
        let id = self.roster.survivor(player);
        self.roster.check_not_erased(id).ok()?;
        let stored = self.roster.details(id);
        let or = |own: &String, pasted: &String| if own.is_empty() { pasted.clone() } else { own.clone() };
        let (reading, affiliation) = (or(&stored.reading, &row.reading), or(&stored.affiliation, &row.affiliation));
        let details = PlayerDetails { reading, affiliation, ..stored.clone() };
        (details != stored).then_some(Player { id, details, demo_game: self.scope() })
    }
}
