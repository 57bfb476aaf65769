package online

import (
	"cmp"
	"errors"
	"slices"
	"strings"
	"time"

	"twenty48/core"
	"twenty48/internal/leaderboard"
	"twenty48/internal/library"
	"twenty48/internal/player"
	"twenty48/internal/session"
)

const (
	// reportInterval is the time from one report to the next. A move waits for up to
	// two of them until others see it, which must take under two seconds.
	reportInterval = 800 * time.Millisecond
	// [Race.Refresh] may add a report every refreshInterval, and save up refreshBurst of
	// them. That keeps a bot within a server's rate.
	refreshInterval = 500 * time.Millisecond
	refreshBurst    = 60
)

// Race is a live race that the player is in. Only the owner of the game may use it, and
// no method waits.
type Race struct {
	// Race is the server's latest answer, to read. Until the first after a restart it has
	// only the Code; see [Race.Loaded].
	leaderboard.Race

	client *Client
	api    leaderboard.Client
	token  player.Token
	tag    string // of the token, as the standings give it

	session *session.Session
	start   time.Time // by this device's clock, or zero until the countdown
	letters string    // all that the player has done; see [leaderboard.Play]
	sent    int       // how many of them the server is known to hold
	bot     bool
	fault   error
	resumed library.LiveRace // as an earlier run left it, with the moves that were not sent

	busy      bool
	due       time.Time     // of the next report
	refreshed time.Time     // up to when the allowance for refreshes is spent
	waiters   []func(error) // for the next report
}

func (c *Client) newRace(address, code string) *Race {
	token := c.tokensFor(address)[0]
	return &Race{Race: leaderboard.Race{Code: code, Phase: leaderboard.Waiting}, client: c, api: c.api(address), token: token, tag: token.ID().Tag()}
}

// Loaded reports whether the server has answered, so that the rules and standings are known.
func (r *Race) Loaded() bool { return r.Rules != core.Rules{} }

// Session returns the player's game, or nil until the start. It is then always the same
// session. Its moves are sent as they are made, and only a power-up may undo one. Its time is the
// race's, which no pause stops.
func (r *Race) Session() *session.Session { return r.session }

// Countdown returns the time until the start, and whether the race is counting down to that.
func (r *Race) Countdown() (left time.Duration, counting bool) {
	return max(0, r.start.Sub(r.client.options.Now())), r.Phase == leaderboard.Waiting && !r.start.IsZero()
}

// Owns reports whether a standing is the player's.
func (r *Race) Owns(standing leaderboard.Standing) bool { return standing.Player == r.tag }

// Own returns the player's standing, or the zero one before the race is loaded.
func (r *Race) Own() leaderboard.Standing {
	if i := slices.IndexFunc(r.Standings, r.Owns); i >= 0 {
		return r.Standings[i]
	}
	return leaderboard.Standing{}
}

// Finished reports whether no more of the player's moves count.
func (r *Race) Finished() bool {
	return r.Phase == leaderboard.Over || r.Own().Over || r.session != nil && r.session.Over()
}

// Fault returns why the latest report has failed, or nil. Reports go on until the race is over.
func (r *Race) Fault() error { return r.fault }

// Link returns a link that joins the race, or "" if no web version is known to use its
// server. Page is the address of the web version that is running, or "".
func (r *Race) Link(page string) string {
	switch {
	case page != "" && r.api.Address == r.client.options.Site:
	case r.Site:
		page = r.api.Address + "/"
	default:
		return ""
	}
	return page + "#" + leaderboard.RaceInLink + r.Code
}

// BoardLink returns the address of the race's page for a projector.
func (r *Race) BoardLink() string { return r.api.Address + "/board?race=" + r.Code }

// MarkBot marks the player as a bot for the rest of the race.
func (r *Race) MarkBot() { r.bot = true }

// Start begins the countdown, if the player is the race's opener.
func (r *Race) Start(done func(error)) {
	api, token, code := r.api, r.token, r.Code
	r.client.options.Background(func() func() {
		state, err := api.StartRace(token, code)
		return func() {
			if err == nil && r.Phase == leaderboard.Waiting {
				r.show(state)
			}
			done(err)
		}
	})
}

