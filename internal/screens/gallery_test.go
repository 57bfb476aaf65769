//go:build !js

package screens_test

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"
	"unicode"
	"unicode/utf8"

	"twenty48/core"
	"twenty48/internal/daily"
	"twenty48/internal/library"
	"twenty48/internal/player"
	"twenty48/internal/ui"
	"twenty48/internal/ui/lang"
	"twenty48/render"
)

// view is one screen in one state, and the way there from the game's screen.
type view struct {
	name string
	open func(*rig)
}

func views() []view {
	taps := func(ids ...string) func(*rig) { return func(r *rig) { r.tap(ids...) } }
	offering := func(text string) func(*rig) {
		return func(r *rig) { r.stack.Receive(ui.File{Data: []byte(text)}, nil) }
	}
	ending := func(board string) func(*rig) {
		return func(r *rig) {
			r.setUp(board)
			r.current.Move(core.Left)
		}
	}
	return append([]view{
		{"game", func(r *rig) { r.current.Undo() }},
		{"menu", taps("menu")},
		{"sizes", taps("menu", "choose")},
		{"rules-dealer", taps("menu", "choose", "own-rules", "dealer-more", "chance-3-more", "chance-4-more", "chance-5-more")},
		{"rules", taps("menu", "choose", "own-rules", "chance-2-more")},
		{"history", taps("menu", "records", "part-history")},
		{"replay", taps("menu", "records", "part-history", "game-1", "step-back")},
		{"linked", func(r *rig) {
			replay, err := r.current.Game().Record().MarshalText()
			r.stack.Receive(ui.File{Name: ui.LinkName, Data: replay}, err)
		}},
		{"offer-game", offering(midGame)},
		{"offer-warning", offering(`{"finalBoard":{"pieces":[1,0,0,0,5,0,0,0,9]}}`)},
		{"offer-theme", offering(`{"name": "Mint", "base": "dark"}`)},
		{"offer-backup", func(r *rig) { r.stack.Receive(ui.File{Data: r.backupFile()}, nil) }},
		{"consent", func(r *rig) { r.compete(true); r.tap("hint"); r.compete(false) }},
		{"hint", func(r *rig) { r.setUp(midGame); r.tap("hint"); r.thinker.answer(1) }},
		{"hint-fatal", func(r *rig) {
			r.setUp("32,16,128,64/64,8,8,32/128,32,256,16/16,64,32,128")
			r.tap("hint")
			r.thinker.answer(1)
		}},
		{"autoplay", taps("menu", "choose", "autoplay")},
		{"autoplaying", func(r *rig) { r.setUp(midGame); r.tap("menu", "choose", "autoplay", "start") }},
		{"review-begun", func(r *rig) { r.tap("menu", "records", "game-0", "review"); r.thinker.answer(50) }},
		{"review", (*rig).reviewBest},
		{"review-turning-point", func(r *rig) { r.reviewBest(); r.tap("turning-point-0") }},
		{"review-moves", func(r *rig) { r.reviewBest(); r.tap("every-move") }},
		{"top-ten", taps("menu", "records")},
		{"daily", taps("menu", "daily")},
		{"invitation", func(r *rig) {
			// A key that is drawn at random would change the tiles of every later view.
			r.current.Library().ChangeOnline(library.Online{Keys: []player.Token{"key"}})
			r.meetRivals()
			r.link.Withdraw()
			r.tap("menu", "records", "part-shared")
		}},
		{"join-code", func(r *rig) {
			r.server.code = "7b"
			r.tap("menu", "records", "part-shared", "join")
			r.answerCalls()
			r.server.code = ""
		}},
		{"shared", func(r *rig) {
			r.meetRivals()
			r.server.entries[0].Player = r.ownTag()
			r.tap("menu", "records", "part-shared", "join")
			r.answerCalls()
		}},
		{"daily-list", func(r *rig) {
			r.tap("menu", "daily", "daily-list", "who-programs")
			r.server.down = true
			r.answerCalls()
			r.server.down = false
		}},
		{"membership", taps("menu", "settings", "leaderboard")},
		{"leaving", taps("menu", "settings", "leaderboard", "leave")},
		{"prompt", taps("menu", "settings", "leaderboard", "server")},
		{"statistics", taps("menu", "records", "part-statistics")},
		{"share", taps("menu", "replay", "share")},
		{"share-text", taps("menu", "replay", "share", "text-or-file")},
		{"transfer", taps("menu", "settings", "transfer")},
		{"settings", taps("menu", "settings")},
		{"editor", taps("menu", "choose", "set-up", "clear")},
		{"editor-8x8", func(r *rig) {
			r.tap("menu", "choose", "set-up")
			r.stack.Receive(textFile(strings.Repeat("2,0,0,128,0,#,0,4096/", 7)+"0,0,0,0,0,0,0,0"), nil)
		}},
		{"theme-new", taps("menu", "settings", "make-theme")},
		{"theme-pictures", func(r *rig) {
			r.host.photos = photosOf(1, 2)
			r.tap("menu", "settings", "make-theme", "choose-pictures", "picture-later")
		}},
		{"theme-own", taps("menu", "settings", "theme-own")},
		{"theme-removed", func(r *rig) {
			r.tap("menu", "settings", "theme-own", "change-theme", "remove-theme")
			r.wait(time.Second)
			r.tap("agree")
		}},
		{"garden", func(r *rig) { r.setUp(midGame); r.tap("menu", "settings", "theme-garden"); r.key(ui.Menu) }},
		{"ocean", func(r *rig) { r.setUp(midGame); r.tap("menu", "settings", "theme-ocean"); r.key(ui.Menu) }},
		{"help", func(r *rig) { r.tap("menu", "settings", "help"); r.arrow(core.Down) }},
		{"help-gamepad", func(r *rig) {
			r.tap("menu", "settings", "help")
			r.stack.Handle(ui.Intent{Kind: ui.Go, Device: ui.Gamepad})
		}},
		{"arrows", func(r *rig) { r.tap("menu", "settings", "arrows-on"); r.key(ui.Menu) }},
		{"daily-over", func(r *rig) { r.tap("menu", "daily", "day-"+r.lastDaily().String(), "adopt") }},
		{"previous", taps("new-game")},
		{"win", ending(aboutToWin)},
		{"over", ending(aboutToLose)},
		{"win-and-over", ending(winsAndEnds)},
		{"fibonacci", func(r *rig) { r.tap("menu", "choose", "mode-fibonacci"); r.current.NewGame(); r.play(60) }},
		{"fibonacci-help", taps("menu", "choose", "mode-fibonacci", "menu", "settings", "help")},
		{"walls", func(r *rig) { r.tap("menu", "choose", "mode-walls"); r.current.NewGame(); r.play(20) }},
		{"hundred", taps("menu", "choose", "mode-hundred")},
		{"blitz-paused", func(r *rig) { r.tap("menu", "choose", "mode-blitz", "new-game"); r.play(9); r.stack.Suspend() }},
		{"blitz-arrows", func(r *rig) {
			r.tap("menu", "settings", "arrows-on")
			r.key(ui.Menu)
			r.tap("menu", "choose", "mode-blitz")
		}},
		{"blitz-over", func(r *rig) { r.tap("menu", "choose", "mode-blitz", "new-game"); r.play(9); r.wait(time.Hour) }},
		{"race-split", func(r *rig) { r.startRace(15); r.startRace(1); r.play(12) }},
		{"race-over", func(r *rig) { r.startRace(100) }},
		{"race-statistics", func(r *rig) { r.startRace(1); r.tap("menu", "records", "part-statistics") }},
		{"notice", func(r *rig) {
			r.current.NewGame()
			r.stack.Receive(ui.File{Name: "game.txt"}, errors.New("move 212: left moves nothing"))
		}},
	}, slices.Concat(analysisViews(), learnViews(), pairViews(), liveViews(), rivalViews(), powerViews())...)
}

