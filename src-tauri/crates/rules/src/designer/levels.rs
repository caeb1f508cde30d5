//! The length of a level and the steepness of the blinds that end the night on time.

use super::{ChartPoint, DesignGoals, Pace, round_blinds};
use crate::{Blinds, ChipSet, Chips, Period, Span, Structure};

const SPARE_LEVELS: usize = 3;
/// Each has a penalty, which counts like missing the available time by that share.
const GROWTHS: [(f64, f64); 3] = [(1.27, 0.01), (1.4, 0.0), (1.6, 0.04)];
const LEVEL_MINUTES: [(&[u32], f64); 3] = [
    (&[10, 12, 15, 20, 25, 30, 40, 45, 60, 75, 90, 120], 0.0),
    (&[6, 7, 8, 9, 18, 35, 50], 0.03),
    (&[3, 4, 5, 14, 22, 70, 105], 0.06),
];

pub(super) struct Plan {
    pub(super) structure: Structure,
    pub(super) level_minutes: u32,
    pub(super) length: Span,
    pub(super) chart: Vec<ChartPoint>,
}

/// `None` if the case has too few large chips for any.
pub(super) fn best_plan(brief: &DesignGoals, case: &ChipSet, stack: Chips) -> Option<Plan> {
    let (values, chips) = (case.values(), Chips(stack.0 * i64::from(brief.entries())));
    let lengths = LEVEL_MINUTES.iter().flat_map(|&(lengths, cost)| lengths.iter().map(move |&minutes| (minutes, cost)));
    let plans = lengths.flat_map(|(minutes, oddness)| {
        GROWTHS.map(|(growth, steepness)| {
            let plan = plan(brief, chips, round_blinds::small_blinds(&values, growth), minutes);
            (brief.miss(plan.length) + oddness + steepness, plan)
        })
    });
    let usable = plans.filter(|(_, it)| it.structure.validate().is_ok() && can_colour_up(case, &it.structure, chips));
    usable.min_by(|one, other| one.0.total_cmp(&other.0)).map(|(_, plan)| plan)
}

/// Whether the colours that outlast the last race are worth all the chips in play.
fn can_colour_up(case: &ChipSet, structure: &Structure, chips: Chips) -> bool {
    let largest_gone = case.colour_ups(structure).pop().and_then(|mut race| race.chips.pop());
    let kept = case.0.iter().filter(|chip| Some(chip.value) > largest_gone);
    kept.map(|chip| chip.value.0 * i64::from(chip.count)).sum::<i64>() >= chips.0
}

fn plan(brief: &DesignGoals, chips: Chips, small_blinds: impl Iterator<Item = i64>, minutes: u32) -> Plan {
    let mut ladder = small_blinds.map(|small| {
        Blinds::new(Chips(small), Chips(2 * small), Chips(if brief.big_blind_ante { 2 * small } else { 0 }))
    });
    let row = |blinds| Period::level(minutes, blinds);
    let between_breaks = ((brief.break_every + minutes / 2) / minutes).max(1);
    let mut pace = Pace::new(chips, brief.entries(), 1, 1);
    let (mut periods, mut chart, mut length) = (Vec::new(), Vec::new(), Span::ZERO);
    for (played, blinds) in (0..).zip(&mut ladder) {
        let (players_left, average) = (pace.players_left().min(brief.players), pace.average_stack());
        let ends_after = pace.play(blinds, minutes.into());
        // No break is planned just before the likely end.
        if played > 0 && played % between_breaks == 0 && brief.break_minutes > 0 && ends_after.is_none() {
            periods.push(Period::rest(brief.break_minutes));
            length += Span::minutes(brief.break_minutes);
        }
        let average_big_blinds = (average / blinds.big_blind.0 as f64).round() as u32;
        chart.push(ChartPoint { level: played + 1, after: length, players_left, average_big_blinds });
        periods.push(row(blinds));
        length += Span::minutes(ends_after.unwrap_or(minutes));
        if ends_after.is_some() {
            break;
        }
    }
    periods.extend(ladder.take(SPARE_LEVELS).map(row));
    Plan { structure: Structure(periods), level_minutes: minutes, length, chart }
}
