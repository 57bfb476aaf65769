package race

import (
	"strconv"

	"twenty48/core"
	"twenty48/internal/coach/scripted"
	"twenty48/internal/library"
	"twenty48/internal/race"
	"twenty48/internal/session"
	"twenty48/internal/ui"
	"twenty48/internal/ui/theme"
	"twenty48/internal/ui/widget"
)

// strengths is the page that offers the AI's strengths.
type strengths struct{ *Races }

func (r *Races) openStrengths() {
	r.lib.WithHistory(func(library.History) {}) // the suggestion comes from it
	r.Stack.Open(&strengths{r})
}

// Build implements [screens.Screen].
func (p *strengths) Build(frame *widget.Frame) *ui.Node {
	w, content := p.Words, []*ui.Node{p.rulesChoice()}
	suggested := race.Suggested(p.lib.Records(session.UsualRules()).Mean)
	for _, strength := range scripted.Strengths() {
		note := p.tally(strength)
		if strength == suggested {
			note = session.Dotted(w.T("Suits your records"), note)
		}
		name := p.strengthName(strength)
		words := widget.Column(0, widget.Bold(name, widget.BodySize, theme.Text), widget.OnlyIf(note != "", widget.Note(note)))
		number := strconv.Itoa(int(strength) + 1)
		row := widget.Chip(widget.Row(14, widget.Bold(number, 22, theme.SoftText), widget.Grow(widget.Centred(words)), widget.Icon(ui.IconPlay, theme.Text)), ui.Pad(16, 8))
		row.MinHeight, row.Help = 56, note
		widget.Pressable("strength-"+number, name, func() { p.raceAI(strength, p.rules()) }, widget.Tight(row))
		if strength == suggested {
			widget.FocusedFirst(widget.Primary(row))
		}
		content = append(content, widget.EnabledIf(strength != race.FullStrength || !p.replays.AI().Broken(), row))
	}
	return frame.Page(w.T("Against the AI"), content...)
}

// strengthIn returns the AI's strength in a saved race. A backup may bring any number.
func strengthIn(saved library.SavedRace) scripted.Strength {
	return max(scripted.Novice, min(scripted.Strength(saved.Strength), race.FullStrength))
}

func (r *Races) strengthName(strength scripted.Strength) string {
	if strength == race.FullStrength {
		return r.Words.T("Grandmaster")
	}
	return r.Words.Strength(strength)
}

// tally says how the races against a strength have ended, or is "" if none has.
func (r *Races) tally(strength scripted.Strength) string {
	count := map[race.Result]int64{}
	for _, duel := range r.lib.Rivals().Duels {
		if duel.Strength == int(strength) {
			count[race.Result(duel.Result)]++
		}
	}
	if len(count) == 0 {
		return ""
	}
	w := r.Words
	return w.T("Won {0}, lost {1}, drawn {2}", w.Number(count[race.Won]), w.Number(count[race.Lost]), w.Number(count[race.Drawn]))
}

func (r *Races) raceAI(strength scripted.Strength, rules core.Rules) {
	tiles := r.newTiles(rules)
	tiles.Autoplayed = true
	r.begin(library.SavedRace{AI: true, Strength: int(strength), Rival: library.ReplayOf(session.Replay(tiles))}, tiles)
}

// setUpAI makes the AI a match's rival, which plays on in a game.
func (r *Races) setUpAI(m *match, strength scripted.Strength, game *core.Game) {
	cancel := func() {}
	m.stop = func() { cancel() }
	choose := func(board core.Board, deal core.Deal, answer func(core.Direction)) {
		cancel = r.replays.AI().Choose(board, deal, answer)
	}
	if strength != race.FullStrength {
		choose = race.Scripted(strength, r.lib.NewSeed())
	}
	m.Rival = race.NewAI(game, strength, choose)
	m.ending = func() (string, []*ui.Node) {
		rematch := widget.Button("rematch", r.Words.T("Rematch"), r.instead(func() { r.raceAI(strength, game.Rules()) }))
		return r.tally(strength), []*ui.Node{rematch, r.replays.Share().ChallengeButton(m.Player.Game())}
	}
}
