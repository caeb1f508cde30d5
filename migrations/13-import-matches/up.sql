-- The blank details that an import filled in, for as long as they are as it left them.
CREATE TABLE import_fills (
    player  INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    detail  TEXT    NOT NULL CHECK (detail IN ('reading', 'affiliation', 'note', 'tags')),
    import  INTEGER NOT NULL REFERENCES imports,
    PRIMARY KEY (player, detail)
) STRICT, WITHOUT ROWID;

CREATE INDEX import_fills_by_import ON import_fills (import);

CREATE TRIGGER keep_edited_detail AFTER UPDATE ON players BEGIN
    DELETE FROM import_fills WHERE player = new.id AND (new.merged_into IS NOT NULL OR CASE detail
        WHEN 'reading' THEN new.reading != old.reading
        WHEN 'affiliation' THEN new.affiliation != old.affiliation
        WHEN 'note' THEN new.note != old.note
        WHEN 'tags' THEN new.tags != old.tags
    END);
END;

-- Those in an import's list whom an earlier import added or filled in. If that one is taken back, they pass to this one.
CREATE TABLE import_matches (
    player  INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    import  INTEGER NOT NULL REFERENCES imports,
    PRIMARY KEY (player, import)
) STRICT, WITHOUT ROWID;

CREATE INDEX import_matches_by_import ON import_matches (import);
