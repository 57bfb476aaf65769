//go:build !js

package scores

import "fmt"

// statement names a piece of SQL, which both databases read alike, words in braces aside.
type statement int

const (
	takeSerials statement = iota
	setName
	updateName
	selectNames
	dropUnusedName
	selectKnown
	insertGame
	deleteGame
	deleteGamesOf
	selectGame
	selectGameAt
	selectBest
	selectRivals
	selectPlacesOf
	insertRemoval
	insertRemovalsOf
	hasBan
	insertBan
	deleteBan
	selectBans
	hasTried
	insertTry
	hasDailyStart
	insertStart
	deleteOldStarts
	insertStanding
	deleteStanding
	selectTop
	addToTally
	dropEmptyTally
	countAhead
)

func statements() map[statement]string {
	// scanGame reads these, and then a replay.
	const columns = "id, player, name, board, program, day, place, tile, moves"
	// transaction.places reads these, which are all in the index games_by_player.
	const placeColumns = "board, program, day, place, exempt"
	const ofList = "player = $1 AND board = $2 AND program = $3 AND day BETWEEN $4 AND $5 ORDER BY place"
	return map[statement]string{
		takeSerials: "UPDATE serials SET latest = latest + $1 RETURNING latest",

		setName: `INSERT INTO players VALUES ($1, $2)
			ON CONFLICT (player) DO UPDATE SET name = $2 WHERE players.name <> $2`,
		updateName:     "UPDATE players SET name = $2 WHERE player = $1",
		selectNames:    "SELECT player, name FROM players WHERE player BETWEEN $1 AND $2",
		dropUnusedName: "DELETE FROM players WHERE player = $1 AND NOT EXISTS (SELECT 1 FROM games WHERE player = $1)",

		selectKnown: `SELECT EXISTS (SELECT 1 FROM bans WHERE tag = $1), EXISTS (SELECT 1 FROM removals WHERE id = $2),
			(SELECT program FROM games WHERE id = $2)`,
		insertGame:     "INSERT INTO games VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, FALSE)",
		deleteGame:     "DELETE FROM games WHERE serial = $1",
		deleteGamesOf:  "DELETE FROM games WHERE player = $1",
		selectGame:     "SELECT " + columns + ", replay FROM games JOIN players USING (player) WHERE id = $1",
		selectGameAt:   "SELECT " + columns + ", '' FROM games JOIN players USING (player) WHERE serial = $1",
		selectBest:     "SELECT place FROM games WHERE " + ofList + " LIMIT 1",
		selectRivals:   "SELECT " + placeColumns + " FROM games WHERE " + ofList,
		selectPlacesOf: "SELECT " + placeColumns + " FROM games WHERE player = $1",

		insertRemoval:    "INSERT INTO removals VALUES ($1)",
		insertRemovalsOf: "INSERT INTO removals SELECT id FROM games WHERE player = $1",
		hasBan:           "SELECT EXISTS (SELECT 1 FROM bans WHERE tag = $1)",
		insertBan:        "INSERT INTO bans VALUES ($1, $2) ON CONFLICT DO NOTHING",
		deleteBan:        "DELETE FROM bans WHERE tag = $1",
		selectBans:       "SELECT tag, name FROM bans ORDER BY name, tag",

		hasTried:  "SELECT EXISTS (SELECT 1 FROM tries WHERE day = $1 AND player = $2)",
		insertTry: "INSERT INTO tries VALUES ($1, $2)",
		hasDailyStart: `SELECT EXISTS (SELECT 1 FROM daily_starts
			WHERE day = $1 AND opening = $2 AND substr(start, 1, $3) = substr(CAST($4 AS {bytes}), 1, length(start)))`,
		insertStart:     "INSERT INTO daily_starts VALUES ($1, $2, $3)",
		deleteOldStarts: "DELETE FROM daily_starts WHERE day < $1",

		insertStanding: "INSERT INTO standings VALUES ($1, $2)",
		deleteStanding: "DELETE FROM standings WHERE list = $1 AND place = $2",
		selectTop: fmt.Sprintf(`SELECT %s, ''
			FROM (SELECT place & %d AS serial FROM standings WHERE list = $1 ORDER BY place LIMIT $2) AS best
			JOIN games USING (serial) JOIN players USING (player) ORDER BY place`, columns, serialMask),

		addToTally: `INSERT INTO tallies VALUES ($1, $2, $3, $4)
			ON CONFLICT (list, shift, prefix) DO UPDATE SET entries = tallies.entries + $4`,
		dropEmptyTally: "DELETE FROM tallies WHERE list = $1 AND shift = $2 AND prefix = $3 AND entries = 0",
		countAhead:     countAheadSQL(),
	}
}
