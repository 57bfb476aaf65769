package core

// Merge is a merge rule. A rule is no more than a rising sequence of numbers: those
// are its tiles, and two of them join if their sum comes next after the larger.
// New tiles are among the first of the sequence: see [Deal].
type Merge uint8

// The merge rules. Stored games depend on their values.
const (
	Doubles   Merge = iota // 2, 4, 8, 16: equal tiles join
	Fibonacci              // 1, 2, 3, 5, 8: neighbours in the sequence join, and two 1s
)

// sequence defines a merge rule.
type sequence struct {
	name          string
	first, second int64
	next          func(beforeLast, last int64) int64
}

// sequences lists the merge rules by their values. A [Tile] has room for four.
func sequences() []sequence {
	return []sequence{
		Doubles:   {"doubles", 2, 4, func(_, last int64) int64 { return 2 * last }},
		Fibonacci: {"fibonacci", 1, 2, func(beforeLast, last int64) int64 { return beforeLast + last }},
	}
}
