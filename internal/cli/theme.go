//go:build !js

package cli

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"strings"

	"twenty48/internal/formats"
	"twenty48/internal/launch"
	"twenty48/internal/ui/theme"
)

// readTheme reads the file that -theme names.
func (p *Program) readTheme(path string) (*theme.Theme, error) {
	file, err := os.Open(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, fmt.Errorf("-theme: %q is neither a file nor one of these: %s", path, strings.Join(launch.ThemeNames(), ", "))
	}
	if err != nil {
		return nil, err
	}
	defer file.Close()
	data, err := formats.ReadTheme(file)
	if err != nil {
		return nil, about(path, err)
	}
	own, err := theme.Parse(data, theme.Pictures{Read: theme.Beside(path), Decode: p.DecodePicture})
	if err != nil {
		return nil, about(path, err)
	}
	return own.Theme(), nil
}
