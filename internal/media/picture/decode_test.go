package picture

import (
	"bytes"
	"encoding/binary"
	"hash/crc32"
	"image"
	"image/color"
	"image/draw"
	"image/jpeg"
	"image/png"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"golang.org/x/image/bmp"
	"golang.org/x/image/tiff"
)

var quarterColours = map[byte]color.NRGBA{
	'R': {255, 0, 0, 255}, 'G': {0, 255, 0, 255}, 'B': {0, 0, 255, 255}, 'W': {255, 255, 255, 255}, '-': {128, 128, 128, 255},
}

// quartered paints a picture's quarters red and green above blue and white.
func quartered[T draw.Image](picture T) T {
	for i, letter := range []byte("RGBW") {
		quarter := image.Rect(0, 0, 32, 16).Add(image.Pt(32*(i%2), 16*(i/2)))
		draw.Draw(picture, quarter, image.NewUniform(quarterColours[letter]), image.Point{}, draw.Src)
	}
	return picture
}

var bounds = image.Rect(0, 0, 64, 32)

func encoded(tb testing.TB, encode func(io.Writer, image.Image) error, picture image.Image) []byte {
	tb.Helper()
	var data bytes.Buffer
	if err := encode(&data, picture); err != nil {
		tb.Fatal(err)
	}
	return data.Bytes()
}

func asJPEG(w io.Writer, picture image.Image) error { return jpeg.Encode(w, picture, nil) }
func asTIFF(w io.Writer, picture image.Image) error { return tiff.Encode(w, picture, nil) }

// webP reads a quartered picture that libwebp encoded, since Go has no encoder.
func webP(t *testing.T, name string) []byte {
	t.Helper()
	data, err := os.ReadFile(filepath.Join("testdata", name+".webp"))
	if err != nil {
		t.Fatal(err)
	}
	return data
}

// quarters loads a picture and names the colour of each quarter.
func quarters(t *testing.T, data []byte) string {
	t.Helper()
	bgr, err := Load(save(t, t.TempDir(), "fotó número 1.JPG", data))
	if err != nil {
		return err.Error()
	}
	names := []byte("????")
	for i := range names {
		seen := bgr.Pixel(bgr.Width*(1+2*(i%2))/4, bgr.Height*(1+2*(i/2))/4)
		near := func(a int32, b uint8) bool { return max(a-int32(b), int32(b)-a) < 12 }
		for letter, c := range quarterColours {
			if near(seen.B, c.B) && near(seen.G, c.G) && near(seen.R, c.R) {
				names[i] = letter
			}
		}
	}
	return string(names)
}

func TestFormats(t *testing.T) {
	plain := quartered(image.NewRGBA(bounds))
	rubbedOut := quartered(image.NewNRGBA(bounds))
	deep := quartered(image.NewNRGBA64(bounds))
	for y := range 16 {
		for x := range 32 {
			rubbedOut.SetNRGBA(x, y, color.NRGBA{R: 255})
			deep.SetNRGBA64(x, y, color.NRGBA64{R: 65535})
		}
	}
	indexed := image.NewPaletted(bounds, color.Palette{quarterColours['R'], quarterColours['G'], quarterColours['B'], quarterColours['W']})
	for name, c := range map[string]struct {
		data []byte
		want string
	}{
		"JPEG":             {encoded(t, asJPEG, plain), "RGBW"},
		"JPEG with a tail": {append(encoded(t, asJPEG, plain), "a motion photo's video"...), "RGBW"},
		"PNG":              {encoded(t, png.Encode, plain), "RGBW"},
		"16-bit PNG":       {encoded(t, png.Encode, quartered(image.NewRGBA64(bounds))), "RGBW"},
		"indexed PNG":      {encoded(t, png.Encode, quartered(indexed)), "RGBW"},
		"alpha PNG":        {encoded(t, png.Encode, rubbedOut), "-GBW"},
		"16-bit alpha PNG": {encoded(t, png.Encode, deep), "-GBW"},
		"grey PNG":         {encoded(t, png.Encode, quartered(image.NewGray16(bounds))), "???W"},
		"WebP":             {webP(t, "lossless"), "RGBW"},
		"alpha WebP":       {webP(t, "lossless-alpha"), "-GBW"},
		"lossy WebP":       {webP(t, "lossy"), "RGBW"},
		"lossy alpha WebP": {webP(t, "lossy-alpha"), "-GBW"},
		"WebP on its side": {webP(t, "turned"), "BRWG"},
		"BMP":              {encoded(t, bmp.Encode, plain), "RGBW"},
		"TIFF":             {encoded(t, asTIFF, plain), "RGBW"},
	} {
		if got := quarters(t, c.data); got != c.want {
			t.Errorf("%s: got %s, want %s", name, got, c.want)
		}
	}
}

func pngChunk(name string, body []byte) []byte {
	named := append([]byte(name), body...)
	chunk := append(binary.BigEndian.AppendUint32(nil, uint32(len(body))), named...)
	return binary.BigEndian.AppendUint32(chunk, crc32.ChecksumIEEE(named))
}

