package e2e

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"twenty48/core"
	"twenty48/e2e/harness"
	"twenty48/internal/leaderboard"
)

// finish plays round the compass until the game is over.
func finish(game interface{ Send(string) harness.Answer }) (end harness.Answer) {
	for turn := 0; !end.Over; turn++ {
		end = game.Send(harness.Compass()[turn%4].String())
	}
	return end
}

// awaitEntry returns the game under a name on the server's 2x4 list.
func awaitEntry(t *testing.T, server *harness.Server, name string) (game *core.Game) {
	t.Helper()
	client := leaderboard.Client{Address: server.URL, Transport: leaderboard.Fetch}
	harness.Eventually(t, func() error {
		list, err := client.List(leaderboard.Query{Size: core.Size{Rows: 2, Cols: 4}, Period: leaderboard.AllTime}, 10, nil)
		at := slices.IndexFunc(list.Entries, func(e leaderboard.Entry) bool { return e.Name == name })
		if at < 0 {
			return fmt.Errorf("%s is not on the list %+v (%w)", name, list, err)
		}
		game, err = client.Game(list.Entries[at])
		return err
	})
	return game
}

func TestGamesFromABrowserAndFromHeadlessMeetOnTheList(t *testing.T) {
	server := rig.ServerWithSite(t, "-join-code", "class-7b")
	headless := rig.Headless(t, "-size", "2x4", "-server", server.URL, "-join-code", "class-7b")
	botsEnd := finish(headless)
	headless.Send("submit Bot")

	tab := harness.NewBrowser(t).NewTab(harness.Phone())
	tab.Open(server.URL + "/?size=2x4&server=https://ignored.invalid")
	reader := tab.Reader()
	for _, button := range []string{"Menu", "Records", "Everyone's", "Your name"} {
		reader.Choose(button)
	}
	reader.AwaitFocus("textbox Your name")
	reader.Audit()
	reader.Enter("Åse 李")
	reader.AwaitFocus("button Your name: Åse 李")
	reader.Choose("Agree and join")
	reader.Hear("This leaderboard needs a join code.")
	harness.SavePicture(t, "code", harness.AwaitStill(t, tab))
	reader.Choose("Join code: Type the code")
	reader.AwaitFocus("textbox Join code")
	reader.Enter("class-7b")
	reader.Hear("You have joined.")
	end := finish(tab)
	reader.Hear("Sent. You are number")

	replay, err := awaitEntry(t, server, "Åse 李").Record().MarshalText()
	shown, _ := harness.ParseAnswer(rig.Run(t, string(replay), "show", "-json", "-").Stdout)
	if err != nil || shown.State != end.State {
		t.Errorf("the browser's game ended at %+v, but is shown as %+v (%v)", end.State, shown.State, err)
	}

	awaitRow := func(name string) (row string) {
		harness.Eventually(t, func() error {
			rows := slices.DeleteFunc(reader.Tree().Names("button"), func(button string) bool { return !strings.Contains(button, " #") })
			if len(rows) != 1 || !strings.Contains(rows[0], name) {
				return fmt.Errorf("the list has %q, want only %s", rows, name)
			}
			row = rows[0]
			return nil
		})
		return row
	}
	awaitRow("Åse 李")
	reader.Arrive("Records")
	reader.Choose("Programs")
	bot := awaitRow("Bot")
	harness.SavePicture(t, "programs", harness.AwaitStill(t, tab))
	reader.Choose(bot)
	reader.Arrive("Replay")
	if cells := reader.Tree().Names("gridcell"); !slices.Equal(cells, cellsOf(botsEnd.Board)) {
		t.Errorf("the replay ends at %q, want %v", cells, botsEnd.Board)
	}
}

func TestAWindowTakesATypedName(t *testing.T) {
	server := rig.Server(t)
	window := rig.Window(t, "-size", "2x4", "-server", server.URL)
	for turn := 0; window.State().Moves == 0; turn++ {
		window.Play(harness.Compass()[turn])
	}
	choose(t, window, "Records", "Everyone's", "Your name")
	for _, letter := range []byte("wasdzn") { // elsewhere these move, undo and start a new game
		pressEach(window, harness.Letter(letter))
	}
	window.Choose("OK")
	window.Choose("Agree and join")
	end := finish(window)
	if got := awaitEntry(t, server, "wasdzn").State(); got != end.State {
		t.Errorf("the server has %+v, want %+v", got, end.State)
	}
}
