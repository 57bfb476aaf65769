package ui

// Speech is words for a screen reader to say once. Count tells them from the last.
type Speech struct {
	Count int    `json:"count"`
	Words string `json:"words"`
}
