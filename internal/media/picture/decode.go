package picture

import (
	"bytes"
	"fmt"
	"image"
	"image/jpeg"
	"io"

	"github.com/bep/imagemeta"
	"golang.org/x/image/webp"

	"github.com/cubecoach/cubecoach/internal/detect/raster"
	"github.com/cubecoach/cubecoach/internal/media/mjpeg"
)

// Load reads the picture in a file.
func Load(path string) (*raster.Image, error) {
	data, err := readFile(path)
	if err != nil {
		return nil, err
	}
	picture, err := Decode(data)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return picture, nil
}

// Decode reads a picture from the bytes of its file.
func Decode(data []byte) (*raster.Image, error) {
	picture := &raster.Image{}
	return picture, DecodeInto(picture, data)
}

// DecodeInto is [Decode], but reuses the memory of a picture.
func DecodeInto(picture *raster.Image, data []byte) error {
	h, err := readHeader(data)
	if err == nil {
		err = checkMemory(h)
	}
	if err != nil {
		return err
	}
	decoded, err := h.format.decode(bytes.NewReader(data))
	if err != nil {
		return h.format.explain(err)
	}
	picture.LoadUpright(decoded, orientation(data, h.format.metadata))
	return nil
}

// IsUpright reports whether a JPEG is stored the way up that it is shown.
func IsUpright(data []byte) bool { return orientation(data, imagemeta.JPEG) == raster.Upright }

func orientation(data []byte, container imagemeta.ImageFormat) raster.Orientation {
	stored := raster.Upright
	// A picture whose metadata is damaged is still a picture.
	_, _ = imagemeta.Decode(imagemeta.Options{
		R: bytes.NewReader(data), ImageFormat: container, Sources: imagemeta.EXIF,
		ShouldHandleTag: func(tag imagemeta.TagInfo) bool { return tag.Namespace == "IFD0" && tag.Tag == "Orientation" },
		HandleTag: func(tag imagemeta.TagInfo) error {
			if value, ok := tag.Value.(uint16); ok {
				stored = raster.Orientation(value)
			}
			return imagemeta.ErrStopWalking
		},
	})
	return stored
}

func decodeJPEG(r io.Reader) (image.Image, error) { return jpeg.Decode(mjpeg.WithHuffmanTables(r)) }

// decodeWebP widens a lossy picture's video range to the full range of JPEG, which
// is how an [image.YCbCr] is read. Left alone, its colours would be washed out.
func decodeWebP(r io.Reader) (image.Image, error) {
	decoded, err := webp.Decode(r)
	switch p := decoded.(type) {
	case *image.YCbCr:
		widenRange(p)
	case *image.NYCbCrA:
		widenRange(&p.YCbCr)
	}
	return decoded, err
}

func widenRange(p *image.YCbCr) {
	stretch := func(plane []byte, from, span, to float64) {
		var levels [256]byte
		for level := range levels {
			levels[level] = byte(min(max(to+(float64(level)-from)*255/span+0.5, 0), 255))
		}
		for i, level := range plane {
			plane[i] = levels[level]
		}
	}
	// BT.601 keeps luma within 16 to 235, and chroma within 16 to 240.
	stretch(p.Y, 16, 219, 0)
	stretch(p.Cb, 128, 224, 128)
	stretch(p.Cr, 128, 224, 128)
}
