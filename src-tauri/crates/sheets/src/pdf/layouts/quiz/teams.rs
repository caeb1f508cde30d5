//! A round's teams, best first, above the list of their members.

use gyoji_words::Words;
use gyoji_words::messages::{quiz, quiz_sheets, sng};

use crate::Round;
use crate::pdf::layouts::parts::DETAIL;
use crate::pdf::pages::Pages;
use crate::pdf::table::{Column, Table, Width};
use crate::pdf::theme::{BODY, GOLD, LABEL};

const ROW_HEIGHT: f32 = 19.0;

pub(super) fn lay_out(pages: &mut Pages, round: &Round, words: &Words) {
    if round.teams.is_empty() {
        return;
    }
    let columns = [
        Column::right(words.say(sng::RANK), Width::Points(28.0)),
        Column::left(words.say(quiz::TEAM), Width::Share(1.0)),
        Column::left(words.say(quiz_sheets::PLAYERS), Width::Share(2.5)),
        Column::right(words.say(quiz_sheets::POINTS), Width::Points(48.0)),
    ];
    let table = Table::new(columns, pages.width(), ROW_HEIGHT);
    let members_of = |number| round.standings.iter().filter(move |tile| tile.team == Some(number));
    let mut teams = Vec::from_iter(round.teams.iter().filter_map(|team| Some((members_of(team.number).next()?, team))));
    teams.sort_by_key(|(first, _)| first.rank);
    let rows = teams.into_iter().map(|(first, team)| {
        let style = if first.qualifies { BODY.bold().coloured(GOLD) } else { BODY.bold() };
        let members = words.phrases(members_of(team.number).map(|tile| tile.person.name.as_str()));
        table.row([
            (&words.number(first.rank), style),
            (&team.name, style),
            (&members, DETAIL),
            (&words.number(team.points), BODY.bold()),
        ])
    });
    pages.list(&table.header(LABEL), rows.collect(), 1);
    pages.gap();
}
