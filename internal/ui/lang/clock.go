package lang

import (
	"fmt"
	"time"
)

const tenth = time.Second / 10

// Clock writes a time as a clock shows it: "2:41", or "1:02:41" from an hour on.
func (*Language) Clock(d time.Duration) string {
	seconds := int64(d / time.Second)
	if d < time.Hour {
		return fmt.Sprintf("%d:%02d", seconds/60, seconds%60)
	}
	return fmt.Sprintf("%d:%02d:%02d", seconds/3600, seconds/60%60, seconds%60)
}

// Countdown is Clock for time that is left: it shows "0:00" only when there is none.
func (l *Language) Countdown(d time.Duration) string { return l.Clock(d + time.Second - 1) }

// Stopwatch is Clock with tenths of a second.
func (l *Language) Stopwatch(d time.Duration) string {
	return fmt.Sprintf("%s%s%d", l.Clock(d), l.Decimal, d/tenth%10)
}

// Seconds writes a short time, such as "4.2 s".
func (l *Language) Seconds(d time.Duration) string {
	return l.T("{0} s", fmt.Sprintf("%s%s%d", l.Number(int64(d/time.Second)), l.Decimal, d/tenth%10))
}
