package store

import (
	"cmp"
	"errors"
	"fmt"
	"hash/crc32"
	"io/fs"
	"path"

	"twenty48/core"
	"twenty48/internal/play"
)

const (
	spareFolder    = "spare/"
	setAsideFolder = "set-aside/"
)

// vault reads and writes sealed files, each with a spare copy, and collects the
// news of any that it could not read.
type vault struct {
	files    Files
	news     []play.News
	unmended []play.News // of unreadable files that stay where they are
}

func (v *vault) write(name string, body []byte, durable bool) error {
	data := seal(body)
	if err := v.files.Write(name, data, durable); err != nil {
		return err
	}
	return v.files.Write(spareFolder+name, data, false)
}

func (v *vault) remove(name string) error {
	return errors.Join(v.files.Remove(spareFolder+name), v.files.Remove(name))
}

// read passes a file's body to decode. A file that fails is set aside, and its
// spare copy takes its place. If that fails too, the file counts as missing. A later
// release's file is left as it is, and the error wraps [core.ErrNewerVersion].
func (v *vault) read(name string, decode func(body []byte) error) error {
	data, err := v.files.Read(name)
	if err != nil {
		return err
	}
	body, fault := unseal(data)
	if fault == nil {
		// The checksum is right, so no damage has made it look newer.
		if fault = decode(body); errors.Is(fault, core.ErrNewerVersion) {
			return v.leave(name)
		}
	}
	if fault == nil {
		return nil
	}

	spare, spareFault := v.files.Read(spareFolder + name)
	if err := unlessMissing(spareFault); err != nil {
		return err // it may be whole
	}
	if spareFault == nil {
		if body, spareFault = unseal(spare); spareFault == nil {
			spareFault = decode(body)
		}
	}
	cause := fmt.Errorf("the save %s was set aside: %w", name, fault)
	switch {
	case spareFault == nil:
		v.report(play.News{Kind: play.Restored, Cause: cause}, v.restore(name, data, spare))
		return nil
	case errors.Is(errors.Join(fault, spareFault), core.ErrNewerVersion):
		return v.leave(name)
	}
	err = v.giveUp(name, data, spare)
	v.report(play.News{Kind: play.Unreadable, Cause: cause}, err)
	return cmp.Or(err, fs.ErrNotExist)
}

func (v *vault) leave(name string) error {
	err := fmt.Errorf("the save %s is left as it is: %w", name, core.ErrNewerVersion)
	v.report(play.News{Kind: play.Unreadable, Cause: err}, err)
	return err
}

// report takes the news of a file and, if the file is still there, the reason.
func (v *vault) report(news play.News, stays error) {
	if stays == nil {
		v.news = append(v.news, news)
	} else {
		v.unmended = append(v.unmended, news)
	}
}

func (v *vault) restore(name string, damaged, spare []byte) error {
	if err := v.setAside(name, damaged); err != nil {
		return err
	}
	return v.files.Write(name, spare, true)
}

// giveUp sets a file aside with its spare copy, which is nil if there is none.
func (v *vault) giveUp(name string, damaged, spare []byte) error {
	err := v.setAside(name, damaged)
	if err == nil && spare != nil {
		err = v.setAside(name, spare)
	}
	if err != nil {
		return err
	}
	return v.remove(name)
}

// setAside names a copy by its content, so that it replaces nothing but itself.
func (v *vault) setAside(name string, data []byte) error {
	return v.files.Write(fmt.Sprintf("%s%s-%08x", setAsideFolder, path.Base(name), crc32.ChecksumIEEE(data)), data, true)
}

func unlessMissing(err error) error {
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	return err
}
