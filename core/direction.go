package core

import (
	"fmt"
	"strings"
)

// Direction is the way in which a move slides the tiles.
type Direction uint8

// The four directions. Stored games depend on their values.
const (
	Up Direction = iota
	Down
	Left
	Right
)

// Directions returns the four directions in the order of their values.
func Directions() [4]Direction { return [4]Direction{Up, Down, Left, Right} }

// ParseDirection reads "up", "down", "left" or "right", in any letter case.
func ParseDirection(text string) (Direction, error) {
	for _, d := range Directions() {
		if strings.EqualFold(strings.TrimSpace(text), d.String()) {
			return d, nil
		}
	}
	return 0, newProblem("{0} is not a direction: use up, down, left or right", quote(text))
}

// String returns the word that [ParseDirection] reads.
func (d Direction) String() string {
	if d > Right {
		return fmt.Sprintf("Direction(%d)", uint8(d))
	}
	return [...]string{"up", "down", "left", "right"}[d]
}
