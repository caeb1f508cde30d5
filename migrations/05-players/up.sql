ALTER TABLE players ADD COLUMN picture INTEGER REFERENCES pictures;
-- Left out of lists and searches, and kept in results.
ALTER TABLE players ADD COLUMN is_archived INTEGER NOT NULL DEFAULT 0;
-- A second record of that person. Games keep the id that they were played under.
ALTER TABLE players ADD COLUMN merged_into INTEGER REFERENCES players;
