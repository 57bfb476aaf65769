//go:build !js

package train

import (
	"math/bits"
	"math/rand/v2"
	"slices"

	"twenty48/core"
	"twenty48/internal/coach/ntuple"
)

// The recipe. docs/ai.md says what each part is for.
const (
	// lambda is how much of a move's target comes from later moves' targets
	// rather than from the next value.
	lambda = 0.6
	// headsEvery spaces the moves from which heads learn. They are met so often
	// that they need no more, and workers that write to them wait for each other.
	headsEvery = 4
	// retryChance is that of going on from a kept board after a loss, not a new game.
	retryChance = 0.9
	// climbChance is that of making sure that the next lap adds a large tile.
	climbChance = 0.45
)

const (
	// ladder is the number of large values below 32768.
	ladder   = 15 - ntuple.Large
	keptEach = 512
)

// learner is one worker. It plays a lap at a time, and learns from it backward.
type learner struct {
	table  *table
	rows   *ntuple.Rows
	random *rand.Rand
	tiles  ntuple.Tiles
	path   []visit
	// kept holds recent boards from the ends of laps, by their number of large tiles.
	kept [ladder + 2][]ntuple.Tiles
}

type visit struct {
	board ntuple.Board // after the slide
	stage int
}

func newLearner(t *table, rows *ntuple.Rows, random *rand.Rand) *learner {
	l := &learner{table: t, rows: rows, random: random}
	l.newGame()
	return l
}

// lap returns the number of moves that it has learnt from.
func (l *learner) lap() int {
	view := ntuple.NewView(l.tiles)
	l.path = l.path[:0]
	alive := l.playLap(&view)
	l.tiles = view.Tiles()

	var target float32
	if alive {
		var logOdds float32
		if _, logOdds, alive = l.bestSlide(ntuple.NewView(l.tiles).Board); alive {
			target = ntuple.Survived(ntuple.Chance(logOdds + l.table.Stages[ntuple.Stage(view.Sum)]))
		}
	}
	for i, v := range slices.Backward(l.path) {
		value := l.table.learn(v.board, v.stage, target, i%headsEvery == 0)
		target = ntuple.Survived(lambda*target + (1-lambda)*value)
	}
	l.chooseNextLap(alive)
	return len(l.path)
}

func (l *learner) playLap(view *ntuple.View) (alive bool) {
	for lap := ntuple.Lap(view.Sum); ntuple.Lap(view.Sum) == lap; {
		slid, _, ok := l.bestSlide(view.Board)
		if !ok {
			return false
		}
		l.path = append(l.path, visit{slid, ntuple.Stage(view.Sum)})
		view.Board = slid
		l.spawn(view)
	}
	return true
}

func (l *learner) bestSlide(board ntuple.Board) (best ntuple.Board, logOdds float32, ok bool) {
	var features [ntuple.FeatureCount]ntuple.Feature
	for _, slid := range l.rows.Slides(board) {
		if slid == board {
			continue
		}
		slid.Features(&features)
		if sum := l.table.sum(&features); !ok || sum > logOdds {
			best, logOdds, ok = slid, sum, true
		}
	}
	return best, logOdds, ok
}

func (l *learner) spawn(view *ntuple.View) {
	empty := view.Board.Empty()
	for range l.random.IntN(empty.Count()) {
		empty &= empty - 1
	}
	tile := ntuple.Board(1)
	if l.random.IntN(10) == 0 {
		tile = 2
	}
	view.Board |= empty & -empty * tile
	view.Sum += 1 << tile
}

func (l *learner) newGame() {
	view := ntuple.NewView(ntuple.Tiles{})
	l.spawn(&view)
	l.spawn(&view)
	l.tiles = view.Tiles()
}

// chooseNextLap spends the training on crowded boards, where games are lost,
// rather than on the many easy laps between them. It acts only between laps, so
// no target ever depends on it, and the player cannot learn to exploit it.
func (l *learner) chooseNextLap(alive bool) {
	sum, _ := l.tiles.Census()
	level := min(bits.OnesCount64(ntuple.Lap(sum)), len(l.kept)-1)
	if alive && sum < 1<<16 {
		l.keep(level)
	} else if !l.retry(level - l.random.IntN(2)) {
		l.newGame()
	}
	l.renumber()
}

func (l *learner) keep(level int) {
	if kept := l.kept[level]; len(kept) == keptEach {
		kept[l.random.IntN(keptEach)] = l.tiles
	} else {
		l.kept[level] = append(kept, l.tiles)
	}
}

func (l *learner) retry(level int) bool {
	for level > 0 && len(l.kept[level]) == 0 {
		level--
	}
	if level <= 0 || l.random.Float64() > retryChance {
		return false
	}
	l.tiles = l.kept[level][l.random.IntN(len(l.kept[level]))]
	return true
}

// renumber jumps to another lap with as many large tiles, by giving them other
// values in the same order.
func (l *learner) renumber() {
	sum, present := l.tiles.Census()
	lap := ntuple.Lap(sum)
	count, values := bits.OnesCount64(lap), ladder
	if present>>ntuple.Large != lap || count > ladder {
		return // a merge is still under way
	}
	if count == ladder && l.random.IntN(8) == 0 {
		values++ // a rare taste of the way to 65536
	}
	climb := count < values && l.random.Float64() < climbChance
	next := l.random.Uint64N(1 << values)
	for bits.OnesCount64(next) != count || climb && next%2 == 1 {
		next = l.random.Uint64N(1 << values)
	}
	var renamed [64]core.Tile
	for ; lap != 0; lap, next = lap&(lap-1), next&(next-1) {
		renamed[ntuple.Large+bits.TrailingZeros64(lap)] = core.Tile(ntuple.Large + bits.TrailingZeros64(next))
	}
	for i, tile := range l.tiles {
		if tile >= ntuple.Large {
			l.tiles[i] = renamed[tile]
		}
	}
}
