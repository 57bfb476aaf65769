package lang

import (
	"strconv"
	"strings"

	"twenty48/internal/problem"
)

// pluralRule says which counts take one plural form, as conditions that must all
// hold: "n=1", or "n%10=2..4 & n%100!=12..14". Counts that match no rule take
// the last form.
type pluralRule []condition

type condition struct {
	modulus   int // 0 for none
	low, high int
	negated   bool
}

func (r pluralRule) matches(count int) bool {
	for _, c := range r {
		n := count
		if c.modulus > 0 {
			n %= c.modulus
		}
		if (c.low <= n && n <= c.high) == c.negated {
			return false
		}
	}
	return true
}

// UnmarshalText reads a rule from a language's file.
func (r *pluralRule) UnmarshalText(text []byte) error {
	for part := range strings.SplitSeq(strings.ReplaceAll(string(text), " ", ""), "&") {
		subject, span, _ := strings.Cut(part, "=")
		subject, negated := strings.CutSuffix(subject, "!")
		if subject == "n" {
			subject = "n%0"
		}
		lowText, highText, isRange := strings.Cut(span, "..")
		if !isRange {
			highText = lowText
		}
		modulus, modulusErr := strconv.Atoi(strings.TrimPrefix(subject, "n%"))
		low, lowErr := strconv.Atoi(lowText)
		high, highErr := strconv.Atoi(highText)
		if modulusErr != nil || lowErr != nil || highErr != nil {
			return problem.New("{0} is not a plural rule such as n=1 or n%10=2..4", strconv.Quote(part))
		}
		*r = append(*r, condition{modulus, low, high, negated})
	}
	return nil
}
