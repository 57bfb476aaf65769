//go:build !js

package screens_test

import (
	"net/url"
	"strings"
	"testing"
	"time"

	"twenty48/core"
	"twenty48/internal/coach/scripted"
	"twenty48/internal/library"
	"twenty48/internal/session"
	"twenty48/internal/ui"
)

func rivalViews() []view {
	invite := func(r *rig, preset string) {
		rules, err := session.ParsePreset(preset)
		r.must(err)
		// The time is the seed, since a first try can be had only once.
		game := scripted.Play(scripted.Amateur.Player(), rules.On(session.UsualRules().Size), uint64(r.now.Unix()), 80)
		game.Notes.PlayedMillis = 60_000
		r.followLink(string(library.ReplayOf(game)) + "&challenge&by=Wilhelmina Oyelaran")
	}
	racing := func(r *rig, preset string) {
		invite(r, preset)
		r.tap("accept-challenge")
		r.pressAround(60)
	}
	return []view{
		{"rivals", func(r *rig) { r.tap("menu", "race") }},
		{"rivals-strengths", func(r *rig) { r.tap("menu", "race", "race-ai") }},
		{"rivals-send", func(r *rig) { r.tap("menu", "replay", "share", "challenge") }},
		{"rivals-invitation", func(r *rig) { invite(r, "hundred") }},
		{"rivals-race", func(r *rig) { racing(r, "classic") }},
		{"rivals-race-blitz", func(r *rig) { r.tap("menu", "settings", "arrows-on"); racing(r, "blitz") }},
		{"rivals-race-power", func(r *rig) { r.tap("menu", "settings", "arrows-on"); racing(r, "power") }},
		{"rivals-verdict", func(r *rig) { racing(r, "classic"); r.giveUp() }},
	}
}

// followLink opens a link or its fragment, as a browser hands it over.
func (r *rig) followLink(link string) {
	fragment, err := url.PathUnescape(link[strings.Index(link, "#")+1:])
	r.stack.Receive(ui.File{Name: ui.LinkName, Data: []byte(fragment)}, err)
}

func (r *rig) pressAround(presses int) {
	for i := range presses {
		r.now = r.now.Add(300 * time.Millisecond)
		r.arrow([]core.Direction{core.Up, core.Right, core.Down, core.Right}[i%4])
	}
}

func (r *rig) giveUp() {
	r.tap("give-up")
	r.wait(time.Second)
	r.tap("agree")
	for range 100 { // the AI plays on
		r.thinker.answer(1)
		r.wait(time.Second)
	}
}

// sendChallenge plays some moves, and returns the message that challenges a friend.
func (r *rig) sendChallenge(name string) string {
	r.play(40)
	r.current.Library().SetChallengeName(name)
	r.tap("menu", "replay", "share", "challenge", "copy-challenge")
	r.key(ui.Menu)
	return r.host.clipboard
}

func TestAChallengeIsPlayedAndAnswered(t *testing.T) {
	ann, bo := newRig(t), newRig(t)
	message := ann.sendChallenge("Ann & <b>")
	sent := ann.state()
	ann.play(30) // the answer is to the game as it was sent
	bo.play(5)
	own := bo.state()

	bo.followLink(message)
	bo.wantText("Ann & <b>", "Beat this")
	bo.tap("accept-challenge")
	if got := bo.node("board").Board.Board; got != ann.current.Game().StateAt(0).Board {
		t.Fatalf("the race starts on %v", got)
	}
	bo.pressAround(8)
	moves := bo.current.Library().Rivals().Last.Own.Game().Len()
	bo.key(ui.Undo)
	bo.wantText("no undo")
	if got := bo.node("rival-board").Board.Board; got != ann.current.Game().StateAt(moves).Board {
		t.Errorf("after %d moves the rival's board is %v", moves, got)
	}
	bo.wait(time.Minute)
	bo.giveUp()
	bo.wantText("Ann & <b> wins", "You parted at move")
	bo.tap("send-back", "copy-challenge")
	if bo.state() != own || len(bo.history()) != 1 {
		t.Errorf("the race has changed the friend's games: %+v", bo.history())
	}

	ann.stack.Receive(ui.File{Data: []byte(bo.host.clipboard)}, nil) // pasted
	ann.wantText("See who won")
	ann.tap("accept-challenge")
	ann.wait(time.Second)
	ann.wantText("You win!")
	if got := ann.node("own-game").Children[2].Board.Board; got != sent.Board {
		t.Errorf("the verdict has the board %v, and %v was sent", got, sent.Board)
	}
	ann.tap("rival-game")
	ann.wantText("Replay")
}

