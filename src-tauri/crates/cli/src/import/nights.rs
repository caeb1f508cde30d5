//! The `import` command. Doc comments on its arguments are the text of `--help`.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use clap::{Args, ValueEnum};
use gyoji_club::rules::{Currency, PlayerId, Slice};
use gyoji_club::{
    Club, DateOrder, Failure, FileOutcome, FileStatus, Language, LeftOut, MatchedPerson, NightFate, NightLine,
    NightsPlan, NightsReading, PendingNights, PersonChoice, PersonFate, Progress, SeasonId, SeasonsPlan,
};
use serde::Serialize;
use serde_json::{Value, json};

use crate::error::{Error, Result};
use crate::paging::try_every_row;
use crate::timestamp::Timestamp;
use crate::{output, print};

#[derive(Args)]
pub(crate) struct Nights {
    /// Saves, folders of saves, Score Watcher's files, or sheets with a date, a name and a place in each row
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    /// What the amounts are in: POINTS, or a code such as EUR
    #[arg(long, default_value = "POINTS", value_parser = currency)]
    currency: Currency,
    /// How to read a sheet's dates, if none of them shows it
    #[arg(long)]
    dates: Option<Dates>,
    /// Put each night into the season that its save names, making it if need be
    #[arg(long)]
    seasons: bool,
    /// Put every night into this season
    #[arg(long, value_name = "SEASON", conflicts_with = "seasons")]
    season: Option<u32>,
    /// Say who a name in the files is: a player's id, or `new`
    #[arg(long = "match", value_name = "NAME=PLAYER", value_parser = choice)]
    choices: Vec<(String, PersonChoice)>,
    /// For the names that Gyoji has to give, such as that of a fixed rake
    #[arg(long, default_value = "en", value_parser = print::languages())]
    language: Language,
    /// List the nights and who would be matched with whom, and change nothing
    #[arg(long)]
    preview: bool,
    /// Keep each save's settings as a template, and import no night
    #[arg(long, conflicts_with = "preview")]
    as_templates: bool,
}

#[derive(Clone, Copy, ValueEnum)]
enum Dates {
    #[value(name = "day-first")]
    Day,
    #[value(name = "month-first")]
    Month,
    #[value(name = "year-first")]
    Year,
}

#[derive(Serialize)]
struct Outcome {
    file: String,
    status: &'static str,
    games: Vec<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    error: Option<Error>,
    #[serde(skip_serializing_if = "BTreeSet::is_empty")]
    left_out: BTreeSet<LeftOut>,
}

fn currency(code: &str) -> std::result::Result<Currency, &'static str> {
    Currency::from_code(&code.to_uppercase()).ok_or("expected POINTS, or an ISO 4217 code such as EUR")
}

fn choice(text: &str) -> std::result::Result<(String, PersonChoice), &'static str> {
    let choice = |(name, player): (&str, &str)| match player {
        "new" => Some((name.to_owned(), PersonChoice::New)),
        id => Some((name.to_owned(), PersonChoice::Member { player: PlayerId(id.parse().ok()?) })),
    };
    text.rsplit_once('=').and_then(choice).ok_or("expected a name, `=`, and a player's id or `new`")
}

pub(crate) fn nights(club: &mut Club, command: Nights) -> Result<()> {
    let Nights { files, currency, dates, seasons, season, choices, language, preview, as_templates } = command;
    let date_order = dates.map(|dates| match dates {
        Dates::Day => DateOrder::DayFirst,
        Dates::Month => DateOrder::MonthFirst,
        Dates::Year => DateOrder::YearFirst,
    });
    let pending = PendingNights::read(&files, NightsReading { currency, date_order, language }, &Progress::default())?;
    let seasons = match season {
        Some(id) => SeasonsPlan::Into { season: SeasonId(id) },
        None if seasons => SeasonsPlan::AsNamed,
        None => SeasonsPlan::None,
    };
    let plan = NightsPlan { seasons, choices };
    if preview {
        return show_preview(club, &pending, &plan);
    }
    if as_templates {
        let kept = pending.paths().enumerate().map(|(index, path)| keep_template(club, &pending, index, path));
        return output::reply(&kept.collect::<Vec<_>>());
    }
    let outcomes: Vec<_> = club.past_nights_mut().import(&pending, &plan)?.files.into_iter().map(outcome).collect();
    for Outcome { file, error, .. } in &outcomes {
        error.iter().for_each(|error| output::complain(&format!("note: {file} was refused. {error}")));
    }
    output::reply(&outcomes)
}

fn outcome(FileOutcome { path, status, games, left_out }: FileOutcome) -> Outcome {
    let (status, error) = match status {
        FileStatus::Imported => ("imported", None),
        FileStatus::AlreadyThere => ("already_there", None),
        FileStatus::Refused(failure) => ("refused", Some(failure.into())),
    };
    Outcome {
        file: path.display().to_string(),
        status,
        games: games.iter().map(|game| game.0).collect(),
        error,
        left_out,
    }
}

fn keep_template(club: &mut Club, pending: &PendingNights, index: usize, path: &Path) -> Value {
    let file = path.display().to_string();
    match pending.template(index).and_then(|template| club.templates_mut().add_template(template)) {
        Ok(kept) => json!({"file": file, "status": kept.outcome, "name": kept.name}),
        Err(failure) => json!({"file": file, "status": "refused", "error": Error::from(failure)}),
    }
}

fn show_preview(club: &Club, pending: &PendingNights, plan: &NightsPlan) -> Result<()> {
    let preview = |slice| club.past_nights().preview(pending, plan, slice);
    let night = |NightLine { file, name, started_at, players, winner, prizes, fate, .. }| {
        let (status, failure): (_, Option<Failure>) = match fate {
            NightFate::New => ("new", None),
            NightFate::AlreadyThere => ("already_there", None),
            NightFate::Refused { failure } => ("refused", Some(failure)),
        };
        json!({
            "file": file, "status": status, "error": failure.map(Error::from), "name": name,
            "started_at": started_at.map(Timestamp), "players": players, "winner": winner, "prizes": prizes,
        })
    };
    let person = |MatchedPerson { key, name, nights, fate, .. }| {
        let (status, player) = match fate {
            PersonFate::New | PersonFate::SameAsNamesake => ("added", None),
            PersonFate::Member { person } => ("matched", Some(person.id)),
            PersonFate::Unsure => ("unsure", None),
        };
        json!({"key": key, "name": name, "nights": nights, "status": status, "player": player})
    };
    let summary = preview(Slice { offset: 0, limit: 0 })?;
    output::reply(&json!({
        "nights": try_every_row(|slice| preview(slice).map(|it| it.nights))?.into_iter().map(night).collect::<Vec<_>>(),
        "people": try_every_row(|slice| preview(slice).map(|it| it.people))?.into_iter().map(person).collect::<Vec<_>>(),
        "seasons": summary.seasons,
        "question_sets": summary.new_question_sets,
        "left_out": summary.left_out.iter().map(|(what, _)| what).collect::<Vec<_>>(),
    }))
}
