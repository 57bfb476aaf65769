package e2e

import (
	"fmt"
	"net/http"
	"slices"
	"strings"
	"testing"

	"twenty48/core"
	"twenty48/e2e/harness"
)

// onlyLeftSurvives is lost at once by going right; going left makes a pair of 16s.
const onlyLeftSurvives = "32,16,128,64/64,8,8,32/128,32,256,16/16,64,32,128"

func TestHintKeyShowsTheBestMoveOnTheBoard(t *testing.T) {
	inWindowAndBrowser(t, func(t *testing.T, game harness.Surface, _ *harness.Model) {
		const accent = 0x7d6650
		game.Send("position " + onlyLeftSurvives)
		before := harness.Share(harness.AwaitStill(t, game), accent)
		game.Press(harness.Letter('t'))
		harness.Eventually(t, func() error {
			// The arrow is all that has this colour.
			if share := harness.Share(game.Screenshot(), accent); share < before+0.001 {
				return fmt.Errorf("the accent colour covers %.4f of the screen, and did %.4f before", share, before)
			}
			return nil
		})
		if hint := game.Send("hint").Hint; hint != "left" {
			t.Errorf("the hint is %q", hint)
		}
	})
}

func TestAutoplayPlaysUntilAKeyAndSetsNoBest(t *testing.T) {
	inWindowAndBrowser(t, func(t *testing.T, game harness.Surface, model *harness.Model) {
		game.Play(model.Wander(3)...)
		best := game.State().Best
		choose(t, game, "Choose a game", "Autoplay", "Go on with this game")
		harness.Eventually(t, func() error {
			if moves := game.State().Moves; moves < 15 {
				return fmt.Errorf("the game is at move %d", moves)
			}
			return nil
		})
		game.Press(harness.Enter())
		harness.AwaitStill(t, game)
		if state := game.State(); state.Best != best || state.Score <= best || state.Over {
			t.Errorf("the best was %d; now the game is %+v", best, state)
		}
	})
}

func TestBrowserFetchesTheAIOnlyWhenWanted(t *testing.T) {
	site := rig.Site(t)
	tab := harness.NewBrowser(t).NewTab(harness.Laptop())
	tab.Open(site.URL)
	tab.Play(core.Left, core.Up)
	isAI := func(name string) bool { return strings.Contains(name, "model") || strings.Contains(name, "worker") }
	if slices.ContainsFunc(site.Requested(), isAI) {
		t.Errorf("before any hint the page asked for %v", site.Requested())
	}
	if tab.Send("hint "+onlyLeftSurvives).Hint != "left" || !slices.ContainsFunc(site.Requested(), isAI) {
		t.Errorf("after a hint the page has asked for %v", site.Requested())
	}
}

func TestBrowserFetchesOnlyTheModelOfTheSizeInPlayAndKeepsIt(t *testing.T) {
	site := forgetfulSite(t)
	tab := harness.NewBrowser(t).NewTab(harness.Laptop())
	tab.BeforeLoad(watchAI)
	tab.Open(site.URL)
	checkSmallHint(t, tab)
	small := partOf(t, site.Dir, "parts/3x3-*.model")
	isOtherModel := func(name string) bool { return strings.HasSuffix(name, ".model") && name != small }
	if slices.ContainsFunc(site.Requested(), isOtherModel) {
		t.Errorf("the page has asked for %v", site.Requested())
	}
	tab.AwaitTrue(isKept(small))
	checkFullStrength(t, tab) // on 4x4, whose model takes the small one's place in memory
	checkSmallHint(t, tab)
	if downloads := site.Downloads(small); downloads != 1 {
		t.Errorf("the small model was downloaded %d times", downloads)
	}
}

func TestBrowserFetchesTheEndgameOnlyOnceLargeTilesNeedIt(t *testing.T) {
	site := forgetfulSite(t)
	tab := harness.NewBrowser(t).NewTab(harness.Laptop())
	tab.BeforeLoad(watchAI)
	tab.Open(site.URL)
	endgame := partOf(t, site.Dir, "parts/endgame-*.model")
	checkFullStrength(t, tab)
	if site.Downloads(endgame) != 0 {
		t.Errorf("the page has asked for %v", site.Requested())
	}
	hint := tab.Send("hint 16384,2048,1024,2/8192,4096,512,4/2,4,8,0/0,2,0,0").Hint
	if hint == "" || site.Downloads(endgame) != 1 || harness.Eval[bool](tab, complainedOfModel) {
		t.Errorf("the hint is %q, and the page has asked for %v", hint, site.Requested())
	}
	tab.AwaitTrue(isKept(endgame))
}

// checkSmallHint asks for a hint on 3x3, which must come from that size's model.
func checkSmallHint(t *testing.T, tab *harness.Tab) {
	t.Helper()
	if hint := tab.Send("hint 128,128,256/2,4,8/16,32,64").Hint; hint != "left" && hint != "right" {
		t.Errorf("the hint is %q", hint)
	}
	if harness.Eval[bool](tab, complainedOfModel) {
		t.Errorf("the AI said %q", harness.Eval[string](tab, `saidByAI`))
	}
}

func TestBrowserGivesHintsWithoutItsModel(t *testing.T) {
	site := rig.Site(t)
	site.Intercept(".model", func(w http.ResponseWriter, r *http.Request, _ http.Handler) { http.NotFound(w, r) })
	tab := harness.NewBrowser(t).NewTab(harness.Laptop())
	tab.Open(site.URL)
	if hint := tab.Send("hint " + onlyLeftSurvives).Hint; hint != "left" {
		t.Errorf("the hint is %q", hint)
	}
}
