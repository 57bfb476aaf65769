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

-- The moves of the latest daily games, a byte each; see copies.go. A row outlives its game.
CREATE TABLE daily_moves (
    day     {integer} NOT NULL,
    opening {bytes} NOT NULL, -- as many of the moves as suit an index
    moves   {bytes} NOT NULL
);
CREATE INDEX daily_moves_by_opening ON daily_moves (day, opening);
