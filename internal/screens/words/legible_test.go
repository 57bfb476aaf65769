package words

import "testing"

func TestTextFromOutsideKeepsItsLettersAndCannotDisturbItsLine(t *testing.T) {
	var w Words
	for text, want := range map[string]string{
		"王伟 Łukasz प्रिया":   "王伟 Łukasz प्रिया",
		"a\nb\x00":           "a·b·",
		"\u202egnp.exe":      "gnp.exe",
		"محمد":               "محمد\u200e",
		"דוד\u200e":          "דוד\u200e",
		"علی\u200cرضا\u2067": "علی\u200cرضا\u200e",
	} {
		if got := w.Legible(text); got != want {
			t.Errorf("%+q is shown as %+q, want %+q", text, got, want)
		}
	}
}
