//go:build cgo

package vision_test

import (
	"fmt"
	"image"
	"image/color"

	"gocv.io/x/gocv"

	"github.com/cubecoach/cubecoach/calibrate"
	"github.com/cubecoach/cubecoach/vision"
)

func ExampleFind() {
	// A drawn face stands in for gocv.IMRead("cube.jpg", gocv.IMReadColor).
	picture := gocv.Zeros(480, 640, gocv.MatTypeCV8UC3)
	defer picture.Close()
	rows := []color.RGBA{{R: 230, G: 230, B: 225}, {R: 20, G: 150, B: 75}, {R: 20, G: 70, B: 170}}
	for i := range 9 {
		sticker := image.Rect(230, 150, 280, 200).Add(image.Pt(i%3, i/3).Mul(60))
		gocv.Rectangle(&picture, sticker, rows[i/3], -1)
	}

	for _, face := range vision.Find(picture) {
		fmt.Println(face.Size, calibrate.Name(face.Samples)[0])
	}
	// Output: 3 WWWGGGBBB
}
