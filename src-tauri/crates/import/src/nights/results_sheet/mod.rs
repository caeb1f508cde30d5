//! A sheet with a row for each player of each night: date, event, name, place and prize.

mod dates;

use std::collections::{HashMap, HashSet};

use chrono::NaiveDate;
use gyoji_rules::mtt::{AddedMoney, PastBust, PastNight, PastPlayer, PastPurchase, Price, Settings};

use gyoji_rules::{Money, Span};

use self::dates::{Dates, time_of_day};
use super::amounts::Amounts;
use super::{FoundNight, FoundPerson, LeftOut, NightOptions};
use crate::cells::{ListSource, Row};
use crate::error::{ListError, NightError, PasteError, RosterError, beginning};
use crate::figures::{number, whole_numbers};
use crate::headings::{Column, below, header_among};
use crate::players::is_odd_name;

const DATE: Column = Column("date|played|playedon|day|eventdate|gamedate|日付|開催日|日時|年月日|datum|fecha");
const EVENT: Column = Column(
    "event|eventname|tournament|tournamentname|game|night|title|大会|大会名|イベント|イベント名|トーナメント|turnier",
);
const NAME: Column =
    Column("name|player|playername|nickname|fullname|名前|氏名|プレイヤー|プレイヤー名|参加者|spieler|namn");
const PLACE: Column = Column("place|rank|position|pos|finish|placing|順位|着順|platz|plats");
const PRIZE: Column = Column("prize|prizemoney|winnings|won|payout|賞金|獲得賞金|プライズ|gewinn|vinst");
const PAID: Column = Column("paid|buyin|spent|cost|参加費|バイイン");
const COLUMNS: [Column; 6] = [DATE, EVENT, NAME, PLACE, PRIZE, PAID];

struct Line<'a> {
    number: u32,
    name: &'a str,
    /// Those who have none share last place.
    place: Option<u32>,
    prize: Money,
    paid: Money,
}

struct Night<'a> {
    date: NaiveDate,
    /// What tells it from another night of that date.
    label: String,
    event: &'a str,
    lines: Vec<Line<'a>>,
}

pub(super) fn read(bytes: &[u8], options: &NightOptions) -> Result<Vec<FoundNight>, ListError> {
    let all = ListSource::File(bytes).plain_rows(header)?;
    let (known, header) = header(&all).ok_or(NightError::ResultsNeedHeader)?;
    let [date, event, name, place, prize, paid] = COLUMNS.map(|column| column.in_header(header));
    // A column that the sheet lacks is blank in every row.
    let [date, event, name, place, prize, paid] =
        [date?, event?, name?, place?, prize?, paid?].map(|it| it.unwrap_or(usize::MAX));
    let rows: Vec<&Row> = below(&all, header).collect();
    let (dates, amounts) =
        (Dates::of(rows.iter().map(|row| row.cell(date)), options.date_order), Amounts::new(options.currency));

    let (mut nights, mut indexes, mut above) = (Vec::<Night>::new(), HashMap::new(), None);
    for row in rows {
        let is_nobody = row.cell(place).is_empty() && (row.cell(name).is_empty() || is_odd_name(row.cell(name)));
        // The date and the event are often written only in a night's first row.
        let day = match (row.cell(date), above) {
            ("", Some((day, _))) => Ok(day),
            (cell, _) => dates.read(cell, row.line).map(|day| (day, time_of_day(cell))),
        };
        let day = match day {
            Err(NightError::NotADate { .. }) if is_nobody => continue,
            day => day?,
        };
        let title = above
            .filter(|&(earlier, _)| earlier == day && row.cell(event).is_empty())
            .map_or(row.cell(event), |it| it.1);
        above = Some((day, title));
        if is_nobody {
            continue;
        }
        let line = Line {
            number: row.line,
            name: name_in(row, name)?,
            place: place_in(row, place)?,
            prize: amount_in(row, prize, &amounts)?,
            paid: amount_in(row, paid, &amounts)?,
        };
        let (date, time) = day;
        let label = format!("{time:?} {}", title.to_lowercase().split_whitespace().collect::<String>());
        let index = *indexes.entry((date, label.clone())).or_insert(nights.len());
        nights.extend((index == nights.len()).then(|| Night { date, label, event: title, lines: Vec::new() }));
        nights[index].lines.push(line);
    }
    if nights.is_empty() {
        return Err(RosterError::RosterEmpty.into());
    }
    let notes = [
        (LeftOut::FractionsOfAmounts, amounts.has_rounded()?),
        (LeftOut::OtherColumns, header.filled().count() > known),
    ];
    let left_out: Vec<LeftOut> = notes.into_iter().filter_map(|(note, applies)| applies.then_some(note)).collect();
    Ok(nights.into_iter().map(|night| night.found(options, left_out.clone())).collect::<Result<_, _>>()?)
}

/// Whether it is a sheet whose header has a date, a name and a place.
pub fn has_results(bytes: &[u8]) -> bool {
    ListSource::File(bytes).plain_rows(header).is_ok_and(|rows| header(&rows).is_some())
}

