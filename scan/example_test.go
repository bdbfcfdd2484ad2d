package scan_test

import (
	"context"
	"errors"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"log"

	"github.com/cubecoach/cubecoach/cube"
	"github.com/cubecoach/cubecoach/scan"
)

func ExamplePictures() {
	pictures := photograph(scrambled("R U2 F' L D B2 R' U F2 D' L2 B")) // or from image.Decode
	result, err := scan.Pictures(context.Background(), pictures, scan.Options{})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(result.State == scrambled("R U2 F' L D B2 R' U F2 D' L2 B"), result.Doubt)
	fmt.Println(result.Scheme[cube.U], "up,", result.Scheme[cube.F], "front")
	// Output:
	// true <nil>
	// white up, green front
}

// Nothing in a picture of one face says which way up it is, so the faces of a
// nearly solved cube can often be put together in several ways.
func ExampleDoubt() {
	result, err := scan.Pictures(context.Background(), photograph(scrambled("R2 L2 U2")), scan.Options{})
	if err != nil {
		log.Fatal(err)
	}
	if result.Doubt != nil {
		fmt.Println(result.Doubt.Kind)
	}
	// Output: ambiguous_join
}

func ExamplePictures_refusal() {
	fiveFaces := photograph(scrambled("R U2 F' L D"))[:5]
	_, err := scan.Pictures(context.Background(), fiveFaces, scan.Options{})
	if refusal, ok := errors.AsType[*cube.Error](err); ok {
		fmt.Println(refusal.Code)
	}
	// Output: missing_face
}

func ExampleReadings() {
	state := scrambled("R U")
	readings := make([]color.Color, 54)
	for position := range readings {
		readings[position] = paints[state.At(position)] // or from a sensor
	}
	result, err := scan.Readings(context.Background(), readings, scan.Options{})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(result.State)
	// Output: UUUUUUFFFUBBRRRRRRRRRFFDFFDDDBDDBDDBFFDLLLLLLLLLUBBUBB
}

var paints = [6]color.RGBA{
	cube.U: {225, 225, 220, 255}, cube.R: {175, 30, 40, 255}, cube.F: {10, 135, 80, 255},
	cube.D: {230, 200, 30, 255}, cube.L: {235, 100, 25, 255}, cube.B: {15, 65, 165, 255},
}

func scrambled(scramble string) cube.State {
	moves, err := cube.ParseMoves(scramble, 3)
	if err != nil {
		log.Fatal(err)
	}
	return cube.Solved(3).Apply(moves...)
}

// photograph draws each face of a cube on a grey table.
func photograph(state cube.State) (pictures []image.Image) {
	const margin, cell, gap = 60, 50, 6
	size := state.Size()
	for face := range 6 {
		picture := image.NewRGBA(image.Rect(0, 0, 2*margin+size*cell, 2*margin+size*cell))
		fill := func(r image.Rectangle, c color.Color) {
			draw.Draw(picture, r, image.NewUniform(c), image.Point{}, draw.Src)
		}
		fill(picture.Rect, color.Gray{130})
		fill(picture.Rect.Inset(margin), color.Gray{20})
		for i := range size * size {
			sticker := image.Rect(0, 0, cell, cell).Add(image.Pt(margin+i%size*cell, margin+i/size*cell))
			fill(sticker.Inset(gap/2), paints[state.At(face*size*size+i)])
		}
		pictures = append(pictures, picture)
	}
	return pictures
}
