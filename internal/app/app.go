// Package app is the game as the engine sees it. It carries intents from input
// to the screens and scenes from there to render, and rests when nothing happens.
package app

import (
	"cmp"
	"image"
	"sync"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"twenty48/ai"
	"twenty48/input"
	"twenty48/internal/coach/thinker"
	"twenty48/internal/control"
	"twenty48/internal/edition"
	"twenty48/internal/formats"
	"twenty48/internal/leaderboard"
	"twenty48/internal/leaderboard/online"
	"twenty48/internal/library"
	"twenty48/internal/platform"
	"twenty48/internal/platform/device"
	"twenty48/internal/screens/root"
	"twenty48/internal/ui"
	"twenty48/internal/ui/mirror"
	"twenty48/internal/ui/typeface"
	"twenty48/render"
)

// App implements [ebiten.Game].
type App struct {
	inbox    inbox
	now      func() time.Time
	face     *typeface.Typeface
	edition  *edition.Edition
	window   platform.Window
	loop     platform.Loop
	mirror   platform.Mirror // nil if the host is not one
	protocol control.Protocol

	// Whoever holds owner may use all that follows.
	owner    sync.Mutex
	current  *library.Current
	screens  *root.Screens
	input    *input.Reader
	devices  device.State
	fingers  input.Fingers
	renderer *render.Renderer
	pacer    pacer
	intents  []ui.Intent
	display  platform.Display
	status   platform.Status // what the host was last told
	focused  bool
	handover handover

	mirrorIsCurrent bool
}

// Options are what an [App] is made from.
type Options struct {
	Host    platform.Host
	Current *library.Current
	Now     func() time.Time
	Edition edition.Edition
	// ThinkTime is the most that the AI takes for a move.
	ThinkTime time.Duration
	// Server is a leaderboard's address for this run, and SiteServer the one to use
	// unless the player or the edition has set another.
	Server, SiteServer string
	// JoinCode is the join code for Server.
	JoinCode string
	// OnModelLoaded, if not nil, is called once the AI's model is in this process's memory.
	OnModelLoaded func()
}

// New returns the game for a session.
func New(o Options) (*App, error) {
	face, err := typeface.Load()
	if err == nil {
		err = face.UseOwnFonts(o.Edition.Fonts)
	}
	if err != nil {
		return nil, err
	}
	a := &App{window: o.Host, loop: o.Host, now: o.Now, face: face, edition: &o.Edition, current: o.Current, renderer: render.New(face), focused: true}
	a.pacer.loop = o.Host
	a.mirror, _ = o.Host.(platform.Mirror)
	var fonts typeface.System // for the lines that the game's own cannot set
	fonts = o.Host.SystemFonts(a.Post, func() { face.UseSystem(fonts) })
	face.UseSystem(fonts)
	adviser := thinker.New(a.Post, o.OnModelLoaded)
	link := online.New(online.Options{
		Library: o.Current.Library(), Transport: leaderboard.Fetch, Now: o.Now, Flag: o.Server, Site: cmp.Or(o.Edition.Server, o.SiteServer), Code: o.JoinCode,
		Background: func(work func() func()) { go func() { a.Post(work()) }() },
	})
	a.protocol = control.Protocol{Current: o.Current, Challenge: &control.Challenge{}, Leaderboard: link, Own: a.postAndWait, Adviser: adviser, Limit: ai.Limit{Time: o.ThinkTime}}
	a.screens = root.New(root.Config{
		Current: o.Current, Now: o.Now, Font: face, Edition: o.Edition, System: a.window.ReadSystem(),
		Host: &screensHost{Services: o.Host, face: face, post: a.Post}, Link: link, Thinker: adviser, ThinkTime: o.ThinkTime,
	})
	var reads inbox
	o.Current.Library().UseBackground(func(work func() func()) { reads.post(func() { a.postAndWait(work()) }) })
	return a, nil
}

// Screens returns the screens, to be used before Run or in a posted function.
func (a *App) Screens() *root.Screens { return a.screens }

// Run shows the game until its window is closed.
func (a *App) Run() error {
	a.Prepare()
	defer a.postAndWait(a.current.Leave)
	return ebiten.RunGameWithOptions(a, &ebiten.RunGameOptions{X11ClassName: "twenty48", X11InstanceName: "twenty48"})
}

// Prepare sets the game up without running the engine. On a phone the system runs that.
func (a *App) Prepare() {
	a.window.Start(platform.Game{
		Post: a.Post, Receive: a.screens.Receive, Deliver: a.deliver, RereadSystem: a.readSystem,
		Focused:      func() { a.Post(a.catchUp) },
		OutOfSight:   func() { a.Post(a.current.Leave) },
		UpdateMirror: func() { a.postQuietly(a.updateMirror) },
		Title:        a.edition.Title(),
		Icon:         func(side int) image.Image { return render.IconFrom(a.edition.Icon, a.face, side) },
		MaxFile:      formats.MaxFile,
		CheckStart:   formats.CheckStart,
	})
	a.input = input.NewReader(a.deliver)
	ebiten.SetScreenClearedEveryFrame(false)
	// With the engine's own clock some frames run no Update, which would delay
	// input. The input that wakes a resting loop would then wait for the next event.
	ebiten.SetTPS(ebiten.SyncWithFPS)
}

// Post runs f soon, as the owner of the game and in the order of posting, also
// while no frames are drawn. It never blocks, and any goroutine may call it.
func (a *App) Post(f func()) {
	a.postQuietly(func() {
		f()
		a.screens.Invalidate()
		a.sceneChanged()
	})
}

// Execute answers a command of the control protocol. Any goroutine may call it
// but the owner of the game.
func (a *App) Execute(line string) []byte {
	if underTest && line == "screen" {
		return a.describeScreen()
	}
	return a.protocol.Execute(line)
}

func (a *App) postAndWait(f func()) {
	done := make(chan struct{})
	a.Post(func() { f(); close(done) })
	<-done
}

// postQuietly is Post for work that may leave the screen as it is.
func (a *App) postQuietly(f func()) {
	a.inbox.post(func() {
		a.owner.Lock()
		f()
		a.owner.Unlock()
		a.loop.RequestFrame()
	})
}

func (a *App) handle(intent ui.Intent) {
	if a.handover.hold(intent, a.now()) {
		return
	}
	a.screens.Handle(intent)
	a.sceneChanged()
}

// deliver takes an intent from the page's events.
func (a *App) deliver(intent ui.Intent) {
	a.postQuietly(func() {
		a.handle(intent)
		// A Tab may follow before the next frame, and must find the new screen.
		if intent.Kind != ui.Go && intent.Device == ui.Keyboard {
			a.updateMirror()
		}
	})
}

// sceneChanged has the scene drawn and described again.
func (a *App) sceneChanged() {
	a.pacer.requestDraw()
	a.mirrorIsCurrent = false
}

func (a *App) updateMirror() {
	if a.mirror != nil && !a.mirrorIsCurrent {
		scene := a.screens.Scene()
		speech, cellName := a.screens.Speech()
		a.mirror.ShowMirror(mirror.Describe(scene, speech, cellName))
		a.mirrorIsCurrent = true
	}
}

// readSystem takes on the system's settings.
func (a *App) readSystem() {
	go func() {
		system := a.window.ReadSystem()
		a.Post(func() { a.screens.SetSystem(system) })
	}()
}
