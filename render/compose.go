package render

import "image"

// compose draws quads in software, as the GPU would but without filtering.
func compose(target *image.RGBA, quads []quad) {
	for i := range quads {
		q := &quads[i]
		alpha := uint32(q.tint.A)
		tint := [4]uint32{uint32(q.tint.R) * alpha, uint32(q.tint.G) * alpha, uint32(q.tint.B) * alpha, 255 * alpha}
		for y := q.visible.Min.Y; y < q.visible.Max.Y; y++ {
			sy := q.source.Min.Y + (2*(y-q.target.Min.Y)+1)*q.source.Dy()/(2*q.target.Dy())
			for x := q.visible.Min.X; x < q.visible.Max.X; x++ {
				sx := q.source.Min.X + (2*(x-q.target.Min.X)+1)*q.source.Dx()/(2*q.target.Dx())
				source := q.sprite.at(sx, sy)
				behind := 255*255 - uint32(source[3])*alpha
				pixel := target.Pix[target.PixOffset(x, y):][:4]
				for c := range pixel {
					pixel[c] = uint8((uint32(source[c])*tint[c] + uint32(pixel[c])*behind + 255*255/2) / (255 * 255))
				}
			}
		}
	}
}
