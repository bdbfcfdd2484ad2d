package calibrate

import "slices"

// Color is one of a cube's six colours.
type Color uint8

// The colours, in the order of the faces U R F D L B on a cube of the usual
// scheme held white up and green front. White also stands for the black that
// some cubes have in its place.
const (
	White Color = iota
	Red
	Green
	Yellow
	Orange
	Blue
)

// Letters holds the initial of each Color.
const Letters = "WRGYOB"

const colorCount = len(Letters)

var colorNames = [colorCount]string{"white", "red", "green", "yellow", "orange", "blue"}

// String returns the colour's name in lower case.
func (c Color) String() string { return colorNames[c] }

// Costs says how badly a sample fits each Color, as a negative log-likelihood
// in nats. The best colour costs 0 and none costs much over 12. A sample of no
// weight, or one that looks like no colour at all, costs about 0 for all six.
type Costs [colorCount]float64

// Best returns the colour that costs least.
func (c Costs) Best() Color {
	return Color(slices.Index(c[:], slices.Min(c[:])))
}
