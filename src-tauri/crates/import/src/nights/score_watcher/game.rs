//! One of Score Watcher's games as a past round.

use std::collections::HashMap;

use chrono::{DateTime, NaiveDate};
use gyoji_rules::quiz::{Answer, Format, PastPlayer, PastRound, Rule, Settings, WinsAt};
use gyoji_rules::{Instant, PlayerId};

use super::file::{Game, Log, Player, Score, Seat};
use super::{key, person};
use crate::error::{NightError, beginning};
use crate::nights::{FoundNight, FoundPerson, NightOptions, PastGame};

/// What each number of starting misses has cost in Backstream, which is also how many misses it then counts.
const BACKSTREAM_START: [i32; 5] = [0, 1, 3, 6, 10];
/// Far more than any game starts with, and few enough to multiply.
const MOST_BEFORE: i32 = 1_000;

pub(super) fn found(
    game: &Game,
    logs: Vec<&Log>,
    players: &HashMap<&str, &Player>,
    scores: &[Score],
    options: &NightOptions,
) -> FoundNight {
    let seated = |(number, seat): (u32, &Seat)| {
        let listed = players.get(&*seat.id).map(|player| person(player)).filter(|it| !it.name.trim().is_empty());
        let name = if seat.name.trim().is_empty() { format!("#{number}") } else { seat.name.clone() };
        listed.unwrap_or(FoundPerson { key: Some(key(&seat.id)), name, ..FoundPerson::default() })
    };
    FoundNight {
        key: key(&game.id),
        name: game.name.clone(),
        season: None,
        people: (1..).zip(&game.players).map(seated).collect(),
        night: round(game, logs, scores, options).map(|round| PastGame::Round(round.into())),
        left_out: Vec::new(),
    }
}

fn round(game: &Game, mut logs: Vec<&Log>, scores: &[Score], options: &NightOptions) -> Result<PastRound, NightError> {
    let (format, settings) = settings(game)?;
    logs.sort_by_key(|log| &log.timestamp);
    let mut answers = Vec::new();
    for log in logs {
        let at = instant(&log.timestamp, options).ok_or(NightError::SaveValueUnusable { text: "timestamp".into() })?;
        answers.extend(entries(log, game).into_iter().map(|answer| (at, answer)));
    }
    let players =
        game.players.iter().map(|seat| player(seat, format, scores.iter().find(|score| score.player_id == seat.id)));
    Ok(PastRound {
        settings,
        started_at: answers.first().ok_or(NightError::GameNotPlayed)?.0,
        players: players.collect(),
        answers,
    })
}

fn settings(game: &Game) -> Result<(Format, Settings), NightError> {
    // With Score Watcher's own defaults, where they are not Gyoji's.
    let (format, win, lose) = match &*game.rule {
        "swedish10" => (Format::Swedish10, None, None),
        "endless-chance" if game.options["use_r"] == true => (Format::Rest, None, None),
        "nomx" | "endless-chance" => (Format::RightWrong, None, None),
        "nomx-ad" => (Format::Streak, Some(7), Some(3)),
        "nbyn" => (Format::NByN, Some(5), Some(5)),
        "nupdown" => (Format::UpDown, Some(5), Some(2)),
        "freezex" => (Format::Freeze, Some(7), None),
        "divide" => (Format::Divide, None, None),
        "normal" => (Format::Counter, None, None),
        "ny" => (Format::NewYork, None, None),
        "nomr" => (Format::Rest, None, None),
        "backstream" => (Format::Backstream, None, None),
        "attacksurvival" => (Format::Survival, None, None),
        "squarex" => (Format::Square, None, None),
        "variables" => (Format::Variables, None, None),
        "z" => (Format::Z, None, None),
        "attack25" => (Format::Attack25, None, None),
        "aql" => (Format::Aql, None, None),
        unknown => return Err(NightError::SaveRuleUnknown { text: beginning(unknown) }),
    };
    let usual = Settings::of(format);
    // These three have no numbers to set, whatever the file holds.
    let given = |number: Option<i32>| {
        number
            .filter(|&number| number != 0 && !matches!(format, Format::Z | Format::Aql | Format::Attack25))
            .map(i32::unsigned_abs)
    };
    let win_point = given(game.win_point).or(win).unwrap_or(usual.win_point);
    let lose_point = given(game.lose_point).or(lose).unwrap_or(usual.lose_point);
    let mut settings = Settings {
        win_point,
        lose_point: if format == Format::NByN { lose_point.min(win_point) } else { lose_point },
        double_ends_streak: format == Format::Streak && game.options["streak_over3"] == false,
        miss_leaves_open: game.rule == "endless-chance",
        qualifiers: given(game.win_through).filter(|_| format != Format::Survival),
        question_limit: None,
        ..usual
    };
    settings.rule = settings
        .base_rule()
        .and_then(|preset| Some(own_rule(game, format, preset.clone())).filter(|own| *own != preset));
    Ok((format, settings))
}

