package ui

// Chart is a series of values, each from 0 to 1, spread evenly from left to right.
// It must not change once it has been shown. A node with a Slider too shows the
// slider's value as a line across the chart.
type Chart struct {
	Values []float64
	// Pending is the number of values still to come, for which room is left.
	Pending int
	Marks   []Mark
}

// Mark is a dot on one of a chart's values.
type Mark struct {
	Index int
	Grave bool
}

// Place returns where a value lies, as shares of the width and, from the top, the height.
func (c *Chart) Place(index int) Point {
	x := 0.5
	if last := len(c.Values) + c.Pending - 1; last > 0 {
		x = float64(index) / float64(last)
	}
	return Point{x, 1 - max(0, min(c.Values[index], 1))}
}
