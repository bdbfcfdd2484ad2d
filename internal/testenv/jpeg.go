package testenv

import (
	"bytes"
	"image"
	"image/jpeg"
	"testing"
)

// JPEG encodes a picture, at a quality from 1 to 100.
func JPEG(t testing.TB, picture image.Image, quality int) []byte {
	t.Helper()
	var file bytes.Buffer
	if err := jpeg.Encode(&file, picture, &jpeg.Options{Quality: quality}); err != nil {
		t.Fatal(err)
	}
	return file.Bytes()
}
