// Package screens is what the player sees and what each intent means there. A
// screen builds a tree of nodes from the session; it never draws.
package screens

import (
	"time"

	"twenty48/internal/daily"
	"twenty48/internal/lang"
	"twenty48/internal/online"
	"twenty48/internal/play"
	"twenty48/internal/ui"
)

// Font is what screens need to know of the typeface.
type Font interface {
	ui.Measurer
	Has(char rune) bool
}

// Config is all that screens depend on.
type Config struct {
	Session   *play.Session
	Host      Host
	Font      Font
	Languages lang.Languages
	System    ui.System
	Link      *online.Link
	Thinker   Thinker
	ThinkTime time.Duration // the most that the AI takes for a move
	Now       func() time.Time
}

// screen is one of the things that fill the window.
type screen interface {
	// build returns the screen's tree, laid out.
	build() *ui.Node
}

// handler is a screen that gives some intents a meaning of its own.
type handler interface {
	// handle reports whether it has dealt with the intent.
	handle(intent ui.Intent) bool
}

// ticker is a screen that changes with time.
type ticker interface {
	// tick returns when it next wants to be called, or the zero time.
	tick(now time.Time) (due time.Time)
}

// closer is a screen with work to stop when it goes.
type closer interface{ onClose() }

// overlay is a screen that lets the one under it show.
type overlay interface{ liesOver() }

type layer struct {
	screen
	surface ui.Surface
	opened  time.Time
}

// Stack is the game's screen and those opened over it. Only the top one shows.
type Stack struct {
	Config
	*lang.Language // the one in use
	looks          looks
	layout         ui.Layout
	display        ui.Viewport // as the platform gives it
	viewport       ui.Viewport // magnified for the system's text size

	game   *gameScreen
	layers []*layer
	device ui.Device
	notice notice
	speech speech
	// cannotSave is set while storage fails.
	cannotSave bool
	// aiFault is the last of the AI's faults that the player has been told of.
	aiFault string

	date  date // when the tree was built
	stale bool // the top screen's tree has to be built again
	scene ui.Scene
}

// New returns the stack with the game's screen on it.
func New(config Config) *Stack {
	s := &Stack{Config: config, layout: ui.Layout{Measurer: config.Font}, looks: newLooks(), stale: true}
	s.display = ui.NewViewport(390, 700, 1, ui.Insets{})
	if config.System.TouchFirst {
		s.device = ui.Touch
	}
	s.chooseLanguage()
	s.game = &gameScreen{Stack: s}
	s.layers = []*layer{{screen: s.game}}
	s.Session.Observe(s.game.observe)
	return s
}

// Resize lays the screens out anew.
func (s *Stack) Resize(viewport ui.Viewport) { s.display, s.stale = viewport, true }

// Invalidate says that the session may have changed behind the screens' back.
func (s *Stack) Invalidate() { s.stale = true }

// Handle does what an intent means on the top screen.
func (s *Stack) Handle(intent ui.Intent) {
	passing := intent.Kind == ui.PointerMove || intent.Kind == ui.Wheel
	if !passing && intent.Device != s.device {
		s.device, s.stale = intent.Device, true
	}
	top := s.built()
	s.stale, intent.At = !passing, s.viewport.ToUnits(intent.At)
	// No screen has a say in these, or the page's focus and the game's would part.
	if intent.Kind == ui.PointerDown {
		top.surface.Focus("")
	}
	top.surface.Reveal(intent.Target)
	if h, ok := top.screen.(handler); s.handleAnywhere(intent) || ok && h.handle(intent) {
		return
	}
	s.handleByDefault(intent, top)
}

func (s *Stack) handleAnywhere(intent ui.Intent) bool {
	switch {
	case s.game.auto.on:
		// The board has changed under the player, so this input only takes it back.
		if intent.Kind != ui.PointerMove && intent.Kind != ui.PointerUp && !intent.Repeat {
			s.game.stopAutoplay()
		}
	case intent.Repeat:
		return false
	case intent.Kind == ui.FullScreen:
		s.Host.ToggleFullScreen()
	case intent.Kind == ui.Paste && !s.Typing():
		s.paste()
	case intent.Kind == ui.Back && s.notice.lasting:
		s.notice = notice{}
	default:
		return false
	}
	return true
}

