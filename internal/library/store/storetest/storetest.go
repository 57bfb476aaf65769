// Package storetest holds a disk in memory, for tests that would spend their time
// on writing files, and a backup in memory.
package storetest

import (
	"fmt"
	"hash/crc32"
	"io/fs"
	"maps"
	"strings"
	"sync"

	"twenty48/internal/library/store"
)

// NewDisk returns a disk that starts with these files, by their names.
func NewDisk(contents map[string][]byte) store.Disk {
	d := &disk{files: files{}}
	maps.Copy(d.files, contents)
	return d
}

// Through returns a disk whose files are seen through a wrapper, which may fail or lie.
func Through(d store.Disk, wrap func(store.Files) store.Files) store.Disk { return wrapped{d, wrap} }

type wrapped struct {
	store.Disk
	wrap func(store.Files) store.Files
}

func (w wrapped) Locked(work func(store.Files) error) error {
	return w.Disk.Locked(func(files store.Files) error { return work(w.wrap(files)) })
}

type disk struct {
	mu    sync.Mutex
	files files
}

func (d *disk) Locked(work func(store.Files) error) error {
	d.mu.Lock()
	defer d.mu.Unlock()
	return work(d.files)
}

type files map[string][]byte

func (f files) Read(name string) ([]byte, error) {
	if data, found := f[name]; found {
		return data, nil
	}
	return nil, fs.ErrNotExist
}

func (f files) Write(name string, data []byte, _ bool) error {
	f[name] = data
	return nil
}

func (f files) Remove(name string) error {
	delete(f, name)
	return nil
}

func (f files) List(folder string) (entries []store.Entry, err error) {
	names, err := f.Names(folder + "/")
	for _, name := range names {
		entries = append(entries, store.Entry{Name: name, Fingerprint: fingerprintOf(f[name])})
	}
	return entries, err
}

func (f files) Names(prefix string) (names []string, _ error) {
	for name := range f {
		if strings.HasPrefix(name, prefix) {
			names = append(names, name)
		}
	}
	return names, nil
}

func (f files) Fingerprint(name string) (string, error) {
	data, err := f.Read(name)
	return fingerprintOf(data), err
}

func fingerprintOf(data []byte) string { return fmt.Sprint(crc32.ChecksumIEEE(data)) }
