package desktop

import (
	"image"
	"slices"
	"testing"

	"twenty48/internal/platform/native"
	"twenty48/internal/ui"
)

func TestSeveralPhotosComeFromTheDialogOrTheExchangeFolder(t *testing.T) {
	picture, _ := native.EncodePNG(image.NewRGBA(image.Rect(0, 0, 4, 4)))
	for program, want := range map[string][]string{"zenity": {"b 2.PNG", "a.png"}, "kdialog": {"b 2.PNG", "a.png"}, "none": {"a.png", "b 2.PNG"}} {
		r := newRig(t)
		r.write("exchange/a.png", string(picture))
		r.write("exchange/b 2.PNG", string(picture))
		r.write("exchange/game.txt", "2,0/0,0")
		r.install(program, `echo "exchange/b 2.PNG"; echo exchange/a.png`)
		var names []string
		r.host.ChoosePhotos("Choose", func(photos []ui.Photo, _ error) {
			for _, photo := range photos {
				if _, err := photo.Shrink(); err == nil {
					names = append(names, photo.Name)
				}
			}
		})
		r.runPosted()
		if !slices.Equal(names, want) {
			t.Errorf("%s gives %q, want %q", program, names, want)
		}
	}
}
