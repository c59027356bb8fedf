-- Everything that is not a room. Times are milliseconds since 1970, and flags are 0 or 1.

-- `secret` signs guests' tokens. `instance` names this database in Redis, and is not part of a backup.
CREATE TABLE site (name TEXT PRIMARY KEY, value TEXT NOT NULL);

-- A deleted account keeps its row, with no `folded` name and no `password`, so that its id is never a guest's again.
CREATE TABLE accounts (
    id TEXT PRIMARY KEY,
    name TEXT NOT NULL,
    folded TEXT UNIQUE,
    password TEXT,
    admin BIGINT NOT NULL DEFAULT 0,
    banned BIGINT NOT NULL DEFAULT 0,
    created_at BIGINT NOT NULL
);

CREATE TABLE tokens (hash TEXT PRIMARY KEY, player TEXT NOT NULL, used_at BIGINT NOT NULL);
CREATE INDEX tokens_by_player ON tokens (player, used_at);

-- A guest's token proves itself, so logging out has to be remembered.
CREATE TABLE ended_guests (player TEXT PRIMARY KEY, ended_at BIGINT NOT NULL);

CREATE TABLE settings (
    scope TEXT NOT NULL,
    name TEXT NOT NULL,
    type TEXT NOT NULL,
    value TEXT NOT NULL,
    PRIMARY KEY (scope, name)
);

-- Every change to a board takes its next version, so a ranking catches up by reading the scores past its own.
CREATE TABLE boards (name TEXT PRIMARY KEY, version BIGINT NOT NULL);

-- A null score is a removed entry. `reached` is the version at which the score was reached, and orders equals.
CREATE TABLE scores (
    board TEXT NOT NULL,
    entrant TEXT NOT NULL,
    name TEXT,
    score BIGINT,
    reached BIGINT NOT NULL,
    version BIGINT NOT NULL,
    PRIMARY KEY (board, entrant)
);
CREATE INDEX scores_by_version ON scores (board, version);

CREATE TABLE tallies (
    player TEXT NOT NULL,
    game TEXT NOT NULL,
    name TEXT NOT NULL,
    count BIGINT NOT NULL,
    PRIMARY KEY (player, game, name)
);

-- Who has played where. `stale` counts the changes of name that the room has yet to hear of.
CREATE TABLE seats (
    player TEXT NOT NULL,
    room BIGINT NOT NULL,
    joined_at BIGINT NOT NULL,
    stale BIGINT NOT NULL DEFAULT 0,
    PRIMARY KEY (player, room)
);
CREATE INDEX stale_seats ON seats (room) WHERE stale > 0;

-- Changes that every running process must hear of. The counter's row lock makes them commit in order.
CREATE TABLE bulletins (num BIGINT PRIMARY KEY, body TEXT NOT NULL);
CREATE TABLE bulletin_counter (num BIGINT NOT NULL);
INSERT INTO bulletin_counter VALUES (0);

CREATE TABLE admin_log (at BIGINT NOT NULL, actor TEXT NOT NULL, act TEXT NOT NULL, subject TEXT NOT NULL);
CREATE INDEX admin_log_by_time ON admin_log (at);
