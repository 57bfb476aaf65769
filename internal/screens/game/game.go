// Package game is the first screen, with the classic game and nothing else, and the
// screens that lead to another game.
package game

import (
	"time"

	"twenty48/core"
	"twenty48/internal/daily"
	"twenty48/internal/library"
	"twenty48/internal/screens"
	"twenty48/internal/screens/boardview"
	"twenty48/internal/screens/coach"
	"twenty48/internal/screens/consent"
	"twenty48/internal/session"
	"twenty48/internal/ui"
)

// Links are the ways from the first screen to the rest of the game.
type Links interface {
	OpenMenu()
	// MenuHasNews reports whether the menu has something new for this player.
	MenuHasNews() bool
	OpenFirstLesson()
	// DailyStanding says where a daily score stands among scripted players, or is "" until that is known.
	DailyStanding(day daily.Day, score int64) string
}

// Screen is the first screen.
type Screen struct {
	screens.Env
	current *library.Current
	replays *coach.Replays
	links   Links
	ai      *coach.AI
	board   *boardview.View
	consent consent.Asker
	keys    keys

	card card
	hint hint
	auto autoplay

	moment       moment
	chain        chain
	firstTile    core.Tile // the largest first-ever tile that this game has made, or 0
	passedBestAt time.Time
	needsKeys    bool // the player is new, and has yet to move by keyboard or gamepad

	length     int // of the game, undone moves included
	offersRedo bool
	gained     int64
	gainedAt   time.Time
	time       time.Duration // played, as the clock shows it
}

// New returns the screen of the current game.
func New(env screens.Env, current *library.Current, replays *coach.Replays, links Links) *Screen {
	g := &Screen{Env: env, current: current, replays: replays, links: links, ai: replays.AI(), consent: consent.New(env, current), keys: keys{Env: env}}
	g.needsKeys = current.Library().IsNewcomer()
	g.board = boardview.New(env, current.Session)
	current.Observe(g.observe)
	return g
}

// observe follows the session, whoever is playing it.
func (g *Screen) observe(change session.Change) {
	g.time = g.current.Time()
	if change.Kind == session.Noted {
		return
	}
	if change.Kind != session.Blocked {
		g.dropHint()
	}
	if !change.ByAI {
		g.StopAutoplay()
	}
	// Redo keeps its place once it has run out, or one tap too many would hit what comes in its place.
	if length := g.current.Game().Len(); change.Kind == session.Dealt || length != g.length {
		g.length, g.offersRedo = length, false
	}
	g.offersRedo = g.offersRedo || g.current.CanRedo()

	switch {
	case change.Kind == session.Moved && change.Outcome.Gained > 0:
		g.gained, g.gainedAt = change.Outcome.Gained, g.Now()
	case change.Kind == session.Dealt || change.Kind == session.Undone:
		g.gained = 0
	}
	g.noteMoments(change)
	g.updateCard(change)
}

// Handle implements [screens.Handler].
func (g *Screen) Handle(intent ui.Intent) bool {
	g.needsKeys = g.needsKeys && intent.Kind != ui.Go
	switch {
	case g.board.ReadOut(intent):
	case g.current.JustWon() && g.card.guard.Holds(g.Now()):
		return g.handleOnCard(intent) // not even undo may pass the win by unseen
	case g.board.HandlePowerUp(intent):
		if g.board.Picking() {
			g.closeWinCard()
		}
	case (intent.Kind == ui.Undo || intent.Kind == ui.Redo) && !g.allowsUndo():
	case intent.Kind == ui.Undo:
		g.current.Undo()
	case intent.Kind == ui.Redo:
		g.current.Redo()
	case g.card.shows():
		return g.handleOnCard(intent)
	case intent.IsPointer() || intent.Kind == ui.Go:
		return g.board.Handle(intent, g.move)
	case intent.Repeat:
		return intent.Kind != ui.FocusNext && intent.Kind != ui.FocusPrevious
	case intent.Kind == ui.Press && g.Stack.Surface().Focused() == nil && g.board.Hidden():
		g.board.Reveal()
	default:
		return g.handleShortcut(intent)
	}
	return true
}

func (g *Screen) handleShortcut(intent ui.Intent) bool {
	switch {
	case intent.Kind == ui.NewGame:
		g.current.NewGame()
	case intent.Kind == ui.Hint:
		g.askForHint()
	case intent.Kind == ui.Copy && !g.board.Hidden():
		g.replays.Share().Copy(g.current.Game())
	case intent.Kind == ui.Menu || intent.Kind == ui.Back:
		g.openMenu()
	default:
		return false
	}
	return true
}

func (g *Screen) move(d core.Direction) { g.consent.BeforeMove(d, func() { g.current.Move(d) }) }

func (g *Screen) openMenu() {
	g.Stack.Surface().Focus("")
	g.links.OpenMenu()
}

// OnCover implements [screens.Coverable].
func (g *Screen) OnCover() {
	g.current.Pause()
	g.StopAutoplay()
	g.board.Cancel()
}

// ShowsCard reports whether the screen has the card of a win or of the end.
func (g *Screen) ShowsCard() bool { return g.card.shows() }

// CanGoBack reports whether Back would close the card of a win, or end a choice of tiles.
func (g *Screen) CanGoBack() bool { return g.card.kind == winCard || g.board.Picking() }

// WaitsForAI reports whether a hint or a move is expected of the AI.
func (g *Screen) WaitsForAI() bool { return g.hint.waiting || g.auto.on }

// StopWaitingForAI gives up on a hint and on autoplay.
func (g *Screen) StopWaitingForAI() {
	g.dropHint()
	g.StopAutoplay()
}
