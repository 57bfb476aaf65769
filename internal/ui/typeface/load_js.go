package typeface

// Load reads the built-in fonts. The others are asked for by [Typeface.TakeWish].
func Load() (*Typeface, error) { return loadLatin() }
