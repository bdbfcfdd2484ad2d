package walk

import (
	"cmp"
	"errors"
	"slices"

	"github.com/cubecoach/cubecoach/internal/model/position"
	"github.com/cubecoach/cubecoach/solve/internal/stage"
)

// Search is a beam search whose steps follow rules. Only paths at the same level of
// progress compete, so a step that does two pieces at once is not held against one.
type Search[Path any, Key comparable] struct {
	// Level goes up with every step, and is Done at the end.
	Level func(Path) int
	Done  int
	// Next yields the steps that the rules allow.
	Next func(path Path, yield func(Path))
	// Rank orders the paths at a level, lowest first, and Key tells those that are the same.
	Rank func(Path) int
	Key  func(Path) Key
}

// Run follows the width best paths at each level, and returns those that finish, the best first.
func (s Search[Path, Key]) Run(work *stage.Work, starts []Path, width int) ([]Path, error) {
	levels := make([][]Path, s.Done+1)
	file := func(path Path) {
		work.Nodes++
		level := s.Level(path)
		levels[level] = append(levels[level], path)
	}
	for _, path := range starts {
		file(path)
	}
	for level := range s.Done {
		for _, path := range s.best(levels[level], width) {
			if err := work.Err(); err != nil {
				return nil, err
			}
			s.Next(path, file)
		}
		levels[level] = nil
	}
	if len(levels[s.Done]) == 0 {
		return nil, errors.New("internal error: the method has no rule for this cube; please report it")
	}
	return s.best(levels[s.Done], width), nil
}

func (s Search[Path, Key]) best(paths []Path, width int) (kept []Path) {
	slices.SortStableFunc(paths, func(a, b Path) int { return cmp.Compare(s.Rank(a), s.Rank(b)) })
	seen := map[Key]bool{}
	for _, path := range paths {
		if key := s.Key(path); !seen[key] && len(kept) < width {
			seen[key], kept = true, append(kept, path)
		}
	}
	return kept
}

// Rules is a layer-by-layer method.
type Rules struct {
	// Level counts the steps of the first two layers that are done, up to Layers.
	Level  func(Walk) int
	Layers int
	// Next yields each way to take one more of those steps.
	Next func(Walk, func(Walk))
	// Finish solves the last layer.
	Finish func(Walk) Walk
}

// Shortest compares width orders of the pieces at a time, and returns the best walk to solved.
func (r Rules) Shortest(work *stage.Work, starts []Walk, width int) (Walk, error) {
	const rotationsPerTurn = 4 // a rotation is no turn, but is worth sparing
	rank := func(w Walk) int { return rotationsPerTurn*w.Length + w.rotations }
	walks, err := Search[Walk, position.Position]{
		Level: r.Level, Done: r.Layers, Next: r.Next, Rank: rank,
		Key: func(w Walk) position.Position { return w.Position },
	}.Run(work, starts, width)
	if err != nil {
		return Walk{}, err
	}
	for i, w := range walks {
		walks[i] = r.Finish(w)
	}
	return slices.MinFunc(walks, func(a, b Walk) int { return cmp.Compare(rank(a), rank(b)) }), nil
}
