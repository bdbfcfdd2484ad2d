package grid

// Ramp is a soft threshold. It is Floor up to From, 1 from To on, and linear
// between. To may be the smaller, for a ramp that falls.
type Ramp struct{ From, To, Floor float64 }

// At returns the ramp's value. NaN gives the floor.
func (r Ramp) At(x float64) float64 {
	switch t := (x - r.From) / (r.To - r.From); {
	case t >= 1:
		return 1
	case t > 0:
		return r.Floor + (1-r.Floor)*t
	default:
		return r.Floor
	}
}

// bell is a robust kernel: 1 at 0, one half at ±1, and falling quickly beyond.
func bell(x float64) float64 {
	x *= x
	return 1 / (1 + x*x)
}
