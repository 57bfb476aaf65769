// Gesture turns a device's stream of poses or tilts into moves of the control
// protocol. docs/recipes.md describes the stream.
//
//	device | gesture | twenty48 -control
package main

import (
	"bufio"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
)

// maxLine is the most bytes that a sample may have, with its line break.
const maxLine = 256

func main() {
	var z zones
	flag.Float64Var(&z.rest, "rest", 10, "a tilt of at most this `ANGLE` is rest")
	flag.Float64Var(&z.move, "move", 20, "a tilt of at least this `ANGLE` is a direction")
	hold := flag.Int("hold", 3, "believe a pose once `N` samples in a row show it")
	flag.Parse()
	if valid := 0 <= z.rest && z.rest < z.move && *hold > 0; !valid || flag.NArg() > 0 {
		fmt.Fprintln(os.Stderr, "gesture: -rest must be from 0 to below -move, -hold 1 or more, and the samples on standard input")
		os.Exit(2)
	}
	if err := bridge(os.Stdin, os.Stdout, os.Stderr, z, trigger{hold: *hold}); err != nil {
		fmt.Fprintln(os.Stderr, "gesture:", err)
		os.Exit(1)
	}
}

// bridge writes each move as soon as the samples show it, until they end. A bad
// line gets a complaint, and is otherwise as if it had not come.
func bridge(samples io.Reader, moves, complaints io.Writer, z zones, t trigger) error {
	lines := bufio.NewReaderSize(samples, maxLine)
	for number := 1; ; number++ {
		line, tooLong, err := readLine(lines)
		if errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return err
		}
		switch p, err := z.read(line); {
		case tooLong:
			fmt.Fprintf(complaints, "gesture: line %d is longer than %d bytes\n", number, maxLine)
		case errors.Is(err, errBlank):
		case err != nil:
			fmt.Fprintf(complaints, "gesture: line %d: %v\n", number, err)
		case t.fires(p):
			if _, err := fmt.Fprintln(moves, p); err != nil {
				return err
			}
		}
	}
}

// readLine reads past a line that overfills the buffer, where a [bufio.Scanner] would give up.
func readLine(lines *bufio.Reader) (line string, tooLong bool, err error) {
	start, tooLong, err := lines.ReadLine()
	line = string(start)
	for more := tooLong; more; {
		_, more, _ = lines.ReadLine() // a lasting error comes again with the next line
	}
	return line, tooLong, err
}
