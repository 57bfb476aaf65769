//go:build !js

// Mine finds puzzles in games of scripted players, and prints the puzzles' file. The
// same flags, model and code give the same file. To renew the game's puzzles:
//
//	go run ./internal/coach/puzzle/mine > puzzles.json && mv puzzles.json assets/learn
package main

import (
	"bytes"
	"encoding/json"
	"flag"
	"fmt"
	"os"

	"twenty48/ai"
	"twenty48/ai/shipped"
	"twenty48/internal/coach/puzzle"
)

func main() {
	count := flag.Int("count", 400, "find this many puzzles")
	seed := flag.Uint64("seed", 1, "the seed of the first game; each next game takes the next seed")
	flag.Parse()
	if err := run(*count, *seed); err != nil {
		fmt.Fprintln(os.Stderr, "mine:", err)
		os.Exit(1)
	}
}

func run(count int, seed uint64) error {
	model, err := ai.LoadModel(shipped.File(), nil)
	if err != nil {
		return err
	}
	file, err := encode(newMiner(model).mine(count, seed))
	if err == nil {
		_, err = os.Stdout.Write(file)
	}
	return err
}

// encode gives each puzzle a line.
func encode(set puzzle.Set) ([]byte, error) {
	lines := make([][]byte, len(set))
	for i, p := range set {
		line, err := json.Marshal(p)
		if err != nil {
			return nil, err
		}
		lines[i] = line
	}
	return fmt.Appendf(nil, "[\n%s\n]\n", bytes.Join(lines, []byte(",\n"))), nil
}
