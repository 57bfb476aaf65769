package main

import "slices"

const (
	sandy = 0xb98b5e
	brown = 0x8a5a3a
	grey  = 0x9a918a
	cream = 0xf3e2c7
	black = 0x2a1c14
	white = 0xffffff
	gold  = 0xffc82e
	red   = 0xe0483a
	navy  = 0x1b2f55
	water = 0xc9eefa
)

// otter is a head and shoulders, clear of the strip that a tile has for its name.
func otter(fur uint32) []oval {
	return slices.Concat(
		[]oval{{50, 88, 23, 40, fur}, {50, 88, 14, 32, cream}},
		mirrored(oval{25, 28, 6, 6, fur}, oval{25, 28, 3, 3, black}),
		[]oval{{50, 40, 29, 23, fur}, {50, 50, 23, 12.5, cream}, {50, 54.5, 4, 3, 0xc9626a}},
		mirrored(oval{44.5, 50, 6.5, 5, 0xfff8ec}, oval{29, 48, 11, 0.45, white}, oval{30, 52, 10, 0.45, white}),
		[]oval{{50, 44.5, 6, 4, black}, {48.5, 43.3, 2, 0.9, grey}},
		eyes())
}

func eyes() []oval { return mirrored(oval{37, 35, 3.3, 3.6, black}, oval{37.9, 33.8, 1.1, 1.1, white}) }

func goggles(frame uint32) []oval {
	return slices.Concat([]oval{{50, 34, 29, 1.8, frame}}, mirrored(oval{37, 34.5, 9, 8, frame}, oval{37, 34.5, 7, 6, water}), eyes())
}

func hat(crown, band uint32) []oval { return []oval{{50, 15, 19, 9, crown}, {50, 22, 22, 4.2, band}} }

// tiles returns the otters from the 2 to the 2048.
func tiles() [][]oval {
	return [][]oval{
		scaled(otter(sandy), 0.72, 8),
		slices.Concat(scaled(otter(sandy), 0.9, 2), []oval{{50, 69, 34, 7, red}}, mirrored(oval{35, 69, 4, 6.2, white})),
		slices.Concat(otter(brown), goggles(red)),
		slices.Concat(otter(sandy), goggles(gold), []oval{{86, 36, 3, 3, water}, {89, 24, 4, 4, water}, {82, 11, 5.5, 5.5, water}}),
		slices.Concat(otter(brown), []oval{{73, 61, 4, 8, 0x3d8fb0}, {50, 61, 21, 6.5, 0x5fb4d4}, {36, 59.5, 1.4, 1.4, black}}),
		slices.Concat(otter(brown), []oval{{14, 17, 6, 5, 0x6b5fb0}, {50, 8.5, 6, 5, red}, {86, 17, 6, 5, 0x2a8a6e}}, mirrored(oval{15, 58, 6, 7, brown})),
		slices.Concat(otter(sandy), mirrored(oval{37, 35, 5, 4.6, sandy}, oval{37, 35, 4.5, 2.6, black}, oval{37, 33.4, 5, 2.6, sandy}),
			[]oval{{83, 14, 7, 7, cream}, {14, 12, 1.5, 1.5, gold}, {24, 7, 1, 1, gold}}),
		slices.Concat(otter(sandy), hat(white, 0xdfe8ee), []oval{{50, 6, 3.5, 3.5, red}}),
		slices.Concat(otter(brown), hat(navy, black), []oval{{50, 13, 3.5, 3.5, gold}}),
		slices.Concat(otter(grey), goggles(black), mirrored(oval{37, 24.5, 7, 2, white}), []oval{{50, 64, 8, 7, white}}),
		slices.Concat(otter(sandy), mirrored(oval{36, 14, 4, 8, gold}, oval{36, 6, 2.4, 2.4, red}),
			[]oval{{50, 13, 5, 9, gold}, {50, 20, 18, 4, gold}, {50, 4.5, 2.6, 2.6, red}}),
	}
}

// river is pale water with rings on it, half as wide again as it is high.
func river() []oval {
	const ground, ripple = 0xd9eff2, 0xc4e5ea
	ovals := []oval{{75, 50, 150, 150, ground}}
	for i := range 34 {
		x, y := float64(i*47%150), float64(i*29%103)
		for radius := float64(5 + i%3*3); radius > 1; radius -= 3 {
			ovals = append(ovals, oval{x, y, radius, radius * 0.45, ripple}, oval{x, y, radius - 0.8, radius*0.45 - 0.4, ground})
		}
	}
	return ovals
}
