package browser

import (
	"syscall/js"

	"twenty48/internal/platform"
	"twenty48/internal/platform/dom"
	"twenty48/internal/problem"
	"twenty48/internal/ui"
)

// OpenFile uses a file input.
func (h *Host) OpenFile(_ string, done func(ui.File, error)) {
	chosen := begin("chooseFile")
	platform.InBackground(h.game, done, func() (ui.File, error) {
		arrival, err := chosen()
		if err != nil {
			return ui.File{}, err
		}
		return h.read(arrival)
	})
}

// SaveFile starts a download. The browser does not tell where it goes.
func (h *Host) SaveFile(_, name string, data []byte, done func(where string, err error)) {
	err := dom.Try(func() { dom.Page().Call("saveFile", name, dom.Array(data)) })
	h.game.Post(func() { done("", err) })
}

// read turns one of the page's arrivals into a file. It blocks.
func (h *Host) read(arrival js.Value) (ui.File, error) {
	file, blob := ui.File{Name: arrival.Get("name").String()}, arrival.Get("blob")
	if arrival.Get("isLink").Truthy() {
		file.Name = ui.LinkName
	}
	if arrival.Get("isFolder").Truthy() {
		return file, platform.FolderError(file.Name)
	}
	if err := h.game.MaxFile.Check(file.Name, int64(blob.Get("size").Float())); err != nil {
		return file, err
	}
	buffer, err := dom.Await(func() js.Value { return blob.Call("arrayBuffer") })
	if err != nil {
		return file, problem.New("{0} cannot be read: {1}", file.Name, err)
	}
	file.Data = dom.Bytes(js.Global().Get("Uint8Array").New(buffer))
	return file, nil
}
