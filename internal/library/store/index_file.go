package store

import (
	"bytes"
	"encoding/binary"

	"twenty48/core"
	"twenty48/internal/session"
)

// The index is binary because a full one in JSON takes a browser many frames to
// read. After its heading, each game has a line each for its name, its fingerprint
// and its rules, and a fixed number of words. Change the heading with the layout.
const (
	indexHeading = "index 3\n"
	summaryWords = 13
)

func readIndex(files Files) []byte {
	data, _ := files.Read(indexName) // it is only a cache
	return data
}

// parseIndex returns nil for an index that is missing, damaged or of another layout.
// It leaves out the games whose rules it does not know.
func parseIndex(data []byte) index {
	body, err := checkHeader(data)
	body, known := bytes.CutPrefix(body, []byte(indexHeading))
	if err != nil || !known {
		return nil
	}
	games, parsed := make(index, bytes.Count(body, []byte(gamesFolder))), map[string]core.Rules{}
	for len(body) > 0 {
		var name, fingerprint, rulesText []byte
		name, body, _ = bytes.Cut(body, []byte("\n"))
		fingerprint, body, _ = bytes.Cut(body, []byte("\n"))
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
		if id, ok := gameID(string(name)); ok {
			games[id] = indexed{string(fingerprint), summaryOf(rules, words)}
		}
	}
	return games
}

func writeIndex(files Files, games index) error {
	body := []byte(indexHeading)
	for id, entry := range games {
		rules, err := entry.summary.Rules.MarshalText()
		if err != nil {
			return err
		}
		body = append(body, gameName(id)+"\n"+entry.fingerprint+"\n"+string(rules)+"\n"...)
		for _, word := range wordsOf(entry.summary) {
			body = binary.AppendUvarint(body, word)
		}
	}
	return files.Write(indexName, withHeader(body), false)
}

func wordsOf(g session.Summary) [summaryWords]uint64 {
	return [...]uint64{
		g.ID, uint64(g.StartedUnix), uint64(g.PlayedMillis), uint64(g.UnassistedScore),
		bit(g.Assisted), bit(g.Autoplayed), bit(g.KeptGoing),
		uint64(g.Origin), g.Seed, uint64(g.Score), uint64(g.Top), uint64(g.Moves), bit(g.Over),
	}
}

func summaryOf(rules core.Rules, w [summaryWords]uint64) session.Summary {
	top := core.Tile(w[10])
	return session.Summary{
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
