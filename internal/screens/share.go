package screens

import (
	"errors"
	"fmt"

	"twenty48/core"
	"twenty48/internal/play"
	"twenty48/internal/play/daily"
	"twenty48/internal/play/formats"
	"twenty48/internal/ui"
	"twenty48/internal/ui/theme"
)

// shareScreen hands a game out: as text, as a link, as a file or as a picture.
type shareScreen struct {
	*Stack
	game *core.Game
}

func (s *Stack) shareCurrent() { s.share(s.Session.Game()) }

func (s *Stack) share(game *core.Game) { s.open(shareScreen{s, game}) }

func (s shareScreen) build() *ui.Node {
	state, page := s.game.State(), s.Host.PageAddress()
	preview := still(state.Board, 150)
	preview.Label = s.boardWords(state.Board)
	_, isDaily := daily.DayOf(s.game.Record())
	withMoves := column(gap,
		onlyIf(page != "", entry("copy-link", s.T("Copy a link"), ui.IconShare, s.copyLink)),
		entry("copy-text", s.T("Copy as text"), ui.IconMenu, func() { s.copyReplay(s.game) }),
		entry("save-replay", s.T("Save as a file"), ui.IconImport, s.saveReplay))
	if s.isSecret(s.game) {
		withMoves = note(s.T("The moves stay hidden until the day is over."))
	}
	return s.page(s.T("Share"),
		preview,
		cardFacts(s.T("Score: {0}", s.Number(state.Score)), s.factsOf(state)),
		onlyIf(isDaily, entry("copy-result", s.T("Copy the result"), ui.IconCalendar, func() { s.copyResult(s.game) })),
		withMoves,
		entry("save-picture", s.T("Save a picture"), ui.IconGrid, s.savePicture),
	)
}

// shared returns the record to hand out: the game as it stands, without moves
// that were taken back.
func shared(game *core.Game) core.Record {
	record, moves := game.Record(), game.State().Moves
	record.Moves, record.Spawns, record.Undone = record.Moves[:moves], record.Spawns[:min(moves, len(record.Spawns))], 0
	return record
}

func (s *Stack) copyReplay(game *core.Game) {
	if s.isSecret(game) {
		s.copyResult(game)
		return
	}
	replay, err := shared(game).MarshalText()
	s.copyText(string(replay), err, s.T("The game is copied."))
}

func (s shareScreen) copyLink() {
	link, err := formats.Link(s.Host.PageAddress(), shared(s.game))
	s.copyText(link, err, s.T("The link is copied."))
}

func (s *Stack) copyText(value string, err error, success string) {
	report := func(err error) {
		if err != nil {
			s.warn(s.T("Nothing was copied."), err)
			return
		}
		s.tell(success)
	}
	if err != nil {
		report(err)
		return
	}
	s.Host.Copy(value, report)
}

func (s shareScreen) fileName(extension string) string {
	return fmt.Sprintf("2048-%v-%d.%s", s.game.Rules().Size, s.game.State().Score, extension)
}

func (s shareScreen) saveReplay() {
	replay, err := shared(s.game).MarshalText()
	if err != nil {
		s.reportSaved("", err)
		return
	}
	s.Host.SaveFile(s.T("Save as a file"), s.fileName("txt"), append(replay, '\n'), s.reportSaved)
}

func (s shareScreen) savePicture() {
	s.Host.SaveScene(s.T("Save a picture"), s.fileName("png"), s.resultScene(), s.reportSaved)
}

// resultScene is the picture of a result, 1080 pixels wide on every device.
func (s shareScreen) resultScene() *ui.Scene {
	const width, pad, scale = 432, 24, 2.5
	state, summary := s.game.State(), play.Summarize(s.game)
	score := figure(s.T("SCORE"), s.Number(state.Score))
	score.Width = 150
	board := still(state.Board, ui.FitBoard(state.Board.Size(), ui.Rect{W: width - 2*pad, H: 460}).H)
	facts := dotted(s.rulesName(summary.Rules), s.dateOf(summary), s.marksOf(summary))
	root := column(16, row(gap, grow(heading("2048", 44)), score), board,
		column(2, aligned(ui.Middle, bold(s.factsOf(state), 17, theme.Text)), aligned(ui.Middle, note(facts))))
	root.Pad = ui.Pad(pad, pad)
	layout := ui.Layout{Measurer: s.Font}
	bounds := ui.Rect{W: width, H: layout.Height(root, width)}
	return &ui.Scene{Root: layout.Place(root, bounds), Viewport: ui.Viewport{Bounds: bounds, Safe: bounds, Scale: scale}, Theme: s.theme()}
}

func (s *Stack) reportSaved(where string, err error) {
	switch {
	case errors.Is(err, ui.ErrCancelled):
	case err != nil:
		s.warn(s.T("The file was not saved."), err)
	case where != "":
		s.tellAtLength(s.T("The file is saved."), where)
	default:
		s.tell(s.T("The file is saved."))
	}
}
