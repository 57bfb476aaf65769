package main

import (
	"image"
	"image/color"
	"image/draw"
	"math"
)

// oval is a filled ellipse. It is measured in percent of a picture's height.
type oval struct {
	x, y, radiusX, radiusY float64
	rgb                    uint32
}

// paint draws ovals over each other on a transparent picture.
func paint(width, height int, ovals []oval) image.Image {
	picture, unit := image.NewRGBA(image.Rect(0, 0, width, height)), float64(height)/100
	for _, o := range ovals {
		x, y, rx, ry := o.x*unit, o.y*unit, o.radiusX*unit, o.radiusY*unit
		mask := image.NewAlpha(image.Rect(int(x-rx)-1, int(y-ry)-1, int(x+rx)+2, int(y+ry)+2))
		for py := mask.Rect.Min.Y; py < mask.Rect.Max.Y; py++ {
			for px := mask.Rect.Min.X; px < mask.Rect.Max.X; px++ {
				depth := (1 - math.Hypot((float64(px)+0.5-x)/rx, (float64(py)+0.5-y)/ry)) * min(rx, ry)
				mask.SetAlpha(px, py, color.Alpha{uint8(255 * max(0, min(depth+0.5, 1)))})
			}
		}
		ink := image.NewUniform(color.RGBA{uint8(o.rgb >> 16), uint8(o.rgb >> 8), uint8(o.rgb), 0xff})
		draw.DrawMask(picture, mask.Rect, ink, image.Point{}, mask, mask.Rect.Min, draw.Over)
	}
	return picture
}

// mirrored returns ovals with their twins on the other side of the picture.
func mirrored(ovals ...oval) (both []oval) {
	for _, o := range ovals {
		twin := o
		twin.x = 100 - o.x
		both = append(both, o, twin)
	}
	return both
}

// scaled enlarges ovals about the picture's middle, and moves them down.
func scaled(ovals []oval, factor, down float64) (result []oval) {
	for _, o := range ovals {
		result = append(result, oval{50 + (o.x-50)*factor, 50 + (o.y-50)*factor + down, o.radiusX * factor, o.radiusY * factor, o.rgb})
	}
	return result
}
