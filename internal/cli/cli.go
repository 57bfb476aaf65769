//go:build !js

// Package cli is the game's command line: its flags and its subcommands.
package cli

import (
	"errors"
	"flag"
	"fmt"
	"image"
	"io"
	"strings"
	"time"
	"unicode"

	"twenty48/core"
	"twenty48/internal/ui"
)

// The exit statuses.
const (
	exitDone    = 0
	exitFailure = 1
	exitUsage   = 2
)

// Program is the command line with all that it takes from outside.
type Program struct {
	In       io.Reader
	Out, Err io.Writer
	Now      func() time.Time
	Random   func() uint64
	// BeforeInterrupt, if not nil, arranges for a function to run before a signal
	// ends the program.
	BeforeInterrupt func(func())
	DecodePicture   func(data []byte, maxSide int) (image.Image, error)
	ScalePhoto      func(photo []byte, fit ui.Fit) ([]byte, error)
	// ShippedModel, if not nil, returns the file of the AI's own model for a size.
	ShippedModel func(core.Size) []byte
	// ShippedEndgame, if not nil, returns the file of the endgame of the model for 4x4.
	ShippedEndgame func() []byte
	// OnModelLoaded, if not nil, is called once a model is in memory.
	OnModelLoaded func()
	// BeforeImport, if not nil, is called before a file is imported. One from a pipe
	// is kept in memory, which the entry point may want to keep from doubling.
	BeforeImport func()
	// NewWindow prepares a window; OnEvent wakes it when storage has an event.
	NewWindow func(WindowOptions) (Window, error)
	OnEvent   func()
}

// usageError is a mistake in how the program was called.
type usageError struct{ error }

// Run carries out a command line, without the program's name, and returns the
// exit status.
func (p *Program) Run(args []string) int {
	err := p.dispatch(args)
	var usage usageError
	switch {
	case err == nil || errors.Is(err, flag.ErrHelp):
		return exitDone
	case errors.As(err, &usage):
		p.say(err.Error() + " (-h shows the usage)")
		return exitUsage
	}
	p.say(err.Error())
	return exitFailure
}

// command is a subcommand. Its run defines its flags, and then calls operands,
// which parses them and returns the other arguments.
type command struct {
	name, arguments, purpose string
	run                      func(flags *flag.FlagSet, operands func() ([]string, error)) error
}

func (p *Program) commands() []command {
	return []command{
		{"show", "[-json] FILE", "Checks a game in any known format and prints its position.", p.show},
		{"export", "[-data DIR] FILE", "Writes a backup of everything.", p.export},
		{"import", "[-data DIR] FILE", "Merges a backup, or makes a game from FILE the current one.", p.importFile},
		{"records", "[-data DIR] [-size SIZE] [-json]", "Prints the best score, the top ten and the number of games and wins.", p.records},
		{"hint", "[-think T] [-why] [-json] BOARD", "Rates the four directions on a board.", p.hint},
		{"review", "[-think T] [-json] FILE", "Grades every move of a game.", p.review},
		{"puzzles", "[-json]", "Lists the puzzles, the easiest first, with their solutions.", p.puzzles},
		{"bench", "[-games N] [-size SIZE] [-seed N] [-max-moves N] [-think T | -depth N | -work N] [-bot COMMAND] [-json] ...", "Lets the AI or your own bot play games, and sums them up.", p.bench},
		{"train", "[-size SIZE] [-out FILE] [-from FILE] [-moves N] ...", "Trains a model, or goes on training one.", p.train},
		{"solve", "[-json] SIZE|BOARD", "Works out perfect play on 2x4 or 3x3, or on a board of 4x4 whose six largest tiles stay put.", p.solve},
	}
}

func (p *Program) dispatch(args []string) error {
	for _, c := range p.commands() {
		if len(args) > 0 && strings.EqualFold(strings.TrimSpace(args[0]), c.name) {
			flags := flag.NewFlagSet(c.name, flag.ContinueOnError)
			usage := fmt.Sprintf("Usage: twenty48 %s %s\n\n%s", c.name, c.arguments, c.purpose)
			if strings.Contains(c.arguments, "FILE") {
				usage += "\n" + streamsNote
			}
			return c.run(flags, func() ([]string, error) { return p.parse(flags, usage, args[1:]) })
		}
	}
	return p.play(args)
}

const streamsNote = "A FILE of - is standard input or output."

// usage describes the program as a whole.
func (p *Program) usage() string {
	var text strings.Builder
	text.WriteString("Usage: twenty48 [flags]\n       twenty48 COMMAND [-h] ...\n\n")
	text.WriteString("Plays 2048. With no flags, the game played last goes on.\n\nCommands:")
	for _, c := range p.commands() {
		fmt.Fprintf(&text, "\n  %s %s\n    \t%s", c.name, c.arguments, c.purpose)
	}
	return text.String()
}

// say writes a message to standard error. It replaces control characters, which may
// come from a file or its name, so that they cannot command the terminal.
func (p *Program) say(message string) {
	plain := strings.Map(func(r rune) rune {
		if unicode.IsControl(r) && r != '\n' {
			return '?'
		}
		return r
	}, message)
	_, _ = fmt.Fprintln(p.Err, "twenty48:", plain) // a failure here cannot be reported
}

// parse reads flags, which may also follow the other arguments, and returns those.
func (p *Program) parse(flags *flag.FlagSet, usage string, args []string) (rest []string, err error) {
	flags.SetOutput(io.Discard)
	for {
		err := flags.Parse(args)
		if errors.Is(err, flag.ErrHelp) {
			_, _ = fmt.Fprintf(p.Out, "%s\n\nFlags:\n", usage) // PrintDefaults cannot report a failure either
			flags.SetOutput(p.Out)
			flags.PrintDefaults()
			return nil, err
		}
		if err != nil {
			return nil, usageError{err}
		}
		if flags.NArg() == 0 {
			return rest, nil
		}
		rest, args = append(rest, flags.Arg(0)), flags.Args()[1:]
	}
}
