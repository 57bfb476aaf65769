//go:build !js && !android && !ios && !phone

package platform

import (
	"os"
	"strings"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"twenty48/internal/ui"
)

// ReadSystem returns the system's settings. It may start programs: do not call
// it in a frame.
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

// WatchSystem calls mayHaveChanged, from any goroutine, when the settings should
// be read again. Desktops send no word of a change, so that is now and then.
func WatchSystem(mayHaveChanged func()) {
	go func() {
		for range time.Tick(time.Minute) {
			mayHaveChanged()
		}
	}()
}
