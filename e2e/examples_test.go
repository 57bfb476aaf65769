package e2e

import (
	"encoding/json"
	"fmt"
	"math"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"twenty48/core"
	"twenty48/e2e/harness"
)

// output runs a command in dir, and returns what it printed.
func output(t *testing.T, dir, stdin, program string, args ...string) string {
	t.Helper()
	var complaints strings.Builder
	cmd := exec.CommandContext(t.Context(), program, args...)
	cmd.Dir, cmd.Stdin, cmd.Stderr = dir, strings.NewReader(stdin), &complaints
	out, err := cmd.Output()
	if err != nil {
		t.Fatalf("%v: %v\n%s", cmd, err, &complaints)
	}
	return string(out)
}

func lastAnswer(t *testing.T, answers string) harness.Answer {
	t.Helper()
	answers = strings.TrimSpace(answers)
	answer, err := harness.ParseAnswer(answers[strings.LastIndex(answers, "\n")+1:])
	if err != nil {
		t.Fatal(err)
	}
	return answer
}

func TestExampleBotsPlayTheSameGame(t *testing.T) {
	root := harness.Root(t)
	for _, seed := range []string{"1", "2"} {
		inGo := output(t, root, "", "go", "run", "./examples/bot", "-seed", seed)
		byProtocol := output(t, root, "", "node", "examples/jsbot/bot.mjs", rig.Binary(t), "-headless", "-seed", seed)
		var score, moves int
		if _, err := fmt.Sscanf(inGo, "%d points in %d moves", &score, &moves); err != nil || moves < 100 || byProtocol != inGo {
			t.Errorf("seed %s: the bot in Go says %q, and the one on the protocol %q", seed, inGo, byProtocol)
		}
	}
}

func TestExampleBotIsMeasuredWhenCopiedOut(t *testing.T) {
	dir := t.TempDir()
	if err := os.CopyFS(dir, os.DirFS(filepath.Join(harness.Root(t), "examples/bot"))); err != nil {
		t.Fatal(err)
	}
	alone := output(t, dir, "", "go", "run", "main.go", "-seed", "3")
	var measured struct{ Mean, Moves int }
	report := output(t, dir, "", rig.Binary(t), "bench", "-json", "-games", "1", "-seed", "3", "-greedy", "-bot-time", "1m", "-bot", "go run main.go")
	if err := json.Unmarshal([]byte(report), &measured); err != nil || alone != fmt.Sprintf("%d points in %d moves\n", measured.Mean, measured.Moves) {
		t.Errorf("alone it says %q, and bench %s: %v", alone, report, err)
	}
}

func TestExampleBridgeMakesOneMoveOfEachNoisyTilt(t *testing.T) {
	chance := rand.New(rand.NewPCG(20, 48))
	var samples, meant strings.Builder
	for range 100 {
		d := core.Directions()[chance.IntN(4)]
		fmt.Fprintln(&meant, d)
		samples.WriteString(noisyTilt(d, chance))
	}
	moves := output(t, harness.Root(t), samples.String(), "go", "run", "./examples/gesture")
	got, want := rig.Run(t, moves, "-headless", "-seed", "7"), rig.Run(t, meant.String(), "-headless", "-seed", "7")
	if got != want || lastAnswer(t, got.Stdout).Moves < 50 {
		t.Errorf("the tilts became\n%v, want\n%v", strings.Fields(moves), strings.Fields(meant.String()))
	}
}

// noisyTilt returns a trembling hand's samples, out to 35 degrees and back to
// rest. One is a spike, and one is cut short.
func noisyTilt(d core.Direction, chance *rand.Rand) string {
	way := [...]struct{ x, y float64 }{core.Up: {0, -1}, core.Down: {0, 1}, core.Left: {-1, 0}, core.Right: {1, 0}}[d]
	lines := make([]string, 45)
	for i := range lines {
		angle := 35 * max(0, math.Sin(math.Pi*float64(i)/30))
		lines[i] = fmt.Sprintf("%.1f,%.1f\n", way.x*angle+3*chance.NormFloat64(), way.y*angle+3*chance.NormFloat64())
	}
	lines[chance.IntN(len(lines))] = "-90,0\n"
	lines[chance.IntN(len(lines))] = "12.\n"
	return strings.Join(lines, "")
}

