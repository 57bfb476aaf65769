package platform

import "twenty48/internal/ui"

// Listen takes what is dropped, pasted or linked from the page, which has kept
// whatever came while the game was loading.
func (h *Host) Listen(receive func(ui.File, error)) {
	go func() {
		for {
			arrival, _ := begin("nextArrival")() // it never fails
			file, err := h.read(arrival)
			h.Post(func() { receive(file, err) })
		}
	}()
}

// Poll has nothing to do, because the page has events.
func (*Host) Poll() {}
