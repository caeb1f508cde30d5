use super::Words;
use crate::figures::grouped;

pub(super) static WORDS: Words = Words {
    played_at: |time| time.format("%A, %-d %B %Y, %H:%M").to_string(),
    printed_at: |time| time.format("Printed %-d %b %Y, %H:%M").to_string(),
    name: "Name",
    buy_in: "Buy-in",
    place: "Place",
    prize: "Prize",
    ordinal,

    results: "Results",
    entries: "Entries",
    players_left: "Players left",
    prize_pool: "Prize pool",
    affiliation: "Affiliation",
    re_entries: "Re-entries",
    tied: |place| format!("Tied {}", ordinal(place)),
    still_playing: "Playing",
    in_play_notice: "Still in play. These results are not final.",
    cancelled_notice: "This tournament was cancelled.",
    seeded_notice: "Drawn with a fixed seed: the draws were repeatable, not random.",
    no_results: "Nobody has entered.",

    seating_by_name: "Seating by name",
    seating_by_table: "Seating by table",
    table: "Table",
    seat: "Seat",
    no_seats: "Nobody is seated.",

    structure: "Structure",
    starting_chips: "Starting chips",
    table_size: "Table size",
    seats: |count| format!("{count} seats"),
    late_registration: "Late registration",
    re_entry: "Re-entry",
    through_level: |level| format!("Through level {level}"),
    re_entry_terms: |limit, level| format!("Up to {limit}, through level {level}"),
    none: "None",
    everyone_antes: "Paid by everyone",
    big_blind_antes: "Paid by the big blind",
    level: "Level",
    small_blind: "Small blind",
    big_blind: "Big blind",
    ante: "Ante",
    minutes: "Minutes",
    elapsed: "Elapsed",
    break_period: "Break",
    registration_closes: "Registration closes",
    re_entry_closes: "Re-entry closes",
    registration_and_re_entry_close: "Registration and re-entry close",
    payouts: "Prizes for the entries so far",
    no_levels: "There are no levels.",

    paid_places: ["1st", "2nd", "3rd"],
    sit_and_go: "Sit & Go",
    multiplier: "Multiplier",
    rating: "Rating",
    rated: "Rated",
    unrated: "Unrated",
    rating_before: "Rating before",
    rating_change: "Change",
    rating_after: "Rating after",
    multipliers_and_prizes: "Multipliers and prizes",
    chance: "Chance",
    stack_depths: "Starting stacks in big blinds, by level",

    leaderboard: "Leaderboard",
    rank: "Rank",
    games: "Games",
    wins: "Wins",
    no_ratings: "No rated game has finished.",

    evening: "The evening’s accounts",
    finished_games: "Finished games",
    time: "Time",
    game: "Game",
    winner: "Winner",
    house: "House",
    nets: "Won and lost",
    buy_ins: "Buy-ins",
    prizes: "Prizes",
    net: "Net",
    total: "Total",
    no_games: "No Sit & Go of this evening has finished.",

    season: super::season::ENGLISH,
    floor: super::floor::english::WORDS,
    handouts: super::handouts::english::WORDS,
    quiz: super::quiz::english::WORDS,
};

fn ordinal(place: u32) -> String {
    let suffix = match (place % 100, place % 10) {
        (11..=13, _) => "th",
        (_, 1) => "st",
        (_, 2) => "nd",
        (_, 3) => "rd",
        _ => "th",
    };
    grouped(place) + suffix
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_teens_of_every_hundred_take_th() {
        let written = [1, 2, 3, 4, 11, 12, 13, 21, 22, 101, 111, 1_013].map(ordinal).join(" ");
        assert_eq!(written, "1st 2nd 3rd 4th 11th 12th 13th 21st 22nd 101st 111th 1,013th");
    }
}
