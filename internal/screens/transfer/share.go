package transfer

import (
	"fmt"
	"net/url"
	"strings"

	"twenty48/core"
	"twenty48/internal/library"
	"twenty48/internal/screens"
	"twenty48/internal/screens/dialog"
	"twenty48/internal/session"
	"twenty48/internal/ui"
	"twenty48/internal/ui/theme"
	"twenty48/internal/ui/widget"
)

// Outlet is the ways in which the system lets things out of the game.
type Outlet interface {
	Copy(text string, done func(error))
	dialog.PromptHost
	FileSaver
	// SaveScene reports where the picture went, if that is known.
	SaveScene(title, name string, scene *ui.Scene, done func(where string, err error))
	// PageAddress returns the address of the web version, or "" if it is unknown.
	PageAddress() string
}

// Share hands a game out: as text, as a link, as a file or as a picture.
type Share struct {
	screens.Env
	lib    *library.Library
	outlet Outlet
	font   ui.Measurer
}

// NewShare returns the way to hand games out.
func NewShare(env screens.Env, lib *library.Library, outlet Outlet, font ui.Measurer) *Share {
	return &Share{env, lib, outlet, font}
}

// shareScreen offers the ways to hand out one game.
type shareScreen struct {
	*Share
	game *core.Game
}

// Open shows the screen for a copy of a game.
func (s *Share) Open(game *core.Game) { s.Stack.Open(&shareScreen{s, session.Replay(game.Record())}) }

// Build implements [screens.Screen].
func (s *shareScreen) Build(frame *widget.Frame) *ui.Node {
	w := s.Words
	state, page := s.game.State(), s.outlet.PageAddress()
	preview := widget.StillBoard(state.Board, max(150, min(0.45*frame.Room().H, frame.Room().W*0.7)))
	preview.Label = w.Board(state.Board)
	open := !s.lib.IsSecret(s.game.Record())
	return frame.Page(w.T("Share"), frame.TwoColumns(
		[]*ui.Node{preview, widget.Headline(w.T("Score: {0}", w.Number(state.Score)), session.Facts(w, state))},
		[]*ui.Node{
			widget.OnlyIf(open && page != "", widget.Primary(widget.Entry("copy-link", w.T("Copy a link"), ui.IconShare, s.copyLink))),
			widget.OnlyIf(s.CanChallenge(s.game), widget.Entry("challenge", w.T("Challenge a friend"), ui.IconFlag, func() { s.OpenChallenge(s.game) })),
			widget.Entry("save-picture", w.T("Save a picture"), ui.IconGrid, s.savePicture),
			widget.OnlyIf(session.ModeOf(s.game.Record()).OneTry, widget.Entry("copy-result", w.T("Copy the result"), ui.IconCalendar, func() { s.CopyResult(s.game) })),
			widget.OnlyIf(open, widget.Entry("text-or-file", w.T("Text or file"), ui.IconForward, func() { s.Stack.Open(&textScreen{s}) })),
			widget.OnlyIf(!open, widget.Note(w.T("The moves stay hidden until the day is over."))),
		}))
}

// textScreen offers a game as the text of its replay.
type textScreen struct{ *shareScreen }

// Build implements [screens.Screen].
func (s *textScreen) Build(frame *widget.Frame) *ui.Node {
	w := s.Words
	return frame.Page(w.T("Text or file"),
		widget.Entry("copy-text", w.T("Copy as text"), ui.IconMenu, func() { s.Copy(s.game) }),
		widget.Entry("save-replay", w.T("Save as a file"), ui.IconImport, s.saveReplay))
}

func (s *shareScreen) fileName(extension string) string {
	return fmt.Sprintf("2048-%v-%d.%s", s.game.Rules().Size, s.game.State().Score, extension)
}

func (s *shareScreen) saveReplay() {
	replay, err := session.SoFar(s.game).MarshalText()
	if err != nil {
		s.reportSaved("", err)
		return
	}
	SaveFile(s.Env, s.outlet, s.fileName("txt"), append(replay, '\n'))
}

func (s *shareScreen) savePicture() {
	w := s.Words
	s.outlet.SaveScene(w.T("Save a picture"), s.fileName("png"), s.resultScene(), s.reportSaved)
}

// resultScene is the picture of a result, 1080 pixels wide on every device.
func (s *shareScreen) resultScene() *ui.Scene {
	w := s.Words
	const width, pad, scale = 432, 24, 2.5
	state, summary := s.game.State(), session.Summarize(s.game)
	score := widget.Figure(w.T("SCORE"), w.Number(state.Score))
	score.Width = 150
	board := widget.StillBoard(state.Board, ui.FitBoard(state.Board.Size(), ui.Rect{W: width - 2*pad, H: 460}).H)
	facts := session.Dotted(w.Rules(summary.Rules), summary.Date(w, s.Now().Location()), summary.Marks(w))
	root := widget.Column(16, widget.Row(widget.Gap, widget.Grow(widget.Heading(w.Title(), 44)), score), board,
		widget.Column(2, widget.Aligned(ui.Middle, widget.Bold(session.Facts(w, state), 17, theme.Text)), widget.Aligned(ui.Middle, widget.Note(facts))),
		s.siteLine())
	root.Pad = ui.Pad(pad, pad)
	layout := ui.Layout{Measurer: s.font}
	bounds := ui.Rect{W: width, H: layout.Height(root, width)}
	return &ui.Scene{Root: layout.Place(root, bounds), Viewport: ui.Viewport{Bounds: bounds, Safe: bounds, Scale: scale}, Theme: s.Looks.Theme()}
}

// siteLine says where the game can be played. It is nil if that is unknown.
func (s *Share) siteLine() *ui.Node {
	site, err := url.Parse(s.outlet.PageAddress())
	if err != nil || site.Host == "" {
		return nil
	}
	address := site.Host + strings.TrimSuffix(strings.TrimSuffix(site.Path, "index.html"), "/")
	return widget.Aligned(ui.Middle, widget.Bold(address, widget.BodySize, theme.Accent))
}

func (s *Share) reportSaved(where string, err error) { ReportSaved(s.Env, where, err) }
