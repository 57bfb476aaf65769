package race

import (
	"math/rand/v2"
	"time"

	"twenty48/core"
	"twenty48/internal/coach/scripted"
	"twenty48/internal/session"
)

// FullStrength is the strength at which the real AI plays, in place of the best scripted player.
const FullStrength = scripted.Master

// Chooser picks a legal move from the board alone. It may answer later, as the owner of the game.
type Chooser func(board core.Board, deal core.Deal, answer func(core.Direction))

// Scripted returns the chooser of a scripted player. Whims seeds its slips.
func Scripted(strength scripted.Strength, whims uint64) Chooser {
	player, random := strength.Player(), rand.New(rand.NewPCG(whims, 0))
	return func(board core.Board, deal core.Deal, answer func(core.Direction)) {
		answer(player(board, deal, random))
	}
}

// AI is a rival that chooses its moves as the race goes on.
type AI struct {
	game     *core.Game
	choose   Chooser
	moveTime time.Duration // what a move takes on its clock, however long it thinks
	thinking bool
}

// NewAI returns an AI that plays on in a game. Under a clock the weakest makes one move
// a second, and each strength half a move more.
func NewAI(game *core.Game, strength scripted.Strength, choose Chooser) *AI {
	return &AI{game: game, choose: choose, moveTime: 2 * time.Second / time.Duration(2+strength)}
}

// Game implements [Rival].
func (a *AI) Game() *core.Game { return a.game }

// Follow implements [Rival]. After the player's last move it plays on until the race is
// decided, a few moves in each call, so that no frame waits for it.
func (a *AI) Follow(player Standing) Standing {
	const maxMoves = 8
	for range maxMoves {
		if a.thinking || !a.isDue(player) {
			break
		}
		a.thinking = true
		a.choose(a.game.State().Board, a.game.Rules().Deal(), a.move)
	}
	now := a.standing()
	now.Board = visibleBoard(a.game, now.Moves, player)
	return now
}

func (a *AI) move(d core.Direction) {
	a.thinking = false
	a.game.Move(d, nil)
	if session.HasClock(a.game.Rules()) {
		a.game.Notes.PlayedMillis = a.standing().Time.Milliseconds()
	}
}

func (a *AI) standing() Standing {
	state, limit := a.game.State(), session.Millis(a.game.Rules().TimeLimitMillis)
	played := a.moveTime * time.Duration(state.Moves)
	return Standing{State: state, Time: played, Won: a.game.Won(), Over: !a.game.CanMove() || limit > 0 && played+a.moveTime > limit}
}

// isDue reports whether the AI should make another move.
func (a *AI) isDue(player Standing) bool {
	switch now, rules := a.standing(), a.game.Rules(); {
	case now.Over:
		return false
	case player.Over:
		return decide(rules, player, now) == Undecided
	case session.HasClock(rules):
		return now.Time+a.moveTime <= player.Time
	default:
		return now.Moves < player.Moves
	}
}

// Suggested returns the strength that is the closest match for a player with this average
// score in the classic game on 4x4.
func Suggested(average int64) (strength scripted.Strength) {
	// Each lies between the usual scores of two strengths.
	for _, threshold := range [...]int64{2_000, 5_000, 13_000, 50_000} {
		if average >= threshold {
			strength++
		}
	}
	return strength
}
