//go:build !js

package cli

import "twenty48/internal/platform/wholefile"

// writeOutput replaces a file whole or not at all. Only its owner can read it.
func (p *Program) writeOutput(name string, data []byte) error {
	write := wholefile.Bytes(data)
	if name == standardStream {
		return write(p.Out)
	}
	if err := wholefile.Replace(name, write); err != nil {
		return about(name, err)
	}
	return nil
}
