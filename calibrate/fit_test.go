package calibrate_test

import (
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/cubecoach/cubecoach/calibrate"
)

// paints holds the sRGB of the colours, in the order of calibrate.Letters.
type paints [6][3]float64

var cubes = []paints{
	{{225, 225, 220}, {175, 30, 40}, {10, 135, 80}, {230, 200, 30}, {235, 100, 25}, {15, 65, 165}},
	{{230, 232, 235}, {228, 42, 44}, {60, 200, 70}, {222, 230, 50}, {248, 128, 34}, {24, 118, 220}},
}

var lamps = [][3]float64{{1, 1, 1}, {1.04, 0.9, 0.7}, {0.5, 0.56, 0.64}}

// view shows stickers under a lamp, with a little shade and noise on each.
func (p paints) view(rng *rand.Rand, letters string, lamp [3]float64) (samples []calibrate.Sample) {
	for _, color := range labelsOf(letters) {
		rgb, shade := p[color], 1+0.03*rng.NormFloat64()
		for k := range rgb {
			rgb[k] = min(max(rgb[k]*lamp[k]*shade+3*rng.NormFloat64(), 0), 255)
		}
		samples = append(samples, calibrate.Sample{Lab: calibrate.FromRGB(rgb[0], rgb[1], rgb[2]), Weight: 1})
	}
	return samples
}

func dimmed(lamp [3]float64, by float64) [3]float64 {
	return [3]float64{by * lamp[0], by * lamp[1], by * lamp[2]}
}

func labelsOf(letters string) (labels []calibrate.Color) {
	for _, letter := range letters {
		labels = append(labels, calibrate.Color(strings.IndexRune(calibrate.Letters, letter)))
	}
	return labels
}

func spell(costs []calibrate.Costs) (letters string) {
	for _, c := range costs {
		letters += string(calibrate.Letters[c.Best()])
	}
	return letters
}

func TestFitNamesAWholeCubeUnderDriftingLight(t *testing.T) {
	for seed := range 12 {
		rng := rand.New(rand.NewPCG(uint64(seed), 0))
		stickers := []byte(strings.Repeat(calibrate.Letters, 9))
		rng.Shuffle(len(stickers), func(i, j int) { stickers[i], stickers[j] = stickers[j], stickers[i] })
		var views [][]calibrate.Sample
		for face := range slices.Chunk(stickers, 9) {
			views = append(views, cubes[seed%2].view(rng, string(face), dimmed(lamps[seed%3], 0.7+0.35*rng.Float64())))
		}
		model := calibrate.Fit(views, calibrate.Options{Whole: seed < 6})[0]
		if got := spell(slices.Concat(model.Costs...)); got != string(stickers) {
			t.Errorf("seed %d: got %s, want %s", seed, got, stickers)
		}
	}
}

func TestNameReadsALoneFace(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 0))
	for _, letters := range []string{"WRGYOBWRO", "RROOGGBBY", "GGGGGGGGG", "WWWWYYYYB"} {
		for i := range 6 {
			if got := calibrate.Name(cubes[i%2].view(rng, letters, lamps[i%3]))[0]; got != letters {
				t.Errorf("cube %d, lamp %d: got %s, want %s", i%2, i%3, got, letters)
			}
		}
	}
}

func TestNameReadsUnusualCubesAndLight(t *testing.T) {
	amber := paints{{186, 182, 178}, {150, 22, 25}, {45, 150, 60}, {240, 170, 25}, {240, 92, 40}, {12, 48, 140}}
	rng := rand.New(rand.NewPCG(1, 0))
	for letters, view := range map[string]func(string) []calibrate.Sample{
		"YWYWYWYWY": func(letters string) []calibrate.Sample { return amber.view(rng, letters, lamps[0]) },
		"RGOWYBBYO": func(letters string) []calibrate.Sample { return cubes[0].view(rng, letters, dimmed(lamps[0], 0.25)) },
	} {
		if got := calibrate.Name(view(letters))[0]; got != letters {
			t.Errorf("got %s, want %s", got, letters)
		}
	}
}

func TestAHiddenOrSenselessSampleSaysNothing(t *testing.T) {
	view := cubes[0].view(rand.New(rand.NewPCG(1, 0)), "WRGYOBWRO", lamps[0])
	view[0].Weight, view[1] = 0, calibrate.Sample{Lab: calibrate.Lab{L: math.NaN()}, Weight: math.NaN()}
	costs := calibrate.Fit([][]calibrate.Sample{view}, calibrate.Options{})[0].Costs[0]
	if most := max(slices.Max(costs[0][:]), slices.Max(costs[1][:])); !(most < 0.2) || spell(costs[2:]) != "GYOBWRO" {
		t.Errorf("got %.1f", costs)
	}
}

func TestAFingerOnAPlainFaceIsNamedLikeTheRest(t *testing.T) {
	view := cubes[0].view(rand.New(rand.NewPCG(1, 0)), "RRRRRRRRR", lamps[0])
	view[8] = calibrate.Sample{Lab: calibrate.FromRGB(215, 130, 90)}
	if got := calibrate.Name(view)[0]; got != "RRRRRRRRR" {
		t.Errorf("got %s", got)
	}
}

func TestPaleBlueAndBluishWhiteAreToldApartByTheirNeighbours(t *testing.T) {
	for want, stickers := range map[string][][3]float64{
		"RYBRYYORY": {{255, 85, 0}, {240, 255, 100}, {170, 245, 255}, {255, 85, 0}, {240, 255, 100}, {240, 255, 100}, {255, 220, 20}, {255, 85, 0}, {240, 255, 100}},
		"YBGRGGGOW": {{170, 195, 95}, {20, 158, 205}, {0, 200, 140}, {188, 25, 50}, {0, 210, 150}, {0, 200, 140}, {0, 200, 140}, {195, 130, 73}, {116, 196, 204}},
	} {
		var view []calibrate.Sample
		for _, rgb := range stickers {
			view = append(view, calibrate.Sample{Lab: calibrate.FromRGB(rgb[0], rgb[1], rgb[2]), Weight: 1})
		}
		if got := calibrate.Name(view)[0]; got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}
