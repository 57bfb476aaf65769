//go:build !js

// Appicon writes the game's icon to standard output as a PNG, so many pixels square:
//
//	go run ./internal/build/appicon 256 > icon.png
package main

import (
	"errors"
	"fmt"
	"image/png"
	"os"
	"strconv"

	"twenty48/internal/ui/typeface"
	"twenty48/render"
)

func main() {
	if err := write(os.Args[1:]); err != nil {
		fmt.Fprintln(os.Stderr, "appicon:", err)
		os.Exit(1)
	}
}

func write(args []string) error {
	if len(args) != 1 {
		return errors.New("usage: appicon SIDE")
	}
	side, err := strconv.Atoi(args[0])
	if err != nil || side < 16 || side > 1024 {
		return fmt.Errorf("the side is from 16 to 1024 pixels, not %q", args[0])
	}
	face, err := typeface.Load()
	if err != nil {
		return err
	}
	return png.Encode(os.Stdout, render.AppIcon(face, side))
}