/// Some of its formats let the organiser set what a preset does not: an answer's worth, or more misses than N.
fn own_rule(game: &Game, format: Format, preset: Rule) -> Rule {
    let correct = game.correct_me.map_or(preset.correct.clone(), Into::into);
    match format {
        Format::Divide => Rule { correct, ..preset },
        Format::NByN => Rule { out_at: game.lose_point.unwrap_or(0).max(preset.out_at), ..preset },
        Format::Survival => Rule {
            correct,
            miss_by: game.wrong_me.map_or(preset.miss_by.clone(), |change| change.saturating_neg().into()),
            correct_rivals: game.correct_other.unwrap_or(preset.correct_rivals),
            miss_rivals: game.wrong_other.unwrap_or(preset.miss_rivals),
            win: if game.win_through.is_some_and(|survivors| survivors < 1) { WinsAt::Never } else { preset.win },
            win_at: game.win_through.filter(|&survivors| survivors > 0).unwrap_or(preset.win_at),
            ..preset
        },
        _ => preset,
    }
}

fn player(seat: &Seat, format: Format, score: Option<&Score>) -> PastPlayer {
    let (correct, wrong) = (seat.initial_correct.unwrap_or(0), seat.initial_wrong.unwrap_or(0));
    let [odd, even] = [correct, wrong].map(|count| count.clamp(0, MOST_BEFORE));
    let lost = BACKSTREAM_START[wrong.clamp(0, 4) as usize];
    // The two starting counts mean something else in nearly every format.
    let (head_start, crosses, counted_before) = match format {
        Format::Swedish10 => (correct, wrong, [odd, 0]),
        Format::RightWrong | Format::Streak | Format::UpDown | Format::NByN => (correct, wrong, [0, 0]),
        Format::NewYork => (correct.saturating_sub(wrong), 0, [0, 0]),
        Format::Backstream => (correct.saturating_sub(lost), 0, [0, lost]),
        Format::Divide => (0, 0, [0, even]),
        Format::Square => (odd * even, 0, [odd, even]),
        Format::Aql | Format::Z | Format::Attack25 => (0, 0, [0, 0]),
        _ => (correct, 0, [0, 0]),
    };
    let points = score.and_then(|score| match format {
        // Where it counts correct answers, or stages, its `score` is not kept up.
        Format::Swedish10 | Format::RightWrong | Format::Freeze | Format::Rest => score.correct,
        Format::Z | Format::Aql => None,
        // It shows 1 until the first correct answer, and may go below 0 on the last entry.
        Format::Square => score.score.filter(|_| score.correct != Some(0)),
        Format::Survival => score.score.map(|points| points.max(0)),
        _ => score.score,
    });
    let [correct_before, misses_before] = counted_before.map(i32::unsigned_abs);
    PastPlayer {
        head_start,
        crosses,
        chosen: seat.base_correct_point.map_or(1, i32::unsigned_abs).max(1),
        correct_before,
        misses_before,
        miss_adds: seat.base_wrong_point.filter(|_| format == Format::Variables),
        points,
    }
}

/// An entry of someone who has since been taken out of the game still used up its question.
fn entries(log: &Log, game: &Game) -> Vec<Answer> {
    let seat_of =
        |id: &str| (1..).zip(&game.players).find(|(_, seat)| seat.id == id.trim()).map(|(number, _)| PlayerId(number));
    let panels = ["panel", "removed_panel"].into_iter().filter_map(|key| u32::try_from(log.detail[key].as_u64()?).ok());
    match (&*log.variant, seat_of(&log.player_id)) {
        ("correct", Some(player)) => [Answer::Correct { player }]
            .into_iter()
            .chain(panels.map(|index| Answer::Panel { panel: index.saturating_add(1) }))
            .collect(),
        ("wrong", Some(player)) => vec![Answer::Wrong { player }],
        ("multiple_wrong", _) => {
            log.player_id.split(',').filter_map(seat_of).map(|player| Answer::Wrong { player }).collect()
        }
        _ => vec![Answer::Through],
    }
}

/// A time without an offset is known only by its day.
fn instant(timestamp: &str, options: &NightOptions) -> Option<Instant> {
    let exact = DateTime::parse_from_rfc3339(timestamp).ok().map(|time| Instant(time.timestamp_millis()));
    exact.or_else(|| {
        NaiveDate::parse_from_str(&timestamp.get(..10)?.replace('/', "-"), "%Y-%m-%d").ok().map(options.start_on)
    })
}
