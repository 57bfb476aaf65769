package coach

import (
	"context"
	"math"
	"math/rand/v2"
	"slices"
	"sort"

	"twenty48/ai"
	"twenty48/core"
)

// PlayOutGames is the number of games that are played on after each move of a [Fork].
const PlayOutGames = 200

// The numbers of moves after which a play-out is measured. By the end a lost corner is
// often won back, and a crowded board is lost after either move.
const (
	firstMoves   = 3
	earlyMoves   = 10
	playOutMoves = 30
)

// Fork is a position and two legal moves from it.
type Fork struct {
	// Start has the rules and the board, and no seed that could give a coming tile away.
	Start core.Record
	// Moves are the one played and the better one.
	Moves [2]core.Direction
}

// Position returns the record of a game that starts where another stands, which must
// not be over. It has no seed, no clock and no power-ups.
func Position(game *core.Game) core.Record {
	rules, state := game.Rules(), game.State()
	if rules.MoveLimit > 0 {
		rules.MoveLimit -= state.Moves
	}
	rules.TimeLimitMillis, rules.PowerUps = 0, false
	return core.Record{Rules: rules, Origin: core.Position, Start: state.Board, StartScore: state.Score}
}

// NewFork returns the fork at a game's position. It fails if no game can start from there.
func NewFork(game *core.Game, played, better core.Direction) (Fork, error) {
	start := Position(game)
	_, err := core.NewGame(start)
	return Fork{start, [2]core.Direction{played, better}}, err
}

// Event is something that play-outs are counted for.
type Event int

// The events, from the gravest.
const (
	GameLost   Event = iota
	CornerLost       // the largest tile is in no corner
	TileMade         // a tile larger than any at the start
)

// PlayOuts is what comes of a [Fork]. Its arrays are in the order of the fork's moves.
type PlayOuts struct {
	// Event is the gravest that tells the moves apart. If none does, it is GameLost, and
	// Differ is false.
	Event  Event
	Differ bool
	// Counts are the games in which the event came about, after or within so many Moves.
	Counts [2]int
	Moves  int
	// Examples are two of the games. They show the difference, if there is one.
	Examples [2]core.Record
}

// PlayOut plays [PlayOutGames] games after each move. The result depends only on the fork
// and the player's model, and means nothing if ctx has ended. Pause is called after each game.
func (f Fork) PlayOut(ctx context.Context, player *ai.Player, pause func()) PlayOuts {
	pairs := make([][2]*core.Game, PlayOutGames)
	seeds := rand.New(rand.NewPCG(0, 0))
	for i := range pairs {
		seed := seeds.Uint64()
		for side, first := range f.Moves {
			if ctx.Err() != nil {
				return PlayOuts{}
			}
			pairs[i][side] = f.play(ctx, player, first, seed)
			pause()
		}
	}
	// Lost games are reported even where they speak against the better move.
	lost := countEvent(GameLost, playOutMoves, pairs)
	for _, moves := range []int{earlyMoves, firstMoves, 1} {
		if sooner := countEvent(GameLost, moves, pairs); sooner.Differ && math.Abs(sooner.gap()) >= math.Abs(lost.gap()) {
			lost = sooner
		}
	}
	if lost.Differ {
		return lost
	}
	if corner := countEvent(CornerLost, earlyMoves, pairs); corner.Differ && corner.gap() > 0 {
		return corner
	}
	if made := countEvent(TileMade, playOutMoves, pairs); made.Differ && made.gap() < 0 {
		return made
	}
	return lost
}

// play plays one game on. The AI at its full strength gets out of trouble that a person
// does not, so the player is a stand-in for one: it does not look ahead, it likes its
// corner as the coach does, and it confuses moves that are close.
func (f Fork) play(ctx context.Context, player *ai.Player, first core.Direction, seed uint64) *core.Game {
	const cornerBonus, confusion = 0.4, 0.3 // in the units of [Cost]
	record := f.Start
	record.Seed = seed
	game, _ := core.NewGame(record) // NewFork has checked it
	game.Move(first, nil)
	random := rand.New(rand.NewPCG(seed, 0))
	for !game.Over() && game.Len() < playOutMoves {
		board := game.State().Board
		advice := player.AdviseUnder(ctx, board, record.Rules.Deal(), ai.Limit{Depth: 1})
		chosen, best := advice.Best, math.Inf(-1)
		for _, d := range core.Directions() {
			merit := float64(confusion*random.NormFloat64()) - Cost(advice, d)
			if slid, _ := board.Slide(d, nil); cornered(slid) {
				merit += cornerBonus
			}
			if advice.Legal[d] && merit > best {
				chosen, best = d, merit
			}
		}
		game.Move(chosen, nil)
	}
	return game
}

// moveIn returns the move of a play-out with which the event came about, counted from 1, or 0.
func (p PlayOuts) moveIn(game *core.Game) int {
	top, last := game.StateAt(0).Board.Top(), min(p.Moves, game.Len())
	end := game.StateAt(last).Board
	switch p.Event {
	case GameLost:
		if raceIsWon := game.Rules().Race && game.Won(); end.Stuck() && !raceIsWon {
			return last
		}
	case CornerLost:
		if top.Rank() >= anchorTile.Rank() && !cornered(end) {
			return last
		}
	case TileMade:
		for move := 1; move <= last; move++ {
			if game.StateAt(move).Board.Top() > top {
				return move
			}
		}
	}
	return 0
}

// gap returns in how many more games the event came about after the move played.
func (p PlayOuts) gap() float64 { return float64(p.Counts[0] - p.Counts[1]) }

// countEvent counts an event in the first moves of pairs of games.
func countEvent(event Event, moves int, pairs [][2]*core.Game) PlayOuts {
	p := PlayOuts{Event: event, Moves: min(moves, pairs[0][0].Rules().LastMove())}
	for _, pair := range pairs {
		for side, game := range pair {
			p.Counts[side] += min(1, p.moveIn(game))
		}
	}
	// Chance alone makes so large a gap in about one count of 200.
	const deviations = 2.8
	share := float64(p.Counts[0]+p.Counts[1]) / (2 * PlayOutGames)
	p.Differ = math.Abs(p.gap()) > deviations*math.Sqrt(2*PlayOutGames*share*(1-share))

	example, shown := pairs[0], earlyMoves
	if p.Differ {
		example, shown = p.example(pairs)
	}
	for side, game := range example {
		record := game.Record()
		record.Moves = record.Moves[:min(max(shown, firstMoves), p.Moves, game.Len())]
		p.Examples[side] = record
	}
	return p
}

// example returns a pair of games in which the event came about only after the move that
// brings it about more often, and the number of moves that it took, which is the median.
func (p PlayOuts) example(pairs [][2]*core.Game) (pair [2]*core.Game, moves int) {
	more, fewer := 0, 1
	if p.gap() < 0 {
		more, fewer = 1, 0
	}
	at := p.moveIn
	pairs = slices.DeleteFunc(slices.Clone(pairs), func(pair [2]*core.Game) bool { return at(pair[more]) == 0 || at(pair[fewer]) > 0 })
	sort.SliceStable(pairs, func(i, j int) bool { return at(pairs[i][more]) < at(pairs[j][more]) })
	pair = pairs[len(pairs)/2]
	return pair, at(pair[more])
}
