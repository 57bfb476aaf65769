package browser

// receiveArrivals takes what is dropped, pasted or linked from the page, which has
// kept whatever came while the game was loading. It never returns.
func (h *Host) receiveArrivals() {
	for {
		arrival, _ := begin("nextArrival")() // it never fails
		file, err := h.read(arrival)
		h.game.Post(func() { h.game.Receive(file, err) })
	}
}
