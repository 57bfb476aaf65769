package theme

// Beside returns nil: a browser shows no file but the one that was chosen.
func Beside(string) func(name string) ([]byte, error) { return nil }
