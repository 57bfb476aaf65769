package launch_test

import (
	"testing"
	"time"

	"twenty48/internal/launch"
)

func TestThinkTimeIsPositiveAndBounded(t *testing.T) {
	const refused = 0
	for text, want := range map[string]time.Duration{
		"1ms": time.Millisecond, "2S": 2 * time.Second, "1m": time.Minute,
		"": refused, "0": refused, "-5ms": refused, "50": refused, "61s": refused,
	} {
		if got, err := launch.ParseThinkTime(text); got != want || (err != nil) != (want == refused) {
			t.Errorf("%q: got %v, %v", text, got, err)
		}
	}
	if got := new(launch.Options).ThinkTime(); got != 50*time.Millisecond {
		t.Errorf("the default is %v", got)
	}
}
