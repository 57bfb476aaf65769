package formats

import (
	"fmt"
	"strings"
	"unicode"

	"twenty48/core"
	"twenty48/internal/problem"
)

// A 2048verse replay is a header such as "4x4-1_" and then records of three
// digits in base 128. The first records only place the starting tiles.
const (
	verseRecordDigits = 3
	verseStartTiles   = 2
)

// verseHeader splits a replay into its size, its variant and its records.
func verseHeader(text string) (size, variant, records string, found bool) {
	header, records, ended := strings.Cut(text, "_")
	size, variant, _ = strings.Cut(header, "-")
	rows, cols, _ := strings.Cut(strings.ToLower(size[:min(len(size), 8)]), "x")
	return size, variant, records, ended && isNumber(rows) && isNumber(cols) && isNumber(variant)
}

func isVerse(text string) bool {
	_, _, _, found := verseHeader(text)
	return found
}

func readVerse(text string) (*core.Game, error) {
	game, err := readVerseText(text)
	if err != nil {
		// A short file in Latin-1 can happen to be valid UTF-8 as well.
		if game, retryErr := readVerseText(fromLatin1([]byte(text))); retryErr == nil {
			return game, nil
		}
	}
	return game, err
}

func readVerseText(text string) (*core.Game, error) {
	sizeText, variant, digits, _ := verseHeader(text)
	if variant != "1" {
		return nil, problem.New("this 2048verse replay is of the kind {0}, and only the kind \"1\" is known", problem.Quote(variant, 8))
	}
	size, err := core.ParseSize(sizeText)
	if err != nil {
		return nil, err
	}
	records, err := verseRecords(digits)
	if err != nil {
		return nil, err
	}
	var game core.Record
	if game.Start, err = core.NewBoard(size); err != nil {
		return nil, err
	}
	for i, record := range records {
		spawn, err := record.spawn(size)
		switch {
		case err != nil:
			return nil, problem.New("{0}: {1}", versePlace(i), err)
		case i >= verseStartTiles:
			game.Moves, game.Spawns = append(game.Moves, record.direction()), append(game.Spawns, spawn)
		case game.Start.At(spawn.Cell) != 0:
			return nil, problem.New("both starting tiles are in the same cell")
		default:
			game.Start = game.Start.With(spawn.Cell, spawn.Tile)
		}
	}
	return fromElsewhere(game)
}

// verseRecord has, from the lowest bit: 2 for the direction, 2 for the new tile,
// 3 for its column, 3 for its row, and the time taken.
type verseRecord uint32

func (r verseRecord) direction() core.Direction {
	return [...]core.Direction{core.Up, core.Down, core.Left, core.Right}[r&3]
}

func (r verseRecord) spawn(size core.Size) (core.Spawn, error) {
	spawn := core.Spawn{Cell: core.Cell{Row: int(r >> 7 & 7), Col: int(r >> 4 & 7)}, Tile: core.Tile(r>>2&3) + 1}
	switch c := spawn.Cell; {
	case spawn.Tile > 2:
		return spawn, problem.New("the new tile is neither 2 nor 4")
	case c.Row >= size.Rows || c.Col >= size.Cols:
		return spawn, problem.New("the new tile, in row {0}, column {1}, is off the board", c.Row+1, c.Col+1)
	}
	return spawn, nil
}

// verseRecords skips white space, which wrapping may have put anywhere.
func verseRecords(text string) (records []verseRecord, err error) {
	var record verseRecord
	digits := 0
	for _, r := range text {
		if unicode.IsSpace(r) {
			continue
		}
		value, known := verseDigit(r)
		switch {
		case !known:
			return nil, problem.New("{0}: {1} is not a character of a 2048verse replay", versePlace(len(records)), fmt.Sprintf("%q", r))
		case len(records) == verseStartTiles+core.MaxMoves:
			return nil, problem.New("the game has more moves than the limit, {0}", core.MaxMoves)
		}
		record = record<<7 | verseRecord(value)
		if digits++; digits == verseRecordDigits {
			records, record, digits = append(records, record), 0, 0
		}
	}
	if digits > 0 || len(records) < verseStartTiles {
		return nil, problem.New("{0}: the replay is cut off", versePlace(len(records)))
	}
	return records, nil
}

func verseDigit(r rune) (value rune, known bool) {
	for _, span := range [...]struct{ first, last rune }{{'0', '9'}, {'a', 'z'}, {'A', 'Z'}, {'À', 'ÿ'}, {'¤', '¤'}, {'¾', '¾'}} {
		if r >= span.first && r <= span.last {
			return value + r - span.first, true
		}
		value += span.last - span.first + 1
	}
	return 0, false
}

func versePlace(record int) string {
	if record < verseStartTiles {
		return fmt.Sprintf("starting tile %d", record+1)
	}
	return fmt.Sprintf("move %d", record-verseStartTiles+1)
}
