package root

import (
	"twenty48/internal/screens/game"
	"twenty48/internal/screens/looks"
	"twenty48/internal/screens/settings"
	"twenty48/internal/screens/thememaker"
	"twenty48/internal/screens/transfer"
	"twenty48/internal/ui"
)

// Host is what the screens need of the system around them. No method blocks, unless
// it says so, and every done function is called as the owner of the game.
type Host interface {
	settings.Host
	thememaker.Host
	game.Senses
	looks.Loader
	transfer.Inlet
	transfer.Outlet
	// KeyLabel returns what is printed on the key where a US keyboard has letter.
	KeyLabel(letter string) string
	// TakeExpiryWarning reports true only where saved data expires, and there only once.
	TakeExpiryWarning() bool
}

// Font is what the screens need to know of the typeface.
type Font interface {
	ui.Measurer
	looks.Fonts
	Has(char rune) bool
}
