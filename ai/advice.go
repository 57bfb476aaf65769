package ai

import "twenty48/core"

// Advice is what a [Player] makes of a board. Its arrays are indexed by direction.
type Advice struct {
	// Best means nothing unless [Advice.CanMove].
	Best  core.Direction
	Legal [4]bool
	// Outlook says how well the game stands after each move, from 0 (lost, or
	// not legal) to 1 (safe). It is a scale for comparing, not a probability.
	Outlook [4]float64
	// Depth is the number of moves that the player looked ahead.
	Depth int
}

// CanMove reports whether any move is legal.
func (a Advice) CanMove() bool { return a.Legal != [4]bool{} }

// rate takes in the values of a finished level of search.
func (a *Advice) rate(values [4]float32, depth int, outlook func(value float32) float64) {
	a.Depth = depth
	for _, d := range core.Directions() {
		if !a.Legal[d] {
			continue
		}
		a.Outlook[d] = outlook(values[d])
		if !a.Legal[a.Best] || values[d] > values[a.Best] {
			a.Best = d
		}
	}
}

// survivalOutlook is a chance of survival with the odds of losing raised, since a person
// gets out of less than the AI does.
func survivalOutlook(chance float32) float64 {
	const handicap = 4
	return float64(chance) / (float64(chance) + float64(handicap*max(0, 1-float64(chance))))
}
