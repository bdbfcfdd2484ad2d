package voice

import (
	"encoding/binary"
	"math"

	"github.com/cubecoach/cubecoach/internal/coach"
)

type note struct{ hertz, seconds float64 }

// The tunes differ in shape as well as pitch: good news rises and bad news falls.
var tunes = map[coach.Cue][]note{
	coach.CueCaptured:  {{1047, 0.09}},
	coach.CueConfirmed: {{784, 0.05}, {1175, 0.09}},
	coach.CueWrong:     {{311, 0.14}, {220, 0.26}},
	coach.CueSolved:    {{523, 0.11}, {659, 0.11}, {784, 0.11}, {1047, 0.45}},
}

const sampleRate = 22050

// wave returns a tune as a mono, 16-bit WAV file.
func wave(tune []note) []byte {
	order := binary.LittleEndian
	var samples []byte
	for _, n := range tune {
		for i := range int(n.seconds * sampleRate) {
			t := float64(i) / sampleRate
			// Each note swells and dies away, since a sudden edge clicks.
			loudness := min(1, t/0.005) * (1 - t/n.seconds)
			angle := 2 * math.Pi * n.hertz * t
			samples = order.AppendUint16(samples, uint16(int16(9000*loudness*(math.Sin(angle)+0.3*math.Sin(2*angle)))))
		}
	}
	const pcm, channels, bytesPerSample = 1, 1, 2
	file := order.AppendUint32([]byte("RIFF"), uint32(36+len(samples)))
	file = order.AppendUint32(append(file, "WAVEfmt "...), 16)
	file = order.AppendUint16(order.AppendUint16(file, pcm), channels)
	file = order.AppendUint32(order.AppendUint32(file, sampleRate), sampleRate*bytesPerSample)
	file = order.AppendUint16(order.AppendUint16(file, bytesPerSample), 8*bytesPerSample)
	file = order.AppendUint32(append(file, "data"...), uint32(len(samples)))
	return append(file, samples...)
}
