//go:build !js

package screens_test

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"
	"time"

	"twenty48/ai"
	"twenty48/core"
	"twenty48/internal/library"
	"twenty48/internal/session"
	"twenty48/internal/ui"
	"twenty48/render"
)

// movesToWin starts a game on a seed, and returns the moves by which the AI would win it.
func (r *rig) movesToWin(seed uint64) []core.Direction {
	r.current.NewGameWithSeed(seed)
	game := session.Replay(r.current.Game().Record())
	for !game.Won() {
		if game.Over() {
			r.Fatalf("the AI loses the game with the seed %d", seed)
		}
		game.Move(r.thinker.player.AdviseUnder(r.Context(), game.State().Board, game.Rules().Deal(), ai.Limit{Work: 300}).Best, nil)
	}
	return game.Record().Moves
}

// With TWENTY48_FILM set to a folder, this also draws the frames of the README's animation into it.
func TestTheFirstWinIsAnOccasion(t *testing.T) {
	const seed, filmedMoves, frame = 1, 10, 30 * time.Millisecond
	r := newRig(t)
	r.current.Library().ChangeSettings(library.Settings{Theme: "light", Sound: library.On})
	r.stack.Resize(ui.NewViewport(360, 620, 1, ui.Insets{}))
	moves := r.movesToWin(seed)
	for _, d := range moves[:len(moves)-filmedMoves] {
		r.current.Move(d)
	}
	r.drag(r.node("board").Rect.Center()) // a player who touches sees no focus ring
	r.wait(time.Minute)

	folder, renderer, frames := os.Getenv("TWENTY48_FILM"), render.New(r.face), 0
	film := func(length time.Duration) {
		for range length / frame {
			if frames++; folder != "" {
				picture, _ := renderer.Picture(r.stack.Scene(), r.now)
				r.writePicture(filepath.Join(folder, fmt.Sprintf("%04d.png", frames)), picture)
			}
			r.wait(frame)
		}
	}
	for _, d := range moves[len(moves)-filmedMoves:] {
		film(360 * time.Millisecond)
		r.current.Move(d)
	}
	film(2 * time.Second)

	r.wantText("Your first 2048!")
	if spotlit := r.node("board").Spotlit; spotlit.Value() != 2048 || r.host.chimes != 4 {
		t.Errorf("the light is on %v, after %d chimes for the tiles from 128 to 1024", spotlit, r.host.chimes)
	}
}
