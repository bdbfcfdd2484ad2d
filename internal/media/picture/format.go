package picture

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"io"

	"golang.org/x/image/bmp"
	"golang.org/x/image/tiff"
	"golang.org/x/image/webp"

	"github.com/cubecoach/cubecoach/internal/fault"
	"github.com/cubecoach/cubecoach/internal/media/mjpeg"
)

// The limits keep a picture, and the copy that turns it upright, well within 2 GB.
const (
	maxJPEGPixels = 110_000_000
	maxPixels     = 65_000_000 // other formats may take eight bytes a pixel
	maxSide       = 32_000
	maxFileBytes  = 400 << 20

	// MaxFramePixels bounds a frame of video: 8K fits.
	MaxFramePixels = 36_000_000

	headBytes = 32 // enough to tell every format
)

type format string

const (
	formatUnknown format = ""
	formatJPEG    format = "JPEG"
	formatPNG     format = "PNG"
	formatWebP    format = "WebP"
	formatBMP     format = "BMP"
	formatTIFF    format = "TIFF"
	formatHEIC    format = "HEIC"
	formatAVIF    format = "AVIF"
	formatGIF     format = "GIF"
	formatPDF     format = "PDF"
	formatVideo   format = "video"
)

// signatures tell formats by their first bytes, since names often lie. The first match counts.
var signatures = []struct {
	at     int
	magic  string
	format format
}{
	{0, mjpeg.Signature, formatJPEG}, {0, "\x89PNG", formatPNG}, {8, "WEBP", formatWebP},
	{0, "BM", formatBMP}, {0, "II*\x00", formatTIFF}, {0, "MM\x00*", formatTIFF},
	{4, "ftyphei", formatHEIC}, {4, "ftyphev", formatHEIC}, {4, "ftypmif1", formatHEIC}, {4, "ftypmsf1", formatHEIC},
	{4, "ftypavi", formatAVIF}, {0, "GIF8", formatGIF}, {0, "%PDF", formatPDF},
	{4, "ftyp", formatVideo}, {4, "moov", formatVideo}, {4, "mdat", formatVideo}, {4, "wide", formatVideo},
	{8, "AVI ", formatVideo}, {0, "\x1a\x45\xdf\xa3", formatVideo}, {0, "OggS", formatVideo},
}

var headerReaders = map[format]func(io.Reader) (image.Config, error){
	formatPNG: png.DecodeConfig, formatWebP: webp.DecodeConfig, formatBMP: bmp.DecodeConfig, formatTIFF: tiff.DecodeConfig,
}

func sniff(head []byte) format {
	for _, s := range signatures {
		if len(head) >= s.at && bytes.HasPrefix(head[s.at:], []byte(s.magic)) {
			return s.format
		}
	}
	return formatUnknown
}

// readable refuses, from a file's first bytes, what cannot be decoded.
func readable(head []byte) error {
	switch kind := sniff(head); {
	case len(head) == 0:
		return refuse("the file is empty; copy or save the picture again")
	case kind == formatJPEG || headerReaders[kind] != nil:
		return nil
	case kind == formatHEIC:
		return refuse("HEIC pictures cannot be read; export it as JPEG (on an iPhone: Settings, Camera, Formats, Most Compatible)")
	case kind == formatVideo:
		return refuse("this is a video, not a picture")
	case kind == formatUnknown:
		return refuse("this is not a picture; use JPEG, PNG, WebP, BMP or TIFF")
	default:
		return refuse("%s files cannot be read; export it as JPEG or PNG", kind)
	}
}

// header is what is known of a picture before it is decoded.
type header struct {
	format        format
	width, height int
	alpha         bool
	pixelBytes    int // the most that decoding holds at once, for each pixel
	orientation   int
}

// readHeader checks that data is a picture within the limits.
func readHeader(data []byte) (header, error) {
	if err := readable(data); err != nil {
		return header{}, err
	}
	h := header{format: sniff(data), pixelBytes: 3 + 3} // the picture and its upright copy
	if h.format == formatJPEG {
		frame, err := mjpeg.Parse(data)
		if err != nil {
			return header{}, refuse("%w; copy or save the picture again", err)
		}
		h.width, h.height, h.orientation = frame.Width, frame.Height, orientation(frame.Exif)
		return h, CheckSize(h.width, h.height, maxJPEGPixels)
	}
	config, err := headerReaders[h.format](bytes.NewReader(data))
	if errors.Is(err, bmp.ErrUnsupported) || errors.As(err, new(tiff.UnsupportedError)) {
		return header{}, refuse("this kind of %s cannot be read; export it as JPEG or PNG", h.format)
	} else if err != nil {
		return header{}, damaged(h.format)
	}
	h.width, h.height, h.orientation = config.Width, config.Height, orientation(exifChunk(data, h.format))
	if h.alpha = (h.format == formatPNG || h.format == formatWebP) && hasAlpha(config.ColorModel); h.alpha {
		h.pixelBytes = 4 + 3
	}
	if config.ColorModel == color.NRGBA64Model {
		h.pixelBytes = 8 + 4
	}
	return h, CheckSize(h.width, h.height, maxPixels)
}

func hasAlpha(model color.Model) bool {
	if _, paletted := model.(color.Palette); paletted {
		return true
	}
	return model == color.NRGBAModel || model == color.NRGBA64Model || model == color.NYCbCrAModel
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

func damaged(kind format) error {
	return refuse("the %s data is damaged or cut off; copy or save the picture again", kind)
}

func refuse(message string, args ...any) error { return fault.New("picture", message, args...) }
