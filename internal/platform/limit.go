package platform

import (
	"twenty48/internal/problem"
	"twenty48/internal/ui"
)

// ErrNoText is the answer to a paste from an empty clipboard.
var ErrNoText = problem.New("the clipboard holds no text")

// FolderError refuses a folder that was dropped or chosen in place of a file.
func FolderError(name string) error {
	return problem.New("{0} is a folder: bring the files in it instead", name)
}

// StartBytes is how much of a file [Game.CheckStart] is given.
const StartBytes = 64 << 10

// SizeLimit is the most bytes that the game takes in at once.
type SizeLimit int64

// Check refuses a file of that name and size if it is too large.
func (l SizeLimit) Check(name string, size int64) error {
	switch {
	case size <= int64(l):
		return nil
	case name == "":
		return problem.New("the text is larger than the limit of {0}", l.inWords())
	case name == ui.LinkName:
		return problem.New("the link is larger than the limit of {0}", l.inWords())
	}
	return problem.New("{0} is larger than the limit of {1}", name, l.inWords())
}

// inWords returns an error, because only an error is translated as a value of another.
func (l SizeLimit) inWords() error {
	const megabyte = 1 << 20
	if l%megabyte == 0 {
		return problem.New("{0} MB", int64(l/megabyte))
	}
	return problem.New("{0} bytes", int64(l))
}
