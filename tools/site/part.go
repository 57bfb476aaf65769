package main

import (
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"encoding/base64"
	"fmt"
	"image"
	"image/png"
	"strings"
)

// partsFolder holds the files that are named after their content. A page can
// therefore get its own build's files or none, never another's.
const partsFolder = "parts"

// part is such a file. wasm/parts.js reads the exported fields.
type part struct {
	URL       string `json:"url"`
	Bytes     int    `json:"bytes"` // once unpacked
	Integrity string `json:"integrity"`
	data      []byte // the file
	content   []byte // once unpacked
}

// plain returns a part whose address is name with a hash before the ending.
func plain(name string, data []byte) part {
	stem, ending, _ := strings.Cut(name, ".")
	url := fmt.Sprintf("%s/%s-%s.%s", partsFolder, stem, shortHash(data), ending)
	return part{URL: url, Bytes: len(data), Integrity: integrity(data), data: data, content: data}
}

// packed returns a part under gzip, which is small whatever the host does. Its
// integrity holds for both forms, since some hosts have the browser unpack it.
func packed(name string, data []byte) part {
	p := plain(name+".gz", gzipped(data))
	p.content, p.Bytes, p.Integrity = data, len(data), p.Integrity+" "+integrity(data)
	return p
}

func gzipped(data []byte) []byte {
	var zipped bytes.Buffer
	zipper, _ := gzip.NewWriterLevel(&zipped, gzip.BestCompression) // the level is valid
	_, _ = zipper.Write(data)                                       // a buffer takes everything
	_ = zipper.Close()
	return zipped.Bytes()
}

func picture(name string, icon image.Image) part {
	var encoded bytes.Buffer
	encoder := png.Encoder{CompressionLevel: png.BestCompression}
	_ = encoder.Encode(&encoded, icon) // only an empty picture fails
	return plain(name, encoded.Bytes())
}

func shortHash(data []byte) string { return fmt.Sprintf("%.6x", sha256.Sum256(data)) }

// integrity is a hash as fetch and content security policies spell it.
func integrity(data []byte) string {
	sum := sha256.Sum256(data)
	return "sha256-" + base64.StdEncoding.EncodeToString(sum[:])
}
