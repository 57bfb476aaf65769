//go:build !js

package cli

import (
	"cmp"
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"
	"time"

	"twenty48/core"
)

// benchReport is what bench prints with -json. The times are those of choosing
// a move, on one core.
type benchReport struct {
	Games         int     `json:"games"`
	Size          string  `json:"size"`
	Seed          uint64  `json:"seed"`
	Mean          float64 `json:"mean"`
	StandardError float64 `json:"standard_error"`
	// Reached is the share of games that made a tile, by its value.
	Reached        map[int64]float64 `json:"reached"`
	Moves          int               `json:"moves"`
	MaxMoves       int               `json:"max_moves"`
	Stopped        int               `json:"stopped"` // games that MaxMoves ended
	MovesPerSecond float64           `json:"moves_per_second"`
	MeanMoveMS     float64           `json:"mean_move_ms"`
	LongestMoveMS  float64           `json:"longest_move_ms"`
	Loss           *lossReport       `json:"loss,omitempty"`
}

// lossReport says how many points the moves took off the mean score of perfect
// play. It has far less noise than the scores themselves.
type lossReport struct {
	Perfect       float64 `json:"perfect"`
	PerMove       float64 `json:"per_move"`
	PerGame       float64 `json:"per_game"`
	StandardError float64 `json:"standard_error"` // of PerGame
}

func reportBench(b benchmark, results []benchResult) benchReport {
	r := benchReport{Games: len(results), Size: b.rules.Size.String(), Seed: b.seed, MaxMoves: b.maxMoves}
	var thinking, longest time.Duration
	for _, result := range results {
		r.Moves += result.Moves
		thinking, longest = thinking+result.thinking, max(longest, result.longest)
		if result.stopped {
			r.Stopped++
		}
	}
	r.Mean, r.StandardError = meanOf(results, func(r benchResult) float64 { return float64(r.Score) })
	if b.solution != nil {
		loss, standardError := meanOf(results, func(r benchResult) float64 { return r.loss })
		r.Loss = &lossReport{b.solution.MeanScore(), loss * float64(r.Games) / float64(r.Moves), loss, standardError}
	}
	r.Reached = reachedShares(results, cmp.Or(b.lastTile(b.rules.Merge()), b.rules.Target))
	if thinking > 0 { // a coarse clock may have seen none
		r.MovesPerSecond = float64(r.Moves) / thinking.Seconds()
		r.MeanMoveMS, r.LongestMoveMS = 1000/r.MovesPerSecond, 1000*longest.Seconds()
	}
	return r
}

// meanOf gives a single game a standard error of 0.
func meanOf(results []benchResult, figure func(benchResult) float64) (mean, standardError float64) {
	n := float64(len(results))
	var sum, squares float64
	for _, result := range results {
		sum += figure(result)
	}
	mean = sum / n
	for _, result := range results {
		deviation := figure(result) - mean
		squares += deviation * deviation
	}
	return mean, math.Sqrt(squares / max(1, n-1) / n)
}

// reachedShares runs from the largest tile that every game made to the largest
// that any did, and always takes in the target.
func reachedShares(results []benchResult, target core.Tile) map[int64]float64 {
	low, high := target, target
	for _, result := range results {
		low, high = min(low, result.Board.Top()), max(high, result.Board.Top())
	}
	shares := map[int64]float64{}
	for tile := low; tile <= high; tile++ {
		count := 0
		for _, result := range results {
			if result.Board.Top() >= tile {
				count++
			}
		}
		shares[tile.Value()] = float64(count) / float64(len(results))
	}
	return shares
}

func (r benchReport) String() string {
	var text strings.Builder
	fmt.Fprintf(&text, "Games %d on %s from seed %d, moves %d\n", r.Games, r.Size, r.Seed, r.Moves)
	if r.Stopped > 0 {
		fmt.Fprintf(&text, "Games stopped after %d moves: %d\n", r.MaxMoves, r.Stopped)
	}
	fmt.Fprintf(&text, "Mean score %.0f, standard error %.0f\n", r.Mean, r.StandardError)
	if loss := r.Loss; loss != nil {
		fmt.Fprintf(&text, "Points lost against perfect play (%.2f): %.3f a move, %.1f a game, standard error %.1f\n",
			loss.Perfect, loss.PerMove, loss.PerGame, loss.StandardError)
	}
	for _, tile := range slices.Sorted(maps.Keys(r.Reached)) {
		fmt.Fprintf(&text, "  reached %6d  %5.1f%%\n", tile, 100*r.Reached[tile])
	}
	fmt.Fprintf(&text, "On one core: %.0f moves a second, %.3f ms a move, the longest %.3f ms\n", r.MovesPerSecond, r.MeanMoveMS, r.LongestMoveMS)
	return text.String()
}
