package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

const licencesFile = "LICENSES.txt"

// linkedPackage is a part of what `go list -json` prints.
type linkedPackage struct {
	Dir        string
	EmbedFiles []string
	Module     *module // nil in the standard library
}

type module struct {
	Path, Version, Dir string
	Main               bool
}

// licences returns the licences of all that is linked into some packages on
// some platforms: the game's own first, then Go's and the other modules'.
func (r *release) licences(packages []string, targets ...platform) ([]byte, error) {
	goRoot, err := r.output(nil, "go", "env", "GOROOT")
	if err != nil {
		return nil, err
	}
	standard := &module{Path: "Go", Dir: strings.TrimSpace(string(goRoot))}
	var linked []linkedPackage
	for _, target := range targets {
		listing, err := r.output(target.env(), "go", append([]string{"list", "-deps", "-json=Dir,EmbedFiles,Module"}, packages...)...)
		if err != nil {
			return nil, err
		}
		for decoder := json.NewDecoder(bytes.NewReader(listing)); decoder.More(); {
			var p linkedPackage
			if err := decoder.Decode(&p); err != nil {
				return nil, err
			}
			if p.Module == nil {
				p = linkedPackage{Dir: standard.Dir, Module: standard}
			}
			linked = append(linked, p)
		}
	}
	return gatherLicences(linked)
}

// gatherLicences reads the notices that lie beside the packages and the files
// that they embed, or in a folder above those.
func gatherLicences(linked []linkedPackage) ([]byte, error) {
	folders := map[module][]string{} // relative to the module
	for _, p := range linked {
		dir, err := filepath.Rel(p.Module.Dir, p.Dir)
		if err != nil {
			return nil, err
		}
		dir = filepath.ToSlash(dir)
		folders[*p.Module] = append(folders[*p.Module], upwards(dir)...)
		for _, embedded := range p.EmbedFiles {
			folders[*p.Module] = append(folders[*p.Module], upwards(path.Join(dir, path.Dir(embedded)))...)
		}
	}
	var text []byte
	for _, m := range slices.SortedFunc(maps.Keys(folders), ownFirst) {
		slices.Sort(folders[m])
		notices, err := m.notices(slices.Compact(folders[m]))
		if err != nil {
			return nil, err
		}
		text = append(text, notices...)
	}
	return text, nil
}

// upwards returns a relative folder and all above it, as far as ".".
func upwards(folder string) []string {
	if folder == "." {
		return []string{"."}
	}
	return append(upwards(path.Dir(folder)), folder)
}

func ownFirst(a, b module) int {
	switch {
	case a.Main == b.Main:
		return strings.Compare(a.Path, b.Path)
	case a.Main:
		return -1
	}
	return 1
}

// notices fails if there are none: a module without a licence may not be passed on.
func (m module) notices(folders []string) (text []byte, err error) {
	isNotice := regexp.MustCompile(`^(?i:licen[cs]e|copying|notice|patents)([-.].*)?$`).MatchString
	for _, folder := range folders {
		entries, err := os.ReadDir(filepath.Join(m.Dir, folder))
		if err != nil {
			return nil, err
		}
		for _, entry := range entries {
			if !isNotice(entry.Name()) || entry.IsDir() || path.Ext(entry.Name()) == ".go" {
				continue
			}
			name := path.Join(folder, entry.Name())
			notice, err := os.ReadFile(filepath.Join(m.Dir, name))
			if err != nil {
				return nil, err
			}
			title := strings.TrimSpace(m.Path+" "+m.Version) + ": " + name
			text = fmt.Appendf(text, "%s\n%s\n\n%s\n\n\n", title, strings.Repeat("=", len(title)), bytes.TrimSpace(notice))
		}
	}
	if text == nil {
		return nil, fmt.Errorf("%s has no licence file in %s", m.Path, m.Dir)
	}
	return text, nil
}
