//go:build !js

package desktop

import (
	"path/filepath"

	"twenty48/internal/platform"
	"twenty48/internal/platform/systemfont"
	"twenty48/internal/ui/typeface"
)

// The game finds this by a type assertion, which the compiler would not check.
var _ platform.FontSource = (*Host)(nil)

// SystemFonts returns the installed fonts, whose index is kept beside the saved data.
func (h *Host) SystemFonts(post func(func()), changed func()) typeface.System {
	return systemfont.New(filepath.Join(h.folder, "fonts"), post, changed)
}
