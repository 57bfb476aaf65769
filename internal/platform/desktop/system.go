//go:build !js

package desktop

import (
	"os"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"

	"twenty48/internal/ui"
)

// ReadSystem reads the environment, and may start programs.
func (*Host) ReadSystem() ui.System {
	var locales []string
	for _, name := range []string{"LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"} {
		if value := os.Getenv(name); value != "" {
			locales = append(locales, strings.Split(value, ":")...)
			if name != "LANGUAGE" { // the first of the others that is set hides the rest
				break
			}
		}
	}
	return ui.System{
		Dark:          ebiten.SystemColorMode() == ebiten.ColorModeDark,
		ReducedMotion: reducedMotion(),
		Locales:       append(locales, systemLocales()...),
	}
}
