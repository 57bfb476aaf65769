//go:build !js

package cli

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"

	"twenty48/internal/play/formats"
	"twenty48/internal/ui/theme"
)

// readTheme reads the file that -theme names.
func (p *Program) readTheme(path string) (*theme.Theme, error) {
	file, err := os.Open(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, fmt.Errorf("-theme: %q is neither auto, light, dark or clear, nor a file", path)
	}
	if err != nil {
		return nil, err
	}
	defer file.Close()
	data, err := io.ReadAll(io.LimitReader(file, theme.MaxFile+1))
	if err != nil {
		return nil, err
	}
	// What formats takes for a theme it also cleans of UTF-16 and the like. For
	// anything else, the theme's own reader has the better message.
	if content, err := formats.Read(data); err == nil && content.Theme != nil {
		data = content.Theme
	}
	own, _, err := theme.Parse(data, theme.Pictures{Read: theme.Beside(path), Decode: p.DecodePicture})
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return own, nil
}
