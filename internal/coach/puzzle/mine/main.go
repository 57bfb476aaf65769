//go:build !js

// Mine renews the puzzles' file, and prints it. It keeps the game's puzzles that still pass
// its checks, retires the others, and finds new ones in games of scripted players. The same
// flags, puzzles, model and code give the same file.
//
//	go run ./internal/coach/puzzle/mine > puzzles.json && mv puzzles.json assets/learn
package main

import (
	"bytes"
	"encoding/json"
	"flag"
	"fmt"
	"io/fs"
	"os"

	"twenty48/ai"
	"twenty48/ai/shipped"
	"twenty48/assets"
	"twenty48/internal/coach/puzzle"
)

func main() {
	count := flag.Int("count", 400, "end with this many puzzles that are no endgames")
	endgames := flag.Int("endgames", 60, "end with this many endgames")
	seed := flag.Uint64("seed", 1, "the seed of the first game; each next game takes the next seed")
	flag.Parse()
	if err := run(*count, *endgames, *seed); err != nil {
		fmt.Fprintln(os.Stderr, "mine:", err)
		os.Exit(1)
	}
}

func run(count, endgames int, seed uint64) error {
	model, err := ai.LoadModel(shipped.File(), nil)
	if err == nil {
		model, err = model.WithEndgame(shipped.Endgame(), nil)
	}
	if err != nil {
		return err
	}
	file, err := fs.ReadFile(assets.OnDemand(), puzzle.File)
	if err != nil {
		return err
	}
	old, err := puzzle.Parse(file)
	if err != nil {
		return err
	}
	file, err = encode(newMiner(model).renew(old, count, endgames, seed))
	if err == nil {
		_, err = os.Stdout.Write(file)
	}
	return err
}

// encode gives each puzzle a line.
func encode(c puzzle.Collection) ([]byte, error) {
	lines := make([][]byte, len(c.Puzzles))
	for i, p := range c.Puzzles {
		line, err := json.Marshal(p)
		if err != nil {
			return nil, err
		}
		lines[i] = line
	}
	retired, err := json.Marshal(c.Retired)
	return fmt.Appendf(nil, "{\"puzzles\":[\n%s\n],\n\"retired\":%s}\n", bytes.Join(lines, []byte(",\n")), retired), err
}
