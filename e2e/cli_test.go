package e2e

import (
	"strings"
	"testing"

	"twenty48/e2e/harness"
)

func TestExitStatus(t *testing.T) {
	const done, failure, wrongUsage = 0, 1, 2
	for _, c := range []struct {
		args   string
		status int
	}{
		{"-headless", done},
		{"-h", done},
		{"", failure}, // there is no display
		{"-no-such-flag", wrongUsage},
		{"no-such-command", wrongUsage},
		{"-headless -control", wrongUsage},
		{"-headless -size 9", wrongUsage},
		{"-headless -seed seven", wrongUsage},
		{"-headless -four-chance 2", wrongUsage},
	} {
		t.Run("twenty48 "+c.args, func(t *testing.T) {
			got := rig.Run(t, "", strings.Fields(c.args)...)
			if got.Status != c.status {
				t.Errorf("status %d, want %d\n%s", got.Status, c.status, got.Stderr)
			}
			if c.status != done && (got.Stderr == "" || got.Stdout != "") {
				t.Errorf("want a message on standard error alone, got %+v", got)
			}
			if strings.Contains(got.Stderr, "goroutine ") { // a panic exits with 2 as well
				t.Errorf("the program crashed:\n%s", got.Stderr)
			}
		})
	}
}

func TestHeadlessAnswersEachLineAndOutlivesABadOne(t *testing.T) {
	got := rig.Run(t, "position 2,2,0/0,0,0\r\n\nsideways\n  LEFT ", "-headless")
	lines := strings.Split(strings.TrimSpace(got.Stdout), "\n")
	if got.Status != 0 || got.Stderr != "" || len(lines) != 3 {
		t.Fatalf("want status 0 and three answers, got %+v", got)
	}
	if !strings.HasPrefix(lines[1], `{"error":`) {
		t.Errorf("a bad command was answered with %s", lines[1])
	}
	answer, err := harness.ParseAnswer(lines[2])
	if err != nil || !answer.Moved || answer.Score != 4 {
		t.Errorf("the move was answered with %s (%v)", lines[2], err)
	}
}
