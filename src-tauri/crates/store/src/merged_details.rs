//! What a merge copies to the record that is kept. It is only lent: separating the two takes it off that record again.

use gyoji_rules::PlayerId;
use rusqlite::{Connection, OptionalExtension, params};

use crate::{Player, PlayerDetails, Profile, Result, Store, profiles};

/// Details without a name. A picture needs no loan, since both records then have the same one.
#[derive(Debug, Default, Clone, PartialEq, Eq)]
pub struct Loan(PlayerDetails);

impl Loan {
    /// All of these details but the name.
    pub fn of(details: &PlayerDetails) -> Self {
        Self(PlayerDetails { name: String::new(), ..details.clone() })
    }

    pub fn details(&self) -> &PlayerDetails {
        &self.0
    }

    /// Takes off `holder` whatever of this loan it still has, and returns that. What was typed since stays.
    pub fn take_from(&self, holder: &mut PlayerDetails) -> Self {
        let take_if_equal =
            |held: &mut String, lent: &str| if held == lent { std::mem::take(held) } else { String::new() };
        let is_lent = |tag: &mut String| self.0.tags.iter().any(|lent| lent.to_lowercase() == tag.to_lowercase());
        Self(PlayerDetails {
            name: String::new(),
            reading: take_if_equal(&mut holder.reading, &self.0.reading),
            affiliation: take_if_equal(&mut holder.affiliation, &self.0.affiliation),
            note: cut_out(&mut holder.note, &self.0.note),
            tags: holder.tags.extract_if(.., is_lent).collect(),
        })
    }
}

/// A note may have been added to since it was lent. Returns what was cut.
fn cut_out(note: &mut String, lent: &str) -> String {
    let Some((before, after)) = note.split_once(lent).filter(|_| !lent.is_empty()) else { return String::new() };
    let is_separator = |character: char| character.is_whitespace() || ",;.、。".contains(character);
    *note = format!("{before}{}", after.trim_start_matches(is_separator)).trim().into();
    lent.into()
}

impl Store {
    /// Empty unless `lender` is merged into another record.
    pub fn loan_by(&self, lender: PlayerId) -> Result<Loan> {
        read(&self.connection, lender)
    }

    /// Saves records that were merged or separated, and replaces what each of `loans` has lent. All or none.
    pub fn save_merge(&mut self, records: &[(Player, Profile)], loans: &[(PlayerId, Loan)]) -> Result<()> {
        let transaction = self.connection.savepoint()?;
        records.iter().try_for_each(|(player, profile)| profiles::save(&transaction, player, profile))?;
        loans.iter().try_for_each(|(lender, loan)| save(&transaction, *lender, loan))?;
        Ok(transaction.commit()?)
    }
}

/// Takes off `kept` what `lender` lent it, and ends the loan.
pub(crate) fn give_back(connection: &Connection, lender: PlayerId, kept: PlayerId) -> Result<()> {
    let sql = "SELECT reading, affiliation, note, tags FROM players WHERE id = ?";
    if let Some(mut held) = read_details(connection, sql, kept)? {
        read(connection, lender)?.take_from(&mut held);
        connection.execute(
            "UPDATE players SET reading = ?, affiliation = ?, note = ?, tags = ? WHERE id = ?",
            params![held.reading, held.affiliation, held.note, serde_json::to_string(&held.tags)?, kept.0],
        )?;
    }
    save(connection, lender, &Loan::default())
}

fn read(connection: &Connection, lender: PlayerId) -> Result<Loan> {
    let sql = "SELECT reading, affiliation, note, tags FROM loans WHERE lender = ?";
    Ok(Loan(read_details(connection, sql, lender)?.unwrap_or_default()))
}

fn read_details(connection: &Connection, sql: &str, id: PlayerId) -> Result<Option<PlayerDetails>> {
    let row: Option<(_, _, _, String)> = connection.query_one(sql, [id.0], |row| row.try_into()).optional()?;
    let Some((reading, affiliation, note, tags)) = row else { return Ok(None) };
    Ok(Some(PlayerDetails { name: String::new(), reading, affiliation, note, tags: serde_json::from_str(&tags)? }))
}

fn save(connection: &Connection, lender: PlayerId, loan: &Loan) -> Result<()> {
    let PlayerDetails { reading, affiliation, note, tags, .. } = &loan.0;
    if *loan == Loan::default() {
        connection.execute("DELETE FROM loans WHERE lender = ?", [lender.0])?;
    } else {
        let row = params![lender.0, reading, affiliation, note, serde_json::to_string(tags)?];
        connection.execute("REPLACE INTO loans VALUES (?, ?, ?, ?, ?)", row)?;
    }
    Ok(())
}
