//go:build !ios && !phone

package platform

import "strings"

func reducedMotion() bool {
	return ask("defaults", "read", "com.apple.universalaccess", "reduceMotion") == "1"
}

// systemLocales picks the tags out of a list such as ("nb-NO", "en").
func systemLocales() []string {
	return strings.FieldsFunc(ask("defaults", "read", "-g", "AppleLanguages"), func(r rune) bool {
		return strings.ContainsRune("(),\" \n", r)
	})
}
