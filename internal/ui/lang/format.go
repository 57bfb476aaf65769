package lang

import (
	"cmp"
	"math"
	"strconv"
	"strings"
	"time"

	"twenty48/internal/problem"
)

// Number writes a whole number with its thousands parted.
func (l *Language) Number(n int64) string {
	digits := strconv.FormatInt(n, 10)
	if max(n, -n) < l.GroupFrom {
		return digits
	}
	for at := len(digits) - 3; at > 0 && digits[at-1] != '-'; at -= 3 {
		digits = digits[:at] + l.Thousands + digits[at:]
	}
	return digits
}

// Percent writes a share, where 1 is 100%, with at most one decimal.
func (l *Language) Percent(share float64) string {
	digits := strconv.FormatFloat(math.Round(share*1000)/10, 'f', -1, 64)
	return problem.Fill(l.Percents, []string{strings.Replace(digits, ".", l.Decimal, 1)})
}

// WholePercent writes a share with no decimal.
func (l *Language) WholePercent(share float64) string { return l.Percent(math.Round(share*100) / 100) }

// Date writes a day.
func (l *Language) Date(t time.Time) string {
	text := strings.Replace(l.Dates, "{day}", strconv.Itoa(t.Day()), 1)
	text = strings.Replace(text, "{month}", l.Months[t.Month()-1], 1)
	return strings.Replace(text, "{year}", strconv.Itoa(t.Year()), 1)
}

// Month writes a month and its year.
func (l *Language) Month(t time.Time) string {
	return l.T("{0} {1}", cmp.Or(l.MonthsAlone[t.Month()-1], l.Months[t.Month()-1]), strconv.Itoa(t.Year()))
}

// Duration writes a length of time, no finer than is of interest.
func (l *Language) Duration(d time.Duration) string {
	switch {
	case d >= time.Hour:
		return l.T("{0} h {1} min", l.Number(int64(d/time.Hour)), l.Number(int64(d%time.Hour/time.Minute)))
	case d >= time.Minute:
		return l.T("{0} min", l.Number(int64(d/time.Minute)))
	}
	return l.T("{0} s", l.Number(int64(d/time.Second)))
}
