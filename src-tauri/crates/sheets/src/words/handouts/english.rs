use super::HandoutWords;
use crate::Honour;

pub(in crate::words) const WORDS: HandoutWords = HandoutWords {
    seat_cards: "Seat cards",

    receipts: "Entry receipts",
    receipt: |number| format!("Receipt {number}"),
    paid_in_cash: "Paid in cash",
    paid_by_ticket: "Paid by ticket",
    still_owing: "Still owing",
    to_hand_back: "To be handed back",

    prize_list: "Prize list",
    signature: "Received (signature)",
    paid_out_by: "Handed over by",
    checked_by: "Checked by",
    no_winners: "Nobody has won anything.",

    certificates: "Certificates",
    certificate: "CERTIFICATE",
    honour: |honour| match honour {
        Honour::Place(1) => "Champion".to_owned(),
        Honour::PlaceInHeat(1) => "First Place".to_owned(),
        Honour::Place(2) | Honour::PlaceInHeat(2) => "Second Place".to_owned(),
        Honour::Place(3) | Honour::PlaceInHeat(3) => "Third Place".to_owned(),
        Honour::Place(place) | Honour::PlaceInHeat(place) => format!("Place {place}"),
        Honour::Seat => "Seat Winner".to_owned(),
    },
    presented_to: "Presented to",
    addressed: str::to_owned,
    citation: ("in recognition of a distinguished result in", &[]),
    date: |time| time.format("%-d %B %Y").to_string(),
    director: "Tournament director",
};
