//! What every part of the club is given.

use gyoji_rules::Instant;
use gyoji_store::{Author, Batch, Store, StoreError};

use crate::time::TimeSource;

/// The store and the clock. Writes go through it, so that none can forget to tell the windows.
pub(crate) struct Shared {
    store: Store,
    time: TimeSource,
    edition: u32,
    /// The paired device whose command is being carried out.
    pub(crate) author: Option<Author>,
    /// A batch was lost after its first writes had been applied in memory.
    is_ahead_of_disk: bool,
}

impl Shared {
    pub(crate) fn new(store: Store, time: TimeSource) -> Self {
        Self { store, time, edition: 0, author: None, is_ahead_of_disk: false }
    }

    pub(crate) fn now(&self) -> Instant {
        (self.time)()
    }

    pub(crate) fn edition(&self) -> u32 {
        self.edition
    }

    pub(crate) fn store(&self) -> &Store {
        &self.store
    }

    /// Runs a transaction, and raises the edition if it succeeds. Callers change their memory only afterwards.
    pub(crate) fn write<T>(
        &mut self,
        transaction: impl FnOnce(&mut Store) -> Result<T, StoreError>,
    ) -> Result<T, StoreError> {
        transaction(&mut self.store).inspect(|_| self.raise_edition())
    }

    /// Commits the batch if `last_write` has succeeded, and otherwise takes all of it back.
    pub(crate) fn end_batch<E: From<StoreError>>(&mut self, batch: Batch, last_write: Result<(), E>) -> Result<(), E> {
        let has_written = self.store.has_written_in(&batch);
        let ended = match last_write {
            Ok(()) => self.store.commit_batch(batch).map_err(E::from),
            Err(error) => {
                self.store.roll_back(batch);
                Err(error)
            }
        };
        self.is_ahead_of_disk |= has_written && ended.is_err();
        ended
    }

    pub(crate) fn is_ahead_of_disk(&self) -> bool {
        self.is_ahead_of_disk
    }

    /// For writes that change none of the lists that windows fetch, such as filling a cache.
    pub(crate) fn store_without_edition(&mut self) -> &mut Store {
        &mut self.store
    }

    /// For a change that comes without a write, as when a quiz's time runs out.
    pub(crate) fn raise_edition(&mut self) {
        self.edition = self.edition.wrapping_add(1);
    }
}
