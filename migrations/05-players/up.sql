ALTER TABLE players ADD COLUMN picture INTEGER REFERENCES pictures;
ALTER TABLE players ADD COLUMN presence TEXT NOT NULL DEFAULT 'active'
    CHECK (presence IN ('active', 'archived', 'erased'));
-- A second record of that person, who is not merged in turn. Games keep the id that they were played under.
ALTER TABLE players ADD COLUMN merged_into INTEGER REFERENCES players;
-- Erased, but the old text may still lie in the file's unused space.
ALTER TABLE players ADD COLUMN needs_scrubbing INTEGER NOT NULL DEFAULT 0;

-- Without these, deleting a picture or a player would read every player.
CREATE INDEX players_by_picture ON players (picture) WHERE picture IS NOT NULL;
CREATE INDEX players_by_survivor ON players (merged_into) WHERE merged_into IS NOT NULL;
