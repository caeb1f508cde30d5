-- The rows that a contest's deleted rounds had read. The hall has heard them, so they are not handed out again.
CREATE TABLE rows_of_deleted_rounds (
    contest       INTEGER NOT NULL REFERENCES contests ON DELETE CASCADE,
    question_set  INTEGER NOT NULL, -- the set may have been deleted
    first_row     INTEGER NOT NULL, -- from 0
    end_row       INTEGER NOT NULL, -- the row after the last
    PRIMARY KEY (contest, question_set, first_row, end_row)
) STRICT, WITHOUT ROWID;
