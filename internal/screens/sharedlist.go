package screens

import (
	"fmt"
	"slices"

	"twenty48/core"
	"twenty48/internal/leaderboard"
	"twenty48/internal/play/daily"
	"twenty48/internal/ui"
	"twenty48/internal/ui/theme"
)

// dailyList is the first of the shared lists. One for each ranked size follows.
const dailyList = 0

// sharedList is the part of the top list that comes from the server.
type sharedList struct {
	*Stack
	chosen   int
	period   leaderboard.Period
	daysAgo  daily.Day
	onlooker bool // the player wants to look without joining

	asked   int // counts the requests, so that a late answer is dropped
	listed  leaderboard.Query
	loading bool
	list    leaderboard.List
	fault   error
}

func (s *Stack) newSharedList() sharedList {
	sizes := leaderboard.Sizes()
	size := slices.Index(sizes, s.Session.Game().Rules().Size)
	if size < 0 {
		size = slices.Index(sizes, daily.Rules().Size)
	}
	return sharedList{Stack: s, chosen: 1 + size, period: leaderboard.AllTime}
}

func (l *sharedList) mayCall() bool { return l.onlooker || l.Link.Member().Agreed }

func (l *sharedList) query() leaderboard.Query {
	if l.chosen == dailyList {
		return leaderboard.Query{Day: l.Session.Library().Today() - l.daysAgo}
	}
	return leaderboard.Query{Size: leaderboard.Sizes()[l.chosen-1], Period: l.period}
}

func (l *sharedList) fetch() {
	if !l.mayCall() {
		return
	}
	// The same list stays while it is fetched anew, and so does the focus on it.
	if query := l.query(); query != l.listed {
		l.listed, l.list = query, leaderboard.List{}
	}
	l.asked, l.loading, l.fault = l.asked+1, l.list.Entries == nil, nil
	asked := l.asked
	l.Link.List(l.query(), func(list leaderboard.List, err error) {
		if asked == l.asked {
			l.loading, l.list, l.fault, l.stale = false, list, err, true
		}
	})
}

// then returns an action that makes a change and fetches the list anew.
func (l *sharedList) then(change func()) func() {
	return func() {
		change()
		l.fetch()
	}
}

func (l *sharedList) build() []*ui.Node {
	if !l.mayCall() {
		return append(l.invitation(l.fetch), button("only-look", l.T("Only look"), l.then(func() { l.onlooker = true })))
	}
	content := []*ui.Node{l.listChooser(), l.timeChooser(), l.status()}
	for i, entry := range l.list.Entries {
		content = append(content, l.entryRow(fmt.Sprint("entry-", i), entry))
	}
	if own := l.list.Own; own != nil && l.Link.Owns(*own) {
		// Above the list, so that it needs no scrolling to.
		content = slices.Insert(content, 2, note(l.T("You are number {0}.", l.Number(own.Rank))))
		content = append(content, onlyIf(own.Rank > int64(len(l.list.Entries)), l.entryRow("own-entry", *own)),
			button("remove-entry", l.T("Remove my entry"), func() { l.confirmRemoval(*own) }))
	}
	if !l.Link.Member().Agreed {
		content = append(content, primary(button("join", l.T("Join…"), func() { l.onlooker = false })))
	}
	return content
}

func (l *sharedList) listChooser() *ui.Node {
	lists, name := 1+len(leaderboard.Sizes()), l.T("Daily challenge")
	if l.chosen != dailyList {
		name = sizeName(l.query().Size)
	}
	turn := func(label string, shape ui.Shape, by int) *ui.Node {
		return iconButton("", label, shape, l.then(func() { l.chosen = (l.chosen + by + lists) % lists }))
	}
	return stepper("list", name, turn(l.T("Previous board"), ui.IconBack, -1), turn(l.T("Next board"), ui.IconForward, 1))
}

func (l *sharedList) timeChooser() *ui.Node {
	if l.chosen == dailyList {
		return stepper("day", l.Date(l.query().Day.Start()),
			iconButton("", l.T("Older"), ui.IconBack, l.then(func() { l.daysAgo++ })),
			enabledIf(l.daysAgo > 0, iconButton("", l.T("Newer"), ui.IconForward, l.then(func() { l.daysAgo-- }))))
	}
	periods := []option[leaderboard.Period]{
		{leaderboard.AllTime, l.T("All time")}, {leaderboard.ThisWeek, l.T("This week")}, {leaderboard.Today, l.T("Today")},
	}
	return segmented("period", periods, l.period, func(period leaderboard.Period) {
		l.period = period
		l.fetch()
	})
}

func (l *sharedList) status() *ui.Node {
	var words string
	switch waiting := l.Link.Waiting(); {
	case l.loading:
		words = l.T("Loading")
	case l.fault != nil:
		words = l.T("The leaderboard cannot be reached.") + "\n" + l.legible(l.fault.Error())
	case waiting > 0:
		words = l.N("{0} result is waiting to be sent.|{0} results are waiting to be sent.", waiting)
	case len(l.list.Entries) == 0:
		words = l.T("Nobody is on this list yet.")
	default:
		return nil
	}
	n := aligned(ui.Middle, note(words))
	n.ID, n.Role, n.Pad = "list-status", ui.RoleStatus, ui.Pad(0, 16)
	return column(0, n, onlyIf(l.fault != nil, button("retry", l.T("Try again"), l.fetch)))
}

func (l *sharedList) entryRow(id string, entry leaderboard.Entry) *ui.Node {
	top, _ := core.ParseTile(fmt.Sprint(entry.Tile)) // the client has checked it
	score, moves := l.Number(entry.Score), l.N("{0} move|{0} moves", entry.Moves)
	words := grow(centred(column(0,
		row(gap, grow(bold(score, 17, theme.Text)), oneLine(note(moves))),
		text(l.legible(entry.Name)+tagOf(entry), 14, theme.Text))))
	label := dotted(entry.Name+tagOf(entry), score, l.T("top tile {0}", top.String()), moves)
	n := l.ranked(entry.Rank, pressable(id, label, func() { l.watchEntry(entry) }, chip(row(10, tile(top, 46), words), ui.Pad(10, 8))))
	if l.Link.Owns(entry) {
		primary(n)
	}
	return n
}

// tagOf tells apart names that look alike, in the fonts or by design.
func tagOf(entry leaderboard.Entry) string { return " #" + entry.Player[:min(len(entry.Player), 4)] }

func (l *sharedList) watchEntry(entry leaderboard.Entry) {
	if l.chosen == dailyList && l.daysAgo == 0 {
		l.tell(l.T("The moves stay hidden until the day is over."))
		return
	}
	from := l.top()
	l.Link.Game(entry, func(game *core.Game, err error) {
		if l.top() == from && l.opened(err) { // unless the player has gone on
			l.watch(game, l.legible(entry.Name)+tagOf(entry), nil)
		}
	})
}

func (l *sharedList) confirmRemoval(entry leaderboard.Entry) {
	l.confirm(question{
		title: l.T("Remove my entry"), consequence: l.T("The game leaves the shared lists. You keep it on this device."),
		yes: func() {
			l.Link.Remove(entry, func(err error) {
				if err != nil {
					l.warn(l.T("The leaderboard cannot be reached."), err)
				}
				l.fetch()
			})
		},
	})
}
