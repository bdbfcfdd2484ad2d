package grid

// bell is 1 at 0, one half at ±1, and falls away quickly beyond.
func bell(x float64) float64 {
	x *= x
	return 1 / (1 + x*x)
}

// Ramp rises from 0 where x is at low to 1 where it is at high, which may be the smaller.
func Ramp(x, low, high float64) float64 {
	switch t := (x - low) / (high - low); {
	case t >= 1:
		return 1
	case t > 0:
		return t
	default:
		return 0
	}
}
