//go:build !js

package screens_test

import (
	"hash/crc32"
	"math/rand/v2"
	"path/filepath"
	"runtime/debug"
	"slices"
	"strings"
	"testing"
	"time"

	"twenty48/ai"
	"twenty48/core"
	"twenty48/input"
	"twenty48/internal/leaderboard/online"
	"twenty48/internal/library"
	"twenty48/internal/library/store"
	"twenty48/internal/screens/root"
	"twenty48/internal/session"
	"twenty48/internal/ui"
	"twenty48/internal/ui/typeface"
	"twenty48/internal/ui/widget"
)

// rig is the whole game but its window, under a test's clock.
type rig struct {
	testing.TB
	config  root.Config
	stack   *root.Screens
	current *library.Current
	store   *store.Store
	storage *watchedStorage
	face    *typeface.Typeface
	host    *fakeHost
	thinker *fakeThinker
	server  *fakeServer
	link    *online.Client
	fingers input.Fingers
	lastTap ui.Point
	now     time.Time
	random  *rand.Rand
}

// watchedStorage fails a test if it is asked for something that waits for the disk.
type watchedStorage struct {
	library.Storage
	forbidden testing.TB // nil while reading is allowed
}

func (s *watchedStorage) reading() library.Storage {
	if s.forbidden != nil {
		s.forbidden.Errorf("the game's loop waits for storage:\n%s", debug.Stack())
	}
	return s.Storage
}

func (s *watchedStorage) Profile() library.Profile              { return s.reading().Profile() }
func (s *watchedStorage) Themes() (library.Themes, error)       { return s.reading().Themes() }
func (s *watchedStorage) Summaries() ([]session.Summary, error) { return s.reading().Summaries() }
func (s *watchedStorage) AwaitHandover(id uint64)               { s.reading().AwaitHandover(id) }
func (s *watchedStorage) RemoveGames(ids []uint64) error        { return s.reading().RemoveGames(ids) }
func (s *watchedStorage) Flush() error                          { return s.reading().Flush() }

func (s *watchedStorage) Game(id uint64) (*core.Game, library.Revision, error) {
	return s.reading().Game(id)
}

func newRig(t testing.TB) *rig { return newRigIn(t, t.TempDir()) }

func newRigIn(t testing.TB, dir string) *rig {
	r := &rig{TB: t, host: &fakeHost{}, random: rand.New(rand.NewPCG(2, 2)), now: time.Date(2026, 12, 25, 12, 0, 0, 0, time.UTC)}
	r.thinker = &fakeThinker{player: ai.NewPlayer(ai.Options{})}
	clock := func() time.Time { // like a real one, it never gives the same time twice
		r.now = r.now.Add(time.Nanosecond)
		return r.now
	}
	r.store = store.Open(store.Options{Disk: store.Folder(dir), Instance: rand.Uint64()})
	r.storage = &watchedStorage{Storage: r.store}
	t.Cleanup(func() { _ = r.store.Close() })
	var err error
	r.face, err = typeface.Load()
	r.must(err)
	// A test's folders are numbered, so each of its installs has its own seed.
	r.current, err = library.Start(library.World{Storage: r.storage, Now: clock, Random: rand.New(rand.NewPCG(uint64(crc32.ChecksumIEEE([]byte(filepath.Base(dir)))), 1)).Uint64}, library.Opening{})
	r.must(err)
	r.server = &fakeServer{now: func() time.Time { return r.now }}
	r.link = online.New(online.Options{Library: r.current.Library(), Transport: r.server.transport, Now: clock, Background: r.server.later})
	r.config = root.Config{Current: r.current, Link: r.link, Host: r.host, Font: r.face, Now: clock, Thinker: r.thinker}
	r.openScreens()
	return r
}

func (r *rig) openScreens() {
	r.stack = root.New(r.config)
	r.thinker.posted = r.stack.Invalidate
}

func (r *rig) must(err error) {
	r.Helper()
	if err != nil {
		r.Fatal(err)
	}
}

func (r *rig) wait(d time.Duration) {
	r.now = r.now.Add(d)
	r.stack.Tick()
}

func (r *rig) setUp(text string) {
	board, err := core.ParseBoard(text)
	r.must(err)
	r.current.Load(session.Replay(session.SetUp(board, r.current.Library().NewSeed())))
}

// play makes that many moves, or fewer if the game ends.
func (r *rig) play(moves int) {
	for i := 0; moves > 0 && r.current.CanMove(); i++ {
		r.now = r.now.Add(time.Second)
		if r.current.Move([]core.Direction{core.Left, core.Down, core.Right, core.Down, core.Left, core.Up}[i%6]).Moved {
			moves--
		}
	}
	r.wait(time.Second)
}

func (r *rig) history() library.History {
	history, _ := r.current.Library().History()
	return slices.Clone(history)
}

func (r *rig) state() core.State { return r.current.Game().State() }

func (r *rig) key(kind ui.IntentKind) { r.stack.Handle(ui.Intent{Kind: kind}) }

func (r *rig) arrow(d core.Direction) { r.stack.Handle(ui.Intent{Kind: ui.Go, Direction: d}) }

// touch is one event of one finger, in pixels, as a phone or a page reports it.
func (r *rig) touch(kind ui.IntentKind, finger int64, at ui.Point) {
	r.fingers.Follow(finger, ui.Intent{Kind: kind, Device: ui.Touch, At: at}, r.stack.Scene().Viewport.Scale, r.stack.Handle)
}

// drag touches the screen at the first place, in layout units, and lifts at the last.
func (r *rig) drag(places ...ui.Point) {
	touch := func(kind ui.IntentKind, at ui.Point) {
		scale := r.stack.Scene().Viewport.Scale
		r.touch(kind, 0, ui.Point{X: at.X * scale, Y: at.Y * scale})
	}
	touch(ui.PointerDown, places[0])
	for _, at := range places[1:] {
		touch(ui.PointerMove, at)
	}
	touch(ui.PointerUp, places[len(places)-1])
}

func (r *rig) root() *ui.Node { return r.stack.Scene().Root }

func (r *rig) has(id string) bool { return r.root().Find(id) != nil }

func (r *rig) node(id string) *ui.Node {
	r.Helper()
	if !r.has(id) {
		r.Fatalf("there is no %q on a screen that says:\n%s", id, r.text())
	}
	return r.root().Find(id)
}

// tap scrolls to each control in turn, and touches it.
func (r *rig) tap(ids ...string) {
	r.Helper()
	for _, id := range ids {
		at := r.node(id).Rect.Center()
		if area := r.root().Find("content"); area != nil && area.Find(id) != nil {
			r.stack.Handle(ui.Intent{Kind: ui.Wheel, Scroll: at.Y - area.Rect.Center().Y - area.Offset})
			at.Y -= area.Offset
		}
		if at.Sub(r.lastTap).Length() < widget.ControlHeight { // or it would be half of a double tap
			r.now = r.now.Add(400 * time.Millisecond)
		}
		r.lastTap = at
		r.drag(at)
	}
}

// text returns all the words on the screen.
func (r *rig) text() string {
	var lines []string
	for n := range r.root().All() {
		if n.Text != nil {
			lines = append(lines, n.Text.Value)
		}
	}
	return strings.Join(lines, "\n")
}

func (r *rig) wantText(parts ...string) {
	r.Helper()
	for _, part := range parts {
		if !strings.Contains(r.text(), part) {
			r.Errorf("%q is not on a screen that says:\n%s", part, r.text())
		}
	}
}
