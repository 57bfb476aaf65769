package ai

import (
	"context"
	"math"
	"math/rand/v2"
	"testing"
	"time"

	"twenty48/ai/shipped"
	"twenty48/core"
	"twenty48/internal/ai/ntuple"
)

func parse(t testing.TB, text string) core.Board {
	t.Helper()
	board, err := core.ParseBoard(text)
	if err != nil {
		t.Fatal(err)
	}
	return board
}

func shippedModel(t testing.TB) *Model {
	t.Helper()
	model, err := LoadModel(shipped.File(), nil)
	if err != nil {
		t.Fatal(err)
	}
	return model
}

// play lets a player make up to so many moves of a game.
func play(t testing.TB, p *Player, record core.Record, depth, moves int) *core.Game {
	t.Helper()
	game, err := core.NewGame(record)
	if err != nil {
		t.Fatal(err)
	}
	for game.Len() < moves && !game.Over() {
		if best := p.AdviseUnder(t.Context(), game.State().Board, record.Rules.Deal(), Limit{Depth: depth}).Best; !game.Move(best, nil).Moved {
			t.Fatalf("%v is not legal on %v", best, game.State().Board)
		}
	}
	return game
}

type chances = [core.NewTileRanks]float64

// plainSolver knows the exact value of every slid board, by plain recursion on core.
type plainSolver struct {
	deal  core.Deal
	known map[core.Board]float64
}

func (s *plainSolver) value(slid core.Board) float64 {
	if value, ok := s.known[slid]; ok {
		return value
	}
	var sum float64
	for i, chance := range s.deal.Chances {
		tile := core.Doubles.Tile(1 + i)
		cells := s.deal.Dealer.Cells(slid, tile, nil)
		for _, cell := range cells {
			if chance > 0 {
				sum += chance / float64(len(cells)) * s.best(slid.With(cell, tile))
			}
		}
	}
	s.known[slid] = sum
	return sum
}

func (s *plainSolver) best(board core.Board) (value float64) {
	for _, d := range core.Directions() {
		if slid, _ := board.Slide(d, nil); slid != board {
			value = max(value, 1.0/ntuple.Horizon+(1-1.0/ntuple.Horizon)*s.value(slid))
		}
	}
	return value
}

func TestSearchFindsTheExactValuesOfSmallBoards(t *testing.T) {
	for _, cores := range []int{1, 3} {
		for _, deal := range []core.Deal{
			{Chances: chances{1}}, {Chances: chances{0.9, 0.1}}, {Chances: chances{0.5, 0.5}}, {Chances: chances{0.6, 0, 0.3, 0.1}},
			{Chances: chances{0.9, 0.1}, Dealer: core.Hostile}, {Chances: chances{0.8, 0.15, 0.05}, Dealer: core.Hostile},
		} {
			exact, p := plainSolver{deal, map[core.Board]float64{}}, NewPlayer(Options{Cores: cores})
			for _, text := range []string{"2,0/0,2", "4,2/0,8", "2,2/16,4", "512,2048,8/0,2,4"} {
				board := parse(t, text)
				advice := p.AdviseUnder(t.Context(), board, deal, Limit{Depth: MaxDepth})
				for _, d := range core.Directions() {
					slid, _ := board.Slide(d, nil)
					if slid != board && math.Abs(advice.Outlook[d]-survivalOutlook(float32(exact.value(slid)))) > 1e-5 || advice.Legal[d] != (slid != board) {
						t.Errorf("%s %v under %v: got %v, want %v", text, d, deal, advice.Outlook[d], survivalOutlook(float32(exact.value(slid))))
					}
				}
			}
		}
	}
}

func TestShippedModelPlaysFarBeyondTheWin(t *testing.T) {
	p := NewPlayer(Options{Model: shippedModel(t)})
	var sum int64
	for seed := range uint64(20) {
		sum += play(t, p, core.Record{Rules: core.Classic(core.Size{Rows: 4, Cols: 4}), Seed: seed}, 1, core.MaxMoves).State().Score
	}
	if sum/20 < 150_000 {
		t.Errorf("the mean score without search is %d", sum/20)
	}
}

