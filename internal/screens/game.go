package screens

import (
	"time"

	"twenty48/core"
	"twenty48/internal/play"
	"twenty48/internal/ui"
)

// gameScreen is the first screen: the classic game and nothing else.
type gameScreen struct {
	*Stack
	board ui.BoardView
	card  card
	swipe swipe
	hint  hint
	auto  autoplay

	length     int // of the game, undone moves included
	offersRedo bool
	gained     int64
	gainedAt   time.Time
}

// observe follows the session, whoever is playing it.
func (g *gameScreen) observe(change play.Change) {
	g.stale = true
	if change.Kind != play.Blocked {
		g.dropHint()
	}
	// Redo keeps its place once it has run out, or one tap too many would hit Hint.
	game := g.Session.Game()
	if change.Kind == play.Dealt || game.Len() != g.length {
		g.length, g.offersRedo = game.Len(), false
	}
	g.offersRedo = g.offersRedo || game.State().Moves < game.Len()
	if !g.auto.moving {
		g.stopAutoplay()
	}
	motion := motionOf(change)
	if change.Wins {
		motion.Wins = g.Session.Game().Rules().Target
	}
	g.board.Add(motion)
	switch {
	case change.Kind == play.Moved && change.Outcome.Gained > 0:
		g.gained, g.gainedAt = change.Outcome.Gained, g.Now()
	case change.Kind == play.Dealt || change.Kind == play.Undone:
		g.gained = 0
	}
	if !g.auto.on || g.auto.pace == slowPace { // no voice keeps up with more
		g.narrate(&g.board)
	}
	if change.Kind == play.Moved && game.Over() {
		g.offerResult()
	}
	g.updateCard(change)
	g.giveFeedback(change, motion.Wins != 0)
}

func motionOf(change play.Change) ui.Motion {
	kinds := [...]ui.MotionKind{play.Dealt: ui.Deal, play.Moved: ui.Slide, play.Blocked: ui.Lean, play.Undone: ui.Unwind}
	return ui.Motion{Kind: kinds[change.Kind], After: change.After, Direction: change.Direction, Steps: change.Steps, Spawn: change.Outcome.Spawn}
}

func (g *gameScreen) handle(intent ui.Intent) bool {
	switch {
	case g.readOut(intent, g.Session.Game()):
	case g.Session.JustWon() && g.card.guard.holds(g.Now()):
		return g.handleOnCard(intent) // not even undo may pass the win by unseen
	case intent.Kind == ui.Undo:
		g.Session.Undo()
	case intent.Kind == ui.Redo:
		g.Session.Redo()
	case g.card.shows():
		return g.handleOnCard(intent)
	case intent.IsPointer():
		if d, ok := g.swipe.track(intent); ok {
			g.move(d)
		}
		return false // buttons see the pointer too, and ignore a drag
	case intent.Repeat:
		return intent.Kind != ui.FocusNext && intent.Kind != ui.FocusPrevious
	case intent.Kind == ui.Go:
		g.move(intent.Direction)
	case intent.Kind == ui.Press && g.top().surface.Focused() == nil:
		g.recallCard()
	default:
		return g.handleShortcut(intent)
	}
	return true
}

func (g *gameScreen) handleShortcut(intent ui.Intent) bool {
	switch intent.Kind {
	case ui.NewGame:
		g.Session.NewGame()
	case ui.Hint:
		g.askForHint()
	case ui.Copy:
		g.copyReplay(g.Session.Game())
	case ui.Menu, ui.Back:
		g.openMenu()
	default:
		return false
	}
	return true
}

func (g *gameScreen) move(d core.Direction) {
	g.top().surface.Focus("")
	g.Session.Move(d)
}

// bringBack returns to the game that New game has put aside.
func (s *Stack) bringBack() {
	if id, ok := s.Session.PutAside(); ok {
		s.resume(id)
	}
}

func (s *Stack) resume(id uint64) {
	if s.opened(s.Session.Resume(id)) {
		s.closeAll()
	}
}

// opened reports whether a game has opened, and tells the player if it has not.
func (s *Stack) opened(err error) bool {
	if err != nil {
		s.warn(s.T("The game cannot be opened."), err)
	}
	return err == nil
}

// beganPractice shows the board, whose tagline says what practice means.
func (s *Stack) beganPractice() {
	s.closeAll()
	s.tell(s.T("This is a practice game."))
}
