package picture

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"image/color"
	"image/gif"
	"image/jpeg"
	"image/png"
	"io"
	"strings"

	"github.com/bep/imagemeta"
	"github.com/gabriel-vasile/mimetype"
	"golang.org/x/image/bmp"
	"golang.org/x/image/tiff"
	"golang.org/x/image/webp"

	"github.com/cubecoach/cubecoach/internal/fault"
	"github.com/cubecoach/cubecoach/internal/media/mjpeg"
)

// The limits keep a picture, and its upright copy in BGR, within maxMemory.
const (
	maxMemory     = 2_000_000_000
	maxJPEGPixels = 110_000_000
	maxPixels     = 65_000_000 // other formats may take eight bytes a pixel
	maxSide       = 32_000
	maxFileBytes  = 400 << 20

	// MaxFramePixels bounds a frame of video: 8K fits.
	MaxFramePixels = 36_000_000

	headBytes = 4096 // as many as mimetype looks at
)

// format is a kind of file that can be read.
type format struct {
	name     string
	config   func(io.Reader) (image.Config, error)
	decode   func(io.Reader) (image.Image, error)
	metadata imagemeta.ImageFormat
}

// As a photo, an animated GIF is its first frame.
var gifFormat = format{name: "GIF", config: gif.DecodeConfig, decode: gif.Decode}

var formats = map[string]format{
	"image/jpeg": {"JPEG", jpeg.DecodeConfig, decodeJPEG, imagemeta.JPEG},
	"image/png":  {"PNG", png.DecodeConfig, png.Decode, imagemeta.PNG},
	"image/webp": {"WebP", webp.DecodeConfig, decodeWebP, imagemeta.WebP},
	"image/tiff": {"TIFF", tiff.DecodeConfig, tiff.Decode, imagemeta.TIFF},
	"image/gif":  gifFormat,
	"image/bmp":  {name: "BMP", config: bmp.DecodeConfig, decode: bmp.Decode},
}

// formatOf tells a file's format by its first bytes, since names often lie, or says why it cannot be read.
func formatOf(head []byte) (format, error) {
	kind := mimetype.Detect(head)
	for general := kind; general != nil; general = general.Parent() {
		if f, readable := formats[general.String()]; readable {
			return f, nil
		}
	}
	switch {
	case len(head) == 0:
		return format{}, refuse("the file is empty; copy or save the picture again")
	case isA(kind, "image/hei"):
		return format{}, refuse("HEIC pictures cannot be read; export it as JPEG (on an iPhone: Settings, Camera, Formats, Most Compatible)")
	case isA(kind, "video/"):
		return format{}, refuse("this is a video, not a picture")
	case isA(kind, "image/") || kind.Is("application/pdf"):
		return format{}, refuse("%s files cannot be read; export it as JPEG or PNG", strings.ToUpper(strings.TrimPrefix(kind.Extension(), ".")))
	}
	return format{}, refuse("this is not a picture; use JPEG, PNG, WebP, GIF, BMP or TIFF")
}

func isA(kind *mimetype.MIME, prefix string) bool { return strings.HasPrefix(kind.String(), prefix) }

// explain words a decoder's error.
func (f format) explain(err error) error {
	if errors.Is(err, bmp.ErrUnsupported) || errors.As(err, new(tiff.UnsupportedError)) || errors.As(err, new(jpeg.UnsupportedError)) {
		return refuse("this kind of %s cannot be read; export it again as an ordinary JPEG or PNG", f.name)
	}
	return refuse("the %s data is damaged or cut off; copy or save the picture again", f.name)
}

// header is what is known of a picture before it is decoded.
type header struct {
	format        format
	width, height int
	pixelBytes    int // the most that decoding allocates, for each pixel
}

// readHeader checks that data is a picture within the limits.
func readHeader(data []byte) (header, error) {
	const bgrBytes = 3
	f, err := formatOf(data)
	if err != nil {
		return header{}, err
	}
	if f.metadata == imagemeta.JPEG {
		frame, err := mjpeg.Parse(data)
		if err != nil {
			return header{}, refuse("%w; copy or save the picture again", err)
		}
		h := header{f, frame.Width, frame.Height, bgrBytes + jpegBytes(frame)}
		return h, CheckSize(h.width, h.height, min(maxJPEGPixels, maxMemory/h.pixelBytes))
	}
	config, err := f.config(bytes.NewReader(data))
	if err != nil {
		return header{}, f.explain(err)
	}
	decoded := 4
	if config.ColorModel == color.NRGBA64Model || config.ColorModel == color.RGBA64Model {
		decoded = 8
	}
	// Interlacing, or a TIFF in one strip, takes a second copy.
	return header{f, config.Width, config.Height, bgrBytes + 2*decoded}, CheckSize(config.Width, config.Height, maxPixels)
}

// jpegBytes is what image/jpeg allocates for a pixel: a byte a sample, and four more for a progressive one's coefficient.
func jpegBytes(frame mjpeg.Frame) int {
	perSample := 1.0
	if frame.Progressive {
		perSample += 4
	}
	if cmyk := frame.Samples > 3; cmyk {
		perSample++ // the planes are copied into one
	}
	return int(perSample*frame.Samples + 0.5)
}

// CheckSize refuses a picture that is empty or has more pixels than limit.
func CheckSize(width, height, limit int) error {
	size := fmt.Sprintf("the picture is %dx%d pixels", width, height)
	switch {
	case width < 1 || height < 1:
		return refuse("%s, so there is nothing to see", size)
	case width > maxSide || height > maxSide || width*height > limit:
		return fault.New("too_large", "%s, over the limit of %d megapixels and %d a side; scale it down", size, limit/1e6, maxSide)
	}
	return nil
}

func refuse(message string, args ...any) error { return fault.New("picture", message, args...) }