func TestPlayGoesOnPast32768(t *testing.T) {
	p := NewPlayer(Options{Model: shippedModel(t)})
	for text, want := range map[string]int64{
		"32768,16384,8192,8192/0,0,4,8/0,0,0,2/0,0,0,0":                65536,
		"65536,32768,32768,16/0,0,4,8/0,0,0,2/0,0,0,0":                 131072,
		"1048576,65536,4096,512/0,0,4,8/0,0,0,2/0,0,0,0":               1048576,
		"2,4,8,16/256,128,64,32/512,1024,2048,4096/0,32768,16384,8192": 32768,
	} {
		start := parse(t, text)
		game := play(t, p, core.Record{Rules: core.Classic(start.Size()), Start: start}, 2, 500)
		if crowded := want == 32768; game.State().Board.Top().Value() < want || game.Over() && !crowded {
			t.Errorf("%s became %v", text, game.State().Board)
		}
	}
}

func TestEverySizeAndSetOfRulesHasASoundPlayer(t *testing.T) {
	p := NewPlayer(Options{})
	for text, minMoves := range map[string]int{"2x4/2/0.1/128": 70, "3x3/2/0.1/256": 150, "3x4/5/1/512": 300, "4x4/2/0.1/2048": 900, "8x8/2/0.5/2048": 1000} {
		var rules core.Rules
		if err := rules.UnmarshalText([]byte(text)); err != nil {
			t.Fatal(err)
		}
		moves := 0
		for seed := range uint64(4) {
			moves += play(t, p, core.Record{Rules: rules, Seed: seed}, 2, 1000).Len()
		}
		if moves/4 < minMoves {
			t.Errorf("%s: games last %d moves", text, moves/4)
		}
	}
}

func TestThinkingStopsWithinItsTimeOrWhenCancelled(t *testing.T) {
	board := parse(t, "2,0,0,0/0,0,0,0/4,2,0,0/64,32,8,0")
	var now time.Time
	clock := func() time.Time { // it ticks with each look
		now = now.Add(time.Microsecond)
		return now
	}
	advice := NewPlayer(Options{Now: clock}).Advise(t.Context(), board, 0.1, Limit{Time: time.Millisecond})
	if spent := now.Sub(time.Time{}); spent > time.Millisecond || advice.Depth < 3 {
		t.Errorf("it took %v to reach depth %d", spent, advice.Depth)
	}

	ctx, cancel := context.WithCancel(t.Context())
	pauses := 0
	advice = NewPlayer(Options{Pause: func() { pauses++; cancel() }}).Advise(ctx, board, 0.1, Limit{Depth: MaxDepth})
	if pauses != 1 || !advice.Legal[advice.Best] {
		t.Errorf("after %d pauses: %+v", pauses, advice)
	}
}

func TestNoMoveNoAdvice(t *testing.T) {
	if advice := NewPlayer(Options{}).Advise(t.Context(), parse(t, "2,4/4,2"), 0.1, Limit{Time: time.Hour}); advice.CanMove() {
		t.Errorf("got %+v", advice)
	}
}

func TestReviewRanksPlayersAndCatchesTheFatalMove(t *testing.T) {
	coach, rules := NewPlayer(Options{Model: shippedModel(t)}), core.Classic(core.Size{Rows: 4, Cols: 4})
	meanLoss := func(game *core.Game) (loss float64) {
		for i, d := range game.Record().Moves {
			loss += coach.Advise(t.Context(), game.StateAt(i).Board, 0.1, Limit{Depth: 2}).Judge(d).Loss
		}
		return loss / float64(game.Len())
	}
	careless := play(t, coach, core.Record{Rules: rules}, 1, 0)
	for random := rand.New(rand.NewPCG(1, 1)); !careless.Over(); {
		careless.Move(core.Direction(random.IntN(4)), nil)
	}
	best := meanLoss(play(t, coach, core.Record{Rules: rules}, 2, 800))
	fair := meanLoss(play(t, NewPlayer(Options{}), core.Record{Rules: rules}, 1, 800))
	if poor := meanLoss(careless); best != 0 || fair < 0.001 || poor < 2*fair {
		t.Errorf("the mean losses are %v, %v and %v", best, fair, poor)
	}

	// Going right loses at once; going left makes a pair of 16s.
	trap := parse(t, "32,16,128,64/64,8,8,32/128,32,256,16/16,64,32,128")
	if v := coach.Advise(t.Context(), trap, 0.1, Limit{Depth: 3}).Judge(core.Right); v.Grade != Blunder || v.Better != core.Left {
		t.Errorf("got %+v", v)
	}
}
