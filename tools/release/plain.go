package main

import "fmt"

// plain is the archive of a program with nothing but its licences.
func (r *release) plain(prog program, target platform) product {
	return r.archive(prog, target, func() (tree, error) { return r.programFiles(prog, target) })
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

// archive packs files as is usual on a platform, in a folder with the archive's name.
func (r *release) archive(prog program, target platform, content func() (tree, error)) product {
	folder := fmt.Sprintf("%s-%s-%s", prog.name, target.os, target.arch)
	if target.os != "linux" {
		return r.zipArchive(folder, content)
	}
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
