package ui

import "slices"

// Measurer knows how wide text is.
type Measurer interface {
	Width(text string, size float64, bold bool) float64
}

// Layout gives nodes their rectangles.
type Layout struct {
	Measurer
	TextScale float64 // how much to enlarge text; 0 means 1
}

// Place puts a node at rect and lays out all below it. It returns the node.
func (l Layout) Place(n *Node, rect Rect) *Node {
	n.Rect = rect
	inner := rect.Inset(n.Pad)
	switch {
	case n.Text != nil:
		l.fit(n.Text, inner.W)
	case n.Axis == Row && !l.stacks(n, inner.W):
		l.placeRow(n, inner)
	case n.Axis != Free:
		l.placeColumn(n, inner)
	}
	return n
}

// Height returns the height that a node needs at a width.
func (l Layout) Height(n *Node, width float64) float64 {
	width -= n.Pad.Left + n.Pad.Right
	var content float64
	switch {
	case n.Text != nil:
		l.fit(n.Text, width)
		content = float64(len(n.Text.Lines)) * n.Text.LineHeight()
	case n.Icon != nil:
		content = n.Icon.Size
	case n.Axis == Row && !l.stacks(n, width):
		for i, childWidth := range l.rowWidths(n, width) {
			content = max(content, l.Height(n.Children[i], childWidth))
		}
	case n.Axis != Free:
		content = n.gaps()
		for _, child := range n.Children {
			content += l.Height(child, width)
		}
	}
	return max(n.MinHeight, content+n.Pad.Top+n.Pad.Bottom)
}

// naturalWidth returns the width that a node needs in order not to wrap.
func (l Layout) naturalWidth(n *Node) float64 {
	if n.Width > 0 {
		return n.Width
	}
	return l.contentWidth(n)
}

// contentWidth is naturalWidth without regard to the node's own Width.
func (l Layout) contentWidth(n *Node) float64 {
	var content float64
	switch {
	case n.Text != nil:
		content = l.Width(n.Text.Value, l.sizeOf(n.Text), n.Text.Bold)
	case n.Icon != nil:
		content = n.Icon.Size
	case n.Axis == Row:
		content = n.gaps()
		for _, child := range n.Children {
			content += l.naturalWidth(child)
		}
	default:
		for _, child := range n.Children {
			content = max(content, l.naturalWidth(child))
		}
	}
	return content + n.Pad.Left + n.Pad.Right
}

// rowWidths gives the children that do not grow the width that they need, and
// shares out the rest. If there is none, texts give way.
func (l Layout) rowWidths(n *Node, width float64) []float64 {
	widths := make([]float64, len(n.Children))
	left, shares, textWidth := width-n.gaps(), 0.0, 0.0
	for i, child := range n.Children {
		shares += child.Grow
		if child.Grow == 0 {
			widths[i] = l.naturalWidth(child)
			left -= widths[i]
		}
		if child.Text != nil {
			textWidth += widths[i]
		}
	}
	for i, child := range n.Children {
		switch {
		case child.Grow > 0:
			widths[i] = max(0, left) * child.Grow / shares
		case left < 0 && child.Text != nil && textWidth > 0:
			widths[i] = max(0, widths[i]+left*widths[i]/textWidth)
		}
	}
	return widths
}

// dropOptional takes the optional children out of a row that is too narrow for them
// even at the usual size of text.
func (l Layout) dropOptional(row *Node) {
	const mostSqueeze = 1.15
	isOptional := func(child *Node) bool { return child.Optional }
	usual := Layout{Measurer: l.Measurer}
	if slices.ContainsFunc(row.Children, isOptional) && usual.contentWidth(row) > mostSqueeze*row.Rect.W {
		row.Children = slices.DeleteFunc(row.Children, isOptional)
	}
}

func (l Layout) placeRow(n *Node, inner Rect) {
	l.dropOptional(n)
	widths := l.rowWidths(n, inner.W)
	left := inner.W - n.gaps()
	for _, width := range widths {
		left -= width
	}
	x := inner.X + n.Justify.Share()*left
	for i, child := range n.Children {
		l.Place(child, Rect{x, inner.Y, widths[i], inner.H})
		x += widths[i] + n.Gap
	}
}

func (l Layout) placeColumn(n *Node, inner Rect) {
	heights := make([]float64, len(n.Children))
	left, shares := inner.H-n.gaps(), 0.0
	for i, child := range n.Children {
		shares += child.Grow
		if !child.Scrolls || child.Grow == 0 {
			heights[i] = l.Height(child, inner.W)
		}
		left -= heights[i]
	}
	if n.Scrolls && left < -0.5 {
		n.Overrun = -left
	}
	left = max(0, left)
	y := inner.Y
	if shares == 0 {
		y += n.Justify.Share() * left
	}
	for i, child := range n.Children {
		if child.Grow > 0 {
			heights[i] += left * child.Grow / shares
		}
		l.Place(child, Rect{inner.X, y, inner.W, heights[i]})
		y += heights[i] + n.Gap
	}
}

func (n *Node) gaps() float64 { return n.Gap * float64(max(0, len(n.Children)-1)) }
