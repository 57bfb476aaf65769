package control_test

import (
	"errors"
	"strings"
	"testing"

	"twenty48/ai"
	"twenty48/core"
)

// adviser is a function that stands in for the AI.
type adviser func(core.Board) (ai.Advice, error)

func (a adviser) Advise(board core.Board, _ core.Deal, _ ai.Limit) (ai.Advice, error) {
	return a(board)
}

func advise(d core.Direction) (ai.Advice, error) {
	advice := ai.Advice{Best: d}
	advice.Legal[d] = true
	return advice, nil
}

func TestHintMarksOnlyTheGameInProgress(t *testing.T) {
	for _, c := range []struct {
		position, command, hint string
		assisted                bool
	}{
		{"2,0/0,0", "hint", "down", true},
		{"2,0/0,0", " HINT  0,2,0/0,0,0 ", "down", false},
		{"2,0/0,0", "hint 2,4/4,2", "", false},
		{"2,4/4,2", "hint", "", false},
	} {
		p := newProtocol(t)
		state := strings.TrimSuffix(string(p.Execute("position "+c.position)), "}")
		got := string(p.Execute(c.command))
		if assisted := p.Current.Game().Notes.Assisted; got != state+`,"hint":"`+c.hint+`"}` || assisted != c.assisted {
			t.Errorf("%q on %s: got %s, assisted %t", c.command, c.position, got, assisted)
		}
	}
}

func TestHintIsWorkedOutAgainForABoardThatChanged(t *testing.T) {
	p, owned := newProtocol(t), false
	p.Own = func(f func()) { owned = true; f(); owned = false }
	first := p.Current.Game().State().Board
	p.Adviser = adviser(func(board core.Board) (ai.Advice, error) {
		if owned {
			t.Error("the game is held while the AI thinks")
		}
		if board != first {
			return advise(core.Left)
		}
		p.Current.Move(core.Up)
		return advise(core.Up)
	})
	if got := string(p.Execute("hint")); !strings.Contains(got, `"moves":1,`) || !strings.Contains(got, `"hint":"left"`) {
		t.Errorf("got %s", got)
	}
}

func TestHintThatCannotBeGivenIsAnErrorAndNoAssist(t *testing.T) {
	p := newProtocol(t)
	for want, a := range map[string]adviser{
		"cannot run":     func(core.Board) (ai.Advice, error) { return ai.Advice{}, errors.New("the AI cannot run") },
		"keeps changing": func(core.Board) (ai.Advice, error) { p.Current.NewGame(); return advise(core.Up) },
	} {
		p.Adviser = a
		if got := string(p.Execute("hint")); !strings.HasPrefix(got, `{"error":`) || !strings.Contains(got, want) || p.Current.Game().Notes.Assisted {
			t.Errorf("got %s, want an error with %q and no mark", got, want)
		}
	}
}

func TestCoachGivesAMoveThatKeepsTheCornerAndItsReason(t *testing.T) {
	const board = "0,0,0/0,2,0/64,4,0"
	for _, c := range []struct {
		command, want string
		assisted      bool
	}{
		{"hint " + board, `"hint":"right"}`, false},
		{"Coach " + board, `"hint":"left","reason":"even"}`, false},
		{"coach", `"hint":"left","reason":"even"}`, true},
		{"coach 2,4/4,2", `"hint":"","reason":"other"}`, false},
		{"coach 2,3/0,0", `{"error":`, false},
	} {
		p := newProtocol(t)
		p.Adviser = adviser(func(core.Board) (ai.Advice, error) {
			return ai.Advice{Best: core.Right, Legal: [4]bool{core.Left: true, core.Right: true}, Outlook: [4]float64{core.Left: 0.98, core.Right: 0.981}}, nil
		})
		p.Execute("position " + board)
		if got := string(p.Execute(c.command)); !strings.Contains(got, c.want) || p.Current.Game().Notes.Assisted != c.assisted {
			t.Errorf("%q: got %s", c.command, got)
		}
	}
}

func TestAHintForAnyBoardMakesTheGameAProgramsForGood(t *testing.T) {
	const board = " 2,2,0,0/0,0,0,0/0,0,0,0/0,0,0,0"
	for command, want := range map[string]bool{"hint" + board: true, "coach" + board: true, "hint nonsense": false, "replay": false} {
		protocol := newProtocol(t)
		for _, line := range []string{"new", "up", "left", command, "undo", "undo"} {
			protocol.Execute(line)
		}
		isProgramGame := func() bool {
			game := protocol.Current.Game().Record()
			return protocol.Current.Library().IsBotGame(game)
		}
		if isProgramGame() != want {
			t.Errorf("after %q the mark is %t", command, !want)
		}
		protocol.Execute("new")
		if isProgramGame() {
			t.Errorf("after %q the next game is marked", command)
		}
	}
}
