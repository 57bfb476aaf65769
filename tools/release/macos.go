package main

import (
	"bytes"
	"debug/macho"
	"encoding/binary"
	"slices"
)

func (r *release) macArchive() product {
	return r.zipArchive("twenty48-macos", func() (tree, error) {
		intel, apple := platform{"darwin", "amd64"}, platform{"darwin", "arm64"}
		var programs [][]byte
		for _, target := range []platform{intel, apple} {
			program, err := r.compile(game(), target)
			if err != nil {
				return nil, err
			}
			programs = append(programs, program)
		}
		both, err := universal(programs)
		if err != nil {
			return nil, err
		}
		icon, err := r.icns()
		if err != nil {
			return nil, err
		}
		info, err := fill("Info.plist", struct{ Title, Number string }{r.edition.Title(), r.version.Number})
		if err != nil {
			return nil, err
		}
		licences, err := r.licences([]string{game().pkg}, intel, apple)
		return tree{
			"Info.plist":                plainFile(info),
			"MacOS/twenty48":            executable(both),
			"Resources/twenty48.icns":   plainFile(icon),
			"Resources/" + licencesFile: plainFile(licences),
		}.under("twenty48.app/Contents"), err
	})
}

// universal joins programs for different processors, as lipo does. It changes no
// byte of them: arm64 code runs only with the ad-hoc signature that the linker
// gave it.
func universal(programs [][]byte) ([]byte, error) {
	const pageBits, page = 14, 1 << 14 // arm64's pages, the larger ones
	header := binary.BigEndian.AppendUint32(nil, macho.MagicFat)
	header = binary.BigEndian.AppendUint32(header, uint32(len(programs)))
	var body []byte // begins on the page after the header
	for _, program := range programs {
		parsed, err := macho.NewFile(bytes.NewReader(program))
		if err != nil {
			return nil, err
		}
		body = append(body, make([]byte, (page-len(body)%page)%page)...)
		header, err = binary.Append(header, binary.BigEndian, macho.FatArchHeader{
			Cpu: parsed.Cpu, SubCpu: parsed.SubCpu, Offset: uint32(page + len(body)), Size: uint32(len(program)), Align: pageBits,
		})
		if err != nil {
			return nil, err
		}
		body = append(body, program...)
	}
	return slices.Concat(header, make([]byte, page-len(header)), body), nil
}

// icns returns the icon in Apple's format: PNGs whose four-letter kinds give
// their sizes.
func (r *release) icns() ([]byte, error) {
	var pictures []byte
	for _, picture := range []struct {
		kind string
		side int
	}{{"ic11", 32}, {"ic12", 64}, {"ic07", 128}, {"ic08", 256}, {"ic13", 256}, {"ic09", 512}, {"ic14", 512}, {"ic10", 1024}} {
		icon, err := r.icon(picture.side)
		if err != nil {
			return nil, err
		}
		pictures = append(pictures, icnsChunk(picture.kind, icon)...)
	}
	return icnsChunk("icns", pictures), nil
}

func icnsChunk(kind string, data []byte) []byte {
	const headerBytes = 8
	return slices.Concat(binary.BigEndian.AppendUint32([]byte(kind), uint32(headerBytes+len(data))), data)
}
