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
			photos[i] = h.photoIn(files.Index(i))
		}
		return photos, nil
	})
}

func (h *Host) photoIn(file js.Value) ui.Photo {
	name := file.Get("name").String()
	return ui.Photo{Name: name, Shrink: func() ([]byte, error) {
		if err := platform.MaxPhoto.Check(name, int64(file.Get("size").Float())); err != nil {
			return nil, err
		}
		data, err := bytesOf(file, name)
		if err != nil {
			return nil, err
		}
		return h.ShrinkPhoto(data)
	}}
}

// ShrinkPhoto has the browser do all of the work.
func (*Host) ShrinkPhoto(photo []byte) ([]byte, error) {
	return platform.Shrinker(shrink).Shrink(photo)
}

func shrink(photo []byte) ([]byte, error) {
	small, err := begin("shrinkPhoto", dom.Array(photo), platform.TileSide, platform.TileQuality)()
	if err != nil {
		return nil, err
	}
	return dom.Bytes(small), nil
}