// afterPNGHeader is where a PNG file's first chunk ends.
const afterPNGHeader = 33

// Go's encoder writes no orientation, so one replaces the neighbouring tag, which its decoder does without.
const tiffSamplesPerPixel, tiffOrientation = "\x15\x01\x03\x00\x01\x00\x00\x00\x04", "\x12\x01\x03\x00\x01\x00\x00\x00"

func TestEveryExifOrientation(t *testing.T) {
	picture := quartered(image.NewRGBA(bounds))
	photo, drawing := encoded(t, asJPEG, picture), encoded(t, png.Encode, picture)
	for i, want := range []string{"RGBW", "GRWB", "WBGR", "BWRG", "RBGW", "BRWG", "WGBR", "GWRB"} {
		big := slices.Concat([]byte("MM\x00*\x00\x00\x00\x08\x00\x01\x01\x12\x00\x03\x00\x00\x00\x01\x00"), []byte{byte(i + 1)}, make([]byte, 6))
		little := slices.Concat([]byte("II*\x00\x08\x00\x00\x00\x01\x00\x12\x01\x03\x00\x01\x00\x00\x00"), []byte{byte(i + 1)}, make([]byte, 7))
		for name, data := range map[string][]byte{
			"JPEG": slices.Concat(photo[:2], []byte{0xFF, 0xE1, 0, byte(len(big) + 8)}, []byte("Exif\x00\x00"), big, photo[2:]),
			"PNG":  slices.Concat(drawing[:afterPNGHeader], pngChunk("eXIf", little), drawing[afterPNGHeader:]),
			"TIFF": bytes.Replace(encoded(t, asTIFF, picture), []byte(tiffSamplesPerPixel), append([]byte(tiffOrientation), byte(i+1)), 1),
		} {
			if got := quarters(t, data); got != want {
				t.Errorf("%s with orientation %d: got %s, want %s", name, i+1, got, want)
			}
		}
	}
}

func TestRefusalsNameTheCause(t *testing.T) {
	picture := quartered(image.NewRGBA(bounds))
	photo, drawing := encoded(t, asJPEG, picture), encoded(t, png.Encode, picture)
	vastPNG := slices.Concat(drawing[:8], pngChunk("IHDR", []byte("\x00\x00\xea\x60\x00\x00\xea\x60\x08\x02\x00\x00\x00")), drawing[afterPNGHeader:])
	vastJPEG := bytes.Replace(photo, []byte("\x08\x00\x20\x00\x40"), []byte("\x08\x75\x30\x75\x30"), 1)
	const progressiveCMYK = "\xff\xd8\xff\xc2\x00\x14\x08\x27\x10\x27\x10\x04C\x11\x00M\x11\x00Y\x11\x00K\x11\x00"
	for want, data := range map[string][]byte{
		"the file is empty":                         nil,
		"HEIC pictures cannot be read":              []byte("\x00\x00\x00\x18ftypheic\x00\x00\x00\x00mif1"),
		"PDF files cannot be read":                  []byte("%PDF-1.4"),
		"this is a video":                           []byte("\x00\x00\x00\x18ftypisom"),
		"this is not a picture":                     []byte("<html>"),
		"the JPEG data is cut off":                  photo[:len(photo)-20],
		"the PNG data is damaged or cut off":        drawing[:len(drawing)-30],
		"the WebP data is damaged or cut off":       webP(t, "lossless")[:40],
		"60000x60000 pixels, over the limit of 65":  vastPNG,
		"30000x30000 pixels, over the limit of 110": vastJPEG,
		"10000x10000 pixels, over the limit of 74":  []byte(progressiveCMYK + "\xff\xda\x00\x02pixels\xff\xd9"),
	} {
		if got := quarters(t, data); !strings.Contains(got, want) || !strings.Contains(got, "fotó número 1.JPG: ") {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func FuzzDecode(f *testing.F) {
	for _, encode := range []func(io.Writer, image.Image) error{asJPEG, png.Encode, bmp.Encode, asTIFF} {
		f.Add(encoded(f, encode, quartered(image.NewNRGBA(image.Rect(0, 0, 3, 2)))))
	}
	f.Add([]byte("RIFF\x1a\x00\x00\x00WEBPVP8L\x0d\x00\x00\x00\x2f\x00\x00\x00\x10\x07\x10\x11\x11\x88\x88\xfe\x07\x00"))
	f.Fuzz(func(t *testing.T, data []byte) {
		if h, err := readHeader(data); err != nil || h.width*h.height > 1<<20 {
			return
		}
		if bgr, err := Decode(data); err == nil && (len(bgr.Pix) == 0 || len(bgr.Pix) != 3*bgr.Width*bgr.Height) {
			t.Errorf("got %d bytes for %dx%d pixels", len(bgr.Pix), bgr.Width, bgr.Height)
		}
	})
}
