package coach

import (
	"twenty48/core"
	"twenty48/internal/coach"
	"twenty48/internal/screens/boardview"
	"twenty48/internal/session"
	"twenty48/internal/ui"
	"twenty48/internal/ui/widget"
)

// tiles says which new tiles free play gets.
type tiles string

const (
	freshTiles tiles = "fresh" // which give nothing away, and so cost nothing
	sameTiles  tiles = "same"  // those that the game itself would have got
)

// freePlay is the state of a board on which the player makes the moves.
type freePlay struct {
	from  *core.Game // at the position where free play begins
	tiles tiles      // "" for a board that was set up, which has no choice
	start int        // the number of moves before that position
}

// Analyse opens the analysis board on a game that was set up, with the coach on.
func (r *Replays) Analyse(game *core.Game) {
	r.openFreePlay(game, &freePlay{from: game}, true)
}

// tryFromHere opens free play from the position that shows.
func (r *replay) tryFromHere() {
	r.setPlaying(false)
	r.onceSeen(func() {
		from := session.Replay(r.game().Record())
		game, err := r.freshFrom(from)
		if err != nil {
			r.Notices.Warn(r.Words.T("That cannot be used."), err)
			return
		}
		r.openFreePlay(game, &freePlay{from: from, tiles: freshTiles}, r.coached)
	})
}

func (r *Replays) freshFrom(from *core.Game) (*core.Game, error) {
	record := coach.Position(from)
	record.Seed = r.current.Library().NewSeed()
	return core.NewGame(record)
}

func (r *Replays) openFreePlay(game *core.Game, free *freePlay, coached bool) {
	p := &replay{Replays: r, session: session.New(game, session.Clock{}), free: free, coached: coached}
	p.board = boardview.New(r.Env, p.session)
	p.session.Observe(func(session.Change) { p.rate() })
	r.Stack.Open(p)
}

// useTiles begins free play again with other tiles.
func (r *replay) useTiles(chosen tiles) {
	from := r.free.from
	begin := func(game *core.Game) {
		r.free.tiles, r.free.start = chosen, game.State().Moves
		r.session.Load(game)
		r.session.Unpause() // no time passes here
	}
	switch {
	case chosen == freshTiles:
		game, _ := r.freshFrom(from) // it has worked before
		begin(game)
	case r.current.Library().IsSecret(from.Record()):
		// Only a game that is stored tells a daily try that is still to come of the help.
		r.practise(from)
	default:
		r.consent.BeforePractice(from, func() {
			r.current.Analyse(from)
			record := from.Record()
			if len(record.Uses) > 0 { // or the game's next move would bring the power-ups that followed it
				record = session.SoFar(from)
			}
			begin(session.AsPractice(record))
		})
	}
}

// mover returns what makes a move, as [boardview.View.Handle] wants it.
func (r *replay) mover() func(core.Direction) {
	if r.free == nil || !r.session.CanMove() {
		return nil
	}
	return func(d core.Direction) { r.session.Move(d) }
}

// practise goes over to a practice game from a game's position, on the first screen. That
// screen gives hints for nothing, so this counts as help with the game.
func (r *replay) practise(from *core.Game) {
	r.consent.BeforePractice(r.source(), func() {
		r.current.Analyse(r.source())
		r.current.Load(session.PracticeFrom(from))
		r.Stack.CloseAll()
		r.Notices.Tell(r.Words.T("This is a practice game."))
	})
}

// freeControls are what free play has in place of the slider and its buttons.
func (r *replay) freeControls(withTiles bool) []*ui.Node {
	w := r.Words
	undo := widget.EnabledIf(r.canStepBack(), widget.FocusedFirst(widget.IconButton("undo", w.T("Undo"), ui.IconUndo, r.stepBack)))
	keep := widget.Button("keep", w.T("Keep as practice"), func() { r.practise(r.game()) })
	choice := widget.Segmented("tiles", []widget.Option[tiles]{{Value: freshTiles, Label: w.T("Fresh tiles")}, {Value: sameTiles, Label: w.T("Same tiles")}}, r.free.tiles, r.useTiles)
	return []*ui.Node{r.board.Arrows(r.mover()), widget.OnlyIf(withTiles && r.free.tiles != "", choice), widget.Tight(widget.Row(widget.Gap, undo, widget.Grow(buttons(r.happensButton(), keep))))}
}
