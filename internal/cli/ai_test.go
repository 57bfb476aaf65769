//go:build !js

package cli_test

import (
	"encoding/json"
	"math"
	"reflect"
	"slices"
	"strings"
	"testing"

	"twenty48/ai/shipped"
	"twenty48/core"
)

// The terminal's clock stands still, so a limit in time never ends a search. These
// tests use a depth, or boards that are small enough to search to the end.

func decode[T any](t terminal, text string) (value T) {
	t.Helper()
	if err := json.Unmarshal([]byte(text), &value); err != nil {
		t.Fatalf("%v in %s", err, text)
	}
	return value
}

func TestHintReadsABoardInAnyNotation(t *testing.T) {
	term := newTerminal(t)
	want := term.output("", "hint -json 8,8/16,32")
	got := decode[struct {
		Hint    string
		Outlook struct{ Up, Left *float64 }
		Depth   int
	}](term, want)
	if got.Hint != "left" && got.Hint != "right" || got.Outlook.Up != nil || got.Outlook.Left == nil || got.Depth < 1 {
		t.Errorf("got %s", want)
	}
	for command, input := range map[string]string{`hint -json {"board":[[8,8],[16,32]],"score":0}`: "", "hint - -json": "8 8\n16 32\n"} {
		if got := term.output(input, command); got != want {
			t.Errorf("%s: got %s, want %s", command, got, want)
		}
	}
}

