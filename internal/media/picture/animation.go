package picture

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"image/gif"
	"io"
	"slices"
	"time"
)

// GIFSignature is how every GIF begins.
const GIFSignature = "GIF8"

// Animation plays a GIF one frame at a time. Decoded whole, as image/gif would
// have it, a small file could take any amount of memory.
type Animation struct {
	head   []byte // what stands before the first frame
	frames []gifFrame
	played int

	canvas *image.RGBA
	// The area of the latest frame is restored from below before the next is drawn, unless that is nil.
	area  image.Rectangle
	below image.Image
}

type gifFrame struct {
	data  []byte
	delay time.Duration
}

var backdrop = image.NewUniform(color.Gray{128})

// LoadAnimation reads a GIF file.
func LoadAnimation(path string) (*Animation, error) {
	data, err := readFile(path)
	if err != nil {
		return nil, err
	}
	a, err := newAnimation(data)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return a, nil
}

func newAnimation(data []byte) (*Animation, error) {
	config, err := gif.DecodeConfig(bytes.NewReader(data))
	if err != nil {
		return nil, gifFormat.explain(err)
	}
	if err := CheckSize(config.Width, config.Height, MaxFramePixels); err != nil {
		return nil, err
	}
	a := &Animation{area: image.Rect(0, 0, config.Width, config.Height), below: backdrop}
	if !a.split(data) || len(a.frames) == 0 {
		return nil, gifFormat.explain(io.ErrUnexpectedEOF)
	}
	return a, nil
}

// split finds each frame with the extensions before it, and reports whether the last is whole.
func (a *Animation) split(data []byte) bool {
	const (
		screenBytes, descriptorBytes      = 13, 10
		extension, descriptor, trailer    = 0x21, 0x2C, 0x3B
		graphicControl, graphicControlEnd = 0xF9, 8
	)
	paletteBytes := func(flags byte) int { return int(flags>>7) * 3 << (1 + flags&7) }
	at := screenBytes + paletteBytes(data[10])
	a.head = data[:at]
	for start, hundredths := at, uint16(0); at < len(data) && data[at] != trailer; {
		kind := data[at]
		switch {
		case kind == descriptor && at+descriptorBytes <= len(data):
			at += descriptorBytes + paletteBytes(data[at+descriptorBytes-1]) + 1
		case kind == extension:
			if at+graphicControlEnd <= len(data) && data[at+1] == graphicControl {
				hundredths = binary.LittleEndian.Uint16(data[at+4:])
			}
			at += 2
		default:
			return false
		}
		for at < len(data) && data[at] != 0 {
			at += 1 + int(data[at])
		}
		if at++; at > len(data) {
			return false
		}
		if kind == descriptor {
			a.frames = append(a.frames, gifFrame{data[start:at], gifDelay(hundredths)})
			start, hundredths = at, 0
		}
	}
	return true
}

// gifDelay takes the shortest delays for a tenth of a second, as browsers do.
func gifDelay(hundredths uint16) time.Duration {
	const longest = 10 * time.Second // nothing more is learned from a longer look
	if hundredths < 2 {
		hundredths = 10
	}
	return min(time.Duration(hundredths)*10*time.Millisecond, longest)
}

// Delays returns how long each frame stays up.
func (a *Animation) Delays() []time.Duration {
	delays := make([]time.Duration, len(a.frames))
	for i, frame := range a.frames {
		delays[i] = frame.delay
	}
	return delays
}

// PixelAspect returns a pixel's width over its height.
func (a *Animation) PixelAspect() float64 {
	if stated := a.head[12]; stated != 0 {
		return (float64(stated) + 15) / 64
	}
	return 1
}

// Next returns the next picture, which lasts until the call after, and how long
// it stays up. After the last it returns io.EOF.
func (a *Animation) Next() (*image.RGBA, time.Duration, error) {
	if a.played == len(a.frames) {
		return nil, 0, io.EOF
	}
	frame := a.frames[a.played]
	a.played++
	alone, err := gif.DecodeAll(bytes.NewReader(slices.Concat(a.head, frame.data, []byte(";"))))
	if err != nil {
		return nil, 0, gifFormat.explain(err)
	}
	if a.canvas == nil {
		a.canvas = image.NewRGBA(a.area)
	}
	if a.below != nil {
		draw.Draw(a.canvas, a.area, a.below, a.area.Min, draw.Src)
	}
	a.area, a.below = alone.Image[0].Rect, nil
	switch alone.Disposal[0] {
	case gif.DisposalBackground:
		a.below = backdrop
	case gif.DisposalPrevious:
		kept := image.NewRGBA(a.area)
		draw.Draw(kept, a.area, a.canvas, a.area.Min, draw.Src)
		a.below = kept
	}
	draw.Draw(a.canvas, a.area, alone.Image[0], a.area.Min, draw.Over)
	return a.canvas, frame.delay, nil
}
