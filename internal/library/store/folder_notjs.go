//go:build !js

package store

import (
	"errors"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"runtime"
	"strconv"
	"strings"
	"sync"

	"twenty48/internal/platform/wholefile"
	"twenty48/internal/problem"
)

const partialSuffix = ".partial"

// Folder is a [Disk] in the file system. It is created when first needed.
type Folder string

// DefaultFolder returns the system's place for the game's data.
func DefaultFolder() (Folder, error) {
	base, err := userDataDir()
	if err != nil {
		return "", problem.New("there is no place for saved games; name one with -data: {0}", err)
	}
	return Folder(filepath.Join(base, "twenty48")), nil
}

func userDataDir() (string, error) {
	if runtime.GOOS == "windows" || runtime.GOOS == "darwin" {
		return os.UserConfigDir()
	}
	if dir := os.Getenv("XDG_DATA_HOME"); filepath.IsAbs(dir) {
		return dir, nil
	}
	home, err := os.UserHomeDir()
	return filepath.Join(home, ".local", "share"), err
}

// Locked implements [Disk].
func (f Folder) Locked(work func(Files) error) error {
	_ = os.MkdirAll(string(f), 0o700) // if this fails, so does the next line
	unlock, err := f.lock(os.O_RDWR | os.O_CREATE)
	if err != nil {
		// A folder that cannot be locked can still be read, since files are replaced whole.
		return work(readOnly{f, err})
	}
	defer unlock()
	files := syncing{f, map[string]bool{}}
	defer files.syncFolders()
	return work(files)
}

// syncing notes the folders that get a durable write. A new name survives a power cut
// only once its folder is synced too, and once a lock is enough for that.
type syncing struct {
	Folder
	folders map[string]bool
}

func (s syncing) Write(name string, data []byte, durable bool) error {
	if durable {
		s.folders[filepath.Dir(s.path(name))] = true
	}
	return s.Folder.Write(name, data, durable)
}

func (s syncing) syncFolders() {
	for path := range s.folders {
		if folder, err := os.Open(path); err == nil {
			_ = errors.Join(folder.Sync(), folder.Close()) // Windows and some file systems cannot, and need not
		}
	}
}

// Read implements [Files].
func (f Folder) Read(name string) ([]byte, error) {
	data, err := os.ReadFile(f.path(name))
	if err != nil {
		if info, err := os.Stat(string(f)); err != nil || !info.IsDir() {
			return nil, fs.ErrNotExist
		}
	}
	return data, err
}

// Write implements [Files].
func (f Folder) Write(name string, data []byte, durable bool) error {
	path := f.path(name)
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return err
	}
	// The lock makes one temporary name enough, so crashes cannot pile them up.
	return wholefile.Options{PartialSuffix: partialSuffix, SkipSync: !durable}.Replace(path, wholefile.Bytes(data))
}

// Remove implements [Files].
func (f Folder) Remove(name string) error { return wholefile.Remove(f.path(name)) }

// List implements [Files]. With many games most of its time goes to asking about each
// file, so it does that on all cores, and from within the folder.
func (f Folder) List(folder string) ([]Entry, error) {
	names, err := f.Names(folder + "/")
	if len(names) == 0 {
		return nil, err
	}
	dir, openErr := os.OpenRoot(f.path(folder))
	if openErr != nil {
		return nil, openErr
	}
	defer func() { _ = dir.Close() }() // it was only read
	entries := make([]Entry, len(names))
	var parts sync.WaitGroup
	cores := runtime.GOMAXPROCS(0)
	for part := range cores {
		parts.Go(func() {
			for i := part * len(names) / cores; i < (part+1)*len(names)/cores; i++ {
				fingerprint, _ := fingerprintOf(dir.Lstat(path.Base(names[i]))) // without one the file is read anew
				entries[i] = Entry{names[i], fingerprint}
			}
		})
	}
	parts.Wait()
	return entries, err
}

// Names implements [Files].
func (f Folder) Names(prefix string) ([]string, error) {
	folder, start := path.Split(prefix)
	dir, err := os.Open(f.path(folder))
	if err != nil {
		return nil, unlessMissing(err)
	}
	defer func() { _ = dir.Close() }() // it was only read
	found, err := dir.Readdirnames(0)
	names := make([]string, 0, len(found))
	for _, name := range found {
		if strings.HasPrefix(name, start) && !strings.HasSuffix(name, partialSuffix) {
			names = append(names, folder+name)
		}
	}
	return names, err
}

// Fingerprint implements [Files] by the file's time and size.
func (f Folder) Fingerprint(name string) (string, error) {
	return fingerprintOf(os.Lstat(f.path(name)))
}

func fingerprintOf(info os.FileInfo, err error) (string, error) {
	if err != nil {
		return "", err
	}
	return strconv.FormatInt(info.ModTime().UnixNano(), 16) + "-" + strconv.FormatInt(info.Size(), 16), nil
}

func (f Folder) path(name string) string { return filepath.Join(string(f), filepath.FromSlash(name)) }

// readOnly answers every write with cause.
type readOnly struct {
	Folder
	cause error
}

func (r readOnly) Write(string, []byte, bool) error { return r.cause }
func (r readOnly) Remove(string) error              { return r.cause }
