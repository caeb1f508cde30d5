//! Who in a list is new, and who is in the club already.

use std::collections::{HashMap, HashSet};

use gyoji_import::ListField;
use gyoji_rules::{Names, Page, Person, PlayerId, Slice};
use gyoji_store::{GameId, PlayerDetails, Presence};
use serde::{Deserialize, Serialize};
use specta::Type;

use super::draft::{Draft, Key, Line, Listed};
use crate::roster::{Circle, Roster};
use crate::{Club, Problem, Result};

const NAMESAKES_OFFERED: usize = 20;

#[derive(Debug, Clone, Default, PartialEq, Eq, Deserialize, Type)]
pub struct ImportPlan {
    /// Everyone in the list is also registered in it.
    pub game: Option<GameId>,
    /// Where the director overrules the matching, by line.
    pub choices: Vec<(u32, RowChoice)>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize, Type)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum RowChoice {
    New,
    Matched { player: PlayerId },
    Skipped,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Type)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum RowFate {
    New,
    Matched {
        player: PlayerId,
    },
    /// The same person as on that earlier line.
    Repeated {
        line: u32,
    },
    Skipped,
    Nameless,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Type)]
pub struct ImportSummary {
    pub added: usize,
    /// Rows for someone who is in the club already, or higher up in the list.
    pub matched: usize,
    /// Rows with no name, and those that the director left out.
    pub skipped: usize,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Type)]
pub struct ImportPreview {
    pub summary: ImportSummary,
    /// How many would be registered. Those who have entered already are passed over.
    pub entering: u32,
    pub page: Page<PreviewRow>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Type)]
pub struct PreviewRow {
    pub line: u32,
    pub details: PlayerDetails,
    pub fate: RowFate,
    /// The club's players whom the row could mean.
    pub namesakes: Vec<Namesake>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Type)]
pub struct Namesake {
    pub person: Person,
    pub affiliation: String,
}

pub(super) struct Matching<'d> {
    pub(super) circle: Circle,
    pub(super) entering: u32,
    rows: Vec<MatchedRow<'d>>,
}

struct MatchedRow<'d> {
    line: &'d Line,
    fate: RowFate,
    enters: bool,
}

impl Club {
    /// What `import` would do. It changes nothing.
    pub fn preview_import(&mut self, draft: &Draft, plan: &ImportPlan, slice: Slice) -> Result<ImportPreview> {
        let matching = self.matching(draft, plan)?;
        let page = slice.of(&matching.rows, |row| self.preview_row(matching.circle, row));
        Ok(ImportPreview { summary: matching.summary(), entering: matching.entering, page })
    }

    /// Every row at once, since each page of a preview has to match the whole list.
    pub fn preview_whole_import(&mut self, draft: &Draft, plan: &ImportPlan) -> Result<Vec<PreviewRow>> {
        let matching = self.matching(draft, plan)?;
        Ok(matching.rows.iter().map(|row| self.preview_row(matching.circle, row)).collect())
    }

    fn preview_row(&self, circle: Circle, &MatchedRow { line, fate, .. }: &MatchedRow) -> PreviewRow {
        let details = line.person.as_ref().map(|person| person.details.clone()).unwrap_or_default();
        let mut offered: Vec<PlayerId> =
            self.roster.named(circle, &details.name).into_iter().take(NAMESAKES_OFFERED).collect();
        if let RowFate::Matched { player } = fate
            && !offered.contains(&player)
        {
            offered.push(player);
        }
        let namesake =
            |id| Namesake { person: self.roster.person(id), affiliation: self.roster.details(id).affiliation };
        PreviewRow { line: line.number, details, fate, namesakes: offered.into_iter().map(namesake).collect() }
    }

