//go:build !js

package scores

import (
	"fmt"
	"math"
	"strings"
)

// place orders games as a list does: the higher score first, and of equal scores
// the earlier game. Its high bits are what the score lacks of maxScore, and its
// low bits the game's serial number.
type place int64

const (
	serialBits       = 38
	serialMask int64 = 1<<serialBits - 1
	// maxScore is more than a game of leaderboard.MaxMoves can reach.
	maxScore = 1<<(63-serialBits) - 1
	// noPlace, behind every game, is the place of a player who has none.
	noPlace place = math.MaxInt64
)

func placeOf(score, serial int64) place { return place((maxScore-score)<<serialBits | serial) }

func (p place) score() int64  { return maxScore - int64(p>>serialBits) }
func (p place) serial() int64 { return int64(p) & serialMask }

// shifts returns the levels of a tree of counts, which gives a rank without
// visiting the players ahead. A tally counts a list's standings whose places have
// the same prefix, place >> shift. The first three levels narrow the score down
// to one value, and the last two part the players who tie on it.
//
// The stored tallies depend on these numbers.
func shifts() [5]int { return [...]int{serialBits + 16, serialBits + 9, serialBits, 18, 10} }

// countAheadSQL counts the standings of list $1 that are ahead of place $2. On each
// level it adds up the tallies that come before the place's own under the same
// parent, and beneath the last it counts the standings themselves. Each of these
// is a run of at most 1,024 neighbouring rows.
func countAheadSQL() string {
	const own = "CAST($2 AS BIGINT)"
	var terms strings.Builder
	parent := 63
	for _, shift := range shifts() {
		fmt.Fprintf(&terms, `(SELECT COALESCE(SUM(entries), 0) FROM tallies WHERE list = $1 AND shift = %[2]d
			AND prefix >= (%[1]s >> %[3]d << %[4]d) AND prefix < (%[1]s >> %[2]d)) + `, own, shift, parent, parent-shift)
		parent = shift
	}
	return fmt.Sprintf(`SELECT CAST(%[1]s (SELECT COUNT(*) FROM standings WHERE list = $1
		AND place >= (%[2]s >> %[3]d << %[3]d) AND place < %[2]s) AS BIGINT)`, terms.String(), own, parent)
}

func (t *transaction) rank(list List, at place) (int64, error) {
	var ahead int64
	err := t.row(countAhead, list.key(), int64(at)).Scan(&ahead)
	return ahead + 1, err
}

type tally struct {
	list, prefix int64
	shift        int
}

// tallyChanges gathers changes to tallies, so that a transaction writes each one once.
type tallyChanges map[tally]int64

// move changes a player's standing on a list. Either place may be noPlace.
func (r tallyChanges) move(tx *transaction, list List, from, to place) error {
	if err := r.change(tx, deleteStanding, list, from, -1); err != nil {
		return err
	}
	return r.change(tx, insertStanding, list, to, +1)
}

func (r tallyChanges) change(tx *transaction, how statement, list List, at place, by int64) error {
	if at == noPlace {
		return nil
	}
	for _, shift := range shifts() {
		r[tally{list.key(), int64(at >> shift), shift}] += by
	}
	return tx.exec(how, list.key(), int64(at))
}

func (r tallyChanges) save(tx *transaction) error {
	for t, by := range r {
		if by == 0 {
			continue
		}
		if err := tx.exec(addToTally, t.list, t.shift, t.prefix, by); err != nil {
			return err
		}
	}
	return nil
}
