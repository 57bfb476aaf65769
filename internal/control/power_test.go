package control_test

import (
	"strings"
	"testing"

	"twenty48/core"
	"twenty48/internal/coach/scripted"
	"twenty48/internal/control"
	"twenty48/internal/library"
	"twenty48/internal/session"
)

func powerRules() core.Rules {
	rules := core.Classic(core.Size{Rows: 2, Cols: 3})
	rules.PowerUps = true
	return rules
}

func newPowerProtocol(t *testing.T) control.Protocol {
	p := newProtocol(t)
	p.Current.Load(session.Replay(core.Record{Rules: powerRules()}))
	return p
}

// wantAnswers takes commands, each followed by a part of its answer.
func wantAnswers(t *testing.T, p control.Protocol, pairs ...string) {
	t.Helper()
	for i := 0; i < len(pairs); i += 2 {
		before := string(p.Execute("replay"))
		got := string(p.Execute(pairs[i]))
		if !strings.Contains(got, pairs[i+1]) {
			t.Errorf("%s is answered with %s, want %s in it", pairs[i], got, pairs[i+1])
		}
		if strings.HasPrefix(got, `{"error"`) && string(p.Execute("replay")) != before {
			t.Errorf("%s has changed the game", pairs[i])
		}
	}
}

func TestPowerUpsAreSpelledAsPromised(t *testing.T) {
	wantAnswers(t, newPowerProtocol(t),
		"position 256,256,8/8,16,32", `"powers":{"undo":2,"swap":1,"remove":0}`,
		"remove 8", "no use",
		"undo", "nothing to undo",
		"left", `"powers":{"undo":2,"swap":1,"remove":1}`,
		"remove", "write remove TILE",
		"remove 3", "3 is not a tile",
		"remove 64", "no tile 64",
		"swap 0,0", "write swap",
		"swap 0 0 1 1", "write swap",
		"swap 0,0 2,0", "off the board",
		"undo 2", "takes nothing",
		"SWAP 0, 0  1,2", `[8,16,512]],"score":512,"best":0,"moves":1,"won":true,"over":false,"powers":{"undo":2,"swap":0,"remove":1}`,
		"Remove 8", `[0,16,512]],"score":512,"best":0,"moves":1,"won":true,"over":false,"powers":{"undo":2,"swap":0,"remove":0}`,
		"undo", `"powers":{"undo":1,"swap":0,"remove":1}`,
		"redo", `"powers":{"undo":1,"swap":0,"remove":1}`,
		"undo", `"powers":{"undo":0,"swap":1,"remove":1}`,
		"undo", "no use")
	wantAnswers(t, newProtocol(t), "swap 1,0 2,0", "-mode power", "remove 2", "-mode power")
}

func TestAStuckGameIsOverOnceNoPowerUpIsLeft(t *testing.T) {
	wantAnswers(t, newPowerProtocol(t),
		"position 2,4,8/16,32,64", `"over":false`,
		"hint", `"hint":""`,
		"swap 0,0 0,1", `"over":false`,
		"undo", `"over":false`,
		"swap 0,0 0,2", `"over":false`,
		"undo", `"over":false`,
		"swap 0,0 1,0", `"over":true`)
}

func TestAChallengeWithPowerUpsHasTheirUndo(t *testing.T) {
	game := scripted.Play(scripted.Random, powerRules(), 1, 4)
	wantAnswers(t, newProtocol(t),
		"challenge "+string(library.ReplayOf(game)), `"powers":{"undo":2,`,
		game.Record().Moves[0].String(), `"moves":1`,
		"undo", `"powers":{"undo":1,`,
		"hint", "no hint")
}

func TestABoardOfAnotherSizeKeepsThePowerUpsAndTheDeal(t *testing.T) {
	p, rules := newProtocol(t), powerRules().WithDeal(core.Deal{Chances: [core.NewTileRanks]float64{5: 1}, Dealer: core.Hostile})
	p.Current.Load(session.Replay(core.Record{Rules: rules}))
	wantAnswers(t, p, "position 2,2/0,0", `"powers":{"undo":2,`, "left", `"value":64`)
	if got := p.Current.Game().Rules().Deal(); got != rules.Deal() {
		t.Errorf("the deal is %v, want %v", got, rules.Deal())
	}
}
