//go:build !js

package typeface

import "twenty48/assets"

// Load reads all the fonts, which outside a browser are built in.
func Load() (*Typeface, error) {
	t, err := loadLatin()
	if err != nil {
		return nil, err
	}
	t.Settle(true)
	return t, t.addFonts(assets.OnDemand())
}
