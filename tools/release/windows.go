package main

import (
	"bytes"
	"image"

	"github.com/tc-hib/winres"
	versioninfo "github.com/tc-hib/winres/version"

	"twenty48/render"
)

// windowsArchive holds the game twice, because Windows decides from a file's
// header both whether it gets a console and whether a shell waits for it. The
// .exe is for a double click. The .com, which a shell prefers when it is given
// the bare name, is for commands.
func (r *release) windowsArchive(arch string) product {
	target := platform{"windows", arch}
	return r.archive(game(), target, func(files tree) error {
		files["twenty48.com"] = files["twenty48.exe"]
		windowed, err := r.compile(game(), target, "-H", "windowsgui")
		if err != nil {
			return err
		}
		resources, err := r.windowsResources()
		if err != nil {
			return err
		}
		var exe bytes.Buffer
		err = resources.WriteToEXE(&exe, bytes.NewReader(windowed))
		files["twenty48.exe"] = executable(exe.Bytes())
		return err
	})
}

// windowsResources returns the icon and the details that Explorer shows.
func (r *release) windowsResources() (*winres.ResourceSet, error) {
	var pictures []image.Image
	for _, side := range []int{16, 24, 32, 48, 64, 256} {
		pictures = append(pictures, render.IconFrom(r.edition.Icon, r.face, side))
	}
	icon, err := winres.NewIconFromImages(pictures)
	if err != nil {
		return nil, err
	}

	var details versioninfo.Info
	details.SetFileVersion(r.version.Number)
	details.SetProductVersion(r.version.Number)
	for key, value := range map[string]string{
		versioninfo.ProductName:      "twenty48",
		versioninfo.ProductVersion:   r.version.String(),
		versioninfo.FileDescription:  r.edition.Title(),
		versioninfo.OriginalFilename: "twenty48.exe",
		versioninfo.LegalCopyright:   "The twenty48 authors, under the MIT licence",
	} {
		if err := details.Set(versioninfo.LangNeutral, key, value); err != nil {
			return nil, err
		}
	}
	resources := &winres.ResourceSet{}
	resources.SetVersionInfo(details)
	return resources, resources.SetIcon(winres.ID(1), icon)
}
