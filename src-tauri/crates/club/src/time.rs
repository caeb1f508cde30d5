//! The club's clock. Everything in the club takes the time from it.

use chrono::{DateTime, Local, NaiveDate, NaiveTime, TimeDelta};
use gyoji_rules::{Instant, Span};

pub type TimeSource = Box<dyn Fn() -> Instant + Send>;

/// What the computer's clock says, which anyone can change.
pub fn computer_time() -> Instant {
    Instant(chrono::Utc::now().timestamp_millis())
}

/// UTC at launch, plus the time since by a clock that counts through sleep and ignores changes to the time of day.
pub fn system_time() -> TimeSource {
    let (launched_at, launch_nanos) = (computer_time(), zeitstempel::now());
    Box::new(move || {
        let elapsed_millis = zeitstempel::now().saturating_sub(launch_nanos) / 1_000_000;
        launched_at + Span(i64::try_from(elapsed_millis).unwrap_or(i64::MAX))
    })
}

pub(crate) fn local(at: Instant) -> DateTime<Local> {
    DateTime::from_timestamp_millis(at.0).unwrap_or_default().with_timezone(&Local)
}

/// Noon, so that the date stays the same on a computer in most other time zones.
pub(crate) fn noon_on(date: NaiveDate) -> Instant {
    let noon = date.and_time(NaiveTime::MIN) + TimeDelta::hours(12);
    Instant(noon.and_local_timezone(Local).earliest().map_or(noon.and_utc(), |it| it.to_utc()).timestamp_millis())
}
