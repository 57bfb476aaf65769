//go:build !js

package online_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"testing"
	"time"

	"twenty48/core"
	"twenty48/internal/control"
	"twenty48/internal/leaderboard"
	"twenty48/internal/leaderboard/online"
	"twenty48/internal/leaderboard/scores"
	"twenty48/internal/library"
	"twenty48/internal/player"
	"twenty48/internal/session"
)

func TestLiveRaces(t *testing.T) {
	inWorlds(t, map[string]func(*world){
		"three race to a result":                    threeRace,
		"a reload and a restart lose nothing":       reloadAndRestart,
		"a reload keeps the moves not yet sent":     reloadWithUnsentMoves,
		"damaged stored moves are left out":         damagedUnsentMoves,
		"two servers share a race":                  sharedDatabase,
		"a lost answer counts no move twice":        lostAnswer,
		"of two windows the server's game stays":    twoWindows,
		"wrong codes and late joiners are told":     wrongAndLate,
		"an illegal move spoils nothing":            illegalMoves,
		"power-ups reach the server":                powerUpsInRace,
		"a time limit is the server's":              timeLimit,
		"a time to the target is the server's":      sprintTime,
		"abandoned races end and are deleted":       abandoned,
		"bans and the join code apply":              bansAndCodes,
		"a race has a limit on players":             fullRace,
		"the next may start when the opener leaves": openerLeaves,
		"a link cannot choose a server":             links,
		"bots race through the protocol":            botsRace,
		"the board shows a race":                    boardShowsRace,
	})
}

func preset(key string) core.Rules {
	found, _ := session.ParsePreset(key)
	return found.On(core.Size{Rows: 4, Cols: 4})
}

func (d *device) enter(code, name string) error {
	return d.await(func(done func(error)) { d.JoinRace(code, online.Entrant{Name: name}, done) })
}

// lobby returns a device for each name, in a race that the first has opened.
func (w *world) lobby(rules core.Rules, names ...string) []*device {
	w.Helper()
	opener := w.newDevice()
	w.must(opener.await(func(done func(error)) { opener.OpenRace(rules, online.Entrant{Name: names[0]}, done) }))
	racers := []*device{opener}
	for _, name := range names[1:] {
		racers = append(racers, w.newDevice())
		w.must(racers[len(racers)-1].enter(strings.ToLower(opener.Race().Code), name))
	}
	return racers
}

// race is lobby for a race that has just started.
func (w *world) race(rules core.Rules, names ...string) []*device {
	w.Helper()
	racers := w.lobby(rules, names...)
	w.must(racers[0].await(racers[0].Race().Start))
	w.pass(scores.Countdown, racers...)
	return racers
}

func (w *world) pass(length time.Duration, racers ...*device) {
	w.now = w.now.Add(length)
	for _, d := range racers {
		d.run(0)
	}
}

// settle lets everyone send their moves, and then hear of the others'.
func (w *world) settle(racers ...*device) {
	w.pass(time.Second, racers...)
	w.pass(time.Second, racers...)
}

func (d *device) raceGame() *core.Game { return d.Race().Session().Game() }

// slide makes some moves in the race, each the first legal one of a rotating order.
func (d *device) slide(moves int, first core.Direction) {
	game := d.Race().Session()
	for turn, goal := first, game.Game().Len()+moves; game.Game().Len() < goal && !game.Over(); turn++ {
		game.Move(turn % 4)
	}
}

// wantStandings checks that each racer sees everyone's game as it is.
func (w *world) wantStandings(phase leaderboard.Phase, racers ...*device) {
	w.Helper()
	for _, viewer := range racers {
		race := viewer.Race()
		if race.Phase != phase || race.Fault() != nil {
			w.Fatalf("the race is %s with the fault %v, want %s", race.Phase, race.Fault(), phase)
		}
		for _, d := range racers {
			got, want := race.Standings[slices.IndexFunc(race.Standings, d.Race().Owns)], d.raceGame().State()
			if board, _ := race.BoardOf(got); (core.State{Board: board, Powers: want.Powers, Score: got.Score, Moves: got.Moves}) != want {
				w.Fatalf("%s sees %+v, want %v", race.Own().Name, got, want)
			}
		}
	}
}

