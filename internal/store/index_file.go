package store

import (
	"bytes"
	"encoding/binary"
	"math"

	"twenty48/core"
	"twenty48/internal/play"
)

// The index is binary because a full one in JSON takes a browser many frames to
// read. After its heading, each game has a line with its name, a line with its
// version, and a fixed number of words. Change the heading with the layout.
const (
	indexHeading = "index 2\n"
	summaryWords = 18
)

// readIndex returns nil for an index that is missing, damaged or of another layout.
func readIndex(files Files) map[string]indexed {
	data, _ := files.Read(indexName)
	body, err := unseal(data)
	body, known := bytes.CutPrefix(body, []byte(indexHeading))
	if err != nil || !known {
		return nil
	}
	index := map[string]indexed{}
	for len(body) > 0 {
		var name, version []byte
		name, body, _ = bytes.Cut(body, []byte("\n"))
		version, body, _ = bytes.Cut(body, []byte("\n"))
		var words [summaryWords]uint64
		for i := range words {
			word, size := binary.Uvarint(body)
			if size <= 0 {
				return nil
			}
			words[i], body = word, body[size:]
		}
		index[string(name)] = indexed{string(version), summaryOf(words)}
	}
	return index
}

func writeIndex(files Files, index map[string]indexed) error {
	body := []byte(indexHeading)
	for name, entry := range index {
		body = append(body, name+"\n"+entry.Version+"\n"...)
		for _, word := range wordsOf(entry.Summary) {
			body = binary.AppendUvarint(body, word)
		}
	}
	return files.Write(indexName, seal(body), false)
}

func wordsOf(g play.Summary) [summaryWords]uint64 {
	return [...]uint64{
		g.ID, uint64(g.StartedUnix), uint64(g.PlayedMillis), uint64(g.UnassistedScore),
		bit(g.Assisted), bit(g.Autoplayed), bit(g.KeptGoing),
		uint64(g.Rules.Size.Rows), uint64(g.Rules.Size.Cols), uint64(g.Rules.StartTiles),
		math.Float64bits(g.Rules.FourChance), uint64(g.Rules.Target),
		uint64(g.Origin), g.Seed, uint64(g.Score), uint64(g.Top), uint64(g.Moves), bit(g.Over),
	}
}

func summaryOf(w [summaryWords]uint64) play.Summary {
	g := play.Summary{
		Notes: core.Notes{
			ID: w[0], StartedUnix: int64(w[1]), PlayedMillis: int64(w[2]), UnassistedScore: int64(w[3]),
			Assisted: w[4] != 0, Autoplayed: w[5] != 0, KeptGoing: w[6] != 0,
		},
		Rules: core.Rules{
			Size: core.Size{Rows: int(w[7]), Cols: int(w[8])}, StartTiles: int(w[9]),
			FourChance: math.Float64frombits(w[10]), Target: core.Tile(w[11]),
		},
		Origin: core.Origin(w[12]), Seed: w[13], Score: int64(w[14]), Top: core.Tile(w[15]), Moves: int(w[16]), Over: w[17] != 0,
	}
	g.Won = g.Top >= g.Rules.Target
	return g
}

func bit(set bool) uint64 {
	if set {
		return 1
	}
	return 0
}
