-- Version 2 adds to version 1, and removes no row of it.

-- The lists of programs have the keys of people's lists, made negative; see list.go.
ALTER TABLE games ADD COLUMN program BOOLEAN NOT NULL DEFAULT FALSE;
-- Version 1 promised to keep every game, so its games are exempt from bound.go.
ALTER TABLE games ADD COLUMN exempt BOOLEAN NOT NULL DEFAULT TRUE;
DROP INDEX games_by_player;
CREATE INDEX games_by_player ON games (player, board, program, place, day, exempt);

-- The games that the operator has removed.
CREATE TABLE removals (id TEXT PRIMARY KEY) {by key};

CREATE TABLE bans (
    tag  TEXT PRIMARY KEY, -- the first 12 digits of a player's id
    name TEXT NOT NULL     -- at the time of the ban
) {by key};

-- How the latest daily games begin, a byte for each move; see copies.go. A row outlives its game.
CREATE TABLE daily_starts (
    day     {integer} NOT NULL,
    opening {bytes} NOT NULL, -- as much of the start as every game has
    start   {bytes} NOT NULL
);
CREATE INDEX daily_starts_by_opening ON daily_starts (day, opening);