func (w *world) wantError(err error, words string) {
	w.Helper()
	if err == nil || !strings.Contains(err.Error(), words) {
		w.Errorf("the error is %v, want %q in it", err, words)
	}
}

func (d *device) token() player.Token { return d.current.Library().ServerKeys()[0].For(d.x.address) }

func threeRace(w *world) {
	rules := preset("hundred")
	rules.MoveLimit = 30
	racers := w.lobby(rules, "Ann", "Bob", "Cy")
	ann, bob := racers[0], racers[1]
	own := ann.current.Game().Record()
	w.wantError(bob.await(bob.Race().Start), "only the player who opened")
	w.must(ann.await(ann.Race().Start))
	w.pass(4*time.Second, racers...)
	if left, counting := bob.Race().Countdown(); !counting || left != time.Second || bob.Race().Seed != nil || bob.Race().Standings[0].Board != "" {
		w.Fatalf("with %v left, Bob knows %+v", left, bob.Race().Race)
	}
	w.pass(time.Second, racers...)
	if ann.raceGame().Record().Seed != bob.raceGame().Record().Seed || bob.raceGame().Rules() != rules {
		w.Fatal("the players have different games")
	}
	for i, d := range racers {
		d.slide(10+i, core.Direction(i))
	}
	w.settle(racers...)
	w.wantStandings(leaderboard.Running, racers...)
	for i, d := range racers {
		d.slide(30, core.Direction(i))
	}
	w.settle(racers...)
	w.wantStandings(leaderboard.Over, racers...)
	if s := ann.Race().Standings; s[0].Score < s[1].Score || s[1].Score < s[2].Score || s[0].Rank != 1 || s[0].Program {
		w.Errorf("the result is %+v", s)
	}
	if after := ann.current.Game().Record(); after.Seed != own.Seed || len(after.Moves) != 0 || ann.again().Race() != nil {
		w.Error("the race has touched Ann's own game, or is still remembered")
	}
}

func reloadAndRestart(w *world) {
	racers := w.race(preset("hundred"), "Ann", "Bob")
	ann, bob := racers[0], racers[1]
	ann.slide(12, core.Up)
	w.settle(ann, bob)
	before := ann.raceGame().State()

	w.x.down, w.x.handler = true, nil
	bob.slide(9, core.Left)
	ann = ann.again()
	w.pass(time.Minute, ann, bob)
	if bob.Race().Fault() == nil || ann.Race().Loaded() {
		w.Fatal("a server that is down goes unnoticed")
	}
	w.x.down = false
	w.settle(ann, bob)
	if ann.raceGame().State() != before || bob.raceGame().Len() != 9 {
		w.Fatal("moves are lost")
	}
	ann.slide(5, core.Up)
	w.settle(ann, bob)
	w.wantStandings(leaderboard.Running, ann, bob)
}

func reloadWithUnsentMoves(w *world) {
	racers := w.race(preset("hundred"), "Ann", "Bot", "Cy")
	ann, bot, cy := racers[0], racers[1], racers[2]
	ann.slide(12, core.Up)
	w.settle(racers...)
	w.x.losesAnswers = true
	cy.slide(4, core.Down) // the server gets these, and Cy does not hear so
	w.settle(cy)
	w.x.losesAnswers, w.x.down = false, true
	bot.Race().MarkBot()
	var before []core.State
	for i, d := range racers {
		d.slide(7, core.Direction(i))
		d.run(time.Second)
		before = append(before, d.raceGame().State())
		racers[i] = d.again().again()
	}
	w.x.down = false
	w.settle(racers...)
	w.pass(time.Second, racers...)
	w.wantStandings(leaderboard.Running, racers...)
	for i, d := range racers {
		if own := d.Race().Own(); d.raceGame().State() != before[i] || own.Program != (own.Name == "Bot") {
			w.Errorf("after a reload the standing is %+v, want %v", own, before[i])
		}
	}
}

