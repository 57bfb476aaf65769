package platform

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"strconv"

	"twenty48/internal/ui"
)

var errNoText = errors.New("the clipboard holds no text")

// sizeLimit is the most bytes that the game takes in at once.
type sizeLimit int64

func (h *Host) limit() sizeLimit { return cmp.Or(sizeLimit(h.MaxFile), math.MaxInt64-1) }

// check refuses a file of that name and size if it is too large.
func (l sizeLimit) check(name string, size int64) error {
	if size <= int64(l) {
		return nil
	}
	switch name {
	case "":
		name = "the text"
	case ui.LinkName:
		name = "the link"
	}
	return fmt.Errorf("%s is larger than the limit of %s", name, l.text())
}

func (l sizeLimit) text() string {
	const megabyte = 1 << 20
	if l%megabyte == 0 {
		return strconv.FormatInt(int64(l/megabyte), 10) + " MB"
	}
	return strconv.FormatInt(int64(l), 10) + " bytes"
}

//nolint:unused,nolintlint // no folder can reach a phone
func folderError(name string) error {
	return fmt.Errorf("%s is a folder: bring the files in it instead", name)
}