func (r *rig) lastDaily() daily.Day {
	return slices.Max(slices.Collect(maps.Keys(r.current.Library().Dailies())))
}

const midGame = "0,0,2,0/2,4,0,0/8,16,32,64/1024,512,256,0"

func (r *rig) reviewBest() {
	r.tap("menu", "records", "game-0", "review")
	r.thinker.answer(core.MaxMoves)
}

// seasonedRig has a history of some weeks, and a game under way.
func seasonedRig(t *testing.T) *rig {
	r := newRig(t)
	for game := range 30 {
		r.wait(time.Duration(game%4*7) * time.Hour)
		r.play(60 + game*37%240)
		if game%3 == 2 {
			r.current.PlayDaily(r.must)
			if r.current.Mode().OneTry {
				r.current.Library().NewSeed() // with this draw the later games are those of the reference pictures
			}
			r.finish()
			r.current.NewGame()
		}
		if game%5 == 3 {
			r.current.Undo()
			r.current.Undo()
			r.play(400)
		}
		r.current.NewGame()
	}
	r.play(110)
	return r
}

// visit opens every view in turn, and leaves the rig as it found it.
func (r *rig) visit(look func(name string)) {
	record, chosenTheme := r.current.Game().Record(), cmp.Or(r.current.Library().Settings().Theme, library.Auto)
	for _, v := range views() {
		v.open(r)
		r.wait(time.Second)
		look(v.name)
		r.wait(time.Minute)
		if !r.has("score") || r.has("agree") {
			r.key(ui.Menu)
		}
		r.current.Library().ChangeSettings(library.Settings{Arrows: library.Off, Theme: chosenTheme})
		r.current.Resume(record.ID, r.must)
		r.current.Redo()
	}
}

