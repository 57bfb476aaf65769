package store

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"hash/crc32"
	"io/fs"
	"path"
	"strconv"

	"twenty48/core"
	"twenty48/internal/play"
)

// Every stored file starts with the line "twenty48 VERSION CRC", where CRC
// covers the rest. Each is written twice, and the second is the spare copy.
const (
	fileVersion    = 1
	spareFolder    = "spare/"
	setAsideFolder = "set-aside/"
)

var errDamaged = errors.New("it is cut off or damaged")

func seal(body []byte) []byte {
	return append(fmt.Appendf(nil, "twenty48 %d %08x\n", fileVersion, crc32.ChecksumIEEE(body)), body...)
}

func unseal(data []byte) ([]byte, error) {
	line, body, _ := bytes.Cut(data, []byte("\n"))
	header := bytes.Fields(line)
	if len(header) < 3 || string(header[0]) != "twenty48" {
		return nil, errDamaged
	}
	version, _ := strconv.Atoi(string(header[1])) // 0, and so damaged, if it is no number
	if version > fileVersion {
		return nil, core.ErrNewerVersion
	}
	if version < 1 || string(header[2]) != fmt.Sprintf("%08x", crc32.ChecksumIEEE(body)) {
		return nil, errDamaged
	}
	return body, nil
}

// vault reads and writes sealed files with their spare copies, and collects the
// news of any that it had to set aside.
type vault struct {
	files    Files
	news     []play.News
	unmended []play.News // of damaged files that have to stay where they are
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
// spare copy takes its place. If that fails too, the file counts as missing.
func (v *vault) read(name string, decode func(body []byte) error) error {
	open := func(data []byte) error {
		body, err := unseal(data)
		if err != nil {
			return err
		}
		return decode(body)
	}
	data, err := v.files.Read(name)
	if err != nil {
		return err
	}
	fault := open(data)
	if fault == nil {
		return nil
	}

	news := play.News{Kind: play.Unreadable, Cause: fmt.Errorf("the save %s was set aside: %w", name, fault)}
	restored, err := v.mend(name, data, open)
	if restored {
		news.Kind = play.Restored
	}
	if err == nil {
		v.news = append(v.news, news)
	} else {
		v.unmended = append(v.unmended, news)
	}
	if restored {
		return nil
	}
	return cmp.Or(err, fs.ErrNotExist)
}

// mend sets a damaged file aside, and reports whether its spare copy has opened in
// its place. After an error the damaged file is still there.
func (v *vault) mend(name string, damaged []byte, open func([]byte) error) (restored bool, err error) {
	err = v.setAside(name, damaged)
	if spare, readErr := v.files.Read(spareFolder + name); readErr == nil {
		if restored = open(spare) == nil; !restored {
			err = errors.Join(err, v.setAside(spareFolder+name, spare))
		} else if err == nil {
			err = v.files.Write(name, spare, true)
		}
	}
	if err == nil && !restored {
		err = v.remove(name)
	}
	return restored, err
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
