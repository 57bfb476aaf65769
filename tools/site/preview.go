package main

import (
	"image"
	"os"
	"strings"
	"time"

	"twenty48/core"
	"twenty48/internal/ui"
	"twenty48/internal/ui/theme"
	"twenty48/internal/ui/typeface"
	"twenty48/internal/ui/widget"
	"twenty48/render"
)

// previewPicture is what a chat shows beside a link to the game, 1200 by 630 pixels.
func previewPicture(face *typeface.Typeface, title, tagline string, look *theme.Theme) image.Image {
	const scale, side = 2, 255
	board, _ := core.ParseBoard("0,0,2,0/4,8,0,2/16,32,64,128/2048,1024,512,256") // it is a board
	tiles := widget.StillBoard(board, side)
	tiles.Width = side
	words := widget.Centred(widget.Column(0, widget.Bold(title, 88, theme.Text), widget.Text(tagline, 24, theme.SoftText)))
	root := widget.Row(32, widget.Grow(words), tiles)
	root.Pad = ui.Pad(36, 30)
	bounds := ui.Rect{W: 600, H: 315}
	scene := &ui.Scene{
		Root: ui.Layout{Measurer: face}.Place(root, bounds), Theme: look,
		Viewport: ui.Viewport{Bounds: bounds, Safe: bounds, Scale: scale},
	}
	picture, _ := render.New(face).Picture(scene, time.Time{})
	return picture
}

// previewURL returns the picture's address, in full if the site's is known. Many chats
// take no other.
func previewURL(picture part) string {
	site := os.Getenv("TWENTY48_SITE")
	if site == "" {
		return picture.URL
	}
	return strings.TrimRight(strings.TrimSuffix(site, "index.html"), "/") + "/" + picture.URL
}
