package screens

import (
	"fmt"
	"strings"
	"time"

	"twenty48/core"
	"twenty48/internal/play"
	"twenty48/internal/play/daily"
	"twenty48/internal/play/formats"
	"twenty48/internal/ui"
	"twenty48/internal/ui/theme"
)

// dailyScreen is today's challenge, and a calendar of those before it.
type dailyScreen struct {
	*Stack
	tries play.Dailies
	back  int // the months from this one to the calendar's
}

func (s *Stack) openDaily() { s.open(&dailyScreen{Stack: s, tries: s.Session.Library().Dailies()}) }

// tick wakes the game at midnight, when the screen is built anew.
func (d *dailyScreen) tick(now time.Time) time.Time { return (daily.Of(now) + 1).Start() }

func (d *dailyScreen) build() *ui.Node {
	first, tried := d.tries[d.date.utc]
	start := primary(button("play", d.T("Play"), d.playDaily))
	switch {
	case first.Over:
		start = button("play", d.T("Practise"), d.playDaily)
	case tried:
		start = primary(button("play", d.T("Continue"), d.playDaily))
	}
	score := "–"
	if tried {
		score = d.Number(first.Score)
	}
	ends := (d.date.utc + 1).Start().In(d.Now().Location()).Format("15:04")
	return d.page(d.T("Daily challenge"), append([]*ui.Node{
		evenRow(figure(d.T("Today"), score), figure(d.T("Streak"), d.N("{0} day|{0} days", d.tries.Streak(d.date.utc)))),
		onlyIf(first.Over, primary(button("copy-result", d.T("Copy the result"), func() { d.copyStoredResult(first.ID) }))),
		start,
		onlyIf(d.Link.Address() != "", entry("daily-list", d.T("Today's list"), ui.IconTrophy, d.openDailyList)),
		note(d.T("Everyone gets the same game, and the first try counts. The next one comes at {0}.", ends)),
	}, d.calendar()...)...)
}

func (s *Stack) playDaily() {
	switch {
	case !s.opened(s.Session.PlayDaily()):
	case s.Session.Game().Record().Origin == core.Practice:
		s.beganPractice()
	default:
		s.closeAll()
	}
}

// calendar is a month in weeks from Monday, and then that month's games.
func (d *dailyScreen) calendar() []*ui.Node {
	year, month, _ := d.date.utc.Start().Date()
	start := time.Date(year, month-time.Month(d.back), 1, 0, 0, 0, 0, time.UTC)
	first, end := daily.Of(start), daily.Of(start.AddDate(0, 1, 0))
	weeks, earlier := column(4), false
	var games []*ui.Node
	for monday := first - daily.Day(start.Weekday()+6)%7; monday < end; monday += 7 {
		week := tight(row(4))
		for day := monday; day < monday+7; day++ {
			cell := new(ui.Node)
			if day >= first && day < end {
				cell = d.dayCell(day)
			}
			week.Children = append(week.Children, grow(cell))
		}
		weeks.Children = append(weeks.Children, week)
	}
	for day := end - 1; day >= first; day-- {
		if game, tried := d.tries[day]; tried {
			games = append(games, d.gameRow(fmt.Sprint("day-", day), game, game.Score, ""))
		}
	}
	for day := range d.tries {
		earlier = earlier || day < first
	}
	months := stepper("month", d.Month(start),
		enabledIf(earlier, iconButton("", d.T("Older"), ui.IconBack, func() { d.back++ })),
		enabledIf(d.back > 0, iconButton("", d.T("Newer"), ui.IconForward, func() { d.back-- })))
	months.Pad.Top = gap
	return append([]*ui.Node{months, weeks}, games...)
}

// dayCell is only for the eye: the list of games says the same.
func (d *dailyScreen) dayCell(day daily.Day) *ui.Node {
	number := aligned(ui.Middle, oneLine(text(d.Number(int64(day.Start().Day())), 14, theme.SoftText)))
	number.Role, number.Text.Bold, number.Text.Fixed = ui.RoleNone, day == d.date.utc, true
	cell := centred(column(0, number))
	if cell.MinHeight, cell.Radius = 34, corner; day <= d.date.utc {
		cell.Fill, number.Text.Ink = theme.Chip, theme.Text
	}
	if d.tries[day].Over {
		primary(cell)
	}
	return cell
}

// isSecret reports whether a game's moves would spoil today's challenge for others.
func (s *Stack) isSecret(game *core.Game) bool {
	record, today := game.Record(), s.Session.Library().Today()
	day, isDaily := daily.DayOf(record)
	return isDaily && day > today || record.Seed == today.Challenge().Seed
}

func (s *Stack) copyStoredResult(id uint64) {
	if game, err := s.Session.Library().Stored(id); s.opened(err) {
		game.Seek(game.Len())
		s.copyResult(game)
	}
}

// copyResult copies a daily game in a few lines for a chat.
func (s *Stack) copyResult(game *core.Game) {
	day, isDaily := daily.DayOf(game.Record())
	if !isDaily {
		s.tell(s.T("The moves stay hidden until the day is over."))
		return
	}
	state := game.State()
	lines := []string{
		dotted("2048", s.T("Daily challenge"), day.String()),
		dotted(s.N("{0} point|{0} points", int(state.Score)), s.factsOf(state), s.marksOf(play.Summarize(game))),
		heatMap(state.Board),
	}
	if page := s.Host.PageAddress(); page != "" && !s.isSecret(game) {
		if link, err := formats.Link(page, shared(game)); err == nil { // a game too long for a link has its result all the same
			lines = append(lines, link)
		}
	}
	s.copyText(strings.Join(lines, "\n"), nil, s.T("The result is copied."))
}

// heatMap shows a board in coloured squares, one colour for every three doublings.
func heatMap(board core.Board) string {
	squares, lines := []rune("⬜🟨🟧🟥🟪"), make([]string, board.Size().Rows)
	for cell, tile := range board.All() {
		lines[cell.Row] += string(squares[min(int(tile)/3, len(squares)-1)])
	}
	return strings.Join(lines, "\n")
}