// With TWENTY48_GALLERY set to a folder, this also draws every screen into it, or
// those whose names match TWENTY48_ONLY.
func TestEveryScreenFitsInEveryLanguage(t *testing.T) {
	t.Parallel()
	// Each has a width, a height and the system's text size in percent.
	sizes := [][3]int{
		{480, 320, 100}, {390, 760, 100}, {760, 390, 100}, {1920, 1080, 100}, {3840, 2160, 100},
		{320, 480, 200}, {390, 760, 200}, {760, 390, 150}, {1280, 800, 200}, {320, 480, 100},
	}
	folder, only := os.Getenv("TWENTY48_GALLERY"), regexp.MustCompile(os.Getenv("TWENTY48_ONLY"))
	r := seasonedRig(t)
	for _, language := range lang.All() {
		r.current.Library().ChangeSettings(library.Settings{Language: language.Tag()})
		r.stack.Invalidate()
		r.wantLanguage(language.Tag())
		// The way to a view costs more than its layout, so each is opened once for all sizes.
		r.visit(func(view string) {
			for _, size := range sizes {
				r.stack.SetSystem(ui.System{TextScale: float64(size[2]) / 100})
				r.stack.Resize(ui.NewViewport(size[0], size[1], 1, ui.Insets{}))
				name := fmt.Sprintf("%s-%dx%d-%d-%s", language.Tag(), size[0], size[1], size[2], view)
				for _, fault := range r.misfits(r.root(), r.stack.Scene().Viewport.Bounds) {
					t.Errorf("%s: %s", name, fault)
				}
				if folder != "" && only.MatchString(name) {
					r.draw(r.stack.Scene(), filepath.Join(folder, name+".png"))
				}
			}
		})
	}
}

func (r *rig) draw(scene *ui.Scene, path string) {
	picture, _ := render.New(r.face).Picture(scene, r.now)
	r.writePicture(path, picture)
}

