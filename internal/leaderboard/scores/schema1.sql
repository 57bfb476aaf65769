-- Words in braces differ between SQLite and PostgreSQL; see database.go.

-- One row: the last serial number given to a game. Every writer updates it
-- first, so it is also the lock by which instances take turns.
CREATE TABLE serials (latest {integer} NOT NULL);
INSERT INTO serials VALUES (0);

CREATE TABLE players (
    player {bytes} PRIMARY KEY, -- the SHA-256 of a token
    name   TEXT NOT NULL
) {by key};

CREATE TABLE games (
    serial {integer} PRIMARY KEY,
    id     TEXT NOT NULL UNIQUE,
    player {bytes} NOT NULL,
    board  {integer} NOT NULL, -- see list.go
    day    {integer} NOT NULL, -- of receipt, counted from 1970
    place  {integer} NOT NULL, -- score and serial; see rank.go
    tile   {integer} NOT NULL,
    moves  {integer} NOT NULL,
    replay TEXT NOT NULL
);
CREATE INDEX games_by_player ON games (player, board, place, day);

-- Who has handed in which daily challenge. A row outlives its game.
CREATE TABLE tries (
    day    {integer} NOT NULL,
    player {bytes} NOT NULL,
    PRIMARY KEY (day, player)
) {by key};

-- Each player's best game on each list.
CREATE TABLE standings (
    list  {integer} NOT NULL,
    place {integer} NOT NULL,
    PRIMARY KEY (list, place)
) {by key};

-- How many standings lie in each range of places; see rank.go.
CREATE TABLE tallies (
    list    {integer} NOT NULL,
    shift   {integer} NOT NULL,
    prefix  {integer} NOT NULL,
    entries {integer} NOT NULL,
    PRIMARY KEY (list, shift, prefix)
) {by key};
