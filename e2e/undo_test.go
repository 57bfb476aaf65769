package e2e

import (
	"testing"

	"twenty48/e2e/harness"
)

func TestUndoAndRedoOutliveARestart(t *testing.T) {
	acrossRestarts(t, func(_ *testing.T, game harness.Surface, model *harness.Model, restart func() harness.Surface) {
		undo, redo := harness.Letter('z'), harness.Letter('y')
		moves := model.Wander(8)
		game.Play(moves...)
		end := model.State()
		for _, key := range []harness.Key{undo, harness.Letter('u'), undo.WithCtrl(), undo} {
			game.Press(key)
			game.Await(model.Undo(1))
		}
		game.Press(redo)
		game.Await(model.Redo(1))

		game = restart()
		game.Await(model.State())
		game.Press(redo)
		game.Await(model.Redo(1))
		pressEach(game, undo, undo, undo)
		game.Await(model.Undo(3))

		// The same moves, made by hand, are dealt the same tiles.
		pressEach(game, harness.Arrows(moves[model.State().Moves:])...)
		game.Await(end)
	})
}
