package ui

// System is what the player has told their operating system or browser.
type System struct {
	Dark          bool
	ReducedMotion bool
	TouchFirst    bool     // the main way of pointing is a finger
	Locales       []string // the most wanted first
}
