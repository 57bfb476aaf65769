// Package sound synthesises the game's sounds. A host puts them out.
package sound

import (
	"math"
	"time"

	"twenty48/core"
)

const (
	lowestTile  core.Tile = 2  // 4, the smallest that a merge makes
	highestTile core.Tile = 17 // 131072; any higher note would be shrill
	middleC               = 261.63
)

// Note returns the sound of a merge that made tile. Tile 0 is the tick of a move
// that merged nothing.
func Note(tile core.Tile) Clip {
	if tile == 0 {
		return render(tone{pitch: 330, volume: 0.03, length: 50 * time.Millisecond})
	}
	return render(chime(pitch(tile), 0, 320*time.Millisecond)...)
}

// Win returns the sound of reaching the target: a rising major chord.
func Win() Clip {
	const spacing = 110 * time.Millisecond
	var tones []tone
	for i, ratio := range []float64{2, 2.5, 3, 4} {
		start := time.Duration(i+1) * spacing // after the winning merge's own note
		tones = append(tones, chime(middleC*ratio, start, WinLength-start)...)
	}
	return render(tones...)
}

// pitch climbs the major pentatonic scale, in which no two notes clash.
func pitch(tile core.Tile) float64 {
	semitones := [...]int{0, 2, 4, 7, 9}
	step := int(min(max(tile, lowestTile), highestTile) - lowestTile)
	return middleC * math.Exp2(float64(step/len(semitones))+float64(semitones[step%len(semitones)])/12)
}

// chime is a note with a brief overtone, like a wooden bar struck softly. High
// notes are made weaker, since the ear finds them louder.
func chime(pitch float64, start, length time.Duration) []tone {
	volume := 0.12 * math.Sqrt(middleC/pitch)
	return []tone{
		{pitch: pitch, volume: volume, start: start, length: length},
		{pitch: 2 * pitch, volume: volume / 4, start: start, length: length / 2},
	}
}