func damagedUnsentMoves(w *world) {
	ann := w.race(preset("hundred"), "Ann")[0]
	ann.slide(5, core.Up)
	w.settle(ann)
	for _, damaged := range []library.LiveRace{{From: 5, Moves: strings.Repeat("l", 50)}, {From: 5, Moves: "?"}, {From: 6, Moves: "l"}, {From: -1}} {
		damaged.Server, damaged.Code = w.x.address, ann.Race().Code
		ann.current.Library().SaveLiveRace(damaged)
		ann.run(time.Second)
		ann = ann.again()
		if w.wantStandings(leaderboard.Running, ann); ann.raceGame().Len() != 5 {
			w.Errorf("%+v leads to %d moves, want the server's 5", damaged, ann.raceGame().Len())
		}
	}
}

func sharedDatabase(w *world) {
	database := w.newDatabase(w.T)
	w.newDatabase = func(testing.TB) string { return database }
	w.x.instead = func(r leaderboard.Request) (int, string) { // a proxy that picks either
		if w.random.IntN(2) == 0 {
			return 0, ""
		}
		status, body, _ := w.y.answer(r)
		return status, string(body)
	}
	racers := w.race(preset("hundred"), "Ann", "Bob", "Cy")
	for range 8 {
		for i, d := range racers {
			d.slide(3, core.Direction(i))
		}
		w.pass(time.Second, racers...)
	}
	w.pass(time.Second, racers...)
	w.wantStandings(leaderboard.Running, racers...)
}

func lostAnswer(w *world) {
	ann := w.race(preset("hundred"), "Ann")[0]
	ann.slide(5, core.Up)
	w.x.losesAnswers = true
	ann.run(time.Second)
	ann.slide(3, core.Up)
	w.x.losesAnswers = false
	w.settle(ann)
	w.wantStandings(leaderboard.Running, ann)
	if got := ann.Race().Own().Moves; got != 8 {
		w.Errorf("%d moves count, want 8", got)
	}
}

func twoWindows(w *world) {
	first := w.race(preset("hundred"), "Ann")[0]
	second := first.again()
	first.slide(6, core.Up)
	second.slide(9, core.Left)
	w.settle(first, second)
	w.wantStandings(leaderboard.Running, first, second)
	if got := second.raceGame().Len(); got != 6 {
		w.Errorf("the second window has %d moves, want the first's 6", got)
	}
}

func wrongAndLate(w *world) {
	ann, late := w.race(preset("hundred"), "Ann")[0], w.newDevice()
	code, other := ann.Race().Code, "BBBBB"
	if code == other {
		other = "CCCCC"
	}
	for text, want := range map[string]error{other: leaderboard.ErrNoRace, "../top": leaderboard.ErrNoRace, "": leaderboard.ErrNoRace, code: leaderboard.ErrRaceStarted} {
		if err := late.enter(text, "Late"); !errors.Is(err, want) || late.Race() != nil {
			w.Errorf("joining %q gives %v, want %v", text, err, want)
		}
	}
	w.wantError(late.enter(code, " "), "name is empty")
	w.wantError(ann.enter(other, "Ann"), "no race has this code")
	_, err := w.x.direct().ReportRace(late.token(), code, leaderboard.RaceReport{Moves: "l"})
	w.wantError(err, "not in this race")
	if _, watched, _ := w.x.answer(leaderboard.Request{Method: http.MethodGet, URL: leaderboard.RacesRoute + "/" + code}); strings.Contains(string(watched), "seed") {
		w.Errorf("anyone is told the seed: %s", watched)
	}
	w.settle(ann)
	if w.wantStandings(leaderboard.Running, ann); len(ann.Race().Standings) != 1 {
		w.Errorf("the standings are %+v", ann.Race().Standings)
	}
}

