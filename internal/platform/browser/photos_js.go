package browser

import (
	"syscall/js"

	"twenty48/internal/platform"
	"twenty48/internal/platform/dom"
	"twenty48/internal/ui"
)

// ChoosePhotos uses a file input, which on a phone offers the camera and its pictures.
func (h *Host) ChoosePhotos(_ string, done func([]ui.Photo, error)) {
	chosen := begin("choosePhotos")
	platform.InBackground(h.game, done, func() ([]ui.Photo, error) {
		files, err := chosen()
		if err != nil {
			return nil, err
		}
		photos := make([]ui.Photo, files.Length())
		for i := range photos {
			photos[i] = photoIn(files.Index(i))
		}
		return photos, nil
	})
}

func photoIn(file js.Value) ui.Photo {
	name := file.Get("name").String()
	return ui.Photo{Name: name, Shrink: func() ([]byte, error) {
		if err := platform.MaxPhoto.Check(name, int64(file.Get("size").Float())); err != nil {
			return nil, err
		}
		data, err := bytesOf(file, name)
		if err != nil {
			return nil, err
		}
		return shrink(file, data, platform.TileFit())
	}}
}

// ScalePhoto keeps the contract of [platform.Shrinker.Shrink].
func ScalePhoto(photo []byte, fit ui.Fit) ([]byte, error) { return shrink(newBlob(photo), photo, fit) }

// shrink has the browser do all of the work, on its own copy of the photo.
func shrink(blob js.Value, photo []byte, fit ui.Fit) ([]byte, error) {
	run := func(_ []byte, header platform.PictureHeader) ([]byte, error) {
		small, err := begin("shrinkPhoto", blob, orientation(header), fit.Side, fit.Square, platform.TileQuality)()
		if err != nil {
			return nil, err
		}
		return dom.Bytes(small), nil
	}
	return platform.Shrinker{Run: run, FileCopies: 2, MinPixelBytes: 4}.Shrink(photo)
}
