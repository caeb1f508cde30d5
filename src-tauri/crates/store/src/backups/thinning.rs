//! Which backups go as they age. It counts only periods that have a backup, and never asks the time, so neither months
//! without a game nor a wrong clock can empty the folder.

use std::collections::BTreeSet;

use super::BackupReason;
use super::name::BackupName;

const NEWEST: usize = 10;
/// How many to keep of each deliberate kind: made by hand, before an upgrade, and before a restore.
const DELIBERATE: usize = 3;
/// A period's length in days, and how many such periods keep their last backup.
const PERIODS: [(i64, usize); 4] = [(1, 7), (7, 8), (30, 12), (365, 10)];
const DAY_MILLIS: i64 = 86_400_000;

/// The backups that can go. `names` are newest first, and `are_copies` says whether two backups hold the same data.
pub(super) fn surplus(names: &[BackupName], are_copies: &dyn Fn(BackupName, BackupName) -> bool) -> Vec<BackupName> {
    // A director who is trying one old backup after another must not see them go.
    if names.first().is_some_and(|newest| newest.reason.is_about_a_restore()) {
        return Vec::new();
    }
    // The rule is applied three times, so that a damaged backup never takes the place of a good one, and one from
    // around a restore never takes that of an ordinary one.
    let all: Vec<_> = names.iter().collect();
    let good: Vec<_> = names.iter().filter(|name| !name.is_damaged).collect();
    let ordinary: Vec<_> = good.iter().copied().filter(|name| !name.reason.is_about_a_restore()).collect();
    let kept: BTreeSet<_> = [all, good, ordinary].iter().flat_map(|names| kept_by_age(names)).collect();
    let aged = names.iter().filter(|name| !kept.contains(name));
    aged.filter(|&&name| !is_only_copy(name, names, are_copies)).copied().collect()
}

/// Later backups do not build on the data that a restore replaced, so that is kept for good. The exception is an
/// earlier backup that was restored, looked at and replaced again: the first of those restores kept what grew from it.
fn is_only_copy(name: BackupName, names: &[BackupName], are_copies: &dyn Fn(BackupName, BackupName) -> bool) -> bool {
    let was_replaced = |name: &BackupName| name.reason == BackupReason::BeforeRestore;
    let mut up_to_the_restore_before = names.iter().filter(|it| **it < name).skip_while(|it| !was_replaced(it));
    was_replaced(&name) && !up_to_the_restore_before.any(|&earlier| are_copies(name, earlier))
}

fn kept_by_age<'a>(names: &[&'a BackupName]) -> BTreeSet<&'a BackupName> {
    let mut kept: BTreeSet<&BackupName> = names.iter().copied().take(NEWEST).collect();
    for reason in [BackupReason::ByHand, BackupReason::BeforeUpgrade, BackupReason::BeforeRestore] {
        kept.extend(names.iter().filter(|name| name.reason == reason).take(DELIBERATE));
    }
    for (days, count) in PERIODS {
        let mut seen = BTreeSet::new();
        kept.extend(names.iter().filter(|name| seen.insert(name.at.0.div_euclid(days * DAY_MILLIS))).take(count));
    }
    kept
}

#[cfg(test)]
mod tests {
    use gyoji_rules::Instant;

    use super::*;

    /// Makes a backup on each of these days, and thins after each. Returns what is left, newest first.
    fn left_after(backups: impl IntoIterator<Item = (i64, BackupReason)>) -> Vec<BackupName> {
        let mut names: Vec<BackupName> = Vec::new();
        for (day, reason) in backups {
            names.insert(0, BackupName::after(names.first().copied(), Instant(day * DAY_MILLIS), reason));
            let surplus = surplus(&names, &|_, _| false);
            names.retain(|name| !surplus.contains(name));
        }
        names
    }

    fn finishes(days: impl IntoIterator<Item = i64>) -> impl Iterator<Item = (i64, BackupReason)> {
        days.into_iter().map(|day| (day, BackupReason::Finish))
    }

    fn numbers(names: &[BackupName]) -> Vec<u32> {
        names.iter().map(|name| name.number).collect()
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
    fn all_that_restores_replaced_outlasts_ten_years() {
        let left = left_after([(0, BackupReason::BeforeRestore); 5].into_iter().chain(finishes(0..3_650)));
        assert!(numbers(&left).ends_with(&[5, 4, 3, 2, 1]));
    }
}
