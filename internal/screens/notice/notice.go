// Package notice tells the player things without stopping play: in a message
// over any screen, and through a screen reader.
package notice

import (
	"strings"
	"time"

	"twenty48/internal/screens/words"
	"twenty48/internal/ui"
	"twenty48/internal/ui/theme"
	"twenty48/internal/ui/widget"
)

const (
	briefTime   = 2500 * time.Millisecond
	lastingTime = 15 * time.Second
)

// Notices shows one message at a time, and has it spoken.
type Notices struct {
	Speech Speech

	words      *words.Words
	now        func() time.Time
	shown      message
	version    int
	cannotSave bool
}

// New returns notices that show nothing yet.
func New(w *words.Words, now func() time.Time) *Notices { return &Notices{words: w, now: now} }

type message struct {
	text, detail string
	lasting      bool // it matters, so it stays long, and Back dismisses it
	isProgress   bool
	since, until time.Time
}

// Tell shows a message briefly.
func (n *Notices) Tell(text string) {
	n.show(message{text: text, since: n.now(), until: n.now().Add(briefTime)})
	n.Speech.Say(text)
}

// TellAtLength shows a message that matters, with any detail in small print.
func (n *Notices) TellAtLength(text, detail string) {
	n.show(message{text: text, detail: detail, lasting: true, since: n.now(), until: n.now().Add(lastingTime)})
	n.Speech.Say(text + " " + detail)
}

// ShowProgress shows a message that changes often. It fades in, and is spoken, only
// the first time, and it does not replace a message that matters.
func (n *Notices) ShowProgress(text string) {
	if n.shown.lasting {
		return
	}
	if !n.shown.isProgress {
		n.Tell(text)
	}
	n.show(message{text: text, isProgress: true, since: n.shown.since, until: n.now().Add(lastingTime)})
}

// EndProgress takes away the message of ShowProgress, if it still shows.
func (n *Notices) EndProgress() {
	if n.shown.isProgress {
		n.Dismiss()
	}
}

// Warn says what went wrong, and why. Several causes have dots between them.
func (n *Notices) Warn(text string, cause error) {
	n.TellAtLength(text, strings.ReplaceAll(n.words.Error(cause), "\n", " · "))
}

// WarnOfGame says that a game cannot be opened, and why.
func (n *Notices) WarnOfGame(cause error) { n.Warn(n.words.T("The game cannot be opened."), cause) }

func (n *Notices) show(m message) { n.shown, n.version = m, n.version+1 }

// Version rises whenever a message comes or goes.
func (n *Notices) Version() int { return n.version }

// Lasting reports whether a message is showing that Back should dismiss.
func (n *Notices) Lasting() bool { return n.shown.lasting }

// Dismiss takes the message away.
func (n *Notices) Dismiss() { n.show(message{}) }

// Expire takes the message away if its time is up, or the clock has been set back.
// It returns when the message goes, or the zero time if there is none.
func (n *Notices) Expire(now time.Time) time.Time {
	if n.shown.text != "" && (!now.Before(n.shown.until) || now.Before(n.shown.since)) {
		n.Dismiss()
	}
	return n.shown.until
}

// Node returns the message, or nil. Over a screen that scrolls it lies at the bottom,
// clear of the way back. Over a board it lies at the top, clear of the controls.
func (n *Notices) Node(frame *widget.Frame, screen *ui.Node) *ui.Node {
	if n.shown.text == "" {
		return nil
	}
	const maxDetail = 480
	detail := []rune(n.shown.detail)
	if len(detail) > maxDetail {
		detail = append(detail[:maxDetail], '…')
	}
	lines := widget.Grow(widget.Centred(widget.Column(2,
		widget.Text(n.shown.text, widget.BodySize, theme.Page),
		widget.OnlyIf(len(detail) > 0, widget.Text(n.words.Legible(string(detail)), widget.SmallSize, theme.Page)))))
	box := widget.Row(widget.Gap, lines, widget.OnlyIf(n.shown.lasting, widget.Icon(ui.IconClose, theme.Page)))
	box.Fill, box.Pad, box.MinHeight, box.Appeared = theme.Text, ui.Pad(16, 10), widget.ControlHeight, n.shown.since
	at := ui.Point{X: frame.Viewport.Safe.Center().X}
	for part := range screen.All() {
		if part.Scrolls {
			at.Y = frame.Viewport.Safe.Bottom()
		}
	}
	frame.Float(box, 400, at)
	box.ID, box.Role, box.Raised = "notice-text", ui.RoleText, false
	// The wrapper has no role, so a tap dismisses the notice but the focus never goes to it.
	wrapper := widget.Free(box.Rect, box)
	wrapper.ID, wrapper.Action = "notice", n.Dismiss
	return wrapper
}
