package screens

import "twenty48/internal/ui"

const pageWidth = 460

// margin returns the room to leave at the screen's edges.
func (s *Stack) margin() float64 {
	if safe := s.viewport.Safe; min(safe.W, safe.H) < 360 || safe.H < 560 {
		return 12
	}
	return 20
}

// page lays out a screen with a way back, a title and content that scrolls.
func (s *Stack) page(title string, content ...*ui.Node) *ui.Node {
	margin := s.margin()
	header := s.header(title)
	header.Pad = ui.Insets{Top: margin, Left: margin, Right: margin, Bottom: 6}
	body := grow(column(gap, content...))
	body.ID, body.Scrolls = "content", true
	body.Pad = ui.Insets{Top: gap, Left: margin, Right: margin, Bottom: margin}
	safe := s.viewport.Safe
	return s.layout.Place(column(0, header, body), safe.Centered(min(safe.W, pageWidth+2*margin), safe.H))
}

func (s *Stack) header(title string) *ui.Node {
	return row(14, iconButton("back", s.T("Back"), ui.IconBack, s.close), grow(heading(title, headingSize)))
}

// section is a group of controls under a small title.
func section(title string, content ...*ui.Node) *ui.Node {
	label := note(title)
	label.Role = ui.RoleHeading
	n := column(6, append([]*ui.Node{label}, content...)...)
	n.Role, n.Label, n.Pad.Bottom = ui.RoleGroup, title, 6
	return n
}

// floating lays a node out at a width, as near to a centre as the screen allows.
func (s *Stack) floating(n *ui.Node, width float64, centre ui.Point) {
	room := s.viewport.Safe.Inset(ui.Pad(gap, gap))
	width = min(width, room.W)
	height := min(s.layout.Height(n, width), room.H)
	x := max(room.X, min(centre.X-width/2, room.Right()-width))
	y := max(room.Y, min(centre.Y-height/2, room.Bottom()-height))
	n.Raised, n.Radius = true, 14
	s.layout.Place(n, ui.Rect{X: x, Y: y, W: width, H: height})
}

// boardPage lays out a screen around a board that is as large as it can be, with
// the controls below it or beside it.
func (s *Stack) boardPage(header *ui.Node, view *ui.BoardView, controls ...*ui.Node) *ui.Node {
	const leastWidth, panelWidth = 360, 300
	room, size := s.viewport.Safe.Inset(ui.Pad(s.margin(), s.margin())), view.Board.Size()
	board := s.boardNode(view)
	below := column(gap, controls...)
	taken := controlHeight + 2*(gap+4) + s.layout.Height(below, min(room.W, leastWidth))
	upright, sideways := ui.FitBoard(size, room.Inset(ui.Insets{Top: taken})), planSideways(size, room, min(panelWidth, room.W*0.52))
	if upright.W >= sideways.board.W {
		all := column(gap+4, header, grow(board), below)
		return s.layout.Place(all, room.Centered(max(upright.W, min(room.W, leastWidth)), room.H))
	}
	board.Rect = sideways.board
	return free(s.viewport.Bounds, s.layout.Place(column(gap, header, spring(), below), sideways.panel), board)
}

func (s *Stack) boardNode(view *ui.BoardView) *ui.Node {
	return &ui.Node{ID: "board", Role: ui.RoleBoard, Label: s.T("Board"), Help: s.readingKeys(), Board: view, Radius: corner}
}

// focusAtFirst chooses the control that has the focus when a screen opens.
func (s *Stack) focusAtFirst(id string) {
	if surface := &s.top().surface; surface.Root() == nil && s.showsFocus() {
		surface.Focus(id)
	}
}
