package filter

// Sightings returns those of the latest frame, with one for a cube that is not seen.
func (f *Filter) Sightings() []*Sighting { return f.sightings }

// Widen sets how many candidates are kept.
func (f *Filter) Widen(width int) { f.width = width }
