package desktop

import "strings"

func reducedMotion() bool {
	return outputOf("defaults", "read", "com.apple.universalaccess", "reduceMotion") == "1"
}

// systemLocales picks the tags out of a list such as ("nb-NO", "en").
func systemLocales() []string {
	return strings.FieldsFunc(outputOf("defaults", "read", "-g", "AppleLanguages"), func(r rune) bool {
		return strings.ContainsRune("(),\" \n", r)
	})
}
