package main

import "fmt"

// archive packs a program, its licences and any additions as is usual on a
// platform, in a folder with the archive's name.
func (r *release) archive(prog program, target platform, additions ...func(tree) error) product {
	content := func() (tree, error) {
		files, err := r.programFiles(prog, target)
		if err != nil {
			return nil, err
		}
		for _, add := range additions {
			if err := add(files); err != nil {
				return nil, err
			}
		}
		return files, nil
	}
	folder := fmt.Sprintf("%s-%s-%s", prog.name, target.os, target.arch)
	if target.os == "linux" {
		return r.tarArchive(folder, content)
	}
	return r.zipArchive(folder, content)
}

func (r *release) programFiles(prog program, target platform) (tree, error) {
	binary, err := r.compile(prog, target)
	if err != nil {
		return nil, err
	}
	name := prog.name
	if target.os == "windows" {
		name += ".exe"
	}
	licences, err := r.licences([]string{prog.pkg}, target)
	return tree{name: executable(binary), licencesFile: plainFile(licences)}, err
}

func (r *release) tarArchive(folder string, content func() (tree, error)) product {
	return product{folder + ".tar.gz", func() ([]byte, error) {
		files, err := content()
		if err != nil {
			return nil, err
		}
		return files.under(folder).tarGz("", r.version.Date)
	}}
}

func (r *release) zipArchive(folder string, content func() (tree, error)) product {
	return product{folder + ".zip", func() ([]byte, error) {
		files, err := content()
		if err != nil {
			return nil, err
		}
		return files.under(folder).zip(r.version.Date)
	}}
}
