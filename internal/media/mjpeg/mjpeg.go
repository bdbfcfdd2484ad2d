// Package mjpeg finds where JPEG pictures begin and end in a stream of bytes,
// without decoding them.
//
// It follows each picture's segments instead of searching for the end marker,
// because an embedded thumbnail has an end marker of its own.
package mjpeg

import (
	"bytes"
	"encoding/binary"
	"errors"
	"io"
)

// MaxFrameBytes is the size of the largest frame that a [Reader] delivers.
const MaxFrameBytes = 32 << 20

// What can be wrong with one picture. A stream goes on after each.
var (
	ErrCutOff   = errors.New("the JPEG data is cut off")
	ErrDamaged  = errors.New("the JPEG data is damaged")
	ErrTooLarge = errors.New("the JPEG data is over 32 MB")
)

// Frame is one whole JPEG picture.
type Frame struct {
	Data          []byte
	Width, Height int
	// Samples is how many there are to a pixel: 1 for grey, 1.5 for 4:2:0 and 3 for 4:4:4.
	Samples     float64
	Progressive bool
	// PixelAspect is a pixel's width over its height, or 0 if that is not stated.
	PixelAspect float64
}

const (
	markerLead       = 0xFF
	firstFrame       = 0xC0 // frame headers run from here to lastFrame, with three gaps
	progressiveFrame = 0xC2
	huffmanTables    = 0xC4
	lastFrame        = 0xCF
	firstRestart     = 0xD0
	lastRestart      = 0xD7
	startOfImage     = 0xD8
	endOfImage       = 0xD9
	startOfScan      = 0xDA
	quantisers       = 0xDB
	firstApplication = 0xE0
	metadata         = 0xE1
	comment          = 0xFE

	smallestPicture = 100
	readSize        = 64 << 10
)

// Signature is how every JPEG picture begins.
const Signature = "\xff\xd8\xff"

// Reader splits concatenated JPEG pictures, ignoring whatever lies between them.
type Reader struct {
	in    io.Reader
	err   error  // why in has nothing more to give
	data  []byte // read but not yet delivered
	limit int
}

// NewReader returns a Reader of the pictures in r.
func NewReader(r io.Reader) *Reader { return &Reader{in: r, limit: MaxFrameBytes} }

// Parse checks that data begins with a whole JPEG picture, of any size, and describes it.
func Parse(data []byte) (Frame, error) {
	if !bytes.HasPrefix(data, []byte(Signature)) {
		return Frame{}, ErrDamaged
	}
	return (&Reader{data: data, err: io.EOF, limit: len(data)}).Next()
}

// IsBadFrame reports whether err concerns one picture only.
func IsBadFrame(err error) bool {
	return errors.Is(err, ErrCutOff) || errors.Is(err, ErrDamaged) || errors.Is(err, ErrTooLarge)
}

// Next returns the next picture as soon as its last byte has arrived, or io.EOF
// when there are no more. The frame's bytes are never reused.
func (r *Reader) Next() (Frame, error) {
	for {
		if at := bytes.Index(r.data, []byte(Signature)); at >= 0 {
			r.data = r.data[at:]
			break
		}
		r.data = r.data[max(0, len(r.data)-len(Signature)+1):]
		if !r.have(len(r.data) + 1) {
			return Frame{}, r.err
		}
	}
	frame, used, err := r.walk()
	r.data = r.data[used:]
	return frame, err
}

// walk reads the picture at the start of r.data, and says where to look for the next.
func (r *Reader) walk() (frame Frame, used int, err error) {
	scanned := false
	for at := 2; ; {
		var marker byte
		if marker, at, err = r.nextMarker(at); err != nil {
			return Frame{}, at, err
		}
		switch {
		case marker == startOfImage:
			return Frame{}, at - 2, ErrCutOff
		case marker == endOfImage && scanned && frame.Width > 0 && frame.Height > 0:
			frame.Data = r.data[:at:at]
			return frame, at, nil
		case marker == endOfImage || marker < firstFrame:
			return Frame{}, at, ErrDamaged
		}
		body, err := r.segment(at, marker)
		if err != nil {
			return Frame{}, at, err
		}
		frame.describe(marker, body)
		scanned = scanned || marker == startOfScan
		at += 2 + len(body)
	}
}