fn header(rows: &[Row]) -> Option<(usize, &Row)> {
    header_among(rows, &COLUMNS, |row| [DATE, NAME, PLACE].iter().all(|column| column.is_in(row)))
}

fn name_in(row: &Row, column: usize) -> Result<&str, ListError> {
    match row.cell(column) {
        "" => Err(PasteError::NameMissing { line: row.line }.into()),
        text if row.is_error(column) => {
            Err(RosterError::RosterErrorCell { line: row.line, text: beginning(text) }.into())
        }
        name => Ok(name),
    }
}

/// `3`, `3rd`, `T3`, `3位`, or `3–4` for a tie.
fn place_in(row: &Row, column: usize) -> Result<Option<u32>, NightError> {
    let cell = row.cell(column);
    match whole_numbers(cell)[..] {
        _ if is_blank(cell) => Ok(None),
        [place @ (1..)] | [place @ (1..), _] => Ok(Some(place)),
        _ => Err(NightError::NotAPlace { line: row.line, text: beginning(cell) }),
    }
}

fn amount_in(row: &Row, column: usize, amounts: &Amounts) -> Result<Money, PasteError> {
    let cell = row.cell(column);
    // More letters than a currency's code has are a prize of another kind, such as "1 ticket".
    let is_money = !row.is_error(column)
        && !cell.contains(['%', '％', '#', '枚'])
        && cell.chars().filter(|it| it.is_alphabetic()).count() <= 3;
    let amount = if is_blank(cell) {
        Some(Money::ZERO)
    } else {
        number(cell).filter(|_| is_money).and_then(|it| amounts.of(it))
    };
    amount.ok_or_else(|| PasteError::NotANumber { line: row.line, text: beginning(cell) })
}

/// A dash, or a currency's sign and a dash, stands for nothing.
fn is_blank(cell: &str) -> bool {
    !cell.contains(char::is_alphanumeric)
}

impl Night<'_> {
    fn found(mut self, options: &NightOptions, left_out: Vec<LeftOut>) -> Result<FoundNight, NightError> {
        self.lines.sort_by_key(|line| (line.place.unwrap_or(u32::MAX), -line.prize));
        self.check()?;
        let (started_at, usual) = ((options.start_on)(self.date), options.usual_settings());
        let ties: Vec<&[Line]> = self.lines.chunk_by(|one, other| one.place == other.place).collect();
        let players =
            (0..).zip(ties.iter().rev()).collect::<Vec<_>>().into_iter().rev().flat_map(|(outlasted, tie)| {
                let has_won = outlasted as usize + 1 == ties.len() && tie.len() == 1;
                let bust =
                    (!has_won).then(|| PastBust { at: started_at + Span::seconds(outlasted + 1), by: Vec::new() });
                tie.iter().map(move |line| {
                    let price = Price { pool: line.paid, ..Price::default() };
                    let entry = PastPurchase { at: started_at, price, chips: usual.starting_chips, bust: bust.clone() };
                    PastPlayer { buy_ins: vec![entry], add_ons: Vec::new(), prize: line.prize }
                })
            });
        let players: Vec<PastPlayer> = players.collect();
        // Where the sheet does not say what people paid, the prizes still came from somewhere other than the house.
        let [prizes, paid] =
            [|it: &Line| it.prize, |it: &Line| it.paid].map(|of| self.lines.iter().map(of).sum::<Money>());
        let added_money =
            (paid == Money::ZERO && prizes > Money::ZERO).then_some(AddedMoney { amount: prizes, season: None });
        let person = |line: &Line| FoundPerson { name: line.name.into(), ..FoundPerson::default() };
        Ok(FoundNight {
            key: format!("sheet:{}:{:08x}", self.date, crc32fast::hash(self.label.as_bytes())),
            name: if self.event.is_empty() { self.date.to_string() } else { self.event.to_owned() },
            season: None,
            people: self.lines.iter().map(person).collect(),
            night: Ok(PastNight {
                settings: Settings { added_money, ..usual },
                started_at,
                players,
                side_prizes: Vec::new(),
            }
            .into()),
            left_out,
        })
    }

    /// Places follow from the order, so a missing one would move everyone below it up. After a tie for 2nd, the next
    /// may be written as 3rd or as 4th.
    fn check(&self) -> Result<(), NightError> {
        let (mut names, mut above) = (HashSet::new(), 0);
        for (ahead, line) in (0..).zip(&self.lines) {
            if !names.insert(line.name.to_lowercase()) {
                return Err(NightError::NameTwiceInNight { line: line.number, text: beginning(line.name) });
            }
            match line.place {
                Some(place) if place > above + 1 && place != ahead + 1 => {
                    return Err(NightError::PlaceDoesNotFollow { line: line.number, place });
                }
                None if ahead == 0 => return Err(NightError::NotAPlace { line: line.number, text: String::new() }),
                place => above = place.unwrap_or(above),
            }
        }
        Ok(())
    }
}