func (s *Stack) handleByDefault(intent ui.Intent, top *layer) {
	switch {
	case intent.Kind == ui.Back && !intent.Repeat:
		s.close()
	case intent.Kind == ui.Menu && !intent.Repeat:
		s.closeAll()
	default:
		top.surface.Handle(intent, s.Now())
	}
}

// Tick does what is due by now. It reports whether the scene may have changed,
// and when something is due next: the zero time if nothing is.
func (s *Stack) Tick() (changed bool, due time.Time) {
	for _, news := range s.Session.News() {
		s.tellNews(news)
	}
	s.tellOfAI()
	due = s.deliver()
	now := s.Now() // after the news, whose notice would otherwise seem to come from the future
	s.stale = s.stale || dateAt(now) != s.date
	due = sooner(due, s.expireNotice(now))
	if t, ok := s.top().screen.(ticker); ok {
		due = sooner(due, t.tick(now))
	}
	return s.top().surface.Coast(now) || s.stale, due
}

// date is all of the time that a screen may show: the day here, and that of the challenge.
type date struct {
	local int
	utc   daily.Day
}

func dateAt(now time.Time) date { return date{now.YearDay(), daily.Of(now)} }

// sooner takes the zero time for never.
func sooner(a, b time.Time) time.Time {
	if a.IsZero() || !b.IsZero() && b.Before(a) {
		return b
	}
	return a
}

// Scene returns what to draw. It is valid until the next call of any method.
func (s *Stack) Scene() *ui.Scene {
	surface := &s.built().surface
	s.scene = ui.Scene{
		Root: surface.Root(), Viewport: s.viewport, Theme: s.theme(), Tempo: s.tempo(),
		Hovered: surface.Hovered(), Pressed: surface.Pressed(),
	}
	if focused := surface.Focused(); focused != nil && s.showsFocus() {
		s.scene.Focused = focused.ID
	}
	return &s.scene
}

// CanGoBack reports whether there is anything but the bare board to go back from.
func (s *Stack) CanGoBack() bool { return len(s.layers) > 1 || s.game.card.shows() || s.game.auto.on }

// Suspend stops autoplay and the gesture under way, as the game leaves the screen.
func (s *Stack) Suspend() { s.leaveTop() }

func (s *Stack) showsFocus() bool { return s.device == ui.Keyboard || s.device == ui.Gamepad }

func (s *Stack) top() *layer { return s.layers[len(s.layers)-1] }

// built returns the top layer with its tree up to date.
func (s *Stack) built() *layer {
	top := s.top()
	if !s.stale {
		return top
	}
	s.stale, s.date = false, dateAt(s.Now())
	s.chooseLanguage()
	content := s.buildLargest(top.screen)
	if _, over := top.screen.(overlay); !over && !top.opened.IsZero() {
		// A fade from its very start would put one blank frame between two screens.
		const headStart = 40 * time.Millisecond
		content.Appeared = top.opened.Add(-headStart)
	}
	top.surface.Show(free(s.viewport.Bounds, content, s.noticeNode(content)))
	// On the bare board the direction keys move tiles, so nothing has the focus unasked.
	if s.showsFocus() && (top.screen != s.game || s.game.card.shows()) {
		top.surface.FocusFirst()
	}
	return top
}

func (s *Stack) open(next screen) {
	s.leaveTop()
	s.layers = append(s.layers, &layer{screen: next, opened: s.Now()})
}

func (s *Stack) close() { s.closeTo(len(s.layers) - 1) }

func (s *Stack) closeAll() { s.closeTo(1) }

func (s *Stack) closeTo(depth int) {
	if depth < 1 || depth >= len(s.layers) {
		return
	}
	for _, l := range s.layers[depth:] {
		if c, ok := l.screen.(closer); ok {
			c.onClose()
		}
	}
	_, over := s.top().screen.(overlay)
	wasShowing := over && depth == len(s.layers)-1
	clear(s.layers[depth:])
	s.layers, s.stale = s.layers[:depth], true
	if !wasShowing {
		s.top().opened = s.Now()
	}
}

func (s *Stack) leaveTop() {
	s.game.stopAutoplay()
	s.game.swipe = swipe{}
	s.built().surface.Handle(ui.Intent{Kind: ui.PointerCancel}, s.Now())
	s.stale = true
}
