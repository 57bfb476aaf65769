package screens

import (
	"slices"
	"time"

	"twenty48/internal/play"
	"twenty48/internal/ui"
	"twenty48/internal/ui/theme"
)

type statisticsScreen struct{ *records }

func (s *Stack) openStatistics() { s.open(statisticsScreen{s.loadRecords()}) }

func (s statisticsScreen) build() *ui.Node {
	stats := s.history.Statistics(s.rules())
	if stats.Games == 0 {
		return s.page(s.T("Statistics"), s.chooser(), s.nothingYet())
	}
	winRate := float64(stats.Won) / float64(stats.Games)
	return s.page(s.T("Statistics"),
		s.chooser(),
		evenRow(figure(s.T("Games"), s.Number(int64(stats.Games))), figure(s.T("Average"), s.Number(stats.Mean)), figure(s.T("Best"), s.Number(stats.Best))),
		panel(s.T("Scores over time"), "", s.scoreChart(stats.Scores)),
		panel(s.T("Win rate"), s.Percent(winRate), bar(winRate),
			note(s.N("{1} of {0} game reached {2}|{1} of {0} games reached {2}", stats.Games, s.Number(int64(stats.Won)), s.rules().Target.String()))),
		panel(s.T("Top tiles reached"), "", s.tileBars(stats.TopTiles)...),
		panel(s.T("Time played"), s.Duration(stats.Played), s.timeChart(stats.Scores)),
	)
}

// scoreChart has a point for each game, or for each run of games if there are many.
func (s statisticsScreen) scoreChart(games []play.Summary) *ui.Node {
	const mostPoints = 80
	run := (len(games) + mostPoints - 1) / mostPoints
	var values []float64
	for some := range slices.Chunk(games, run) {
		var sum float64
		for _, game := range some {
			sum += float64(game.Peak())
		}
		values = append(values, sum/float64(len(some)))
	}
	top := max(1, slices.Max(values))
	for i := range values {
		values[i] /= top
	}
	line := &ui.Node{Chart: &ui.Chart{Values: values}}
	return column(2,
		s.axes(line, s.Number(int64(top)), s.dateOf(games[0]), s.dateOf(games[len(games)-1])),
		onlyIf(run > 1, note(s.N("Each point is the average of {0} game.|Each point is the average of {0} games.", run))))
}

func (s statisticsScreen) tileBars(counts []play.TileCount) (bars []*ui.Node) {
	most := slices.MaxFunc(counts, func(a, b play.TileCount) int { return a.Games - b.Games }).Games
	for _, count := range slices.Backward(counts) {
		games := aligned(ui.End, bold(s.Number(int64(count.Games)), 14, theme.Text))
		games.Width = 44
		bars = append(bars, row(10, tile(count.Tile, 36), grow(centred(column(0, bar(float64(count.Games)/float64(most))))), games))
	}
	return bars
}

// timeChart has a column for each of the last days. A game counts on the day it began.
func (s statisticsScreen) timeChart(games []play.Summary) *ui.Node {
	const days = 14
	now := s.Now()
	dayStart := func(day int) time.Time {
		return time.Date(now.Year(), now.Month(), now.Day()+day-days+1, 0, 0, 0, 0, now.Location())
	}
	var played [days]time.Duration
	for day := range played {
		from, to := dayStart(day).Unix(), dayStart(day+1).Unix()
		for _, game := range games {
			if game.StartedUnix >= from && game.StartedUnix < to {
				played[day] += time.Duration(game.PlayedMillis) * time.Millisecond
			}
		}
	}
	most, columns := max(time.Second, slices.Max(played[:])), row(4)
	for _, length := range played {
		columns.Children = append(columns.Children, grow(filled(column(0), float64(length)/float64(most))))
	}
	return s.axes(columns, s.Duration(most), s.Date(dayStart(0)), s.Date(now))
}

// axes labels a chart's top and bottom, and its two ends.
func (s statisticsScreen) axes(chart *ui.Node, top, first, last string) *ui.Node {
	label := func(value string) *ui.Node { return oneLine(text(value, 11, theme.SoftText)) }
	chart.Role, chart.Label, chart.MinHeight = ui.RoleImage, dotted(first, last, top), 104
	scale := column(0, aligned(ui.End, label(top)), spring(), aligned(ui.End, label(s.Number(0))))
	scale.Pad.Bottom = 16
	return row(6, scale, grow(column(4, chart, tight(evenRow(label(first), aligned(ui.End, label(last)))))))
}

func panel(title, value string, content ...*ui.Node) *ui.Node {
	top := row(gap, grow(heading(title, bodySize)), bold(value, bodySize, theme.Text))
	return chip(column(gap, append([]*ui.Node{top}, content...)...), ui.Pad(14, 12))
}

func bar(share float64) *ui.Node {
	n := filled(row(0), share)
	n.MinHeight = 12
	return n
}

// filled makes an empty row or column a track, with a share of it in the accent's
// colour: from the left, or from the bottom.
func filled(track *ui.Node, share float64) *ui.Node {
	track.Fill, track.Opacity, track.Radius = theme.Cell, 0.45, 3
	track.Children = []*ui.Node{{Fill: theme.Accent, Radius: 3, Box: ui.Box{Grow: share}}, {Box: ui.Box{Grow: 1 - share}}}
	if track.Axis == ui.Column {
		slices.Reverse(track.Children)
	}
	return track
}
