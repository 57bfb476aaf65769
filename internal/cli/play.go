//go:build !js

package cli

import (
	"errors"
	"flag"
	"fmt"
	"strings"
	"time"

	"twenty48/internal/build/version"
	"twenty48/internal/control"
	"twenty48/internal/edition"
	"twenty48/internal/launch"
	"twenty48/internal/leaderboard"
	"twenty48/internal/library"
	"twenty48/internal/library/store"
	"twenty48/internal/ui/theme"
)

// Window is the game on a screen.
type Window interface {
	// Run returns when the window is closed.
	Run() error
	// Execute answers a command of the control protocol, on any goroutine.
	Execute(line string) []byte
}

// WindowOptions are what a [Window] is made from.
type WindowOptions struct {
	Current   *library.Current
	Looks     library.Settings // for this run alone
	OwnTheme  *theme.Theme     // likewise, or nil
	Folder    string           // where the saved data is
	ThinkTime time.Duration    // the most that the AI takes for a move
	Server    string           // a leaderboard's address for this run alone, or ""
	JoinCode  string           // for that server, or ""

	Edition       edition.Edition
	EditionFaults error // for the player to see
}

func (p *Program) play(args []string) (err error) {
	flags := flag.NewFlagSet("twenty48", flag.ContinueOnError)
	data := newDataFlags(flags)
	controlled := flags.Bool("control", false, "also obey the control protocol on standard input")
	headless := flags.Bool("headless", false, "obey the control protocol with no window; saves only with -data")
	askedVersion := flags.Bool("version", false, "name this build and exit")
	var server string
	flags.Func("server", "use the leaderboard at this `URL`", func(text string) (err error) {
		server, err = leaderboard.ParseAddress(text)
		return err
	})
	joinCode := flags.String("join-code", "", "give this `CODE` to a -server that asks for one")
	var options launch.Options
	for _, parameter := range options.Parameters() {
		flags.Func(parameter.Name, parameter.Usage, parameter.Set)
	}
	rest, err := p.parse(flags, p.usage(), args)
	switch {
	case err != nil:
		return err
	case len(rest) > 0:
		return usageError{fmt.Errorf("%.40q is not a command", rest[0])}
	case *askedVersion:
		_, err = fmt.Fprintln(p.Out, version.Line("twenty48"))
		return err
	case *controlled && *headless:
		return usageError{errors.New("give -control or -headless, not both")}
	case *joinCode != "" && server == "":
		return usageError{errors.New("-join-code is the code for a -server: give that too")}
	}
	opened, err := p.openEdition(data.edition)
	if err != nil {
		return err
	}
	opening, think, err := options.Over(opened.Defaults)
	if err != nil {
		return usageError{err}
	}
	window := WindowOptions{
		Edition: opened.Edition, EditionFaults: opened.faults,
		Looks: options.Looks, ThinkTime: think, Server: server, JoinCode: strings.TrimSpace(*joinCode),
	}
	if options.ThemeFile != "" {
		window.OwnTheme, err = p.readTheme(options.ThemeFile)
		if err != nil {
			return err
		}
	}

	if *headless && data.dir == "" {
		return p.serve(library.NoStorage(), opening, window)
	}
	folder, err := opened.saves(data.dir)
	switch {
	case err != nil:
		return err
	case *headless:
		return p.playHeadless(folder, opening, window)
	}
	return p.playInWindow(folder, opening, window, *controlled)
}

func (p *Program) playInWindow(folder store.Folder, opening library.Opening, options WindowOptions, controlled bool) (err error) {
	saved := p.openStore(folder)
	defer func() {
		if err := p.closeStore(saved); err != nil {
			p.say(err.Error()) // the window has told the player, who has closed it all the same
		}
	}()
	options.Folder = string(folder)
	options.Current, err = library.Start(p.world(saved), opening)
	if err != nil {
		return err
	}
	window, err := p.NewWindow(options)
	if err != nil {
		return err
	}
	if controlled {
		// The window stays open when the controller goes away.
		go func() {
			if err := control.Serve(p.In, p.Out, window.Execute); err != nil {
				p.say("the control protocol has stopped: " + err.Error())
			}
		}()
	}
	if err := window.Run(); err != nil {
		return fmt.Errorf("the window cannot be shown (-headless plays without one): %w", err)
	}
	return nil
}
