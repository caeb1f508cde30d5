//! Making several writes one transaction. Each write is a savepoint, which by itself is a transaction of its own.

use crate::{Result, Store};

/// A transaction that is open. Pass it to [`Store::commit_batch`] or [`Store::roll_back`].
#[must_use]
pub struct Batch {
    changes_before: u64,
}

impl Store {
    /// Until the batch is committed, a write that returns `Ok` has not reached the disk. Batches may be nested.
    pub fn begin_batch(&mut self) -> Result<Batch> {
        self.put_back_if_deleted()?;
        self.connection.execute_batch("SAVEPOINT batch")?;
        Ok(Batch { changes_before: self.connection.total_changes() })
    }

    pub fn has_written_in(&self, batch: &Batch) -> bool {
        self.connection.total_changes() > batch.changes_before
    }

    /// If it fails, none of the batch is stored.
    pub fn commit_batch(&mut self, batch: Batch) -> Result<()> {
        Ok(self.connection.execute_batch("RELEASE batch").inspect_err(|_| self.roll_back(batch))?)
    }

    pub fn roll_back(&mut self, _: Batch) {
        // This fails if SQLite has rolled back already, as it may on a full disk.
        self.connection.execute_batch("ROLLBACK TO batch; RELEASE batch").ok();
    }
}
