package formats

import "bytes"

// binaryKind names the kind of file that data starts like, or returns "".
func binaryKind(data []byte) string {
	for _, known := range []struct {
		offset      int
		magic, kind string
	}{
		{0, "\x89PNG", "a PNG picture"},
		{0, "\xff\xd8\xff", "a JPEG picture"},
		{0, "GIF87a", "a GIF picture"},
		{0, "GIF89a", "a GIF picture"},
		{8, "WEBPVP8", "a WebP picture"},
		{0, "II*\x00", "a TIFF picture"},
		{0, "MM\x00*", "a TIFF picture"},
		{0, "<svg", "an SVG picture"},
		{3, "\x18ftyp", "a photo or a video"},
		{3, "\x1cftyp", "a photo or a video"},
		{3, "\x20ftyp", "a photo or a video"},
		{0, "%PDF-", "a PDF document"},
		{0, `{\rtf`, "rich text (save it as plain text)"},
		{0, "PK\x03\x04", "a zip archive or an office file (unpack it, or save it as CSV)"},
		{0, "\xd0\xcf\x11\xe0", "an office file (save it as CSV)"},
		{0, "\x1f\x8b", "a gzip archive (unpack it first)"},
		{0, "SQLite format 3", "a database"},
		{0, "\x7fELF", "a program"},
		{0, "MZ\x90", "a program"},
	} {
		if len(data) > known.offset && bytes.HasPrefix(data[known.offset:], []byte(known.magic)) {
			return known.kind
		}
	}
	return ""
}
