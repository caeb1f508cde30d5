-- Constants that belong to the club and to no one game, such as the starting rating.
CREATE TABLE club_settings (
    name    TEXT    PRIMARY KEY,
    format  INTEGER NOT NULL, -- of `value`
    value   TEXT    NOT NULL  -- JSON
) STRICT;
