//go:build cgo

package libjpeg

import (
	"bytes"
	"image"
	"image/jpeg"
	"testing"

	"gocv.io/x/gocv"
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
	mat, ok := Decode(files[0], width, height)
	if !ok {
		t.Skip("libjpeg-turbo or its header is not at hand")
	}
	mat.Close()
	return files
}

func FuzzDecodeAgreesWithOpenCV(f *testing.F) {
	for _, file := range samples(f) {
		f.Add(file)
	}
	f.Fuzz(func(t *testing.T, file []byte) {
		got, ok := Decode(file, width, height)
		if !ok {
			return
		}
		defer got.Close()
		want, err := gocv.IMDecode(file, gocv.IMReadColor|gocv.IMReadIgnoreOrientation)
		if err != nil {
			t.Fatal(err)
		}
		defer want.Close()
		if !want.Empty() && !bytes.Equal(got.ToBytes(), want.ToBytes()) {
			t.Error("the pixels differ")
		}
	})
}

func TestDecodeDeclinesWhatIsDamagedOrAnotherSize(t *testing.T) {
	file := samples(t)[0]
	for _, damaged := range [][]byte{nil, []byte("not a picture"), file[:100], file[:len(file)-50]} {
		if _, ok := Decode(damaged, width, height); ok {
			t.Errorf("decoded %d bytes of %d", len(damaged), len(file))
		}
	}
	if _, ok := Decode(file, width-1, height); ok {
		t.Error("decoded into a Mat that is too small")
	}
}
