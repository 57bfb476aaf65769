package formats

import "twenty48/core"

// The parsers behind Read, for the fuzz targets to reach without its sorting.

func ReadBoard(text string) (*core.Game, error)  { return readBoard(splitLines(text)) }
func ReadHex(text string) (*core.Game, error)    { return readHex(text) }
func ReadVerse(text string) (*core.Game, error)  { return readVerse(text) }
func ReadReplay(text string) (*core.Game, error) { return readReplay(text) }
func ReadGnome(text string) (*core.Game, error)  { return readGnome(splitLines("4 4\n" + text)) }
