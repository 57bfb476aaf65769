// Package shader stands in for the engine's compiler of shaders. Nothing calls it, but
// the real one would still set up the packages that it imports.
package shader

import (
	"errors"

	"github.com/hajimehoshi/ebiten/v2/internal/shaderir"
)

// Compile always fails.
func Compile([]byte, string, string, int) (*shaderir.Program, error) {
	return nil, errors.ErrUnsupported
}
