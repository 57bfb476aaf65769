package sound

import (
	"encoding/binary"
	"math"
	"time"
)

// SampleRate is the number of a Clip's samples in a second.
const SampleRate = 48000

// Clip is one channel of samples between -1 and 1. It begins and ends in silence.
type Clip []float32

// Bytes returns the samples as little-endian 32-bit floats.
func (c Clip) Bytes() []byte {
	data := make([]byte, 0, 4*len(c))
	for _, sample := range c {
		data = binary.LittleEndian.AppendUint32(data, math.Float32bits(sample))
	}
	return data
}

// tone is a sine wave that swells quickly and dies away.
type tone struct {
	pitch         float64 // in hertz
	volume        float64
	start, length time.Duration
}

func render(tones ...tone) Clip {
	length := 0
	for _, t := range tones {
		length = max(length, samplesIn(t.start)+samplesIn(t.length))
	}
	clip := make(Clip, length)
	for _, t := range tones {
		t.addTo(clip[samplesIn(t.start):][:samplesIn(t.length)])
	}
	return clip
}

func (t tone) addTo(clip Clip) {
	attack := float64(samplesIn(6 * time.Millisecond)) // any faster would click
	for i := range clip {
		swell := min(float64(i)/attack, 1)
		left := 1 - float64(i)/float64(len(clip))
		wave := math.Sin(2 * math.Pi * t.pitch * float64(i) / SampleRate)
		clip[i] += float32(t.volume * swell * left * left * left * wave)
	}
}

func samplesIn(d time.Duration) int { return int(d * SampleRate / time.Second) }
