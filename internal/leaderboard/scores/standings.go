//go:build !js

package scores

import "cmp"

// placedGame is a game with what the tables add to it.
type placedGame struct {
	Game
	at     place
	exempt bool // from the bound on a player's games
}

func byPlace(a, b placedGame) int { return cmp.Compare(a.at, b.at) }

// standingsOf returns a player's place on each list where one of their games competes.
func standingsOf(games []placedGame) map[List]place {
	standings := map[List]place{}
	for _, game := range games {
		for _, list := range game.lists() {
			if best, found := standings[list]; !found || game.at < best {
				standings[list] = game.at
			}
		}
	}
	return standings
}

// updateStandings brings the lists in line with a change to one player's games.
func (t *transaction) updateStandings(before, after []placedGame) error {
	old, current := standingsOf(before), standingsOf(after)
	for list, at := range old {
		if now, found := current[list]; found && now == at {
			delete(current, list)
		} else if err := t.changeStanding(deleteStanding, list, at, -1); err != nil {
			return err
		}
	}
	for list, at := range current {
		if err := t.changeStanding(insertStanding, list, at, +1); err != nil {
			return err
		}
	}
	return nil
}

// rivals returns the games of a game's player that compete with it on some list, the best first.
func (t *transaction) rivals(g Game) ([]placedGame, error) {
	list := g.mainList()
	return t.places(selectRivals, g.Player[:], int64(list.board), list.programs, int64(list.first), int64(list.last()))
}

// places returns games with only what is needed to know their lists and places.
func (t *transaction) places(query statement, args ...any) (games []placedGame, err error) {
	rows, err := t.rows(query, args...)
	if err != nil {
		return nil, err
	}
	defer rows.Close()
	for rows.Next() {
		var g placedGame
		var on board
		if err := rows.Scan(&on, &g.Program, &g.Day, &g.at, &g.exempt); err != nil {
			return nil, err
		}
		g.Size, g.Daily = on.size(), on == dailyBoard
		games = append(games, g)
	}
	return games, rows.Err()
}
