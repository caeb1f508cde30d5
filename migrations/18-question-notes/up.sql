-- For the reader alone: how a question's hard words are pronounced, and such things as other answers to accept.
ALTER TABLE questions ADD COLUMN reading TEXT NOT NULL DEFAULT '';
ALTER TABLE questions ADD COLUMN note TEXT NOT NULL DEFAULT '';
