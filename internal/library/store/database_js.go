package store

import (
	"cmp"
	"fmt"
	"hash/crc32"
	"io/fs"
	"strings"
	"sync"
	"syscall/js"

	"twenty48/internal/platform/dom"
	"twenty48/internal/problem"
)

// The database has two tables with the same keys. The second lets List answer
// without loading the files. wasm/page/storage.js names the database and makes them.
const (
	filesTable        = "files"
	fingerprintsTable = "versions"
)

// Database is a [Disk] in the browser's IndexedDB, opened when first needed.
type Database struct {
	mu sync.Mutex
	db js.Value
}

// Locked implements [Disk] as one transaction. A transaction stays open only
// while it has a request under way, which is why work may wait for nothing else.
func (d *Database) Locked(work func(Files) error) error {
	d.mu.Lock()
	defer d.mu.Unlock()
	tx, err := d.begin()
	if err != nil {
		// The browser may have closed the connection, as Safari does in the background.
		d.db = js.Undefined()
		tx, err = d.begin()
	}
	if err != nil {
		return problem.New("the browser refuses storage: {0}", err)
	}
	ended := make(chan bool, 1)
	onEnd := dom.Func(func(event js.Value) { ended <- event.Get("type").String() == "complete" })
	defer onEnd.Release()
	tx.Set("oncomplete", onEnd)
	tx.Set("onabort", onEnd)

	files := &transaction{Value: tx}
	err = work(files)
	if !files.written { // its end would tell nothing more
		tx.Set("oncomplete", nil)
		tx.Set("onabort", nil)
		return err
	}
	if !<-ended {
		return cmp.Or(err, failureOf(tx))
	}
	return err
}

func (d *Database) begin() (tx js.Value, err error) {
	if d.db.IsUndefined() {
		d.db, err = dom.Await(func() js.Value { return dom.Page().Call("openDatabase") })
		if err != nil {
			return tx, err
		}
	}
	// A transaction's durability is fixed before its writes are known, so all are durable.
	err = dom.Try(func() {
		tx = d.db.Call("transaction", []any{filesTable, fingerprintsTable}, "readwrite", map[string]any{"durability": "strict"})
	})
	return tx, err
}

// request waits for the IndexedDB request that start makes.
func request(start func() js.Value) (js.Value, error) {
	var pending js.Value
	_, err := dom.Wait(func(succeed, fail js.Func) {
		pending = start()
		pending.Set("onsuccess", succeed)
		pending.Set("onerror", fail)
	})
	switch {
	case err == nil:
		return pending.Get("result"), nil
	case pending.Truthy():
		err = failureOf(pending)
	}
	return js.Undefined(), err
}

func failureOf(operation js.Value) error {
	if cause := operation.Get("error"); cause.Truthy() {
		return dom.Error(cause)
	}
	return problem.New("the browser gave up on the write")
}

type transaction struct {
	js.Value
	written bool
}

func (t *transaction) table(name string) js.Value { return t.Call("objectStore", name) }

func (t *transaction) Read(name string) ([]byte, error) {
	value, err := request(func() js.Value { return t.table(filesTable).Call("get", name) })
	switch {
	case err != nil:
		return nil, err
	case value.IsUndefined():
		return nil, fs.ErrNotExist
	case !value.InstanceOf(js.Global().Get("Uint8Array")):
		return []byte(js.Global().Call("String", value).String()), nil // not ours, so it will be set aside
	}
	return dom.Bytes(value), nil
}

// Write does not wait. Locked does, until the transaction is on the disk or has failed.
func (t *transaction) Write(name string, data []byte, _ bool) error {
	t.written = true
	return dom.Try(func() {
		t.table(filesTable).Call("put", dom.Array(data), name)
		t.table(fingerprintsTable).Call("put", fmt.Sprintf("%s %x", name, crc32.ChecksumIEEE(data)), name)
	})
}

func (t *transaction) Remove(name string) error {
	t.written = true
	return dom.Try(func() {
		t.table(filesTable).Call("delete", name)
		t.table(fingerprintsTable).Call("delete", name)
	})
}

func keysFrom(prefix string) js.Value {
	return js.Global().Get("IDBKeyRange").Call("bound", prefix, prefix+"\uffff")
}

func (t *transaction) Names(prefix string) ([]string, error) {
	return t.lines("getAllKeys", prefix)
}

func (t *transaction) Fingerprint(name string) (string, error) {
	row, err := request(func() js.Value { return t.table(fingerprintsTable).Call("get", name) })
	if err != nil || row.Type() != js.TypeString {
		return "", cmp.Or(err, fs.ErrNotExist)
	}
	return entryOf(row.String()).Fingerprint, nil
}

func (t *transaction) List(folder string) ([]Entry, error) {
	rows, err := t.lines("getAll", folder+"/")
	entries := make([]Entry, len(rows))
	for i, row := range rows {
		entries[i] = entryOf(row)
	}
	return entries, err
}

func entryOf(row string) Entry {
	name, fingerprint, _ := strings.Cut(row, " ")
	return Entry{name, fingerprint}
}

// lines returns the keys or rows with a prefix. They cross into Go as one text, which
// is far quicker than one by one.
func (t *transaction) lines(method, prefix string) ([]string, error) {
	found, err := request(func() js.Value { return t.table(fingerprintsTable).Call(method, keysFrom(prefix)) })
	if err != nil || found.Length() == 0 {
		return nil, err
	}
	return strings.Split(found.Call("join", "\n").String(), "\n"), nil
}
