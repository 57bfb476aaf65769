package main

import (
	"errors"
	"fmt"
	"math"
	"strconv"
	"strings"
	"unicode"
)

// pose is what one sample shows. The directions are spelt as the game's commands.
type pose string

const (
	up      pose = "up"
	down    pose = "down"
	left    pose = "left"
	right   pose = "right"
	rest    pose = "rest"
	unclear pose = "unclear"
)

var errBlank = errors.New("the line is blank")

// zones sort tilts by their angle. Up to rest lies the dead zone. The gap from
// there to move is the hysteresis: a hand that trembles at one edge does not
// reach the other, and so makes no second move.
type zones struct{ rest, move float64 }

// read takes a pose's name, or a tilt as two angles: to the right, and down.
func (z zones) read(line string) (pose, error) {
	fields := strings.FieldsFunc(strings.ToLower(line), func(r rune) bool { return r == ',' || unicode.IsSpace(r) })
	switch len(fields) {
	case 0:
		return "", errBlank
	case 1:
		switch p := pose(fields[0]); p {
		case up, down, left, right, rest, unclear:
			return p, nil
		}
	case 2:
		x, xOK := parseAngle(fields[0])
		y, yOK := parseAngle(fields[1])
		if xOK && yOK {
			return z.classify(x, y), nil
		}
	}
	return "", fmt.Errorf("%.24q is neither a pose (up, down, left, right, rest, unclear) nor two angles", line)
}

func parseAngle(text string) (angle float64, ok bool) {
	angle, err := strconv.ParseFloat(text, 64)
	return angle, err == nil && !math.IsNaN(angle) && !math.IsInf(angle, 0)
}

func (z zones) classify(x, y float64) pose {
	const lead = 1.5 // of one axis over the other; nearer a diagonal, any choice is a guess
	switch angle := math.Hypot(x, y); {
	case angle <= z.rest:
		return rest
	case angle < z.move:
		return unclear
	case x > lead*math.Abs(y):
		return right
	case -x > lead*math.Abs(y):
		return left
	case y > lead*math.Abs(x):
		return down
	case -y > lead*math.Abs(x):
		return up
	}
	return unclear
}
