//! Trials from a seed, and on a disk that fails. `GYOJI_TRIALS=20` makes the seeded ones twenty times as long.

mod arbitrary;
#[cfg(target_os = "linux")]
mod disk;
mod grammar;
mod kills;
mod night;
#[cfg(target_os = "linux")]
mod time_of_day;

fn times(usual: u64) -> u64 {
    usual * std::env::var("GYOJI_TRIALS").map_or(1, |factor| factor.parse().unwrap())
}
