//! Which backups go as they age. It counts only periods that have a backup, and never asks the time, so neither a
//! long rest nor a wrong clock can empty the folder.

use std::collections::BTreeSet;

use super::BackupReason;
use super::shelf::Label;

const NEWEST: usize = 10;
/// Of each reason that is asked for or comes before a replacement.
const DELIBERATE: usize = 3;
/// A period's length in days, and how many such periods keep their last backup.
const PERIODS: [(i64, usize); 4] = [(1, 7), (7, 8), (30, 12), (365, 10)];
const DAY_MILLIS: i64 = 86_400_000;

/// `labels` are newest first.
pub(super) fn surplus(labels: &[Label]) -> Vec<Label> {
    let mut kept: BTreeSet<&Label> = labels.iter().take(NEWEST).collect();
    for reason in [BackupReason::ByHand, BackupReason::BeforeUpgrade, BackupReason::BeforeRestore] {
        kept.extend(labels.iter().filter(|label| label.reason == reason).take(DELIBERATE));
    }
    for (days, count) in PERIODS {
        let mut seen = BTreeSet::new();
        kept.extend(labels.iter().filter(|label| seen.insert(label.at.0.div_euclid(days * DAY_MILLIS))).take(count));
    }
    labels.iter().filter(|label| !kept.contains(label)).copied().collect()
}

#[cfg(test)]
mod tests {
    use gyoji_rules::Instant;

    use super::*;

    /// Makes a backup on each of these days, and thins after each. Returns what is left, newest first.
    fn left_after(backups: impl IntoIterator<Item = (i64, BackupReason)>) -> Vec<Label> {
        let mut labels: Vec<Label> = Vec::new();
        for (day, reason) in backups {
            labels.insert(0, Label::after(labels.first().copied(), Instant(day * DAY_MILLIS), reason));
            let surplus = surplus(&labels);
            labels.retain(|label| !surplus.contains(label));
        }
        labels
    }

    fn finishes(days: impl IntoIterator<Item = i64>) -> impl Iterator<Item = (i64, BackupReason)> {
        days.into_iter().map(|day| (day, BackupReason::Finish))
    }

    fn numbers(labels: &[Label]) -> Vec<u32> {
        labels.iter().map(|label| label.number).collect()
    }

    #[test]
    fn a_busy_night_keeps_its_last_ten_and_the_last_of_the_night_before() {
        let left = left_after(finishes([0; 5].into_iter().chain([1; 30])));
        assert_eq!(numbers(&left), [35, 34, 33, 32, 31, 30, 29, 28, 27, 26, 5]);
    }

    #[test]
    fn ten_years_of_nights_thin_to_days_weeks_months_and_years() {
        let ages: Vec<i64> = left_after(finishes(0..3_650)).iter().map(|it| 3_649 - it.at.0 / DAY_MILLIS).collect();
        let days = 0..10;
        let weeks = [10, 17, 24, 31, 38, 45];
        let months = (0..11).map(|month| 20 + 30 * month);
        let years = (1..10).map(|year| 365 * year);
        assert_eq!(ages, Vec::from_iter(days.chain(weeks).chain(months).chain(years).collect::<BTreeSet<_>>()));
    }

    #[test]
    fn a_clock_that_is_years_out_either_way_removes_nothing_recent() {
        let left = left_after(finishes([20_000, 20_001, 20_002, 40_000, 0, 20_003]));
        assert_eq!(numbers(&left), [6, 5, 4, 3, 2, 1]);
    }

    #[test]
    fn what_a_restore_replaced_outlasts_a_busy_night() {
        let left = left_after([(0, BackupReason::BeforeRestore); 4].into_iter().chain(finishes([0; 20])));
        assert_eq!(numbers(&left)[10..], [4, 3, 2]);
    }
}
