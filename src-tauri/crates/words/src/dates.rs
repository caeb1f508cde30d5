//! Dates, in the order and with the names that `dates.ftl` gives.

use chrono::{Datelike, NaiveDate, NaiveDateTime, NaiveTime};

use crate::messages::dates;
use crate::words::Words;

impl Words {
    /// `8 January 2027`.
    pub fn day(&self, date: NaiveDate) -> String {
        self.say(dates::Day { year: date.year().into(), month: date.month().into(), day: date.day().into() })
    }

    /// `19:00`.
    pub fn time_of_day(&self, time: NaiveTime) -> String {
        time.format("%H:%M").to_string()
    }

    /// `Friday, 8 January 2027, 19:00`.
    pub fn long_date_and_time(&self, at: NaiveDateTime) -> String {
        let weekday = at.weekday().number_from_monday().into();
        self.say(dates::WeekdayAndTime { weekday, day: &self.day(at.date()), time: &self.time_of_day(at.time()) })
    }

    /// `8 Jan 2027, 19:00`.
    pub fn short_date_and_time(&self, at: NaiveDateTime) -> String {
        let day = self.say(dates::ShortDay { year: at.year().into(), month: at.month().into(), day: at.day().into() });
        self.say(dates::DayAndTime { day: &day, time: &self.time_of_day(at.time()) })
    }
}
