-- Kept in the file, so that a backup is the whole club.
CREATE TABLE pictures (
    -- Never reused, so that a window can keep a picture by its id.
    id     INTEGER PRIMARY KEY AUTOINCREMENT,
    bytes  BLOB NOT NULL -- PNG or JPEG, as Gyoji wrote it
) STRICT;
