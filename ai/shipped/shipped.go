// Package shipped holds the models that come with the game. It is a package of
// its own so that only programs that want a model carry their megabytes.
package shipped

import (
	_ "embed" // for the models

	"twenty48/core"
)

var (
	//go:embed 2x4.model
	file2x4 string
	//go:embed 3x3.model
	file3x3 string
	//go:embed 3x4.model
	file3x4 string
	//go:embed twenty48.model
	file4x4 string
	//go:embed twenty48.endgame
	fileEndgame string
)

// File returns a copy of the file of the model for 4x4, for [twenty48/ai.LoadModel].
func File() []byte { return []byte(file4x4) }

// Endgame returns a copy of the file of that model's endgame, for
// [twenty48/ai.Model.WithEndgame].
func Endgame() []byte { return []byte(fileEndgame) }

// FileFor returns a copy of the file of the model that plays a size, or nil if
// there is none. There is one for 2x4, 3x3, 3x4 and 4x4, either way up.
func FileFor(size core.Size) []byte {
	switch (core.Size{Rows: min(size.Rows, size.Cols), Cols: max(size.Rows, size.Cols)}) {
	case core.Size{Rows: 2, Cols: 4}:
		return []byte(file2x4)
	case core.Size{Rows: 3, Cols: 3}:
		return []byte(file3x3)
	case core.Size{Rows: 3, Cols: 4}:
		return []byte(file3x4)
	case core.Size{Rows: 4, Cols: 4}:
		return File()
	}
	return nil
}
