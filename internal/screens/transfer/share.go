package transfer

import (
	"fmt"
	"time"

	"twenty48/core"
	"twenty48/internal/play"
	"twenty48/internal/screens"
	"twenty48/internal/screens/looks"
	"twenty48/internal/screens/notice"
	"twenty48/internal/screens/words"
	"twenty48/internal/ui"
	"twenty48/internal/ui/theme"
	"twenty48/internal/ui/widget"
)

// Outlet is the ways in which the system lets things out of the game.
type Outlet interface {
	Copy(text string, done func(error))
	// SaveFile and SaveScene report where the file went, if that is known.
	SaveFile(title, name string, data []byte, done func(where string, err error))
	SaveScene(title, name string, scene *ui.Scene, done func(where string, err error))
	// PageAddress returns the address of the web version, or "" if it is unknown.
	PageAddress() string
}

// Share hands a game out: as text, as a link, as a file or as a picture.
type Share struct {
	Stack   *screens.Stack
	Words   *words.Words
	Notices *notice.Notices
	Looks   *looks.Looks
	Library *play.Library
	Outlet  Outlet
	Font    ui.Measurer
	Now     func() time.Time

	game *core.Game
}

// Open shows the screen for a game.
func (s Share) Open(game *core.Game) {
	s.game = game
	s.Stack.Open(&s)
}

// Build implements [screens.Screen].
func (s *Share) Build(frame *widget.Frame) *ui.Node {
	w := s.Words
	state, page := s.game.State(), s.Outlet.PageAddress()
	preview := widget.StillBoard(state.Board, 150)
	preview.Label = w.Board(state.Board)
	open := !s.Library.IsSecret(s.game.Record())
	return frame.Page(w.T("Share"),
		preview,
		widget.Headline(w.T("Score: {0}", w.Number(state.Score)), play.Facts(w, state)),
		widget.OnlyIf(open && page != "", widget.Primary(widget.Entry("copy-link", w.T("Copy a link"), ui.IconShare, s.copyLink))),
		widget.Entry("save-picture", w.T("Save a picture"), ui.IconGrid, s.savePicture),
		widget.OnlyIf(play.ModeOf(s.game.Record()).OneTry, widget.Entry("copy-result", w.T("Copy the result"), ui.IconCalendar, func() { s.copyResult(s.game) })),
		widget.OnlyIf(open, widget.Entry("copy-text", w.T("Copy as text"), ui.IconMenu, func() { s.Copy(s.game) })),
		widget.OnlyIf(open, widget.Entry("save-replay", w.T("Save as a file"), ui.IconImport, s.saveReplay)),
		widget.OnlyIf(!open, widget.Note(w.T("The moves stay hidden until the day is over."))),
	)
}

func (s *Share) fileName(extension string) string {
	return fmt.Sprintf("2048-%v-%d.%s", s.game.Rules().Size, s.game.State().Score, extension)
}

func (s *Share) saveReplay() {
	replay, err := play.SoFar(s.game).MarshalText()
	if err != nil {
		s.reportSaved("", err)
		return
	}
	s.SaveFile(s.fileName("txt"), append(replay, '\n'))
}

// SaveFile lets the player choose where a file goes, and says how that went.
func (s *Share) SaveFile(name string, data []byte) {
	s.Outlet.SaveFile(s.Words.T("Save as a file"), name, data, s.reportSaved)
}

func (s *Share) savePicture() {
	w := s.Words
	s.Outlet.SaveScene(w.T("Save a picture"), s.fileName("png"), s.resultScene(), s.reportSaved)
}

// resultScene is the picture of a result, 1080 pixels wide on every device.
func (s *Share) resultScene() *ui.Scene {
	w := s.Words
	const width, pad, scale = 432, 24, 2.5
	state, summary := s.game.State(), play.Summarize(s.game)
	score := widget.Figure(w.T("SCORE"), w.Number(state.Score))
	score.Width = 150
	board := widget.StillBoard(state.Board, ui.FitBoard(state.Board.Size(), ui.Rect{W: width - 2*pad, H: 460}).H)
	facts := play.Dotted(w.Rules(summary.Rules), summary.Date(w, s.Now().Location()), summary.Marks(w))
	root := widget.Column(16, widget.Row(widget.Gap, widget.Grow(widget.Heading("2048", 44)), score), board,
		widget.Column(2, widget.Aligned(ui.Middle, widget.Bold(play.Facts(w, state), 17, theme.Text)), widget.Aligned(ui.Middle, widget.Note(facts))))
	root.Pad = ui.Pad(pad, pad)
	layout := ui.Layout{Measurer: s.Font}
	bounds := ui.Rect{W: width, H: layout.Height(root, width)}
	return &ui.Scene{Root: layout.Place(root, bounds), Viewport: ui.Viewport{Bounds: bounds, Safe: bounds, Scale: scale}, Theme: s.Looks.Theme()}
}

func (s *Share) reportSaved(where string, err error) { reportSaved(s.Notices, s.Words, where, err) }
