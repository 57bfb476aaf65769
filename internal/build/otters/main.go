// Otters draws the pictures of the example edition. Run it in the repository's root.
package main

import (
	"bytes"
	"image"
	"image/png"
	"log"
	"os"
	"path/filepath"
	"slices"
	"strconv"
)

const (
	tileSide = 256
	iconSide = 512
)

func main() {
	pictures := map[string]image.Image{
		"icon":       paint(iconSide, iconSide, slices.Concat([]oval{{50, 50, 80, 80, 0x86cdd8}}, scaled(otter(brown), 1.25, 12))),
		"background": paint(960, 640, river()),
	}
	for i, ovals := range tiles() {
		pictures[strconv.Itoa(2<<i)] = paint(tileSide, tileSide, ovals)
	}
	for name, picture := range pictures {
		var file bytes.Buffer
		encoder := png.Encoder{CompressionLevel: png.BestCompression}
		if err := encoder.Encode(&file, picture); err != nil {
			log.Fatal(err)
		}
		if err := os.WriteFile(filepath.Join("examples", "otters", name+".png"), file.Bytes(), 0o644); err != nil {
			log.Fatal(err)
		}
	}
}
