-- The tables are those of the SQLite database, with the same columns in the same order.

CREATE TABLE matches (
    code TEXT PRIMARY KEY,
    touched BIGINT NOT NULL,
    record TEXT NOT NULL,
    revision BIGINT NOT NULL DEFAULT 0
);

CREATE TABLE moves (
    code TEXT NOT NULL REFERENCES matches ON DELETE CASCADE,
    number BIGINT NOT NULL,
    back BIGINT,
    moved TEXT NOT NULL,
    standing TEXT NOT NULL,
    version BIGINT NOT NULL,
    pace TEXT,
    PRIMARY KEY (code, number)
);

CREATE TABLE notes (
    code TEXT NOT NULL REFERENCES matches ON DELETE CASCADE,
    server BIGINT NOT NULL,
    written BIGINT NOT NULL,
    connections BIGINT NOT NULL,
    note TEXT NOT NULL,
    listing TEXT,
    origin BIGINT,
    PRIMARY KEY (code, server)
);
CREATE INDEX listed ON notes (written) WHERE listing IS NOT NULL;

CREATE TABLE seeks (
    id TEXT PRIMARY KEY,
    server BIGINT,
    game TEXT NOT NULL,
    rating BIGINT NOT NULL,
    since BIGINT NOT NULL,
    applicant TEXT NOT NULL,
    code TEXT
);
CREATE INDEX unanswered ON seeks (server);

CREATE TABLE ratings (
    player TEXT NOT NULL,
    family TEXT NOT NULL,
    name TEXT NOT NULL,
    rating DOUBLE PRECISION NOT NULL,
    deviation DOUBLE PRECISION NOT NULL,
    volatility DOUBLE PRECISION NOT NULL,
    matches BIGINT NOT NULL,
    touched BIGINT NOT NULL,
    PRIMARY KEY (player, family)
);
CREATE INDEX leaders ON ratings (family, rating);

CREATE TABLE usage (
    origin BIGINT NOT NULL,
    day BIGINT NOT NULL,
    matches BIGINT NOT NULL,
    moves BIGINT NOT NULL,
    PRIMARY KEY (origin, day)
);

CREATE TABLE barred_names (shape TEXT PRIMARY KEY);

CREATE TABLE probe (filler TEXT NOT NULL);

-- Each server writes the time here once a second. One that stops has no players any more.
CREATE TABLE servers (id BIGINT PRIMARY KEY, seen TIMESTAMPTZ NOT NULL);
CREATE VIEW live_servers AS SELECT id FROM servers WHERE seen > now() - INTERVAL '5 seconds';
