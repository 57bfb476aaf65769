package main

// trigger makes one move of each gesture, however long it is held.
type trigger struct {
	hold int // samples in a row that must agree; fewer are noise

	last  pose
	run   int  // samples in a row that have shown last
	spent bool // a move was made, and the device has not rested since
}

// fires takes the next sample, and reports whether its pose is now a move.
func (t *trigger) fires(p pose) bool {
	if p != t.last {
		t.last, t.run = p, 0
	}
	t.run++
	switch {
	case t.run != t.hold, p == unclear:
	case p == rest:
		t.spent = false
	case !t.spent:
		t.spent = true
		return true
	}
	return false
}