func illegalMoves(w *world) {
	racers := w.lobby(preset("hundred"), "Ann", "Bob")
	bob := racers[1]
	send := func(moves string) error {
		_, err := w.x.direct().ReportRace(bob.token(), bob.Race().Code, leaderboard.RaceReport{Moves: moves})
		return err
	}
	w.wantError(send("l"), "has not started")
	w.must(racers[0].await(racers[0].Race().Start))
	w.pass(scores.Countdown, racers...)
	w.wantError(send(strings.Repeat("l", 100)), "is illegal: left moves nothing")
	w.wantError(send("sideways"), "u, d, l or r")
	for _, d := range racers {
		d.slide(7, core.Up)
	}
	w.settle(racers...)
	w.wantStandings(leaderboard.Running, racers...)
}

func powerUpsInRace(w *world) {
	racers := w.race(preset("power"), "Ann", "Bob")
	ann, bob := racers[0], racers[1]
	ann.slide(12, core.Up)
	w.settle(ann, bob)
	ann.Race().Session().Undo() // a move that the server holds
	w.settle(ann, bob)
	w.wantStandings(leaderboard.Running, ann, bob)

	board, swap := ann.raceGame().State().Board, core.Use{Power: core.Swap}
	for cell, tile := range board.All() {
		if tile == board.Top() {
			swap.Cells[0] = cell
		} else if tile != 0 {
			swap.Cells[1] = cell
		}
	}
	w.must(ann.Race().Session().Use(swap))
	ann.slide(3, core.Left)
	before := ann.raceGame().State()
	w.x.down, w.x.handler = true, nil // the server restarts before the swap is sent
	ann.run(time.Second)
	ann = ann.again()
	w.x.down = false
	w.settle(ann, bob)
	w.settle(ann, bob)
	if w.wantStandings(leaderboard.Running, ann, bob); ann.raceGame().State() != before {
		w.Errorf("after a reload the game is %+v, not %+v", ann.raceGame().State(), before)
	}
	for letters, cause := range map[string]string{"z": "nothing to undo", "x01": "no use", "s0099": "off the board", "s00": "like z"} {
		_, err := w.x.direct().ReportRace(bob.token(), bob.Race().Code, leaderboard.RaceReport{Moves: letters})
		w.wantError(err, cause)
	}
}

func timeLimit(w *world) {
	rules := preset("blitz")
	rules.TimeLimitMillis = 10_000
	racers := w.race(rules, "Ann", "Bob")
	ann, bob := racers[0], racers[1]
	ann.Race().Session().Pause()
	w.pass(9500*time.Millisecond, racers...)
	ann.slide(5, core.Up)
	bob.slide(9, core.Up)
	w.pass(500*time.Millisecond, ann)
	if !ann.Race().Session().Over() || ann.Race().Own().Moves != 5 {
		w.Fatalf("at the limit, Ann has %+v", ann.Race().Own())
	}
	w.pass(2*time.Second, bob)
	if !errors.Is(bob.Race().Fault(), leaderboard.ErrRaceOver) || bob.raceGame().Len() != 0 {
		w.Errorf("late moves give %v, and %d of them stay", bob.Race().Fault(), bob.raceGame().Len())
	}
	w.pass(time.Second, racers...)
	w.wantStandings(leaderboard.Over, racers...)
}

func sprintTime(w *world) {
	rules := preset("sprint")
	rules.Target = 3
	racers := w.race(rules, "Ann", "Bob", "Cy")
	ann, bob := racers[0], racers[1]
	w.x.down = true
	ann.slide(100, core.Up) // she wins at once, but the server does not see it
	ann.run(0)
	w.x.down = false
	w.now = w.now.Add(1500 * time.Millisecond)
	bob.slide(100, core.Left)
	bob.run(0)
	w.pass(time.Second, racers...)
	var got []string
	for _, s := range racers[2].Race().Standings {
		got = append(got, fmt.Sprint(s.Name, " ", s.Millis))
	}
	if want := []string{"Bob 1500", "Ann 2500", "Cy 0"}; !slices.Equal(got, want) || ann.Race().Session().Time() != 2500*time.Millisecond {
		w.Errorf("the times are %q, want %q; Ann's game has %v", got, want, ann.Race().Session().Time())
	}
}

