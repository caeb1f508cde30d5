//! What scripts call the values of the core's enums.

use gyoji_club::rules::LedgerKind;
use gyoji_club::rules::mtt::{Item, Tender};
use gyoji_club::rules::poker::Status;
use gyoji_club::rules::quiz::{Ending, Format, PlayerState, QuizStatus};

pub(crate) fn status(status: Status) -> &'static str {
    match status {
        Status::Registering => "registering",
        Status::Starting => "starting",
        Status::Running => "running",
        Status::FinalTable => "final_table",
        Status::HeadsUp => "heads_up",
        Status::Completed => "completed",
        Status::Cancelled => "cancelled",
    }
}

pub(crate) fn ledger_kind(kind: LedgerKind) -> &'static str {
    match kind {
        LedgerKind::BuyIn => "buy_in",
        LedgerKind::ReEntry => "reentry",
        LedgerKind::Rebuy => "rebuy",
        LedgerKind::AddOn => "add_on",
        LedgerKind::Bounty => "bounty",
        LedgerKind::Refund => "refund",
        LedgerKind::PriceCorrection => "price_correction",
        LedgerKind::Settlement => "settlement",
        LedgerKind::Prize => "prize",
        LedgerKind::PrizeCorrection => "prize_correction",
        LedgerKind::House => "house",
    }
}

pub(crate) fn item(item: Item) -> &'static str {
    match item {
        Item::Entry => "entry",
        Item::ReEntry => "reentry",
        Item::Rebuy => "rebuy",
        Item::AddOn => "add_on",
    }
}

pub(crate) fn tender(tender: Tender) -> &'static str {
    match tender {
        Tender::Cash => "cash",
        Tender::Ticket => "ticket",
        Tender::Free => "free",
    }
}

pub(crate) fn quiz_status(status: QuizStatus) -> &'static str {
    match status {
        QuizStatus::Registering => "registering",
        QuizStatus::Running => "running",
        QuizStatus::Tied => "tied",
        QuizStatus::SuddenDeath => "sudden_death",
        QuizStatus::Completed => "completed",
        QuizStatus::Cancelled => "cancelled",
    }
}

pub(crate) fn player_state(state: PlayerState) -> &'static str {
    match state {
        PlayerState::Playing => "playing",
        PlayerState::Win => "win",
        PlayerState::Lose => "lose",
    }
}

pub(crate) fn format(format: Format) -> &'static str {
    match format {
        Format::Swedish10 => "swedish10",
        Format::RightWrong => "right_wrong",
        Format::Streak => "streak",
        Format::UpDown => "up_down",
        Format::NByN => "n_by_n",
        Format::Freeze => "freeze",
        Format::Divide => "divide",
        Format::Paper => "paper",
    }
}

pub(crate) fn ending(ending: Ending) -> &'static str {
    match ending {
        Ending::EnoughWinners => "enough_winners",
        Ending::PlacesFilled => "places_filled",
        Ending::NobodyLeft => "nobody_left",
        Ending::QuestionLimit => "question_limit",
        Ending::TimeLimit => "time_limit",
        Ending::ByHand => "by_hand",
    }
}
