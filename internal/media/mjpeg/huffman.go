package mjpeg

import (
	"bytes"
	"encoding/binary"
	"image"
	"image/jpeg"
	"io"
	"slices"
	"sync"
)

// WithHuffmanTables returns a JPEG that begins with the standard's example tables,
// which its own then replace. Webcams leave them out, and image/jpeg does not assume them.
func WithHuffmanTables(picture io.Reader) io.Reader {
	const startMarkerBytes = 2
	return io.MultiReader(io.LimitReader(picture, startMarkerBytes), bytes.NewReader(standardTables()), picture)
}

// standardTables takes the segment from image/jpeg's encoder, which writes all four tables in one.
var standardTables = sync.OnceValue(func() []byte {
	var file bytes.Buffer
	_ = jpeg.Encode(&file, image.NewRGBA(image.Rect(0, 0, 1, 1)), nil) // a buffer does not fail
	marker := []byte{markerLead, huffmanTables}
	_, rest, _ := bytes.Cut(file.Bytes(), marker)
	return slices.Concat(marker, rest[:binary.BigEndian.Uint16(rest)])
})
