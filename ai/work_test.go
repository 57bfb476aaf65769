package ai

import (
	"fmt"
	"math"
	"testing"
	"time"
)

// The figures were taken on amd64. The same must come of every other processor.
func TestLimitInWorkGivesTheSameAdviceEverywhere(t *testing.T) {
	for text, want := range map[string]string{
		"64,16,4,2/0,2,8,0": "left 9 0 3fe69e8f733ceb3c 3fe72cb4867a5e73 3fe6edccb9f6180a",
		"2,2,8,4/0,4,2,32/16,32,128,256/4096,2048,1024,512":      "left 10 3fe3d3969e021798 3fe413a397062ec0 3fe78053787169fb 3fe6d6b2aba421ec",
		"2,0,0,4,8/0,0,2,16,4/0,4,8,32,2/2,8,64,128,4/0,0,2,4,8": "left 4 3feda77749bc5042 3fed5bb4ba943b9f 3fee1cd11e54d46f 3fedd4a0525e67d6",
	} {
		board := parse(t, text)
		var model *Model
		if board.Size().Rows < 5 {
			model = modelFor(t, board.Size())
		}
		for cores := 1; cores <= 3; cores++ {
			var now time.Time
			clock := func() time.Time { // it races, which must not matter
				now = now.Add(time.Hour)
				return now
			}
			p := NewPlayer(Options{Model: model, Cores: cores, Now: clock})
			for range 2 { // nor must what the player has thought about before
				advice := p.Advise(t.Context(), board, 0.1, Limit{Work: 20_000})
				got := fmt.Sprint(advice.Best, advice.Depth)
				for _, outlook := range advice.Outlook {
					got += fmt.Sprintf(" %x", math.Float64bits(outlook))
				}
				if got != want {
					t.Errorf("%s on %d cores: got %q", text, cores, got)
				}
			}
		}
	}
}

func TestMoreWorkLooksDeeperAndNoMoreIsDoneThanAllowed(t *testing.T) {
	board, p := parse(t, "2,0,0,0/0,0,0,0/4,2,0,0/64,32,8,0"), NewPlayer(Options{})
	depth := 0
	for _, work := range []int{1, 300, 30_000} {
		advice := p.Advise(t.Context(), board, 0.1, Limit{Work: work})
		const overrun = 200 // the limit is looked at only now and then
		if done := p.generalSearches[0].work; advice.Depth <= depth || done > work+overrun {
			t.Errorf("a limit of %d: depth %d after %d of work", work, advice.Depth, done)
		}
		depth = advice.Depth
	}
}
