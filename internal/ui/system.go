package ui

// System is what the player has told their operating system or browser.
type System struct {
	Dark          bool
	ReducedMotion bool
	TouchFirst    bool     // the main way of pointing is a finger
	TextScale     float64  // how much larger than usual text should be; 0 means 1
	Locales       []string // the most wanted first
}
