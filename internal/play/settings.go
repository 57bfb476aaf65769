package play

import "cmp"

// Settings are the player's preferences. An empty field is one never chosen.
type Settings struct {
	Theme    string   `json:"theme,omitempty"`    // Auto, or a theme's name
	Language string   `json:"language,omitempty"` // Auto, or a language's tag
	Motion   Motion   `json:"motion,omitempty"`
	Sound    Switch   `json:"sound,omitempty"`
	Vibrate  Switch   `json:"vibrate,omitempty"`
	Arrows   Switch   `json:"arrows,omitempty"` // buttons for the four moves
	Clock    Switch   `json:"clock,omitempty"`  // time and splits in every game
	TextSize TextSize `json:"text_size,omitempty"`
	// Ask is whether to ask before the AI marks a game assisted.
	Ask Switch `json:"ask,omitempty"`
}

// Auto is the theme, language or size of text that follows the system.
const Auto = "auto"

// Motion is how fast things move on the screen.
type Motion string

// The choices of motion. Until one is made, the system's setting decides.
const (
	MotionNormal Motion = "normal"
	MotionFast   Motion = "fast"
	MotionOff    Motion = "off"
)

// TextSize is how large text is: [Auto] for the system's size, or one of these.
type TextSize string

// The sizes of text, in percent.
const (
	TextUsual  TextSize = "100"
	TextLarge  TextSize = "150"
	TextDouble TextSize = "200"
)

// Scale returns the factor by which text grows, or 0 if the system decides.
func (t TextSize) Scale() float64 {
	return map[TextSize]float64{TextUsual: 1, TextLarge: 1.5, TextDouble: 2}[t]
}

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
	s.Arrows = cmp.Or(changes.Arrows, s.Arrows)
	s.Clock = cmp.Or(changes.Clock, s.Clock)
	s.TextSize = cmp.Or(changes.TextSize, s.TextSize)
	s.Ask = cmp.Or(changes.Ask, s.Ask)
}

// Settings returns the player's preferences.
func (l *Library) Settings() Settings { return l.profile.Settings }

// ChangeSettings keeps the settings that are chosen in changes.
func (l *Library) ChangeSettings(changes Settings) { l.changeProfile(Profile{Settings: changes}) }
