-- The event that a tournament is a flight of. Flights go with their event.
ALTER TABLE games ADD COLUMN flight_of INTEGER REFERENCES games ON DELETE CASCADE;
CREATE INDEX flights ON games (flight_of) WHERE flight_of IS NOT NULL;

-- A picture that stands in for the club's logo.
ALTER TABLE games ADD COLUMN logo INTEGER;
CREATE TRIGGER remove_logo AFTER DELETE ON games WHEN old.logo IS NOT NULL BEGIN
    DELETE FROM pictures WHERE id = old.logo;
END;

-- The director's own sounds, decoded, so that playing one needs no codec.
CREATE TABLE sounds (
    -- Never reused, so that a window can keep a sound by its id.
    id       INTEGER PRIMARY KEY AUTOINCREMENT,
    rate     INTEGER NOT NULL, -- samples a second
    samples  BLOB    NOT NULL  -- one channel, 16 bits each, little-endian
) STRICT;
