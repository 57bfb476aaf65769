package ai

import (
	"math/rand/v2"
	"slices"
	"testing"

	"twenty48/core"
	"twenty48/internal/ai/ntuple"
)

func TestPlaysWallsAndFibonacciWithoutTheModel(t *testing.T) {
	classic := core.Classic(core.Size{Rows: 4, Cols: 4})
	walls := classic
	walls.Walls = 2
	plain, withModel := NewPlayer(Options{}), NewPlayer(Options{Model: shippedModel(t)})
	for _, rules := range []core.Rules{walls, classic.WithMerge(core.Fibonacci)} {
		var moves, careless int
		for seed := range uint64(4) {
			record := core.Record{Rules: rules, Seed: seed}
			game, goingRound := play(t, plain, record, 1, core.MaxMoves), play(t, plain, record, 1, 0)
			for turn := 0; !goingRound.Over(); turn++ {
				goingRound.Move([]core.Direction{core.Left, core.Down, core.Right, core.Up}[turn%4], nil)
			}
			moves, careless = moves+game.Len(), careless+goingRound.Len()
			if play(t, withModel, record, 1, 100).State() != game.StateAt(100) {
				t.Errorf("%+v: the classic game's model changes the play", rules)
			}
		}
		if 2*moves < 3*careless {
			t.Errorf("%+v: it lasts %d moves, and going round %d", rules, moves, careless)
		}
	}
}

func TestGridsSlideAsBoardsDoUnderAllRules(t *testing.T) {
	random, lines := rand.New(rand.NewPCG(1, 2)), newLineCache()
	for range 100 {
		rules := core.Classic(core.Size{Rows: 2 + random.IntN(7), Cols: 2 + random.IntN(7)})
		rules.Walls = random.IntN(2) * random.IntN(rules.MaxWalls()+1)
		rules = rules.WithMerge(core.Merges()[random.IntN(len(core.Merges()))])
		game := play(t, NewPlayer(Options{}), core.Record{Rules: rules, Seed: random.Uint64()}, 1, 60)
		for move := range game.Len() + 1 {
			board := game.StateAt(move).Board
			for d, got := range newGeneral(board, dealing{}, lines).slides(gridOf(board)) {
				if want, _ := board.Slide(core.Direction(d), nil); got != gridOf(want) || got.board(rules.Size) != want {
					t.Fatalf("%v %v gives %v", board, core.Direction(d), got.board(rules.Size))
				}
			}
		}
	}
}

func TestModelExpectsTheTilesThatTheDealerDeals(t *testing.T) {
	// The first board has a gap among its large tiles, which the model's view closes.
	for _, text := range []string{"2,0,0,4/0,0,8,2/4,16,0,2048/65536,64,32,0", "0,2,0/4,0,0/8,0,2/64,16,4"} {
		board := parse(t, text)
		deal := core.Deal{Chances: chances{0.9, 0.1}, Dealer: core.Hostile}
		g, slides, ok := newTrained(modelFor(t, board.Size()), board, deal)
		if !ok {
			t.Fatalf("the model does not know %v", board)
		}
		for _, d := range core.Directions() {
			slid, _ := board.Slide(d, nil)
			var got, want []ntuple.Tiles
			for _, tile := range []core.Tile{1, 2} {
				for _, cell := range deal.Dealer.Cells(slid, tile, nil) {
					want = append(want, ntuple.TilesOf(slid.With(cell, tile)))
				}
			}
			for _, next := range g.spawns(slides[d], nil) {
				view := g.view
				view.Board = next.board
				got = append(got, view.Tiles())
			}
			if !slices.Equal(got, want) {
				t.Errorf("after %v on %v it expects %v, not %v", d, board, got, want)
			}
		}
	}
}

func TestKnowingTheDealerHelps(t *testing.T) {
	rules := core.Classic(core.Size{Rows: 4, Cols: 4})
	rules.Dealer = core.Hostile
	p := NewPlayer(Options{})
	var knowing, unknowing int
	for seed := range uint64(4) {
		record := core.Record{Rules: rules, Seed: seed}
		game := play(t, p, record, 2, 0)
		for !game.Over() {
			game.Move(p.Advise(t.Context(), game.State().Board, rules.FourChance, Limit{Depth: 2}).Best, nil)
		}
		knowing, unknowing = knowing+play(t, p, record, 2, core.MaxMoves).Len(), unknowing+game.Len()
	}
	if 4*knowing < 5*unknowing {
		t.Errorf("it lasts %d moves if it knows the dealer, and %d if not", knowing, unknowing)
	}
}