    pub(super) fn matching<'d>(&mut self, draft: &'d Draft, plan: &ImportPlan) -> Result<Matching<'d>> {
        plan.game.map(|game| self.load(game)).transpose()?;
        let look = plan.game.map(|game| self.look_at_open(game)).transpose()?;
        let (lines, circle) = (draft.lines()?, look.as_ref().and_then(|look| look.game.circle));
        let has_entered = |player| look.as_ref().is_some_and(|look| look.entered_as(player).is_some());
        let known = known(&self.roster, circle, lines, has_entered);
        // As when a name is typed in a game, a name alone means the club's one player of that name.
        let has_affiliations = draft.outline().columns.iter().any(|it| it.field == Some(ListField::Affiliation));
        let find = |Listed { key, details }: &Listed| match known.get(key) {
            None if look.is_some() && !has_affiliations => match self.roster.named(circle, &details.name)[..] {
                [only] => Some(only),
                _ => None,
            },
            found => found.copied(),
        };

        let choices: HashMap<u32, RowChoice> = plan.choices.iter().copied().collect();
        let (mut first_lines, mut met, mut rows) = (HashMap::new(), HashSet::new(), Vec::with_capacity(lines.len()));
        for line in lines {
            let fate = match (&line.person, choices.get(&line.number)) {
                (None, _) => RowFate::Nameless,
                (_, Some(RowChoice::Skipped)) => RowFate::Skipped,
                (Some(person), choice) => match (choice, *first_lines.entry(&person.key).or_insert(line.number)) {
                    (Some(&RowChoice::Matched { player }), _) => {
                        let listed = self.roster.get(player).filter(|listed| listed.player.demo_game == circle);
                        self.roster.check_not_erased(player)?;
                        RowFate::Matched { player: listed.ok_or(Problem::UnknownPlayer { id: player })?.player.id }
                    }
                    (Some(_), _) => RowFate::New,
                    (None, first) if first < line.number => RowFate::Repeated { line: first },
                    (None, _) => find(person).map_or(RowFate::New, |player| RowFate::Matched { player }),
                },
            };
            let enters = match fate {
                RowFate::New => look.is_some(),
                RowFate::Matched { player } => look.is_some() && !has_entered(player) && met.insert(player),
                _ => false,
            };
            rows.push(MatchedRow { line, fate, enters });
        }
        Ok(Matching { circle, entering: rows.iter().filter(|row| row.enters).count() as u32, rows })
    }
}

/// The club's players who share a name with someone in the list, under each spelling that was merged into them.
/// Of two that are alike, the one in the game wins, and then one who is not archived.
fn known(
    roster: &Roster,
    circle: Circle,
    lines: &[Line],
    has_entered: impl Fn(PlayerId) -> bool,
) -> HashMap<Key, PlayerId> {
    let mut names = HashSet::new();
    let people = lines.iter().filter_map(|line| line.person.as_ref()).filter(|person| names.insert(&person.key.name));
    let rank = |id| (has_entered(id), roster.presence(id) == Presence::Active);
    let mut known = HashMap::new();
    for id in people.flat_map(|person| roster.named(circle, &person.details.name)) {
        for record in roster.get(id).into_iter().chain(roster.merged_into(id)) {
            let best = known.entry(Key::of(&record.player.details)).or_insert(id);
            if rank(id) > rank(*best) {
                *best = id;
            }
        }
    }
    known
}

impl Matching<'_> {
    pub(super) fn summary(&self) -> ImportSummary {
        let mut summary = ImportSummary { added: 0, matched: 0, skipped: 0 };
        for row in &self.rows {
            match row.fate {
                RowFate::New => summary.added += 1,
                RowFate::Matched { .. } | RowFate::Repeated { .. } => summary.matched += 1,
                RowFate::Skipped | RowFate::Nameless => summary.skipped += 1,
            }
        }
        summary
    }

    pub(super) fn strangers(&self) -> impl Iterator<Item = &PlayerDetails> {
        let new = self.rows.iter().filter(|row| row.fate == RowFate::New);
        new.filter_map(|row| Some(&row.line.person.as_ref()?.details))
    }

    /// In the list's order, given the ids that the strangers get.
    pub(super) fn entrants(&self, mut new_ids: impl Iterator<Item = PlayerId>) -> impl Iterator<Item = PlayerId> {
        self.rows.iter().filter(|row| row.enters).filter_map(move |row| match row.fate {
            RowFate::Matched { player } => Some(player),
            _ => new_ids.next(),
        })
    }
}
