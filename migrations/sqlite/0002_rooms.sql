-- `opening` is the room's snapshot at seq 0.
CREATE TABLE rooms (
    num INTEGER PRIMARY KEY AUTOINCREMENT,
    id TEXT NOT NULL UNIQUE,
    game TEXT NOT NULL,
    title TEXT NOT NULL,
    created_by TEXT NOT NULL,
    created_at BIGINT NOT NULL,
    opening TEXT NOT NULL
);

-- Narrow, so that a commit for hundreds of rooms dirties few pages. `last` is the id of the newest event.
CREATE TABLE heads (room INTEGER PRIMARY KEY, epoch BIGINT NOT NULL, seq BIGINT NOT NULL, due BIGINT, last BIGINT);
CREATE INDEX heads_by_due ON heads (due) WHERE due IS NOT NULL;

-- Append-only and without an index by room, which would dirty a page per room in every commit. Each event points to
-- its room's previous one instead, and `marks` gives a way into that chain at regular steps.
CREATE TABLE events (
    id INTEGER PRIMARY KEY,
    prev BIGINT,
    room BIGINT NOT NULL,
    seq BIGINT NOT NULL,
    at BIGINT NOT NULL,
    event TEXT NOT NULL,
    receipt TEXT
);
CREATE TABLE marks (room BIGINT, seq BIGINT, event BIGINT NOT NULL, PRIMARY KEY (room, seq)) WITHOUT ROWID;

CREATE TABLE snapshots (room INTEGER PRIMARY KEY, seq BIGINT NOT NULL, state TEXT NOT NULL);