func TestExampleRuleMergesAndIsSaved(t *testing.T) {
	game, data := buildPatched(t, "examples/threes.patch"), t.TempDir()
	slid := output(t, data, "position 1,2,3,3/6,6,2,2\nleft\nhint\n", game, "-headless", "-merge", "threes")
	if !regexp.MustCompile(`\[\[3,6,\d,\d\],\[12,2,2,\d\]\],"score":21,.*"hint":"\w+"`).MatchString(slid) {
		t.Errorf("got %s", slid)
	}

	const moves = "left\ndown\nright\nup\nleft\ndown\nright\nup\n"
	played := output(t, data, moves+"state\n", game, "-headless", "-data", data, "-seed", "1", "-merge", "threes")
	if classic := rig.Run(t, "state", "-headless", "-data", data, "-size", "4"); !strings.Contains(classic.Stderr, "newer version") || lastAnswer(t, classic.Stdout).Best != 0 {
		t.Errorf("a build without the rule says %+v", classic)
	}
	resumed := output(t, data, "state\n", game, "-headless", "-data", data, "-merge", "threes")
	if !strings.HasSuffix(played, resumed) || strings.Contains(resumed, `"best":0`) {
		t.Errorf("got %s, and after a restart %s", played, resumed)
	}
}

func TestExampleDealerDealsAndIsSaved(t *testing.T) {
	game, data := buildPatched(t, "examples/top.patch"), t.TempDir()
	played := output(t, data, "down\ndown\ndown\nhint\nstate\n", game, "-headless", "-data", data, "-seed", "1", "-dealer", "top")
	if strings.Count(played, `"row":0`) != 3 || !regexp.MustCompile(`"hint":"\w+"`).MatchString(played) {
		t.Errorf("got %s", played)
	}
	if classic := rig.Run(t, "state", "-headless", "-data", data, "-size", "4"); !strings.Contains(classic.Stderr, "newer version") {
		t.Errorf("a build without the dealer says %+v", classic)
	}
	if resumed := output(t, data, "state\n", game, "-headless", "-data", data, "-dealer", "top"); !strings.HasSuffix(played, resumed) {
		t.Errorf("got %s, and after a restart %s", played, resumed)
	}
}

func TestExampleModeHasItsStatusLineAndEndCard(t *testing.T) {
	root := harness.Root(t)
	overlay := patchedFiles(t, "examples/no-undo.patch")
	overlay[filepath.Join(root, "internal/screens/no_undo_test.go")] = filepath.Join(root, "e2e/testdata/no_undo_test.go")
	result := output(t, root, "", "go", "test", "-overlay", overlay.write(t), "-vet", "off", "-v", "-run", "^TestNoUndoMode$", "./internal/screens")
	if !strings.Contains(result, "--- PASS: TestNoUndoMode") {
		t.Errorf("the mode's test did not run:\n%s", result)
	}
}

// buildPatched builds the game as a patch would leave it.
func buildPatched(t *testing.T, patch string) (game string) {
	t.Helper()
	game = filepath.Join(t.TempDir(), "twenty48")
	if err := harness.Go(harness.Root(t), nil, "build", "-overlay", patchedFiles(t, patch).write(t), "-o", game, "."); err != nil {
		t.Fatal(err)
	}
	return game
}

// overlay names, for files of the checkout, those that the go command should read instead.
type overlay map[string]string

func (o overlay) write(t *testing.T) (path string) {
	t.Helper()
	path = filepath.Join(t.TempDir(), "overlay.json")
	list, err := json.Marshal(struct{ Replace overlay }{o})
	if err == nil {
		err = os.WriteFile(path, list, 0o600)
	}
	if err != nil {
		t.Fatal(err)
	}
	return path
}

// patchedFiles applies a patch to copies of its files, and leaves the checkout alone.
func patchedFiles(t *testing.T, patch string) overlay {
	t.Helper()
	root, dir := harness.Root(t), t.TempDir()
	check := func(err error) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
	}
	changes, err := os.ReadFile(filepath.Join(root, patch))
	check(err)
	files := overlay{}
	for _, match := range regexp.MustCompile(`(?m)^--- (.+)\n\+\+\+ b/(.+)$`).FindAllStringSubmatch(string(changes), -1) {
		original, patched := filepath.Join(root, match[2]), filepath.Join(dir, match[2])
		files[original] = patched
		if isNew := match[1] == "/dev/null"; !isNew {
			source, err := os.ReadFile(original)
			check(err)
			check(os.MkdirAll(filepath.Dir(patched), 0o700))
			check(os.WriteFile(patched, source, 0o600))
		}
	}
	output(t, dir, string(changes), "git", "apply")
	return files
}
