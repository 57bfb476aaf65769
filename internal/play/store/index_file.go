package store

import (
	"bytes"
	"encoding/binary"

	"twenty48/core"
	"twenty48/internal/play"
)

// The index is binary because a full one in JSON takes a browser many frames to
// read. After its heading, each game has a line each for its name, its version
// and its rules, and a fixed number of words. Change the heading with the layout, and
// with any new kind of replay, or older releases would list games that they cannot read.
const (
	indexHeading = "index 3\n"
	summaryWords = 13
)

// readIndex returns nil for an index that is missing, damaged or of another layout.
// It leaves out the games whose rules it does not know.
func readIndex(files Files) map[string]indexed {
	data, _ := files.Read(indexName)
	body, err := unseal(data)
	body, known := bytes.CutPrefix(body, []byte(indexHeading))
	if err != nil || !known {
		return nil
	}
	index, parsed := map[string]indexed{}, map[string]core.Rules{}
	for len(body) > 0 {
		var name, version, rulesText []byte
		name, body, _ = bytes.Cut(body, []byte("\n"))
		version, body, _ = bytes.Cut(body, []byte("\n"))
		rulesText, body, _ = bytes.Cut(body, []byte("\n"))
		var words [summaryWords]uint64
		for i := range words {
			word, size := binary.Uvarint(body)
			if size <= 0 {
				return nil
			}
			words[i], body = word, body[size:]
		}
		rules, seen := parsed[string(rulesText)]
		if !seen {
			if rules.UnmarshalText(rulesText) != nil {
				continue
			}
			parsed[string(rulesText)] = rules
		}
		index[string(name)] = indexed{string(version), summaryOf(rules, words)}
	}
	return index
}

func writeIndex(files Files, index map[string]indexed) error {
	body := []byte(indexHeading)
	for name, entry := range index {
		rules, err := entry.Summary.Rules.MarshalText()
		if err != nil {
			return err
		}
		body = append(body, name+"\n"+entry.Version+"\n"+string(rules)+"\n"...)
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
		uint64(g.Origin), g.Seed, uint64(g.Score), uint64(g.Top), uint64(g.Moves), bit(g.Over),
	}
}

func summaryOf(rules core.Rules, w [summaryWords]uint64) play.Summary {
	top := core.Tile(w[10])
	return play.Summary{
		Notes: core.Notes{
			ID: w[0], StartedUnix: int64(w[1]), PlayedMillis: int64(w[2]), UnassistedScore: int64(w[3]),
			Assisted: w[4] != 0, Autoplayed: w[5] != 0, KeptGoing: w[6] != 0,
		},
		Origin: core.Origin(w[7]), Seed: w[8], Score: int64(w[9]), Top: top, Moves: int(w[11]), Over: w[12] != 0,
		Rules: rules, Won: top >= rules.Target,
	}
}

func bit(set bool) uint64 {
	if set {
		return 1
	}
	return 0
}
