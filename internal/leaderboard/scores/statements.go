//go:build !js

package scores

import "fmt"

// statement names a piece of SQL, which both databases read alike.
type statement int

const (
	selectSerial statement = iota
	takeSerials
	setName
	dropUnusedName
	hasGame
	insertGame
	deleteGame
	selectGame
	selectGameAt
	selectBest
	hasTried
	insertTry
	insertStanding
	deleteStanding
	selectTop
	addToTally
	countAhead
)

func statements() map[statement]string {
	// scanGame reads these, and then a replay.
	const columns = "id, player, name, board, day, place, tile, moves"
	return map[statement]string{
		selectSerial: "SELECT latest FROM serials",
		takeSerials:  "UPDATE serials SET latest = latest + $1 RETURNING latest",

		setName: `INSERT INTO players VALUES ($1, $2)
			ON CONFLICT (player) DO UPDATE SET name = $2 WHERE players.name <> $2`,
		dropUnusedName: "DELETE FROM players WHERE player = $1 AND NOT EXISTS (SELECT 1 FROM games WHERE player = $1)",

		hasGame:      "SELECT EXISTS (SELECT 1 FROM games WHERE id = $1)",
		insertGame:   "INSERT INTO games VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9)",
		deleteGame:   "DELETE FROM games WHERE id = $1",
		selectGame:   "SELECT " + columns + ", replay FROM games JOIN players USING (player) WHERE id = $1",
		selectGameAt: "SELECT " + columns + ", '' FROM games JOIN players USING (player) WHERE serial = $1",
		selectBest: `SELECT place FROM games WHERE player = $1 AND board = $2 AND day BETWEEN $3 AND $4
			ORDER BY place LIMIT 1`,

		hasTried:  "SELECT EXISTS (SELECT 1 FROM tries WHERE day = $1 AND player = $2)",
		insertTry: "INSERT INTO tries VALUES ($1, $2)",

		insertStanding: "INSERT INTO standings VALUES ($1, $2)",
		deleteStanding: "DELETE FROM standings WHERE list = $1 AND place = $2",
		selectTop: fmt.Sprintf(`SELECT %s, ''
			FROM (SELECT place & %d AS serial FROM standings WHERE list = $1 ORDER BY place LIMIT $2) AS best
			JOIN games USING (serial) JOIN players USING (player) ORDER BY place`, columns, serialMask),

		addToTally: `INSERT INTO tallies VALUES ($1, $2, $3, $4)
			ON CONFLICT (list, shift, prefix) DO UPDATE SET entries = tallies.entries + $4`,
		countAhead: countAheadSQL(),
	}
}