// Refresh sends the player's moves now, and calls done once the standings have them. If
// it is called more often than a server allows, it calls done at once.
func (r *Race) Refresh(done func(error)) {
	now := r.client.options.Now()
	if earliest := now.Add(-refreshBurst * refreshInterval); r.refreshed.Before(earliest) {
		r.refreshed = earliest
	}
	if r.Phase == leaderboard.Over || r.refreshed.After(now) && !r.hasLastMoves() {
		done(r.fault)
		return
	}
	r.refreshed = r.refreshed.Add(refreshInterval)
	r.waiters = append(r.waiters, done)
	r.Tick()
}

// Flush sends the moves that wait, for a program that is about to end.
func (r *Race) Flush() {
	if r.Phase != leaderboard.Over && r.report().Moves != "" {
		r.waiters = append(r.waiters, func(error) {})
		r.Tick()
	}
}

// hasLastMoves reports whether the game has ended with moves that are still to be sent.
// Those do not wait, since the server judges by when they arrive.
func (r *Race) hasLastMoves() bool {
	return r.fault == nil && r.session != nil && r.session.Over() && len(r.letters) > r.sent
}

// Tick brings the session's time up to date, and sends a report if one is due. It
// returns when it should next be called, or the zero time if only an answer is awaited.
// A nil race does nothing.
func (r *Race) Tick() (due time.Time) {
	if r == nil || r.Phase == leaderboard.Over {
		return time.Time{}
	}
	now := r.client.options.Now()
	timeUp := r.keepTime(now)
	due = r.due
	if lastReport := r.due.Add(-reportInterval); r.session == nil && lastReport.Before(r.start) {
		due = session.Sooner(due, r.start) // for the seed
	}
	if !r.busy && (!now.Before(due) || len(r.waiters) > 0 || r.hasLastMoves()) {
		r.send(now)
	}
	if r.busy {
		return timeUp
	}
	return session.Sooner(due, timeUp)
}

// keepTime gives the game the time since the start. It returns when that runs out, if it will.
func (r *Race) keepTime(now time.Time) (timeUp time.Time) {
	if r.session == nil || r.Finished() {
		return time.Time{}
	}
	game, limit := r.session.Game(), r.Rules.TimeLimitMillis
	game.Notes.PlayedMillis = max(0, now.Sub(r.start).Milliseconds())
	switch {
	case game.TimeIsUp():
		game.Notes.PlayedMillis = limit
		r.session.Seek(game.Len()) // which tells the observers
	case limit > 0:
		return r.start.Add(session.Millis(limit))
	}
	return time.Time{}
}

func (r *Race) report() leaderboard.RaceReport {
	return leaderboard.RaceReport{From: r.sent, Moves: r.letters[min(r.sent, len(r.letters)):], Program: r.bot}
}

func (r *Race) send(now time.Time) {
	api, token, code, report, waiters := r.api, r.token, r.Code, r.report(), r.waiters
	r.busy, r.due, r.waiters = true, now.Add(reportInterval), nil
	r.client.options.Background(func() func() {
		state, err := api.ReportRace(token, code, report)
		return func() {
			r.busy = false
			if r.Phase != leaderboard.Over { // or else the player has left meanwhile
				r.receive(report, state, err)
			}
			for _, done := range waiters {
				done(r.fault)
			}
			if len(r.waiters) > 0 || r.hasLastMoves() {
				r.Tick()
			}
		}
	})
}

func (r *Race) receive(report leaderboard.RaceReport, state leaderboard.Race, err error) {
	const statusForbidden, statusUnprocessable = 403, 422
	switch status := leaderboard.StatusOf(err); {
	case err == nil:
		r.show(state)
		err = r.reconcile(report)
	case errors.Is(err, leaderboard.ErrNoRace), status == statusForbidden:
		r.end()
	case r.session != nil && (errors.Is(err, leaderboard.ErrRaceOver) || status == statusUnprocessable):
		err = cmp.Or(r.load(r.letters[:min(r.sent, len(r.letters))]), err) // the others will never count
	}
	r.fault = err
	if r.Phase == leaderboard.Over {
		r.end()
	}
}

