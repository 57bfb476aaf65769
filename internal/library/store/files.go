package store

// Disk is a place that holds named files: a folder, or the browser's database.
type Disk interface {
	// Locked runs work while no other instance is in Locked. The files are
	// valid only until work returns, and work may wait for nothing but them.
	Locked(work func(Files) error) error
}

// Files are the contents of a [Disk]. Names are paths separated by "/".
type Files interface {
	// Read's error wraps fs.ErrNotExist if there is no such file.
	Read(name string) ([]byte, error)
	// Write replaces a file atomically. A durable one also survives a power cut.
	Write(name string, data []byte, durable bool) error
	// Remove succeeds if there is no such file.
	Remove(name string) error
	List(folder string) ([]Entry, error)
	// Names gives the names that begin with a prefix, at a fraction of List's cost.
	// The prefix must match no folder.
	Names(prefix string) ([]string, error)
	// Fingerprint gives that of one file in List.
	Fingerprint(name string) (string, error)
}

// Entry is a file in a list.
type Entry struct {
	Name        string // with its folder
	Fingerprint string // changes whenever the file does
}

// Journal is a small store that is written at once. It holds what is on its way
// to a [Disk] that may not finish a write when the program is closed.
type Journal interface {
	Put(key string, value []byte)
	// Delete removes a key, if it still has that value.
	Delete(key string, value []byte)
	All() map[string][]byte
}