func abandoned(w *world) {
	opened := w.now
	waiting, running := w.lobby(preset("hundred"), "Ann")[0], w.race(preset("hundred"), "Bob", "Cy")[0]
	w.pass(2*time.Minute, running)
	running.slide(3, core.Up)
	w.settle(running)
	w.pass(2*time.Minute, running)
	w.wantStandings(leaderboard.Running, running)
	w.pass(2*time.Minute, running)
	w.wantStandings(leaderboard.Over, running)

	w.pass(30*time.Minute, waiting)
	w.wantError(w.newDevice().enter(waiting.Race().Code, "Late"), "race is over")
	w.must(w.x.scores().DropOldRaces(w.Context(), w.now))
	_, err := w.x.scores().Race(w.Context(), running.Race().Code, opened)
	w.must(err)
	w.must(w.x.scores().DropOldRaces(w.Context(), w.now.Add(2*time.Hour)))
	_, err = w.x.scores().Race(w.Context(), running.Race().Code, opened)
	w.wantError(err, "no race")
	_, err = w.x.scores().RaceMoves(w.Context(), running.Race().Code, running.token().ID())
	w.wantError(err, "not in this race")
}

func bansAndCodes(w *world) {
	racers := w.lobby(preset("hundred"), "Ann", "Rude")
	ann, rude, code := racers[0], racers[1], racers[0].Race().Code
	ban := leaderboard.Request{Method: http.MethodDelete, URL: leaderboard.PlayersRoute + "/" + rude.Race().Own().Player + "?ban=1", Token: operator}
	if status, body, _ := w.x.answer(ban); status != http.StatusNoContent {
		w.Fatalf("the ban gives %d %s", status, body)
	}
	w.settle(racers...)
	w.wantError(rude.Race().Fault(), "banned")
	w.wantError(rude.enter(code, "Polite"), "banned")
	w.wantError(rude.await(func(done func(error)) { rude.OpenRace(preset("blitz"), online.Entrant{Name: "Rude"}, done) }), "banned")
	if len(ann.Race().Standings) != 1 || !rude.Race().Finished() {
		w.Errorf("after the ban there are %+v", ann.Race().Standings)
	}

	w.x.setCode("otter")
	bob := w.newDevice()
	w.wantError(bob.enter(code, "Bob"), "needs a join code")
	w.must(bob.await(func(done func(error)) { bob.JoinRace(code, online.Entrant{Name: "Bob", JoinCode: "Otter"}, done) }))
	if bob.again().Code() != "Otter" || bob.Member().Agreed {
		w.Errorf("joining a race leaves %+v", bob.Member())
	}
}

func fullRace(w *world) {
	code := w.lobby(preset("hundred"), "Ann")[0].Race().Code
	for i := 1; i < leaderboard.MaxRacers; i++ {
		_, err := w.x.direct().EnterRace(player.Token(fmt.Sprint(i)), code, leaderboard.RaceEntry{Name: "Pupil"})
		w.must(err)
	}
	w.wantError(w.newDevice().enter(code, "One more"), "race is full")
}

func openerLeaves(w *world) {
	racers := w.lobby(preset("hundred"), "Ann", "Bob", "Cy")
	ann, bob, cy := racers[0], racers[1], racers[2]
	ann.LeaveRace()
	w.settle(racers...)
	if !bob.Race().Opener || len(bob.Race().Standings) != 2 || ann.again().Race() != nil {
		w.Fatalf("Bob sees %+v", bob.Race().Race)
	}
	w.must(bob.await(bob.Race().Start))
	w.pass(scores.Countdown, racers...)
	cy.slide(4, core.Up)
	owns := cy.Race().Owns
	cy.LeaveRace()
	w.settle(racers...)
	if left := bob.Race().Standings[slices.IndexFunc(bob.Race().Standings, owns)]; !left.Over || left.Moves != 4 || bob.Race().Finished() {
		w.Errorf("one who has left stands as %+v", left)
	}
}

