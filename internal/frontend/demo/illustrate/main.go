// Command illustrate draws the pictures of docs/first-solve.md into a folder. The
// scenes are staged, and drawn by the coach's own overlay on the simulator's frames.
package main

import (
	"bytes"
	"image"
	"image/png"
	"log"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"time"

	"golang.org/x/image/draw"
	"golang.org/x/image/math/f64"

	"github.com/cubecoach/cubecoach/cube"
	"github.com/cubecoach/cubecoach/internal/coach"
	"github.com/cubecoach/cubecoach/internal/model/colored"
	"github.com/cubecoach/cubecoach/internal/model/viewpoint"
	"github.com/cubecoach/cubecoach/internal/render/overlay"
	"github.com/cubecoach/cubecoach/internal/sim"
	"github.com/cubecoach/cubecoach/internal/words"
)

// moment is how long after its instruction a picture is taken: the layer has begun to turn.
const moment = 800 * time.Millisecond

var (
	scrambled = colored.Cube{State: cube.Random(3, rand.New(rand.NewPCG(1, 1))), Scheme: colored.Western}

	right, top = cube.Turn(cube.R, 1), cube.Turn(cube.U, 1)
	insert     = cube.Moves{right, top, right.Inverse(), top.Inverse()}
	// inserting has white underneath, and has had the first move of the insert that solves it.
	inserting = colored.Cube{State: cube.Solved(3), Scheme: colored.Western}.Apply(cube.Rotation(cube.F, 2)).Apply(insert[1:].Inverse()...)
)

// scene is a cube, and a change to the plain view of it.
type scene struct {
	held  colored.Cube
	stage func(*coach.View)
}

var scenes = map[string]scene{
	"scan": {scrambled, func(v *coach.View) {
		v.Phase, v.Prompt, v.Captured, v.Steadiness, v.Colors = coach.Scanning, words.PromptHoldStill, 2, 0.7, ""
		v.Net = strings.Repeat("?", 9) + v.Net[9:27] + strings.Repeat("?", 27)
	}},
	"turn":     {scrambled, func(v *coach.View) { v.Next = cube.Moves{right} }},
	"rotation": {scrambled, func(v *coach.View) { v.Next, v.Made, v.Remaining = cube.Moves{cube.Rotation(cube.U, 1)}, 6, 13 }},
	"lesson": {inserting, func(v *coach.View) {
		v.Stage, v.Why, v.Made, v.Remaining = "Bottom corners", "The marked corner goes down, between its own colours.", 24, 3
		v.Next, v.Algorithm, v.Piece = insert[1:2], coach.Algorithm{Name: "Corner insert", Moves: insert, Index: 1}, []int{2, 11, 45}
	}},
}

func main() {
	if len(os.Args) != 2 {
		log.Fatal("usage: illustrate FOLDER")
	}
	for name, s := range scenes {
		if err := save(filepath.Join(os.Args[1], "first-"+name+".png"), s.picture()); err != nil {
			log.Fatal(err)
		}
	}
}

// picture draws a scene as the window shows it by default: facing the person, and mirrored.
func (s scene) picture() *image.RGBA {
	camera, pose := sim.NewCamera(sim.Look{Pitch: 20}), sim.Pose{State: s.held.State}
	frame, truth := camera.Render(pose), camera.Truth(pose)
	shown := image.NewRGBA(frame.Rect)
	draw.NearestNeighbor.Transform(shown, f64.Aff3{-1, 0, float64(frame.Rect.Dx()), 0, 1, 0}, frame, frame.Rect, draw.Src, nil)

	drawn := overlay.Scene{Source: frame.Rect.Size(), Flipped: true, View: coach.View{
		Phase: coach.Solving, Size: 3, Remaining: 19, Net: s.held.String(), Colors: s.held.String(), Selected: -1, Pose: &truth,
	}}
	s.stage(&drawn.View)
	if len(drawn.Next) > 0 {
		drawn.Prompt, _ = words.Instruction(drawn.Next, s.held, viewpoint.Facing)
	}
	o := overlay.New(overlay.Options{Mirror: true})
	o.Shapes(drawn.Source, drawn)
	drawn.Time = moment
	o.Draw(shown, drawn)
	return shown
}

// save keeps the top six bits of each colour, which looks the same and shrinks the file.
func save(path string, picture *image.RGBA) error {
	for i := range picture.Pix {
		picture.Pix[i] |= 3
	}
	var encoded bytes.Buffer
	if err := (&png.Encoder{CompressionLevel: png.BestCompression}).Encode(&encoded, picture); err != nil {
		return err
	}
	return os.WriteFile(path, encoded.Bytes(), 0o644)
}
