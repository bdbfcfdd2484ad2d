package segment

// The histogram covers hues from -hueRange to hueRange, and log brightness from minZ to maxZ.
const (
	hueBins, shadeBins = 32, 8
	hueRange           = 0.8
	minZ, maxZ         = 2.7, 5.7
	binVolume          = (2 * hueRange / hueBins) * (2 * hueRange / hueBins) * (maxZ - minZ) / shadeBins
)

// histogram is the density of the colours that lie around the cube.
type histogram struct {
	bins  [hueBins * hueBins * shadeBins]float32
	total float32
}

func binOf(f feature) int {
	bin := func(x, low, high float64, bins int) int {
		return max(0, min(bins-1, int((x-low)*(float64(bins)/(high-low)))))
	}
	return (bin(f.Z, minZ, maxZ, shadeBins)*hueBins+bin(f.Y, -hueRange, hueRange, hueBins))*hueBins + bin(f.X, -hueRange, hueRange, hueBins)
}

func (h *histogram) add(f feature) {
	h.bins[binOf(f)]++
	h.total++
}

func (h *histogram) fade(kept float32) {
	for i := range h.bins {
		h.bins[i] *= kept
	}
	h.total *= kept
}

func (h *histogram) density(f feature) float64 {
	return float64(h.bins[binOf(f)]/(h.total+1)) * (1 / binVolume)
}
