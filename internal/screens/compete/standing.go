package compete

import (
	"math/rand/v2"
	"sort"
	"time"

	"twenty48/core"
	"twenty48/internal/coach/scripted"
	"twenty48/internal/daily"
	"twenty48/internal/screens/transfer"
	"twenty48/internal/screens/words"
	"twenty48/internal/ui"
	"twenty48/internal/ui/theme"
	"twenty48/internal/ui/widget"
)

// Standings compares a daily result with those of the scripted players on the same tiles.
type Standings struct {
	words  *words.Words
	worker transfer.Worker
	scores map[daily.Day][]int64 // by strength; nil while they are being played
}

// NewStandings returns standings whose games are played by worker.
func NewStandings(w *words.Words, worker transfer.Worker) *Standings {
	return &Standings{w, worker, map[daily.Day][]int64{}}
}

// scoresOn returns the scripted players' scores on a day, or nil until they have played.
func (s *Standings) scoresOn(day daily.Day) []int64 {
	if _, begun := s.scores[day]; !begun {
		s.scores[day] = nil
		s.worker.InBackground(func() (done func()) {
			scores := playAll(day)
			return func() { s.scores[day] = scores }
		})
	}
	return s.scores[day]
}

func playAll(day daily.Day) (scores []int64) {
	for _, strength := range scripted.Strengths() {
		scores = append(scores, scripted.Play(yielding(strength.Player()), daily.Rules(), day.Challenge().Seed, core.MaxMoves).State().Score)
	}
	return scores
}

// yielding makes a player pause about once a frame, since a browser draws and takes
// keys only while every goroutine waits.
func yielding(player scripted.Player) scripted.Player {
	const maxRun = 12 * time.Millisecond
	paused := time.Now()
	return func(board core.Board, deal core.Deal, random *rand.Rand) core.Direction {
		if time.Since(paused) > maxRun {
			time.Sleep(time.Millisecond)
			paused = time.Now()
		}
		return player(board, deal, random)
	}
}

// Line says how many of the scripted players a score beats. It is "" until that is known.
func (s *Standings) Line(day daily.Day, score int64) string {
	w, scores := s.words, s.scoresOn(day)
	if scores == nil {
		return ""
	}
	var beaten int64
	for _, theirs := range scores {
		if score > theirs {
			beaten++
		}
	}
	return w.T("You beat {0} of the 5 computer players.", w.Number(beaten))
}

// chart is a bar for the player's score and for each scripted player's, the highest first.
// Until those are known it is nil.
func (s *Standings) chart(day daily.Day, score int64) *ui.Node {
	type result struct {
		name  string
		score int64
		ink   theme.Ink
	}
	w, scores := s.words, s.scoresOn(day)
	if scores == nil {
		return nil
	}
	var results []result
	for _, strength := range scripted.Strengths() {
		results = append(results, result{w.Strength(strength), scores[strength], theme.SoftText})
	}
	results = append(results, result{w.T("You"), score, theme.Text})
	sort.SliceStable(results, func(i, j int) bool { return results[i].score > results[j].score })

	line := widget.Paragraph(s.Line(day, score))
	line.Text.Bold = true
	chart := widget.Column(widget.Gap, line)
	for _, r := range results {
		name, figure := widget.OneLine(widget.Text(r.name, 14, r.ink)), widget.Aligned(ui.End, widget.OneLine(widget.Text(w.Number(r.score), 14, r.ink)))
		bar := widget.FaintBar
		if r.ink == theme.Text {
			bar, name.Text.Bold, figure.Text.Bold = widget.Bar, true, true
		}
		row := widget.Tight(widget.EvenRow(name, widget.Centred(widget.Column(0, bar(float64(r.score)/float64(results[0].score)))), figure))
		row.Role, name.Grow, figure.Grow = ui.RoleText, 0.7, 0.5
		chart.Children = append(chart.Children, row)
	}
	chart.ID = "standing"
	return widget.Chip(chart, ui.Pad(14, 12))
}
