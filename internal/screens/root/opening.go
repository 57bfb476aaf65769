package root

import "twenty48/internal/ui"

// OpeningScene returns what the next start of the game will show first: the board at
// rest, whatever lies over it now.
func (s *Screens) OpeningScene() *ui.Scene {
	s.build()
	frame, looks := s.frame, *s.looks
	looks.Preview = nil
	frame.Viewport, frame.Layout.TextScale = s.display.Magnified(s.fitted.wanted)
	return &ui.Scene{Root: buildToFit(&frame, s.game.BuildAsOpened), Viewport: frame.Viewport, Theme: looks.Theme()}
}
