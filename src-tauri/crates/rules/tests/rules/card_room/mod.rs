//! What a card room adds to a home game.

mod alternates;
mod awards;
mod bounties;
mod cash_desk;
mod curves;
mod deals;
mod hand_for_hand;
mod head_count;
mod knockouts;
mod refused_settings;
mod reopening;
mod rulings;
mod satellites;
mod tables;
