package render

import (
	"image"
	"math"
	"slices"

	"twenty48/core"
	"twenty48/internal/ui"
)

// Icons are lines on a grid of 24 by 24.
const (
	iconGrid = 24
	iconLine = 2.1
)

func iconMask(shape ui.Shape, size int) *image.Alpha {
	mask := image.NewAlpha(image.Rect(0, 0, size, size))
	scale := float64(size) / iconGrid
	for _, line := range iconLines(shape) {
		var points []ui.Point
		for xy := range slices.Chunk(line, 2) {
			points = append(points, ui.Point{X: xy[0] * scale, Y: xy[1] * scale})
		}
		stroke(mask, points, iconLine*scale)
	}
	return mask
}

// line is x and y by turns.
type line = []float64

func iconLines(shape ui.Shape) []line {
	switch shape {
	case ui.IconBack:
		return []line{{15, 5, 8, 12, 15, 19}}
	case ui.IconForward:
		return mirrored(iconLines(ui.IconBack))
	case ui.IconMenu:
		return []line{{4, 6, 20, 6}, {4, 12, 20, 12}, {4, 18, 20, 18}}
	case ui.IconClose:
		return []line{{6, 6, 18, 18}, {18, 6, 6, 18}}
	case ui.IconBin:
		return []line{{4, 7, 20, 7}, {9, 7, 9, 4, 15, 4, 15, 7}, {6, 7, 7, 20, 17, 20, 18, 7}, {12, 11, 12, 16}}
	case ui.IconSwap:
		return []line{{4, 7.5, 20, 7.5}, {16, 3.5, 20, 7.5, 16, 11.5}, {20, 16.5, 4, 16.5}, {8, 12.5, 4, 16.5, 8, 20.5}}
	case ui.IconUndo:
		return []line{{9, 4, 4, 9, 9, 14}, slices.Concat(line{4, 9}, arc(14.5, 14.5, 5.5, -90, 90), line{10, 20})}
	case ui.IconRedo:
		return mirrored(iconLines(ui.IconUndo))
	case ui.IconPlay:
		return []line{{8, 5, 19, 12, 8, 19, 8, 5}}
	case ui.IconPause:
		return []line{{8.5, 5, 8.5, 19}, {15.5, 5, 15.5, 19}}
	case ui.IconPlus:
		return []line{{5, 12, 19, 12}, {12, 5, 12, 19}}
	case ui.IconMinus:
		return []line{{5, 12, 19, 12}}
	case ui.IconGrid:
		return []line{{4, 4, 20, 4, 20, 20, 4, 20, 4, 4}, {12, 4, 12, 20}, {4, 12, 20, 12}}
	case ui.IconList:
		return []line{arc(12, 12, 9, 0, 360), {12, 7, 12, 12, 15.5, 14}}
	case ui.IconTrophy:
		return []line{slices.Concat(line{7, 4, 17, 4}, arc(12, 10, 5, 0, 180), line{7, 4}), {12, 15, 12, 20}, {8, 20, 16, 20},
			arc(6, 8.5, 2.8, 75, 285), arc(18, 8.5, 2.8, -105, 105)}
	case ui.IconChart:
		return []line{{6, 20, 6, 13}, {12, 20, 12, 4}, {18, 20, 18, 9}}
	case ui.IconSliders:
		return []line{{4, 7, 12, 7}, arc(15, 7, 2.8, 0, 360), {18, 7, 20, 7}, {4, 17, 6, 17}, arc(9, 17, 2.8, 0, 360), {12, 17, 20, 17}}
	case ui.IconHelp:
		return []line{arc(12, 12, 9.5, 0, 360), append(arc(12, 9.7, 2.7, 190, 410), 12, 13.2), {12, 17}}
	case ui.IconShare:
		return []line{{8, 7, 12, 3, 16, 7}, {12, 3, 12, 15}, {5, 12, 5, 20, 19, 20, 19, 12}}
	case ui.IconImport:
		return []line{{8, 11, 12, 15, 16, 11}, {12, 3, 12, 15}, {4, 15, 4, 20, 20, 20, 20, 15}}
	case ui.IconExpand:
		return []line{{4, 9, 4, 4, 9, 4}, {15, 4, 20, 4, 20, 9}, {20, 15, 20, 20, 15, 20}, {9, 20, 4, 20, 4, 15}}
	case ui.IconCalendar:
		return []line{{4, 6, 20, 6, 20, 20, 4, 20, 4, 6}, {4, 11, 20, 11}, {8.5, 3, 8.5, 6}, {15.5, 3, 15.5, 6}}
	case ui.IconPencil:
		return []line{{4, 20, 5, 15, 16, 4, 20, 8, 9, 19, 4, 20}, {13, 7, 17, 11}}
	case ui.IconBulb:
		return []line{slices.Concat(line{9.3, 16.5}, arc(12, 9, 6, 125, 415), line{14.7, 16.5, 9.3, 16.5}), {10, 20.5, 14, 20.5}}
	case ui.IconSearch:
		return []line{arc(10.5, 10.5, 6.5, 0, 360), {15.5, 15.5, 20.5, 20.5}}
	case ui.IconFast:
		return []line{{5, 6, 11, 12, 5, 18}, {13, 6, 19, 12, 13, 18}}
	case ui.IconCap:
		return []line{{12, 4.5, 22, 9.5, 12, 14.5, 2, 9.5, 12, 4.5}, {6, 12, 6, 17, 9, 19, 12, 19.5, 15, 19, 18, 17, 18, 12}}
	case ui.IconCheck:
		return []line{{4.5, 12.5, 9.5, 17.5, 19.5, 6.5}}
	case ui.IconSound:
		return []line{speaker(), arc(11, 12, 5.5, -38, 38), arc(11, 12, 10, -42, 42)}
	case ui.IconMuted:
		return []line{speaker(), {16, 9.5, 21, 14.5}, {21, 9.5, 16, 14.5}}
	case ui.IconFlag:
		return []line{{6, 21, 6, 4, 19, 4, 16, 8.5, 19, 13, 6, 13}}
	}
	return arrow(ui.Toward(core.Direction(shape - ui.IconArrow)))
}

func speaker() line { return line{3, 9.5, 6.5, 9.5, 11.5, 5, 11.5, 19, 6.5, 14.5, 3, 14.5, 3, 9.5} }

func arrow(way ui.Point) []line {
	at := func(along, across float64) line {
		return line{iconGrid/2 + along*way.X + across*way.Y, iconGrid/2 + along*way.Y + across*way.X}
	}
	return []line{slices.Concat(at(-8, 0), at(8, 0)), slices.Concat(at(1.5, -6.5), at(8, 0), at(1.5, 6.5))}
}

// arc goes clockwise between two angles, in degrees from three o'clock.
func arc(x, y, radius, from, to float64) (points line) {
	const steps = 32
	for i := range steps + 1 {
		sin, cos := math.Sincos(lerp(from, to, float64(i)/steps) * math.Pi / 180)
		points = append(points, x+radius*cos, y+radius*sin)
	}
	return points
}

func mirrored(lines []line) []line {
	for _, points := range lines {
		for i := 0; i < len(points); i += 2 {
			points[i] = iconGrid - points[i]
		}
	}
	return lines
}