func links(w *world) {
	ann, bob := w.lobby(preset("hundred"), "Ann")[0], w.newDevice()
	if got, want := ann.Race().Link("https://game.example/"), "https://game.example/#race="+ann.Race().Code; got != want {
		w.Errorf("the link is %q, want %q", got, want)
	}
	bob.use(w.y)
	link := w.y.address + "/?server=" + w.y.address + "#race=" + ann.Race().Code
	w.must(bob.await(func(done func(error)) { bob.JoinRaceByLink(link, online.Entrant{Name: "Bob"}, done) }))
	if len(w.y.requests) > 0 || len(bob.again().Race().Standings) != 2 {
		w.Errorf("the link has led to %v", w.y.requests)
	}
	w.must(bob.await(func(done func(error)) { bob.OpenRace(preset("hundred"), online.Entrant{Name: "Bob"}, done) }))
	if link := bob.Race().Link("https://game.example/"); link != "" {
		w.Errorf("a race on another server than the site's has the link %q", link)
	}
}

type botAnswer struct {
	control.State
	control.RaceState
	Error string
}

func (d *device) command(line string) (answer botAnswer) {
	protocol := control.Protocol{Current: d.current, Leaderboard: d.Client, Own: func(f func()) {
		f()
		d.run(0)
	}}
	d.must(json.Unmarshal(protocol.Execute(line), &answer))
	return answer
}

func botsRace(w *world) {
	bot, ann := w.newDevice(), w.newDevice()
	for line, want := range map[string]string{"race": "in no race", "race start": "in no race", "race new": "race new NAME", "race join BBBBB Bot": "no race has"} {
		w.wantError(errors.New(bot.command(line).Error), want)
	}
	w.must(ann.enter(bot.command("RACE new Deep Blue").Code, "Ann"))
	if got := bot.command("race start"); got.Phase != leaderboard.Waiting || *got.Countdown != 5000 || len(got.Standings) != 2 {
		w.Fatalf("the start gives %+v", got)
	}
	w.pass(scores.Countdown, bot, ann)
	for _, line := range []string{"left", "up", "right", "down"} {
		bot.command(line)
	}
	w.wantError(errors.New(bot.command("undo").Error), "no undo in a race")
	got, own := bot.command("race"), bot.Race().Own()
	if got.Phase != leaderboard.Running || got.Moves == 0 || own.Moves != got.Moves || !own.Program || own.Name != "Deep Blue" || bot.current.Game().Len() != 0 {
		w.Errorf("the bot is told %+v, and stands as %+v", got, own)
	}
	before := len(w.x.requests)
	for range 500 {
		bot.command("race")
	}
	if sent := len(w.x.requests) - before; sent > 100 {
		w.Errorf("a bot in a hurry sends %d requests", sent)
	}
	ann.command("left")
	ann.command("right")
	if ann.command("race"); !ann.Race().Own().Program {
		w.Error("a person who lets a bot move is not marked")
	}
	if bot.command("new"); bot.Race() != nil {
		w.Error("a new game does not leave the race")
	}
}

func boardShowsRace(w *world) {
	wantPage := func(query string, wanted, unwanted string) {
		w.Helper()
		_, page, _ := w.x.answer(leaderboard.Request{Method: http.MethodGet, URL: "/board" + query})
		if !strings.Contains(string(page), wanted) || strings.Contains(string(page), unwanted) {
			w.Errorf("/board%s should have %q and not %q:\n%s", query, wanted, unwanted, page)
		}
	}
	ann := w.lobby(preset("hundred"), "<i>Ann</i>")[0]
	code := ann.Race().Code
	wantPage("", `id="people"`, code)
	wantPage("?race="+code, code, "<i>")
	wantPage("?race=nothing", "No race has this code", `id="racers"`)
	w.must(ann.await(ann.Race().Start))
	ann.run(scores.Countdown)
	wantPage("", `id="leaders"`, "<i>")
	wantPage("?size=4x4", `id="people"`, `id="leaders"`)
	ann.slide(100, core.Up)
	ann.run(0)
	wantPage("", `id="podium"`, "<i>")
	ann.run(2 * time.Minute)
	wantPage("", `id="people"`, `id="podium"`)
	wantPage("?race="+code, "&lt;i&gt;Ann", `id="people"`)
}