// misfits lists what is wrong with a node that should lie within bounds.
func (r *rig) misfits(n *ui.Node, bounds ui.Rect) (faults []string) {
	const slack = 0.6
	complain := func(wrong bool, fault string) {
		if wrong {
			faults = append(faults, fmt.Sprintf("%s %q %v %s", n.ID, n.Label, n.Text, fault))
		}
	}
	rect := n.Rect
	complain(rect.X < bounds.X-slack || rect.Y < bounds.Y-slack || rect.Right() > bounds.Right()+slack || rect.Bottom() > bounds.Bottom()+slack, "sticks out")
	complain(n.Focusable() && min(rect.W, rect.H) < 44-slack, "is too small to touch")
	complain(n.Focusable() && (n.ID == "" || n.Label == ""), "has no name")
	if text := n.Text; text != nil {
		complain(text.Cut || text.DrawSize < min(text.Size*0.7, 12), "does not fit")
		complain(splitsAWord(text), "splits a word")
		complain(standsOnEnd(text), "has one or two characters to a line")
		complain(slices.ContainsFunc([]rune(text.Value), r.lacksGlyph), "lacks a glyph")
	}
	if n.Axis != ui.Free {
		bounds = rect
		bounds.H += n.Overrun
	}
	for _, child := range n.Children {
		faults = append(faults, r.misfits(child, bounds)...)
	}
	return faults
}

// lacksGlyph spares what these tests' players write, which is left to the system's fonts.
// The rig has none of those, so that its pictures are the same on every machine.
func (r *rig) lacksGlyph(char rune) bool {
	return !r.face.Has(char) && !strings.ContainsRune("\nДмитрийМаксима李😀\u0301\u200d\ufffd", char)
}

// splitsAWord reports whether a line ends between two small letters of a word.
func splitsAWord(text *ui.Text) bool {
	for i := 1; i < len(text.Lines); i++ {
		last, _ := utf8.DecodeLastRuneInString(text.Lines[i-1])
		first, _ := utf8.DecodeRuneInString(text.Lines[i])
		if unicode.IsLower(last) && unicode.IsLower(first) && strings.Contains(text.Value, text.Lines[i-1]+text.Lines[i]) {
			return true
		}
	}
	return false
}

// standsOnEnd reports whether a text has been wrapped into a column of single characters, or
// of pairs, as Chinese and Japanese can be.
func standsOnEnd(text *ui.Text) bool {
	isLong := func(line string) bool { return utf8.RuneCountInString(line) > 2 }
	return len(text.Lines) > 1 && !strings.ContainsAny(text.Value, " \n") && !slices.ContainsFunc(text.Lines, isLong)
}

func TestDirectionsAloneReachEveryControl(t *testing.T) {
	r := seasonedRig(t)
	for _, size := range [][2]int{{320, 480}, {760, 390}, {1280, 720}} {
		r.stack.Resize(ui.NewViewport(size[0], size[1], 1, ui.Insets{}))
		r.visit(func(name string) {
			scope := r.root()
			if card := scope.Find("card"); card != nil {
				scope = card
			} else if r.has("go-left") && !r.node("go-left").Disabled || r.has("prompt") && r.has("board") {
				return // directions are moves, or go from cell to cell
			}
			r.stack.Handle(ui.Intent{Kind: ui.Go, Direction: core.Up, Device: ui.Gamepad}) // or the walk might begin by moving a slider
			var missed []string
			for n := range scope.All() {
				if n.Focusable() {
					missed = append(missed, n.ID)
				}
			}
			// A seeded walk, in runs long enough to cross a list.
			for step := 0; step < 3000 && len(missed) > 0; step++ {
				d := core.Direction(r.random.IntN(4))
				for run := 1 + r.random.IntN(2)*r.random.IntN(12); run > 0 && (r.stack.Scene().Focused != "scrubber" || d <= core.Down); run-- {
					r.stack.Handle(ui.Intent{Kind: ui.Go, Direction: d, Device: ui.Gamepad})
					missed = slices.DeleteFunc(missed, func(id string) bool { return id == r.stack.Scene().Focused })
				}
			}
			if len(missed) > 0 {
				t.Errorf("%s at %v: a gamepad cannot reach %v", name, size, missed)
			}
		})
	}
}
