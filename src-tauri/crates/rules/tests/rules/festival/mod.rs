//! Later days, shootouts, mixed games and mystery bounties. Flights need a club, and are tested with it.

mod days;
mod levels;
mod mystery;
mod shootouts;
