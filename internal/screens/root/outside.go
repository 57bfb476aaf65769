package root

import (
	"twenty48/internal/library"
	"twenty48/internal/screens"
	"twenty48/internal/ui"
	"twenty48/internal/ui/theme"
)

// What the program around the screens tells them.

// Resize lays the screens out anew.
func (s *Screens) Resize(viewport ui.Viewport) {
	s.display = viewport
	s.Invalidate()
}

// SetSystem follows a change in the system's settings.
func (s *Screens) SetSystem(system ui.System) {
	s.env.Looks.System = system
	s.env.Looks.RetryLanguage() // this is called whenever the game regains the focus
	s.Invalidate()
}

// System returns the system's settings that the screens follow.
func (s *Screens) System() ui.System { return s.env.Looks.System }

// Suspend stops autoplay, the clock and the gesture under way, as the game leaves the screen.
func (s *Screens) Suspend() {
	s.env.Stack.Cover()
	s.config.Current.Leave()
	s.Invalidate()
}

// Receive takes in what the player has pasted, dropped or followed a link to.
func (s *Screens) Receive(file ui.File, err error) {
	if screen, ok := s.env.Stack.Top().(screens.PasteTaker); ok && file.Name == "" {
		screen.TakePaste(file, err)
	} else if !s.races.FollowLink(file) {
		s.importer.Receive(file, err)
	}
	s.Invalidate()
}

// Override sets a theme and language for this run alone. Own, if not nil, is the
// theme from a flag's file. Like the warnings, it is for before the first scene.
func (s *Screens) Override(settings library.Settings, own *theme.Theme) {
	s.env.Looks.Override(settings, own)
}

// WarnOfSite tells the player that the site's leaderboard server is ignored.
func (s *Screens) WarnOfSite(cause error) {
	s.env.Notices.Warn(s.env.Words.T("The leaderboard cannot be reached."), cause)
}

// WarnOfAddress tells the player of a parameter that was ignored.
func (s *Screens) WarnOfAddress(cause error) {
	s.env.Notices.Warn(s.env.Words.T("Part of the address was ignored."), cause)
}

// WarnOfEdition tells the player, who may be its owner, of the faults in the edition.
func (s *Screens) WarnOfEdition(cause error) {
	s.env.Notices.Warn(s.env.Words.T("Part of the edition was ignored."), cause)
}
