package boardview

import (
	"strings"
	"time"

	"twenty48/core"
	"twenty48/internal/session"
	"twenty48/internal/ui"
	"twenty48/internal/ui/theme"
	"twenty48/internal/ui/widget"
)

// powerUps is what a view remembers of a game's power-ups.
type powerUps struct {
	left     core.Powers // before the latest change
	earnedAt [len(core.Powers{})]time.Time
	news     string // what a screen reader is told of them after that change
}

// notePowerUps follows a change to the board.
func (v *View) notePowerUps(change session.Change) {
	w, left := v.env.Words, v.session.Game().State().Powers
	var news []string
	if change.Kind == session.Rearranged {
		news = append(news, w.Use(*change.Use))
	}
	if v.watched {
		news = append(news, v.usesHere())
	}
	for p := range core.Power(len(left)) {
		if change.Kind == session.Moved && left[p] > v.powerUps.left[p] && !v.watched {
			v.powerUps.earnedAt[p] = v.env.Now()
			news = append(news, v.usesLeft(p)+".")
		}
	}
	v.powerUps.left, v.powerUps.news = left, strings.Join(append(news, v.Offer()), " ")
}

// Offer tells a player who has no move that a power-up is left. It is "" at any other time.
func (v *View) Offer() string {
	if v.watched || !v.session.NeedsPowerUp() {
		return ""
	}
	return v.env.Words.T("No moves left. Use a power-up!")
}

// HandlePowerUp answers the keys for power-ups, and those that choose their tiles. It
// reports whether the intent was one of them.
func (v *View) HandlePowerUp(intent ui.Intent) bool {
	p, asksForOne := map[ui.IntentKind]core.Power{ui.Undo: core.Undo, ui.Swap: core.Swap, ui.Remove: core.Remove}[intent.Kind]
	switch {
	case !v.session.Game().Rules().PowerUps:
		return false
	case !asksForOne:
		return v.Picking() && v.steerPicker(intent)
	case intent.Repeat: // a key that is held must not spend both uses
	case v.Picking() && (p == v.picker.power || p == core.Undo):
		v.stopPicking()
	default:
		v.askFor(p)
	}
	return true
}

// askFor undoes, or lets the player choose tiles, or says why not.
func (v *View) askFor(p core.Power) {
	game, w := v.session.Game(), v.env.Words
	v.env.Stack.Surface().Focus("")
	switch {
	case v.Hidden():
		v.Reveal()
	case v.session.Over():
	case game.State().Powers[p] == 0:
		v.env.Notices.Tell(w.T("Make {0} to earn this power-up.", game.Rules().Earner(p).String()))
	case !game.CanUse(p):
		v.env.Notices.Tell(w.T("There is nothing to use it on yet."))
	case p == core.Undo:
		v.session.Undo()
	default:
		v.startPicking(p)
	}
}

// PowerBar returns a button for each power-up, or what to do while tiles are being chosen.
// It is nil in a game without power-ups. Width is the room that it will get.
func (v *View) PowerBar(frame *widget.Frame, width float64) *ui.Node {
	switch {
	case !v.session.Game().Rules().PowerUps:
		return nil
	case v.Picking():
		return v.pickerBar()
	}
	width /= max(1, frame.Layout.TextScale)
	return widget.Tight(widget.EvenRow(v.powerButton(core.Undo, width), v.powerButton(core.Swap, width), v.powerButton(core.Remove, width)))
}

// powerButton has a dot for each use under its name, or else the tile that earns one.
// A narrow bar has room for the name or the icon, and the narrowest only for the icon.
func (v *View) powerButton(p core.Power, barWidth float64) *ui.Node {
	const nameFrom, bothFrom = 260, 340
	w, game := v.env.Words, v.session.Game()
	left, usable := game.State().Powers[p], game.CanUse(p) && !v.Hidden()
	offered := usable && v.session.NeedsPowerUp()
	icon := widget.Icon(PowerIcon(p), theme.Text)
	icon.Icon.Size = 18
	name := widget.Tight(widget.Centred(widget.Row(4,
		widget.OnlyIf(barWidth < nameFrom || barWidth >= bothFrom, icon),
		widget.OnlyIf(barWidth >= nameFrom, widget.Aligned(ui.Middle, widget.Bold(w.Power(p), 14, theme.Text))))))
	uses := widget.Aligned(ui.Middle, widget.OneLine(widget.Text(w.T("at {0}", game.Rules().Earner(p).String()), 11, theme.Text)))
	if left > 0 {
		uses = dots(int(left), offered)
	}
	n := widget.Pressable(p.String(), v.usesLeft(p), func() { v.askFor(p) }, widget.Chip(widget.Centred(widget.Column(0, name, uses)), ui.Pad(3, 0)))
	n.Help, n.Lit = w.T("Make {0} to earn this power-up.", game.Rules().Earner(p).String()), v.powerUps.earnedAt[p]
	if offered {
		widget.FocusedFirst(widget.Primary(n))
	}
	return widget.EnabledIf(usable, n)
}

func (v *View) usesLeft(p core.Power) string {
	w := v.env.Words
	return w.T("{0}: {1} of {2}", w.Power(p), w.Number(int64(v.session.Game().State().Powers[p])), w.Number(core.MaxUses))
}

// dots has one for each use that a player can hold. Those past the first few are faint.
func dots(full int, onAccent bool) *ui.Node {
	const side = 7
	row := widget.Tight(widget.Centred(widget.Row(4)))
	row.Pad = ui.Pad(0, 3)
	for i := range core.MaxUses {
		dot := &ui.Node{Fill: theme.Accent, Radius: side, Box: ui.Box{Width: side, MinHeight: side}}
		if onAccent {
			dot.Fill = theme.OnAccent
		}
		if i >= full {
			dot.Opacity = 0.25
		}
		row.Children = append(row.Children, dot)
	}
	return row
}

// PowerIcon returns a power's icon.
func PowerIcon(p core.Power) ui.Shape {
	return [...]ui.Shape{core.Undo: ui.IconUndo, core.Swap: ui.IconSwap, core.Remove: ui.IconBin}[p]
}

// usesHere says which power-ups have been used since the last move, or is "".
func (v *View) usesHere() string {
	game := v.session.Game()
	var names []string
	for _, use := range game.Record().UsesAt(game.State().Moves) {
		names = append(names, v.env.Words.Power(use.Power))
	}
	if len(names) == 0 {
		return ""
	}
	return v.env.Words.T("Used here: {0}", strings.Join(names, ", "))
}

// usesLabel puts their icons on the upper edge of a replay's board, where they hide no
// numeral. It is nil if there are none.
func (v *View) usesLabel(frame *widget.Frame, board ui.Rect) *ui.Node {
	const side, gap = 24, 4
	game := v.session.Game()
	n := widget.Tight(widget.Centred(widget.Row(gap)))
	for _, use := range game.Record().UsesAt(game.State().Moves) {
		n.Children = append(n.Children, widget.Icon(PowerIcon(use.Power), theme.Text))
	}
	n.ID, n.Role, n.Label, n.Radius, n.Raised = "uses", ui.RoleImage, v.usesHere(), side/2, true
	place := ui.Rect{X: board.X, Y: board.Y - side/2 + 2, W: side * float64(len(n.Children)+1), H: side}
	return widget.OnlyIf(len(n.Children) > 0, frame.Layout.Place(widget.Primary(n), place))
}
