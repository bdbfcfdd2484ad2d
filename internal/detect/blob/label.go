package blob

// run is a stretch of one row without an edge. The runs of a patch form a tree
// whose root is the patch's first run, and a list in the order of the rows.
type run struct {
	y, from, to  int32 // to is exclusive
	parent, next int32
	area         int32 // of the whole patch, in its root
}

// label finds the connected components of the pixels whose edge strength is below the threshold.
func (f *Finder) label(threshold byte) {
	f.runs = f.runs[:0]
	above, width := 0, f.edges.Stride
	for y := range f.edges.Rect.Dy() {
		row, first := f.edges.Pix[y*width:][:width], len(f.runs)
		for x := 0; x < len(row); x++ {
			from := x
			for x < len(row) && row[x] < threshold {
				x++
			}
			// Dropping single pixels skips most noise and plugs small leaks.
			if x-from >= 2 {
				self := int32(len(f.runs))
				f.runs = append(f.runs, run{y: int32(y), from: int32(from), to: int32(x), parent: self})
				above = f.joinAbove(self, above, first)
			}
		}
		above = first
	}
	for i := len(f.runs) - 1; i >= 0; i-- {
		r, root := &f.runs[i], &f.runs[f.root(int32(i))]
		root.area += r.to - r.from
		if r != root {
			r.next, root.next = root.next, int32(i)
		}
	}
}

// joinAbove unites a run with those it touches among the runs from above up to
// end, and returns the first that the next run of its row could touch.
func (f *Finder) joinAbove(self int32, above, end int) int {
	from, to := f.runs[self].from, f.runs[self].to
	for above < end && f.runs[above].to <= from {
		above++
	}
	for i := above; i < end && f.runs[i].from < to; i++ {
		a, b := f.root(int32(i)), f.root(self)
		f.runs[max(a, b)].parent = min(a, b)
	}
	return above
}

func (f *Finder) root(i int32) int32 {
	for f.runs[i].parent != i {
		f.runs[i].parent = f.runs[f.runs[i].parent].parent
		i = f.runs[i].parent
	}
	return i
}
