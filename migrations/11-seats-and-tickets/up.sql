-- A seat that is won in one tournament and spent as a ticket in another has to count once in a player's ledger.
ALTER TABLE placings ADD COLUMN seat INTEGER NOT NULL DEFAULT 0;
ALTER TABLE placings ADD COLUMN tickets INTEGER NOT NULL DEFAULT 0;

-- Each is written again, with its placings, at the next start.
DELETE FROM listings;
