-- The details that a merge copied from `lender` to the record that was kept, so that separating can take them off it
-- again. Like `players`, it is personal text.
CREATE TABLE loans (
    lender       INTEGER PRIMARY KEY REFERENCES players ON DELETE CASCADE,
    reading      TEXT NOT NULL,
    affiliation  TEXT NOT NULL,
    note         TEXT NOT NULL,
    tags         TEXT NOT NULL -- JSON
) STRICT;

-- Earlier merges did not say what they copied, so whatever the two records have in common counts as copied.
INSERT INTO loans
SELECT
    lender.id,
    iif(lender.reading = kept.reading, lender.reading, ''),
    iif(lender.affiliation = kept.affiliation, lender.affiliation, ''),
    iif(instr(kept.note, lender.note), lender.note, ''),
    (SELECT json_group_array(value) FROM json_each(lender.tags) WHERE value IN (SELECT value FROM json_each(kept.tags)))
FROM players AS lender JOIN players AS kept ON kept.id = lender.merged_into;
