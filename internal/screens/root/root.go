// Package root puts the screens together, and is all that the game's loop knows of
// them: intents go in, and scenes come out.
package root

import (
	"twenty48/core"
	"twenty48/internal/screens"
	"twenty48/internal/screens/coach"
	"twenty48/internal/screens/compete"
	"twenty48/internal/screens/editor"
	"twenty48/internal/screens/game"
	"twenty48/internal/screens/learn"
	"twenty48/internal/screens/race"
	"twenty48/internal/screens/transfer"
	"twenty48/internal/ui"
	"twenty48/internal/ui/widget"
)

// Screens is everything that the player sees.
type Screens struct {
	config     Config
	env        screens.Env
	ai         *coach.AI
	game       *game.Screen
	editor     *editor.Screen
	learn      *learn.Learn
	races      *race.Races
	replays    *coach.Replays
	lists      *compete.Lists
	membership *compete.Membership
	importer   *transfer.Importer

	display ui.Viewport  // as the platform gives it
	frame   widget.Frame // magnified for the size of text
	fitted  textFit

	doubleTap doubleTap

	builtOn date
	scene   ui.Scene
}

// Invalidate says that anything may have changed. It follows every intent, every
// change to the game, and every answer that is posted from the background.
func (s *Screens) Invalidate() { s.env.Stack.Invalidate() }

// Handle does what an intent means on the top screen.
func (s *Screens) Handle(intent ui.Intent) {
	if intent.Kind == ui.Finger {
		s.handleFinger(intent)
		return
	}
	// Hovering and scrolling come many times a second, and change no tree.
	hovers := intent.Kind == ui.PointerMove && s.env.Stack.Surface().Pressed() == "" || intent.Kind == ui.Wheel && !s.game.Autoplaying()
	if intent.Kind != ui.PointerMove && intent.Kind != ui.Wheel && s.env.Stack.UseDevice(intent.Device) {
		s.Invalidate()
	}
	s.build()
	intent.At = s.frame.Viewport.ToUnits(intent.At)
	s.env.Stack.MoveFocus(intent)
	before := s.view()
	switch {
	case s.handleAnywhere(intent):
	case s.isSecondTap(intent):
		s.env.Stack.HandleOnScreen(intent) // it may still begin a swipe
	default:
		s.env.Stack.Handle(intent)
	}
	if !hovers || s.view() != before { // a swipe may have ended a pause
		s.Invalidate()
	}
}

func (s *Screens) handleFinger(intent ui.Intent) {
	if screen, ok := s.env.Stack.Top().(screens.MultiTouch); ok {
		s.build()
		intent.At = s.frame.Viewport.ToUnits(intent.At)
		screen.HandleFinger(intent)
	}
}

// handleAnywhere deals with the intents that mean the same on every screen, and
// reports whether this was one.
func (s *Screens) handleAnywhere(intent ui.Intent) bool {
	switch {
	case s.game.Autoplaying():
		// The board has changed under the player, so this input only takes it back.
		if intent.Kind != ui.PointerMove && intent.Kind != ui.PointerUp && !intent.Repeat {
			s.game.StopAutoplay()
		}
	case intent.Repeat:
		return false
	case intent.Kind == ui.FullScreen:
		s.config.Host.ToggleFullScreen()
	case intent.Kind == ui.Paste && !s.Typing():
		s.config.Host.Paste(s.Receive)
	case intent.Kind == ui.Back && s.env.Notices.Lasting():
		s.env.Notices.Dismiss()
	default:
		return false
	}
	return true
}

// Scene returns what to draw. It is valid until the next call of any method.
func (s *Screens) Scene() *ui.Scene {
	s.build()
	surface := s.env.Stack.Surface()
	s.scene = ui.Scene{
		Root: surface.Root(), Viewport: s.frame.Viewport, Theme: s.env.Looks.Theme(), Tempo: s.env.Looks.Tempo(),
		Hovered: surface.Hovered(), Pressed: surface.Pressed(),
	}
	if focused := surface.Focused(); focused != nil && s.env.Stack.ShowsFocus() {
		s.scene.Focused = focused.ID
	}
	return &s.scene
}

// build brings the top screen's tree up to date.
func (s *Screens) build() {
	if !s.env.Stack.Stale() {
		return
	}
	s.builtOn = dateAt(s.config.Now())
	s.env.Looks.Update()
	s.frame.BackLabel, s.frame.CloseLabel = s.env.Words.T("Back"), s.env.Words.T("Close")
	content := s.buildLargest()
	s.env.Stack.Show(s.frame.Viewport.Bounds, content, s.env.Notices.Node(&s.frame, content))
}

// Speech returns what a screen reader should say, and its word for what a cell holds.
func (s *Screens) Speech() (speech ui.Speech, cellName func(core.Tile) string) {
	return s.env.Notices.Speech.Latest(), s.env.Words.Tile
}

// LanguageTag returns the tag of the language in use.
func (s *Screens) LanguageTag() string { return s.env.Words.Tag() }

// Typing reports whether keys should give letters instead of moves.
func (s *Screens) Typing() bool {
	_, typing := s.env.Stack.Top().(screens.TextField)
	return typing
}

// CanGoBack reports whether there is anything but the bare board to go back from.
func (s *Screens) CanGoBack() bool {
	return s.env.Stack.Depth() > 0 || s.game.CanGoBack() || s.game.Autoplaying()
}

// OpenLink returns the text of the link whose replay is open, or "".
func (s *Screens) OpenLink() string { return s.importer.OpenLink() }
