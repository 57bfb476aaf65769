// Package race is a game against a rival on the same rules and tiles. It needs no screen,
// and does not know whether the rival is a link, the AI or a person.
package race

import (
	"cmp"
	"time"

	"twenty48/core"
	"twenty48/internal/session"
)

// Standing is how far one side has come.
type Standing struct {
	core.State
	Time time.Duration // played
	Won  bool          // it has made the target
	Over bool          // it will make no more moves
}

// StandingOf returns the standing of a game that is being played.
func StandingOf(s *session.Session) Standing {
	return Standing{State: s.Game().State(), Time: s.Time(), Won: s.Game().Won(), Over: s.Over()}
}

// Rival is a source of moves.
type Rival interface {
	// Follow lets the rival keep pace with the player, and returns its standing. Until the
	// player's game is over, that has no board from a later move than the player's.
	Follow(player Standing) Standing
	// Game returns the rival's game, to read, or nil if its moves are not known.
	Game() *core.Game
}

// Result is how a race has ended for the player. Its values are stored, and the protocol gives them.
type Result string

// The results.
const (
	Undecided Result = ""
	Won       Result = "won"
	Lost      Result = "lost"
	Drawn     Result = "drawn"
)

// Compare returns the result of one finished game against another. The higher score wins,
// except that in a race to the target the first to reach it does.
func Compare(rules core.Rules, player, rival Standing) Result {
	lead := cmp.Compare(player.Score, rival.Score)
	switch {
	case !rules.Race:
	case player.Won && rival.Won:
		lead = cmp.Compare(rival.Time, player.Time)
	case player.Won:
		return Won
	case rival.Won:
		return Lost
	}
	return [...]Result{Lost, Drawn, Won}[lead+1]
}

// decide is [Compare] for games that may go on. It gives a result once the player has
// finished and no move of the rival can change it.
func decide(rules core.Rules, player, rival Standing) Result {
	outOfReach := rival.Score > player.Score
	if rules.Race {
		outOfReach = player.Won && rival.Time > player.Time
	}
	if player.Over && (rival.Over || outOfReach) {
		return Compare(rules, player, rival)
	}
	return Undecided
}

// Race is the player's game and the rival's.
type Race struct {
	Player *session.Session
	// Rival is nil while the player goes first, to set a score for someone else to beat.
	Rival Rival
	// Stopped says that the player has ended their game early. Its score stands.
	Stopped bool
}

// Standings lets the rival keep pace, and returns where both sides stand.
func (r *Race) Standings() (player, rival Standing) {
	player = StandingOf(r.Player)
	player.Over = player.Over || r.Stopped
	if r.Rival == nil {
		return player, Standing{Over: true}
	}
	return player, r.Rival.Follow(player)
}

// Result returns how the race has ended, if it has.
func (r *Race) Result() Result {
	player, rival := r.Standings()
	return decide(r.Player.Game().Rules(), player, rival)
}

// Opening returns a game's rules and tiles without its moves, as a game that sets no records.
func Opening(game core.Record) core.Record {
	return core.Record{Rules: game.Rules, Origin: core.Practice, Seed: game.Seed, Start: game.Start, StartScore: game.StartScore}
}

// Parting returns the first move in which two games differ, counted from 0, if there is one
// and power-ups have not parted them before it.
func Parting(a, b *core.Game) (move int, parted bool) {
	first, second := a.Record().Moves, b.Record().Moves
	for i := range min(len(first), len(second)) {
		if first[i] != second[i] {
			return i, a.StateAt(i).Board == b.StateAt(i).Board
		}
	}
	return 0, false
}

// visibleBoard returns the board that the player may see of a rival that has made so many
// moves. A later one than the player's would give away the coming tiles.
func visibleBoard(game *core.Game, moves int, player Standing) core.Board {
	if !player.Over {
		moves = min(moves, player.Moves)
	}
	return game.StateAt(moves).Board
}
