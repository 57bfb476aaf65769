// Package game is the first screen, with the classic game and nothing else, and
// the screens that lead to another game: the menu, the choice of games and the rules.
package game

import (
	"time"

	"twenty48/core"
	"twenty48/internal/play"
	"twenty48/internal/screens"
	"twenty48/internal/screens/boardview"
	"twenty48/internal/screens/coach"
	"twenty48/internal/screens/looks"
	"twenty48/internal/screens/notice"
	"twenty48/internal/screens/words"
	"twenty48/internal/ui"
)

// Screen is the first screen.
type Screen struct {
	Stack    *screens.Stack
	Session  *play.Session
	Words    *words.Words
	Notices  *notice.Notices
	Looks    *looks.Looks
	Board    boardview.View
	AI       *coach.AI
	Consent  coach.Consent
	Switcher Switcher
	Keys     *Keys
	Now      func() time.Time

	OpenMenu, OpenFirstLesson func()
	// These act on the current game.
	Review, Share, Copy, CopyResult func()

	card  card
	swipe boardview.Swipe
	hint  hint
	auto  autoplay

	length     int // of the game, undone moves included
	offersRedo bool
	gained     int64
	gainedAt   time.Time
	time       time.Duration // played, as the clock shows it
}

// Observe follows the session, whoever is playing it.
func (g *Screen) Observe(change play.Change) {
	game := g.Session.Game()
	if change.Kind != play.Blocked {
		g.dropHint()
	}
	if !change.ByAI {
		g.StopAutoplay()
	}
	// Redo keeps its place once it has run out, or one tap too many would hit Hint.
	if change.Kind == play.Dealt || game.Len() != g.length {
		g.length, g.offersRedo = game.Len(), false
	}
	g.offersRedo = g.offersRedo || game.State().Moves < game.Len()

	g.time = g.Session.Time()

	motion := boardview.MotionOf(change)
	if change.Wins {
		motion.Wins = game.Rules().Target
	}
	g.Board.Show(motion)
	if !g.Session.Paused() && (!g.auto.on || g.auto.pace == slowPace) { // no voice keeps up with more
		g.Board.Narrate()
	}
	switch {
	case change.Kind == play.Moved && change.Outcome.Gained > 0:
		g.gained, g.gainedAt = change.Outcome.Gained, g.Now()
	case change.Kind == play.Dealt || change.Kind == play.Undone:
		g.gained = 0
	}
	g.updateCard(change)
}

// Handle implements [screens.Handler].
func (g *Screen) Handle(intent ui.Intent) bool {
	if !g.Session.Paused() && g.Board.ReadOut(intent, g.Session.Game()) {
		return true
	}
	switch {
	case g.Session.JustWon() && g.card.guard.Holds(g.Now()):
		return g.handleOnCard(intent) // not even undo may pass the win by unseen
	case intent.Kind == ui.Undo:
		g.Session.Undo()
	case intent.Kind == ui.Redo:
		g.Session.Redo()
	case g.card.shows():
		return g.handleOnCard(intent)
	case intent.IsPointer():
		if d, ok := g.swipe.Track(intent); ok {
			g.move(d)
		}
		return false // buttons see the pointer too, and ignore a drag
	case intent.Repeat:
		return intent.Kind != ui.FocusNext && intent.Kind != ui.FocusPrevious
	case intent.Kind == ui.Go:
		g.move(intent.Direction)
	case intent.Kind == ui.Press && g.Stack.Surface().Focused() == nil && g.Session.Paused():
		g.unpause()
	case intent.Kind == ui.Press && g.Stack.Surface().Focused() == nil:
		g.showCardAgain()
	default:
		return g.handleShortcut(intent)
	}
	return true
}

func (g *Screen) handleShortcut(intent ui.Intent) bool {
	switch intent.Kind {
	case ui.NewGame:
		g.Session.NewGame()
	case ui.Hint:
		g.askForHint()
	case ui.Copy:
		g.Copy()
	case ui.Menu, ui.Back:
		g.openMenu()
	default:
		return false
	}
	return true
}

func (g *Screen) move(d core.Direction) {
	g.Stack.Surface().Focus("")
	g.play(d)
}

// play makes a move. On a hidden board it only brings the board back.
func (g *Screen) play(d core.Direction) {
	if g.Session.Paused() {
		g.unpause()
		return
	}
	g.Consent.BeforeMove(d, func() { g.Session.Move(d) })
}

func (g *Screen) openMenu() {
	g.Stack.Surface().Focus("")
	g.OpenMenu()
}

// OnCover implements [screens.Coverable].
func (g *Screen) OnCover() {
	g.Session.Pause()
	g.StopAutoplay()
	g.swipe = boardview.Swipe{}
}

// ShowsCard reports whether a card lies over the board.
func (g *Screen) ShowsCard() bool { return g.card.shows() }

// WaitsForAI reports whether a hint or a move is expected of the AI.
func (g *Screen) WaitsForAI() bool { return g.hint.waiting || g.auto.on }

// StopWaitingForAI gives up on a hint and on autoplay.
func (g *Screen) StopWaitingForAI() {
	g.dropHint()
	g.StopAutoplay()
}
