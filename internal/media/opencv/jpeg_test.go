//go:build cgo

package opencv

import (
	"bytes"
	"image"
	"image/jpeg"
	"testing"

	"github.com/cubecoach/cubecoach/internal/detect/raster"
)

const width, height = 67, 45

func samples(t testing.TB) (files [][]byte) {
	t.Helper()
	colour, grey := image.NewRGBA(image.Rect(0, 0, width, height)), image.NewGray(image.Rect(0, 0, width, height))
	for i := range colour.Pix {
		colour.Pix[i], grey.Pix[i/4] = byte(i*(i%4+1)/7), byte(i/9)
	}
	for _, picture := range []image.Image{colour, grey} {
		var file bytes.Buffer
		if err := jpeg.Encode(&file, picture, nil); err != nil {
			t.Fatal(err)
		}
		files = append(files, file.Bytes())
	}
	if !libjpegDecode(files[0], blank(width)) {
		t.Skip("libjpeg-turbo or its header is not at hand")
	}
	return files
}

func blank(width int) *raster.Image {
	return raster.From(image.NewGray(image.Rect(0, 0, width, height)))
}

func FuzzLibjpegAgreesWithOpenCV(f *testing.F) {
	for _, file := range samples(f) {
		f.Add(file)
	}
	f.Fuzz(func(t *testing.T, file []byte) {
		got, want := blank(width), blank(width)
		if len(file) > 0 && libjpegDecode(file, got) && imdecode(file, want) && !bytes.Equal(got.Pix, want.Pix) {
			t.Error("the pixels differ")
		}
	})
}

func TestLibjpegDeclinesWhatIsDamagedOrAnotherSize(t *testing.T) {
	file := samples(t)[0]
	for _, damaged := range [][]byte{[]byte("not a picture"), file[:100], file[:len(file)-50]} {
		if libjpegDecode(damaged, blank(width)) {
			t.Errorf("decoded %d bytes of %d", len(damaged), len(file))
		}
	}
	if libjpegDecode(file, blank(width-1)) {
		t.Error("decoded into a picture that is too small")
	}
}
