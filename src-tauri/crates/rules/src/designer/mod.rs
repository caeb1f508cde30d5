//! Starting stacks and blinds for a field, an evening and a case of chips.

mod chip_cases;
mod levels;
mod new_row;
mod pace;
mod round_blinds;
mod stack;

use serde::{Deserialize, Serialize};
use specta::Type;

pub use chip_cases::ChipCase;
pub use new_row::PeriodKind;
pub(crate) use pace::Pace;

use crate::poker::{MAX_PLAYERS, MAX_STARTING_CHIPS};
use crate::{AntePayer, ChipCount, ChipSet, Chips, ColourUp, Refusal, ScheduledPeriod, Setting, Span, Structure};

/// In big blinds. There is a proposal for each row, at the first depth that the case and the time allow.
const DEPTHS: [&[u32]; 3] = [&[50, 40, 30, 20], &[100, 80, 60], &[200, 150, 120]];
/// How far a proposal may be from the time available, as a share of it.
const TOLERANCE: f64 = 0.15;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct DesignGoals {
    pub players: u32,
    /// Re-entries and rebuys, each for a starting stack.
    pub extra_entries: u32,
    /// From the first hand to the last, with the breaks.
    pub minutes: u32,
    pub chips: ChipSet,
    pub big_blind_ante: bool,
    /// Minutes of play, rounded to whole levels.
    pub break_every: u32,
    /// 0 is no breaks.
    pub break_minutes: u32,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Type)]
pub struct Proposal {
    pub starting_chips: Chips,
    pub starting_big_blinds: u32,
    /// What each player gets, smallest first.
    pub stack: Vec<ChipCount>,
    /// The same value for an extra entry, out of what is left in the case. Empty if none is expected.
    pub extra_stack: Vec<ChipCount>,
    /// The case, without any small colours that stay in it.
    pub chip_set: ChipSet,
    pub structure: Structure,
    pub schedule: Vec<ScheduledPeriod>,
    pub ante_payer: AntePayer,
    pub level_minutes: u32,
    pub colour_ups: Vec<ColourUp>,
    pub likely_length: Span,
    /// One for each level up to the likely end. The levels after that are spare.
    pub chart: Vec<ChartPoint>,
}

/// How things are likely to stand as a level begins.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Type)]
pub struct ChartPoint {
    pub level: u32,
    pub after: Span,
    pub players_left: u32,
    pub average_big_blinds: u32,
}

impl DesignGoals {
    /// One to three proposals, the shallowest first.
    pub fn design(&self) -> Result<Vec<Proposal>, Refusal> {
        self.validate()?;
        let mut case = self.chips.0.clone();
        case.sort_unstable_by_key(|chip| chip.value);
        let mut nearest: Option<Span> = None;
        // A small colour stays in the case only if nothing can be made with it.
        for colours in (0..case.len()).map(|smallest| &case[smallest..]) {
            let mut fits = |proposal: &Proposal| {
                let lengths = nearest.into_iter().chain([proposal.likely_length]);
                nearest = lengths.min_by(|&one, &other| self.miss(one).total_cmp(&self.miss(other)));
                self.miss(proposal.likely_length) <= TOLERANCE
            };
            let first_of =
                |depths: &&[u32]| depths.iter().filter_map(|&depth| self.propose(colours, depth)).find(&mut fits);
            let proposals: Vec<_> = DEPTHS.iter().filter_map(first_of).collect();
            if !proposals.is_empty() {
                return Ok(proposals);
            }
        }
        Err(nearest.map_or(Refusal::TooFewChips { count: self.entries() }, |span| Refusal::NoStructureFits { span }))
    }

    fn validate(&self) -> Result<(), Refusal> {
        Setting::Players.within(self.players, 2..=MAX_PLAYERS)?;
        Setting::ExtraEntries.within(self.extra_entries, 0..=MAX_PLAYERS)?;
        Setting::MinutesAvailable.within(self.minutes, 30..=48 * 60)?;
        Setting::BreakEvery.within(self.break_every, 20..=6 * 60)?;
        Setting::BreakMinutes.within(self.break_minutes, 0..=60)?;
        self.chips.validate()
    }

    fn propose(&self, colours: &[ChipCount], depth: u32) -> Option<Proposal> {
        let starting_chips = Chips(colours[0].value.0 * 2 * i64::from(depth));
        if starting_chips.0 > MAX_STARTING_CHIPS {
            return None;
        }
        let (stack, extra_stack) = stack::deal_out(colours, starting_chips, self.players, self.extra_entries)?;
        let chip_set = ChipSet(colours.to_vec());
        let plan = levels::best_plan(self, &chip_set, starting_chips)?;
        Some(Proposal {
            starting_chips,
            starting_big_blinds: depth,
            stack,
            extra_stack,
            colour_ups: chip_set.colour_ups(&plan.structure),
            chip_set,
            schedule: plan.structure.schedule().collect(),
            structure: plan.structure,
            ante_payer: AntePayer::BigBlind,
            level_minutes: plan.level_minutes,
            likely_length: plan.length,
            chart: plan.chart,
        })
    }

    fn entries(&self) -> u32 {
        self.players + self.extra_entries
    }

    /// How far a length is from the time available, as a share of it.
    fn miss(&self, length: Span) -> f64 {
        (length.0 as f64 / Span::minutes(self.minutes).0 as f64 - 1.0).abs()
    }
}