func TestAICommandsSayWhatTheyShould(t *testing.T) {
	term := newTerminal(t)
	term.write("damaged", "twenty48 model\n\x01 and no more")
	term.write("2x4.model", string(shipped.FileFor(core.Size{Rows: 2, Cols: 4})))
	term.write("endgame", string(shipped.Endgame()))
	term.write("cut.endgame", string(shipped.Endgame()[:1000]))
	const block = "16384,2048,1024,2/8192,4096,512,4/2,4,8,0/0,2,0,0"
	for _, c := range []struct {
		input, command string
		status         int
		out, message   string
	}{
		{"", "hint 8,8/16,32", 0, "up     moves nothing", ""},
		{"", "hint 2,4/4,2", 0, "No move", ""},
		{"", "hint -json 2,4/4,2", 0, `"hint":""`, ""},
		{"", "hint 2,3/0,0", 1, "", "3 is not a tile"},
		{"", "hint", 2, "", "give one BOARD"},
		{"", "hint -think 0s 2,2/0,0", 2, "", "above 0"},
		{"", "-headless -think 61s", 2, "", "up to a minute"},
		{"", "-headless -think 50", 2, "", "such as 50ms"},
		{"position 8,16/0,32\nhint\nhint 2,4/4,2", "-headless -think 1ms", 0, `"hint":""`, ""},
		{"2,2/0,0", "review -json -", 0, `"mistakes":[]`, ""},
		{"2,2/0,0", "review -", 0, "no moves", ""},
		{"", "review absent", 1, "", "absent"},
		{"", "bench -games 1 -max-moves 2 -depth 1 -model absent", 0, "Mean score", "weaker player"},
		{"", "bench -games 1 -max-moves 2 -depth 1 -model damaged", 0, "Mean score", "damaged; the weaker player"},
		{"", "bench -games 1 -size 8 -greedy", 0, "stopped after 10000 moves: 1", "each stops after 10000 moves"},
		{"", "bench -think 1ms -depth 1", 2, "", "not both"},
		{"", "bench -think 1ms -work 100", 2, "", "not both"},
		{"", "bench -work 0", 2, "", "-work"},
		{"", "bench -loss", 2, "", "2x4 or 3x3"},
		{"", "solve", 2, "", "give one SIZE"},
		{"", "solve 3x4", 1, "", "only 2x4 and 3x3"},
		{"", "solve 512,256,128,2/64,32,16,4/2,4,0,0/0,0,0,0", 0, "another 16 beside the smallest in", ""},
		{"", "solve -json 512,256,128,2/64,32,16,8/2,4,2,8/4,2,4,2", 0, `"chance":1,`, ""},
		{"", "solve 512,256,128,2/64,32,16,16/2,4,0,0/0,0,0,0", 1, "", "must differ"},
		{"", "solve 2,4,8/16,32,64/0,0,0", 1, "", "4x4"},
		{block, "bench -from - -games 1 -max-moves 2 -depth 1 -model endgame", 0, "Mean score", ""},
		{block, "bench -from - -games 1 -max-moves 2 -depth 1 -model cut.endgame", 0, "Mean score", "damaged; the model plays without an endgame"},
		{"4,4/0,0\n\n 2,2/4,0 \r\n", "bench -from - -until 8 -games 4 -depth 3 -json", 0, `"size":"2x2","seed":1`, ""},
		{"4,4/0,0", "bench -from - -until 8 -games 4 -greedy", 0, "moves 4\nMean score 8,", ""},
		{"2,8/0,0", "bench -from - -new-tiles 8:1 -until 16 -games 1 -depth 4", 0, "Mean score 16,", ""},
		{"", "bench -size 3 -mode fibonacci -until 21 -games 3 -depth 2 -json", 0, `"reached":{"21":1}`, ""},
		{"", "bench -move-limit 7 -games 2 -greedy", 0, "moves 14\nMean", ""},
		{"", "bench -until 21", 2, "", "no tile that a merge can make"},
		{"", "bench -mode blitz", 2, "", "no clock"},
		{"", "bench -size 3 -dealer hostile -loss", 2, "", "needs the classic rules"},
		{block, "solve -dealer hostile -", 1, "", "only the classic rules"},
		{"", "solve -dealer hostile 2x4", 2, "", "need a board"},
		{"2,2/0,0\n2,3/0,0", "bench -from -", 1, "", "line 2: "},
		{"2,2/0,0\n2,2,0/0,0,0", "bench -from -", 1, "", "line 2: the board is 2x3, but the games are on 2x2"},
		{"2,4/4,2", "bench -from -", 1, "", "no move is possible"},
		{"8,4/0,0", "bench -from - -until 8", 1, "", "has 8 already"},
		{"\n", "bench -from -", 1, "", "empty"},
		{"", "bench -until 2", 2, "", "no tile that a merge can make"},
		{"", "bench -size 3 -until 64 -loss", 2, "", "whole games"},
		{"", "solve -json 4x2", 0, `"mean":2641.87`, ""},
		{"", "bench -size 3 -games 1 -max-moves 2 -depth 1 -model 2x4.model", 0, "Mean score", "is for 2x4, so the shipped model plays 3x3"},
		{"", "bench -greedy -depth 1", 2, "", "does not think"},
		{"", "bench -games 0", 2, "", "-games"},
		{"", "bench -depth 0", 2, "", "-depth"},
		{"", "bench -max-moves 0", 2, "", "-max-moves"},
		{"", "bench -cores 0", 2, "", "-cores"},
	} {
		status, out, messages := term.run(c.input, c.command)
		if status != c.status || !strings.Contains(out, c.out) || !strings.Contains(messages, c.message) || c.message == "" && messages != "" {
			t.Errorf("%s: status %d, output %q, messages %q", c.command, status, out, messages)
		}
	}
}

