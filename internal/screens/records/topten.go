package records

import (
	"fmt"
	"time"

	"twenty48/internal/play"
	"twenty48/internal/screens"
	"twenty48/internal/screens/words"
	"twenty48/internal/ui"
	"twenty48/internal/ui/widget"
)

// source is whose games a top list has.
type source string

const (
	ownGames    source = "own"
	sharedGames source = "shared"
)

// SharedList is everyone's best games, as a leaderboard has them.
type SharedList interface {
	// Available reports whether there is a server.
	Available() bool
	Fetch()
	// Tick fetches the list anew if a result has arrived there since.
	Tick()
	Nodes() []*ui.Node
}

// TopTen is the player's best games and, where there is a server, everyone's.
type TopTen struct {
	Stack   *screens.Stack
	Words   *words.Words
	Session *play.Session
	Rows    Rows
	// NewSharedList returns the list for the current size, or for the daily challenge.
	NewSharedList func(daily bool) SharedList

	games  byRules
	source source
	shared SharedList
}

// Open shows the player's own games.
func (t TopTen) Open() { t.open(ownGames, t.NewSharedList(false)) }

// Reload implements [screens.Reloader].
func (t *TopTen) Reload() { t.games = load(t.Session) }

// OpenDailyList shows everyone's results in today's challenge.
func (t TopTen) OpenDailyList() { t.open(sharedGames, t.NewSharedList(true)) }

func (t *TopTen) open(first source, shared SharedList) {
	t.games, t.shared = load(t.Session), shared
	t.show(first)
	t.Stack.Open(t)
}

func (t *TopTen) show(chosen source) {
	t.source = chosen
	if chosen == sharedGames {
		t.shared.Fetch()
	}
}

// Tick implements [screens.Ticker].
func (t *TopTen) Tick(time.Time) (changed bool, due time.Time) {
	if t.source == sharedGames {
		t.shared.Tick()
	}
	return false, time.Time{}
}

// Build implements [screens.Screen].
func (t *TopTen) Build(frame *widget.Frame) *ui.Node {
	w := t.Words
	options := []widget.Option[source]{{Value: ownGames, Label: w.T("Yours")}, {Value: sharedGames, Label: w.T("Everyone's")}}
	content := []*ui.Node{widget.OnlyIf(t.shared.Available(), widget.FocusedFirst(widget.Segmented("source", options, t.source, t.show)))}
	if t.source == sharedGames {
		return frame.Page(w.T("Top ten"), append(content, t.shared.Nodes()...)...)
	}
	games := t.games.history.TopTen(t.games.rules())
	content = append(content, t.games.chooser(w), widget.OnlyIf(len(games) == 0, nothingYet(w)))
	for i, game := range games {
		content = append(content, t.Rows.Row(fmt.Sprint("game-", i), w.Number(int64(i+1)), game, game.Peak(), ""))
	}
	return frame.Page(w.T("Top ten"), content...)
}
