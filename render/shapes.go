package render

import (
	"image"
	"math"

	"twenty48/internal/ui"
	"twenty48/internal/ui/theme"
)

// radialMask returns a square of 2*radius+1 pixels for nine-slicing: four quarter
// discs, parted by a middle row and column. Coverage is given how far a pixel
// lies inside the edge.
func radialMask(radius int, coverage func(depth float64) float64) *image.Alpha {
	mask := image.NewAlpha(image.Rect(0, 0, 2*radius+1, 2*radius+1))
	away := func(i int) float64 { return max(0, math.Abs(float64(i-radius))-0.5) }
	for y := range mask.Rect.Dy() {
		for x := range mask.Rect.Dx() {
			depth := float64(radius) - math.Hypot(away(x), away(y))
			mask.Pix[mask.PixOffset(x, y)] = uint8(round(255 * clamp01(coverage(depth))))
		}
	}
	mask.Pix[mask.PixOffset(radius, radius)] = 0xff // the middle is solid, also at radius 0
	return mask
}

func solidMask(radius int) *image.Alpha {
	return radialMask(radius, func(depth float64) float64 { return depth + 0.5 })
}

func outlineMask(radius, width int) *image.Alpha {
	return radialMask(radius, func(depth float64) float64 { return min(depth, float64(width)-depth) + 0.5 })
}

func haloMask(radius, reach int) *image.Alpha {
	return radialMask(radius, func(depth float64) float64 {
		near := clamp01(depth / float64(reach))
		return 0.75 * near * near * (0.4 + 0.6*near)
	})
}

// stroke draws a line with round ends and joins through points, in pixels.
func stroke(mask *image.Alpha, points []ui.Point, width float64) {
	reach := int(width/2) + 2
	for i, b := range points {
		a := points[max(0, i-1)]
		along := b.Sub(a)
		lengthSquared := max(1e-9, along.X*along.X+along.Y*along.Y)
		box := image.Rect(int(a.X), int(a.Y), int(b.X), int(b.Y)).Inset(-reach).Intersect(mask.Rect)
		for y := box.Min.Y; y < box.Max.Y; y++ {
			for x := box.Min.X; x < box.Max.X; x++ {
				p := ui.Point{X: float64(x) + 0.5, Y: float64(y) + 0.5}.Sub(a)
				t := clamp01((p.X*along.X + p.Y*along.Y) / lengthSquared)
				distance := math.Hypot(p.X-t*along.X, p.Y-t*along.Y)
				pixel := &mask.Pix[mask.PixOffset(x, y)]
				*pixel = max(*pixel, uint8(round(255*clamp01(width/2-distance+0.5))))
			}
		}
	}
}

// tilePicture scales the middle square of a picture to a tile with round corners.
// Each pixel averages all that it covers, so large photos do not shimmer.
func tilePicture(source image.Image, size, radius int) *image.RGBA {
	if drawing, ok := source.(theme.Drawing); ok {
		source = drawing.Sized(size)
	}
	result := image.NewRGBA(image.Rect(0, 0, size, size))
	bounds := source.Bounds()
	side := min(bounds.Dx(), bounds.Dy())
	origin := bounds.Min.Add(bounds.Size().Sub(image.Pt(side, side)).Div(2))
	corners := solidMask(radius)
	inCorner := func(i int) int { return min(i, size-1-i, radius) }
	for y := range size {
		for x := range size {
			var sum [4]int64
			var count int64
			for sy := y * side / size; sy < max((y+1)*side/size, y*side/size+1); sy++ {
				for sx := x * side / size; sx < max((x+1)*side/size, x*side/size+1); sx++ {
					r, g, b, a := source.At(origin.X+sx, origin.Y+sy).RGBA()
					sum = [4]int64{sum[0] + int64(r), sum[1] + int64(g), sum[2] + int64(b), sum[3] + int64(a)}
					count++
				}
			}
			coverage := int64(corners.AlphaAt(inCorner(x), inCorner(y)).A)
			for i, channel := range sum {
				result.Pix[result.PixOffset(x, y)+i] = uint8(channel * coverage / (count * 0xffff))
			}
		}
	}
	return result
}
