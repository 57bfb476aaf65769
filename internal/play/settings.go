package play

import "cmp"

// Settings are the player's preferences. An empty field is one never chosen.
type Settings struct {
	Theme    string `json:"theme,omitempty"`    // Auto, or a theme's name
	Language string `json:"language,omitempty"` // Auto, or a language's tag
	Motion   Motion `json:"motion,omitempty"`
	Sound    Switch `json:"sound,omitempty"`
	Vibrate  Switch `json:"vibrate,omitempty"`
	// Ask is whether to ask before the AI marks a game assisted.
	Ask Switch `json:"ask,omitempty"`
}

// Auto is the theme or language that follows the system.
const Auto = "auto"

// Motion is how fast things move on the screen.
type Motion string

// The choices of motion. Until one is made, the system's setting decides.
const (
	MotionNormal Motion = "normal"
	MotionFast   Motion = "fast"
	MotionOff    Motion = "off"
)

// Switch is a setting that is on, off or never chosen.
type Switch string

// The positions of a switch.
const (
	On  Switch = "on"
	Off Switch = "off"
)

// Merge takes over the settings that are chosen in changes.
func (s *Settings) Merge(changes Settings) {
	s.Theme = cmp.Or(changes.Theme, s.Theme)
	s.Language = cmp.Or(changes.Language, s.Language)
	s.Motion = cmp.Or(changes.Motion, s.Motion)
	s.Sound = cmp.Or(changes.Sound, s.Sound)
	s.Vibrate = cmp.Or(changes.Vibrate, s.Vibrate)
	s.Ask = cmp.Or(changes.Ask, s.Ask)
}

// Settings returns the player's preferences.
func (l *Library) Settings() Settings { return l.profile.Settings }

// ChangeSettings keeps the settings that are chosen in changes.
func (l *Library) ChangeSettings(changes Settings) { l.changeProfile(Profile{Settings: changes}) }
