package architecture

import (
	"slices"
	"strings"
)

const (
	game        = "twenty48"
	ai          = "twenty48/ai"
	core        = "twenty48/core"
	input       = "twenty48/input"
	render      = "twenty48/render"
	page        = "twenty48/wasm" // holds the AI's worker
	mobile      = "twenty48/mobile"
	server      = "twenty48/cmd/twenty48-server"
	app         = "twenty48/internal/app"
	cli         = "twenty48/internal/cli"
	coach       = "twenty48/internal/coach"
	control     = "twenty48/internal/control"
	formats     = "twenty48/internal/formats"
	leaderboard = "twenty48/internal/leaderboard"
	library     = "twenty48/internal/library"
	session     = "twenty48/internal/session"
	screens     = "twenty48/internal/screens"
	store       = "twenty48/internal/library/store"
	ui          = "twenty48/internal/ui"

	builders    = "twenty48/internal/build/ownedition" // what the entry points in tools share
	platforms   = "twenty48/internal/platform"
	desktopHost = platforms + "/desktop"
	browserHost = platforms + "/browser"
	phoneHost   = platforms + "/phone"
	nativeHosts = platforms + "/native" // what desktop and phone share
	phoneApp    = app + "/phoneapp"     // the wiring of mobile, which tests also run

	engine  = "github.com/hajimehoshi/ebiten/v2"
	browser = "js/wasm"
	android = "android/arm64"
	ios     = "ios/arm64"
)

// rule forbids some packages to depend on others, through any chain of imports.
type rule struct {
	reason   string
	from, to selector
	// direct limits the rule to a package's own imports.
	direct bool
	// on, if not nil, limits the rule to some platforms.
	on func(platform string) bool
}

func rules() []rule {
	return []rule{
		{
			reason: "core stands on the standard library alone",
			from:   under(core),
			to:     func(p pkg) bool { return !p.Standard && !under(core)(p) },
		},
		{
			reason: "core reads no clock, file, network or source of chance",
			from:   under(core),
			to: under("context", "crypto/rand", "embed", "io/fs", "io/ioutil", "log", "math/rand",
				"net", "os", "path/filepath", "plugin", "runtime", "syscall", "time"),
			direct: true, // even fmt reaches os and time
		},
		{
			reason: "this package runs without the engine",
			from:   under(ai, coach, session, library, ui, screens, store, control, formats, leaderboard, server, page),
			to:     under(engine),
		},
		{
			reason: "the screens are built on these, not the other way round",
			from:   under(session, library, ui, coach, leaderboard),
			to:     under(screens),
		},
		{
			reason: "what the screens share knows no screen",
			from:   isSharedByScreens,
			to:     func(p pkg) bool { return under(screens)(p) && !isSharedByScreens(p) },
		},
		{
			reason: "widgets know nothing of the game being played",
			from:   under(ui),
			to:     under(session, library, coach, leaderboard),
		},
		{
			reason: "a session needs no library, and knows nothing of those who observe it",
			from:   under(session),
			to:     under(library, ai, coach, leaderboard, ui, formats),
		},
		{
			reason: "the library stands beneath the coach, the leaderboard and the tree of nodes",
			from:   func(p pkg) bool { return p.ImportPath == library },
			to:     under(ai, coach, leaderboard, ui, store, formats),
		},
		{
			reason: "the screens reach storage only through the library, which never makes them wait",
			from:   under(screens),
			to:     under(store),
		},
		{
			reason: "the AI stands beneath the coach",
			from:   under(ai, game+"/internal/ai"),
			to:     under(coach, session, library),
		},
		{
			reason: "input reports intents and knows nothing of their effect",
			from:   under(input),
			to:     under(render, session, library, screens),
		},
		{
			reason: "render draws what it is given",
			from:   under(render),
			to:     under(input, session, library, screens),
		},
		{
			reason: "only an entry point chooses a host",
			from: func(p pkg) bool {
				return under(game)(p) && p.ImportPath != game && !under(mobile, phoneApp, desktopHost, phoneHost, builders)(p)
			},
			to: under(desktopHost, browserHost, phoneHost, nativeHosts),
		},
		{
			reason: "the desktop's host stands alone",
			from:   under(desktopHost),
			to:     under(browserHost, phoneHost),
		},
		{
			reason: "a phone has no host but its own",
			from:   under(mobile, phoneApp, phoneHost),
			to:     under(desktopHost, browserHost),
		},
		{
			reason: "a platform serves the game and knows nothing of its parts",
			from:   under(platforms),
			to:     under(app, screens, session, library, input, render, cli, control, leaderboard),
		},
		{
			reason: "the Host interface belongs to no system and no engine",
			from:   func(p pkg) bool { return p.ImportPath == platforms },
			to:     under(engine, "syscall/js", "os/exec", platforms+"/dom"),
			direct: true, // on js/wasm even time reaches syscall/js
		},
		{
			reason: "the browser's download stays small and needs no eval",
			from:   func(p pkg) bool { return p.ImportPath == game || under(page)(p) },
			to:     func(p pkg) bool { return isTraining(p) || isDatabase(p) || isTooHeavy(p) },
			on:     func(platform string) bool { return platform == browser },
		},
		{
			reason: "a phone starts no programs, and has no command line",
			from:   under(mobile),
			to:     func(p pkg) bool { return startsPrograms(p) || under(cli)(p) },
			on:     isPhone,
		},
	}
}

func isSharedByScreens(p pkg) bool {
	return p.ImportPath == screens || under(screens+"/words", screens+"/notice", screens+"/looks", screens+"/dialog",
		screens+"/consent", screens+"/boardview", screens+"/explain")(p)
}

func isPhone(platform string) bool {
	return strings.HasPrefix(platform, "android/") || strings.HasPrefix(platform, "ios/")
}

// startsPrograms spares other modules: the engine reaches os/exec for its debugging.
func startsPrograms(p pkg) bool {
	return under(game)(p) && slices.Contains(p.Imports, "os/exec")
}

func isTraining(p pkg) bool {
	return under(game)(p) && strings.Contains(p.ImportPath, "/train")
}

func isDatabase(p pkg) bool {
	return under("database", "modernc.org/sqlite", "github.com/jackc")(p)
}

func isTooHeavy(p pkg) bool {
	return under("net/http", engine+"/exp/textinput", "github.com/go-text", cli)(p)
}

// violations describes each package that breaks a rule in a platform's graph.
func violations(g graph, platform string) []string {
	var found []string
	for _, r := range rules() {
		if r.on != nil && !r.on(platform) {
			continue
		}
		for _, start := range g.matching(r.from) {
			chain := g.shortestChain(start, r.to)
			if chain != nil && (!r.direct || len(chain) == 2) {
				found = append(found, strings.Join(chain, " → ")+": "+r.reason)
			}
		}
	}
	return found
}
