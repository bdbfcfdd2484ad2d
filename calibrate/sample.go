package calibrate

// Lab is a CIE L*a*b* colour (D65) on the usual scale: L runs from 0 to 100.
type Lab struct{ L, A, B float64 }

// Sample is one look at one sticker.
type Sample struct {
	Lab
	// Weight says how far the look can be trusted: 1 is a clear view, and 0 a
	// sticker that is covered, out of the picture or lost in glare.
	Weight float64
}
