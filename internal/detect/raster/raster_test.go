package raster

import (
	"math"
	"testing"
)

// gradient has blue rising by 4 with each column, and green with each row.
func gradient(width, height int) *Image {
	m := &Image{Width: width, Height: height}
	for i := range width * height {
		m.Pix = append(m.Pix, byte(4*(i%width)), byte(4*(i/width)), 200)
	}
	return m
}

func TestAtInterpolatesBetweenPixelCentres(t *testing.T) {
	m := gradient(40, 30)
	if got, ok := m.At(10.75, 5); !ok || got != (Colour{41, 18, 200}) {
		t.Errorf("got %v, %t", got, ok)
	}
	for _, p := range [][2]float64{{-1, 5}, {5, 30}, {40, 5}, {math.NaN(), 5}, {5, math.Inf(1)}} {
		if _, ok := m.At(p[0], p[1]); ok {
			t.Errorf("%v is in the picture", p)
		}
	}
}

func TestDistancesStopAtTheBorder(t *testing.T) {
	m, out := gradient(40, 30), make([]int32, 10)
	if n := m.Distances(out, m.Pixel(30, 5), 30.5, 5.5, 2, 0); n != 4 || out[0] != 0 || out[3] != 24 {
		t.Errorf("got %v", out[:n])
	}
}

func TestALevelAveragesBlocksOfAnOddSizedPicture(t *testing.T) {
	var p Pyramid
	p.Reset(*gradient(63, 41))
	half := p.Level(1)
	for i := range 31 * 20 {
		if x, y := i%31, i/31; half.Pixel(x, y) != (Colour{int32(8*x + 2), int32(8*y + 2), 200}) {
			t.Fatalf("(%d, %d) is %v", x, y, half.Pixel(x, y))
		}
	}
	if p.LevelFor(19, 10) != 0 || p.LevelFor(20, 10) != 1 || p.LevelFor(1000, 10) != 1 {
		t.Error("a level is chosen at which the length is too short, or the picture too small")
	}
}
