package main

import (
	"bytes"
	"fmt"
	"image/png"
	"os"
	"os/exec"
	"path/filepath"

	"twenty48/internal/build/ownedition"
	"twenty48/internal/ui/typeface"
	"twenty48/render"
)

// release is what all packages are made from.
type release struct {
	root, dist string
	scratch    string // for what the compiler writes
	version    version
	face       *typeface.Typeface // for the icon
	edition    *ownedition.Edition
	overlay    string // the file that has the compiler build the edition in
}

func newRelease(root string) (*release, error) {
	root, err := filepath.Abs(root)
	if err != nil {
		return nil, err
	}
	r := &release{root: root, dist: filepath.Join(root, "dist")}
	r.version, err = r.readVersion()
	if err != nil {
		return nil, err
	}
	r.face, err = typeface.Load()
	if err != nil {
		return nil, err
	}
	r.edition, err = ownedition.Read(root)
	if err != nil {
		return nil, err
	}
	r.scratch, err = os.MkdirTemp("", "twenty48-release")
	if err != nil {
		return nil, err
	}
	r.overlay, err = r.editionOverlay()
	return r, err
}

func (r *release) close() {
	_ = os.RemoveAll(r.scratch) // the system clears what is left
}

// output runs a command in the repository's root, and returns what it prints.
func (r *release) output(env []string, name string, args ...string) ([]byte, error) {
	var messages bytes.Buffer
	cmd := exec.Command(name, args...)
	cmd.Dir, cmd.Env, cmd.Stderr = r.root, append(os.Environ(), env...), &messages
	out, err := cmd.Output()
	if err != nil {
		return nil, fmt.Errorf("%v: %w\n%s", cmd, err, bytes.TrimSpace(messages.Bytes()))
	}
	return out, nil
}

// icon returns the game's icon as a PNG, so many pixels square.
func (r *release) icon(side int) ([]byte, error) {
	var encoded bytes.Buffer
	err := png.Encode(&encoded, render.IconFrom(r.edition.Icon, r.face, side))
	return encoded.Bytes(), err
}