// show takes over an answer, apart from its moves.
func (r *Race) show(state leaderboard.Race) {
	if state.Seed == nil && r.session != nil {
		return // it is from a server whose clock is a little behind
	}
	if state.Millis != nil {
		// An answer is late by its way here, so the earliest estimate is the best.
		r.start = session.Sooner(r.start, r.client.options.Now().Add(-time.Duration(*state.Millis)*time.Millisecond))
	}
	r.Race = state
}

// reconcile makes the game agree with the server's, after the answer to a report. Moves
// that carry on from the server's stay, and go with the next report.
func (r *Race) reconcile(report leaderboard.RaceReport) error {
	if r.Seed == nil {
		return nil
	}
	own := r.letters
	held := own[:min(report.From+len(report.Moves), len(own))]
	if r.Played != nil {
		held = *r.Played
	}
	r.sent = len(held)
	if r.session == nil {
		own = r.resume(held)
	}
	carriesOn := strings.HasPrefix(own, held)
	if r.session == nil && carriesOn {
		_ = r.load(own) // if the stored moves are damaged, the server's are loaded next
	}
	if r.session == nil || !carriesOn || r.Own().Over && len(own) > len(held) {
		if err := r.load(held); err != nil {
			return err
		}
	}
	if millis := r.Own().Millis; millis > 0 {
		r.session.Game().Notes.PlayedMillis = millis
	}
	return nil
}

// resume returns the moves that an earlier run had made, given those that the server holds.
func (r *Race) resume(held string) string {
	if from := r.resumed.From; from >= 0 && from <= len(held) {
		return held[:from] + r.resumed.Moves
	}
	return ""
}

// saveUnsent keeps the moves that the server may lack, so that a restart can send them.
func (r *Race) saveUnsent() {
	saved, report := r.client.library.Online().Race, r.report()
	if saved.Code == r.Code && (report.Moves != "" || saved.Moves != "") {
		saved.From, saved.Moves, saved.Bot = report.From, report.Moves, report.Program
		r.client.library.SaveLiveRace(saved)
	}
}

// load puts the game that these letters lead to into the session.
func (r *Race) load(letters string) error {
	record := core.Record{Rules: r.Rules, Origin: core.GivenSeed, Seed: *r.Seed}
	record.StartedUnix = max(0, r.start.Unix())
	game, err := core.NewGame(record)
	if err == nil {
		err = leaderboard.Play(game, letters)
	}
	if err != nil {
		return err
	}
	r.letters, game.Notes.PlayedMillis = letters, max(0, *r.Millis)
	if limit := r.Rules.TimeLimitMillis; limit > 0 {
		game.Notes.PlayedMillis = min(game.Notes.PlayedMillis, limit)
	}
	if r.session == nil {
		// Everyone asks for the seed at the same moment. This spreads the later reports.
		r.due = r.client.options.Now().Add(reportInterval * time.Duration(r.token.ID()[0]) / 256)
		r.session = session.New(game, session.Clock{})
		r.session.Observe(r.observe)
	} else {
		r.session.Load(game)
	}
	r.session.Unpause()
	return nil
}

// observe notes what the player does, and sends the end of their game at once.
func (r *Race) observe(change session.Change) {
	if change.Use != nil {
		r.letters += leaderboard.FormatUse(*change.Use)
	} else if change.Kind == session.Moved {
		r.letters += leaderboard.FormatMoves([]core.Direction{change.Direction})
	}
	r.saveUnsent()
	if change.Ends {
		r.Tick()
	}
}

// end stops the reports, and keeps a restart from coming back to the race.
func (r *Race) end() {
	r.Phase = leaderboard.Over
	if r.client.library.Online().Race.Code == r.Code {
		r.client.library.SaveLiveRace(library.LiveRace{})
	}
	waiters := r.waiters
	r.waiters = nil
	for _, done := range waiters {
		done(r.fault)
	}
}
