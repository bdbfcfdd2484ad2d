package paint

import (
	"bytes"
	"encoding/json"
	"image"
	"math"
	"testing"

	"github.com/cubecoach/cubecoach/internal/geometry/space"
)

var white = Hex(0xffffff)

func TestEachShapeCoversItsArea(t *testing.T) {
	square := Polygon{{X: 10, Y: 10}, {X: 30, Y: 10}, {X: 30, Y: 30}, {X: 10, Y: 30}}
	for _, c := range []struct {
		shape Shape
		area  float64
	}{
		{Fill{Color: white, Polygons: []Polygon{square}}, 400},
		{Stroke{Color: white, Width: 2, Paths: []Polygon{square, nil}, Closed: true}, 160},
		{Stroke{Color: white, Width: 2, Paths: []Polygon{square}}, 123},
		{Rect{Color: white, Size: space.Pt(20, 20), Radius: 10}, math.Pi * 100},
		{Group{At: image.Pt(40, 0), Size: image.Pt(20, 5), Shapes: List{Rect{Color: white, Size: space.Pt(99, 99)}}}, 50},
	} {
		canvas := NewCanvas(50, 50)
		new(Rasteriser).Draw(canvas.RGBA, List{c.shape})
		if area := inked(canvas); math.Abs(area-c.area) > 0.04*c.area {
			t.Errorf("%+v covers %.1f pixels, want %.1f", c.shape, area, c.area)
		}
	}
}

func TestAGroupIsRasterisedAgainOnlyWhenItChanges(t *testing.T) {
	var r Rasteriser
	draw := func(text string, x, width int) *image.RGBA {
		list := List{Group{Name: "label", At: image.Pt(x, 0), Size: image.Pt(width, 20), Shapes: List{
			Text{Color: white, Font: Bold(14), At: space.Pt(0, 10), Text: text},
		}}}
		got, want := NewCanvas(60, 20), NewCanvas(60, 20)
		r.Draw(got.RGBA, list)
		new(Rasteriser).Draw(want.RGBA, list)
		if inked(got) == 0 || !bytes.Equal(got.Pix, want.Pix) {
			t.Errorf("%q, %d wide at %d, is blank or stale", text, width, x)
		}
		return r.groups["label"].picture
	}
	if first := draw("one", 0, 40); draw("one", 9, 40) != first {
		t.Error("a group that only moved was rasterised again")
	}
	draw("two", 9, 40)
	draw("two", 9, 10)
}

func TestAListAsJSON(t *testing.T) {
	anticlockwise := Polygon{{}, {Y: 2.26}, {X: 3}}
	got, err := json.Marshal(List{
		Fill{Color: Faded(Hex(0x0a0b0c), 0.5), Polygons: []Polygon{anticlockwise}},
		Fill{Color: white, Polygons: []Polygon{{{}, {X: math.NaN()}, {Y: 1}}}},
		Stroke{Color: white, Width: 1.5, Paths: []Polygon{anticlockwise}, Closed: true},
		Group{Name: "card", At: image.Pt(1, 2), Size: image.Pt(30, 20), Shapes: List{
			Rect{Color: white, Size: space.Pt(30, 20), Radius: 4},
			Text{Color: white, Font: Bold(10), At: space.Pt(15, 10), Centred: true, Text: "R2"},
		}},
	})
	const want = `[{"kind":"fill","color":"#0a0b0c7f","paths":[[3,0,0,2.3,0,0]]},` +
		`{"kind":"stroke","color":"#ffffffff","paths":[[0,0,0,2.3,3,0]],"width":1.5,"closed":true},` +
		`{"kind":"group","name":"card","at":[1,2],"size":[30,20],"shapes":[` +
		`{"kind":"rect","color":"#ffffffff","at":[0,0],"size":[30,20],"radius":4},` +
		`{"kind":"text","color":"#ffffffff","at":[15,14],"font":10,"bold":true,"center":true,"text":"R2"}]}]`
	if err != nil || string(got) != want {
		t.Errorf("got %s, %v\nwant %s", got, err, want)
	}
}