func TestReviewListsMistakesWorstFirst(t *testing.T) {
	term := newTerminal(t)
	answers := strings.Fields(term.output(strings.Repeat("left\ndown\nright\nup\n", 30)+"undo\nreplay\n", "-headless -size 3 -seed 1"))
	game := decode[struct {
		Replay string
		Moves  int
	}](term, answers[len(answers)-1])
	type mistake struct {
		Move                 int
		Played, Best, Reason string
		Loss                 float64
	}
	got := decode[struct {
		Skill, Luck   float64
		TurningPoints []struct {
			Move, From, To int
			Reason         string
		} `json:"turning_points"`
		Grades   struct{ Best, Good, Inaccuracy, Mistake, Blunder int }
		Mistakes []mistake
	}](term, term.output(game.Replay, "review -json -"))
	g, bad := got.Grades, len(got.Mistakes)
	if bad == 0 || bad != g.Inaccuracy+g.Mistake+g.Blunder || g.Best+g.Good+bad != game.Moves {
		t.Errorf("of %d moves: %+v", game.Moves, got)
	}
	if got.Skill < 0 || got.Skill > 0.5 || got.Luck <= 0 || got.Luck >= 1 || len(got.TurningPoints) == 0 {
		t.Errorf("for blind play: %+v", got)
	}
	for _, point := range got.TurningPoints {
		if point.From < 1 || point.Move < point.From || point.To < point.Move || point.To > game.Moves || point.Reason == "" {
			t.Errorf("a turning point is %+v", point)
		}
	}
	if first, second := term.output(game.Replay, "review -json -"), term.output(game.Replay, "review -json -"); first != second {
		t.Errorf("two runs gave %s and %s", first, second)
	}
	for i, m := range got.Mistakes {
		if m.Reason == "" || m.Move < 1 || m.Move > game.Moves || m.Played == m.Best || i > 0 && m.Loss > got.Mistakes[i-1].Loss {
			t.Errorf("mistake %d is %+v", i, m)
		}
	}
	if text := term.output(game.Replay, "review -"); !strings.Contains(text, "skill") || !strings.Contains(text, "played") {
		t.Errorf("got %s", text)
	}
}

func TestShippedPlayerOf2x4IsCloseToPerfect(t *testing.T) {
	term := newTerminal(t)
	got := decode[struct {
		Loss struct {
			Perfect float64
			PerGame float64 `json:"per_game"`
		}
	}](term, term.output("", "bench -json -size 4x2 -games 20 -work 300 -loss")).Loss
	if got.PerGame <= 0 || got.PerGame > 0.03*got.Perfect {
		t.Errorf("got %+v", got)
	}
}

func TestBenchPlaysEachSeedAsItWouldAlone(t *testing.T) {
	type report struct {
		Games         int
		Mean          float64
		StandardError float64 `json:"standard_error"`
		Reached       map[int]float64
	}
	term := newTerminal(t)
	for _, player := range []string{"-depth 1", "-greedy"} {
		bench := func(flags string) report {
			return decode[report](term, term.output("", "bench -json -size 3 "+player+" "+flags))
		}
		a, b, both := bench("-games 1 -seed 5"), bench("-games 1 -seed 6"), bench("-games 2 -seed 5 -cores 2")
		if both.Games != 2 || both.Mean != (a.Mean+b.Mean)/2 || math.Abs(both.StandardError-math.Abs(a.Mean-b.Mean)/2) > 1e-9 {
			t.Errorf("%s: %+v and %+v make %+v", player, a, b, both)
		}
		var shares []float64
		for tile := 4096; tile > 1; tile /= 2 {
			if share, listed := both.Reached[tile]; listed {
				shares = append(shares, share)
			}
		}
		if _, listed := both.Reached[256]; !listed || !slices.IsSorted(shares) || shares[len(shares)-1] != 1 {
			t.Errorf("%s: reached %v", player, both.Reached)
		}
	}
}

func TestHintWhyGivesTheReasonsAgainstEachLegalMove(t *testing.T) {
	term := newTerminal(t)
	const board = "8,8/16,32"
	got := decode[struct{ Why map[string]map[string]string }](term, term.output("", "hint -why -json "+board))
	if want := map[string]map[string]string{"right": {"left": "risk"}, "left": {"right": "other"}}; !reflect.DeepEqual(got.Why, want) {
		t.Errorf("got %v", got.Why)
	}
	if text := term.output("", "hint -why "+board); !strings.HasSuffix(text, "\nAgainst right, beside left: risk\n") {
		t.Errorf("got %q", text)
	}
}