func TestOnlyTheFirstTryCountsEvenAfterARestartOrABackup(t *testing.T) {
	message, dir := newRig(t).sendChallenge(""), t.TempDir()
	r := newRigIn(t, dir)
	r.followLink(message)
	r.tap("accept-challenge")
	r.pressAround(8)
	board := r.node("board").Board.Board
	r.must(r.store.Flush())

	r = newRigIn(t, dir)
	if got := r.node("board").Board.Board; got != board || !r.has("give-up") {
		t.Fatalf("after a restart the board is %v, want the race's %v", got, board)
	}
	r.followLink(message)
	r.giveUp()
	r.wait(time.Hour)
	r.followLink(message)
	r.tap("practise-challenge")
	r.pressAround(20)
	r.giveUp()
	if r.wantText("This is a practice game."); r.has("send-back") {
		t.Error("a second try can be sent back")
	}

	other := newRig(t)
	other.stack.Receive(ui.File{Data: r.backupFile()}, nil)
	other.wait(time.Second)
	other.tap("accept")
	other.wait(time.Minute)
	other.followLink(message)
	other.tap("accept-challenge")
	if got := other.node("own-game").Children[2].Board.Board; got != board {
		t.Errorf("the first try has ended on %v, want %v", got, board)
	}
}

func TestGivingUpBeforeTheFirstMoveSpendsTheFirstTry(t *testing.T) {
	r := newRig(t)
	r.followLink(newRig(t).sendChallenge(""))
	r.tap("accept-challenge")
	r.giveUp()
	r.tap("back")
	r.wait(time.Second)
	r.wantText("See who won", "Practise")
}

func TestATimedChallengeEndsByItsClock(t *testing.T) {
	sender, r := newRig(t), newRig(t)
	sender.tap("menu", "choose", "mode-blitz")
	sender.play(3)
	sender.wait(time.Hour)
	sender.wait(time.Second)
	sender.tap("challenge", "copy-challenge")
	r.followLink(sender.host.clipboard)
	r.tap("accept-challenge")
	r.pressAround(30)
	r.stack.Suspend()
	if r.has("board") || r.node("rival-board").Board.Board.Top() != 0 {
		t.Error("a paused race shows its tiles")
	}
	r.tap("unpause")
	r.wait(3 * time.Minute)
	r.wantText("You win!", "Send it back")
}

func TestBadChallengesSayWhatIsWrong(t *testing.T) {
	r := newRig(t)
	message := newRig(t).sendChallenge("Ann")
	today := session.Replay(r.current.Library().Today().Challenge())
	unplayed := session.Replay(core.Record{Rules: session.UsualRules(), Seed: 5})
	for _, d := range core.Directions() {
		today.Move(d, nil)
	}
	cut := strings.Index(message, "&challenge")
	for link, want := range map[string]string{
		message[:cut-9] + message[cut:]:                   "That cannot be imported.",
		string(library.ReplayOf(today)) + "&challenge":    "until the day is over",
		string(library.ReplayOf(unplayed)) + "&challenge": "has no moves",
	} {
		r.followLink(link)
		if r.wantText(want); r.has("accept-challenge") {
			t.Errorf("%s is offered", link)
		}
	}
}

func TestTodaysDailyGameIsNotOfferedAsAChallenge(t *testing.T) {
	r := newRig(t)
	r.current.PlayDaily(r.must)
	r.finish()
	if r.has("challenge") {
		t.Error("today's game is offered")
	}
	r.wait(24 * time.Hour)
	if !r.has("challenge") {
		t.Error("yesterday's game is not offered")
	}
}

func TestAPlainLinkOffersTheChallengeToo(t *testing.T) {
	r := newRig(t)
	r.followLink(strings.Replace(newRig(t).sendChallenge("Ann"), "&challenge", "", 1))
	r.tap("beat")
	r.wantText("Ann", "TO BEAT")
}

func TestTheAIKeepsPaceAndATally(t *testing.T) {
	for _, strength := range []string{"strength-3", "strength-5"} {
		r := newRig(t)
		r.tap("menu", "race", "race-ai", strength)
		r.pressAround(10)
		if asked := len(r.thinker.pending) > 0; asked != (strength == "strength-5") {
			t.Errorf("%s asks the real AI: %t", strength, asked)
		}
		r.giveUp()
		r.wantText("Won 0, lost 1, drawn 0")
		r.tap("rematch", "back")
		r.wantText("Won 0, lost 1, drawn 0")
		if len(r.thinker.pending) > 0 {
			t.Errorf("%s still thinks about a race that is closed", strength)
		}
		if len(r.history()) > 1 || r.state().Moves > 0 {
			t.Errorf("the race has changed the player's games: %+v", r.history())
		}
	}
}

func TestBothBoardsStayInViewAfterGivingUpUnderAClock(t *testing.T) {
	r := newRig(t)
	r.tap("menu", "race", "race-ai", "race-rules-sprint", "strength-5")
	r.pressAround(10)
	r.tap("give-up")
	r.wait(time.Second)
	r.tap("agree")
	r.wantText("Your rival plays on")
	shown := 0
	for n := range r.root().All() {
		if n.Board != nil && n.Board.Board.Top() > 0 {
			shown++
		}
	}
	if shown != 2 {
		t.Errorf("%d boards have tiles", shown)
	}
}

func TestTheSharedPictureCarriesTheSitesAddress(t *testing.T) {
	r := newRig(t)
	r.play(5)
	r.tap("menu", "replay", "share", "save-picture")
	for n := range r.host.scene.Root.All() {
		if n.Text != nil && n.Text.Value == "example.org/2048" {
			return
		}
	}
	t.Error("the picture lacks the address")
}