// nextMarker skips picture data, and returns the marker that ends it and the place after that.
func (r *Reader) nextMarker(at int) (marker byte, after int, err error) {
	for {
		if at > r.limit {
			return 0, at, ErrTooLarge
		}
		if !r.have(at + 2) {
			return 0, len(r.data), ErrCutOff
		}
		skip := bytes.IndexByte(r.data[at:len(r.data)-1], markerLead)
		if skip < 0 {
			at = len(r.data) - 1
			continue
		}
		at += skip + 1
		marker = r.data[at]
		isData := marker == 0 || marker == markerLead || marker >= firstRestart && marker <= lastRestart
		if !isData && at < r.limit {
			return marker, at + 1, nil
		}
	}
}

// segment returns the body of the segment whose length field is at that place.
func (r *Reader) segment(at int, marker byte) ([]byte, error) {
	// A picture that was cut off inside a segment swallows the start of the next.
	const lookahead = len(Signature) + 1
	if !r.have(at+1+lookahead) || holdsStart(r.data[at:at+1+lookahead]) {
		return nil, ErrCutOff
	}
	end := at + int(binary.BigEndian.Uint16(r.data[at:]))
	if end < at+2 {
		return nil, ErrDamaged
	}
	if !r.have(end + lookahead - 1) {
		return nil, ErrCutOff
	}
	// Only a long application segment has room for a thumbnail, and then a marker follows it.
	mayEmbed := marker >= firstApplication && end-at > smallestPicture && r.data[end] == markerLead
	if !mayEmbed && holdsStart(r.data[at:end+lookahead-1]) {
		return nil, ErrCutOff
	}
	return r.data[at+2 : end], nil
}

// holdsStart looks for a start marker followed by one of the segments that encoders put first.
func holdsStart(data []byte) bool {
	for {
		_, after, found := bytes.Cut(data, []byte(Signature))
		if !found || len(after) == 0 {
			return false
		}
		if first := after[0]; first == quantisers || first == comment || first == firstApplication || first == metadata {
			return true
		}
		data = after
	}
}

// describe notes what a segment says. As in decoders, the first frame header counts.
func (f *Frame) describe(marker byte, body []byte) {
	const reserved, arithmeticTables = 0xC8, 0xCC
	switch {
	case marker == huffmanTables || marker == reserved || marker == arithmeticTables:
	case marker == firstApplication && len(body) >= 12 && string(body[:5]) == "JFIF\x00" && body[7] == 0:
		// With no unit, the two densities are the pixel's shape. FFmpeg writes a video's there.
		if across, down := binary.BigEndian.Uint16(body[8:]), binary.BigEndian.Uint16(body[10:]); down > 0 {
			f.PixelAspect = float64(across) / float64(down)
		}
	case marker <= lastFrame && len(body) >= 6 && f.Width == 0:
		f.Height, f.Width = int(binary.BigEndian.Uint16(body[1:])), int(binary.BigEndian.Uint16(body[3:]))
		f.Progressive = marker == progressiveFrame
		// Each component has a name, its sampling factors and a table.
		total, densest := 0, 1
		for rest := body[6:]; len(rest) >= 3; rest = rest[3:] {
			blocks := int(rest[1]>>4) * int(rest[1]&15)
			total, densest = total+blocks, max(densest, blocks)
		}
		f.Samples = float64(total) / float64(densest)
	}
}

// have reads until r.data holds n bytes, and no longer.
func (r *Reader) have(n int) bool {
	for len(r.data) < n && r.err == nil {
		if cap(r.data)-len(r.data) < readSize {
			r.data = append(make([]byte, 0, 2*len(r.data)+4*readSize), r.data...)
		}
		var count int
		count, r.err = r.in.Read(r.data[len(r.data):cap(r.data)])
		r.data = r.data[:len(r.data)+count]
	}
	return len(r.data) >= n
}
