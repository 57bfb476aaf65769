// Package screens is what the player sees and what each intent means there. A
// screen builds a tree of nodes from the session; it never draws.
package screens

import (
	"time"

	"twenty48/internal/leaderboard/online"
	"twenty48/internal/play"
	"twenty48/internal/ui"
	"twenty48/internal/ui/lang"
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
	Link      *online.Client
	Thinker   Thinker
	ThinkTime time.Duration // the most that the AI takes for a move
	Now       func() time.Time
}

// Stack is the game's screen and those opened over it. Only the top one shows.
type Stack struct {
	Config
	*lang.Language // the one in use
	looks          looks
	layout         ui.Layout
	fitted         textFit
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

// built returns the top layer with its tree up to date.
func (s *Stack) built() *layer {
	top := s.top()
	if !s.stale {
		return top
	}
	s.stale, s.date = false, dateAt(s.Now())
	s.chooseLanguage()
	content := s.buildLargest(top)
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
