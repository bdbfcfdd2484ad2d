package grip

import "github.com/cubecoach/cubecoach/cube"

// Rewrite is like [Without], and also replaces each turn that allowed refuses by a
// turn of all the other layers, which differs from it only by a rotation. Every
// move must start at a face.
func Rewrite(moves cube.Moves, size int, allowed func(cube.Move) bool) cube.Moves {
	turns := make(cube.Moves, 0, len(moves))
	held := Home
	for _, m := range moves {
		if held = held.After(m); m.IsRotation() {
			continue
		}
		turn := held.Unheld(m)
		if !allowed(turn) {
			turn.Face, turn.Last = turn.Face.Opposite(), int8(size)-turn.Last
			held = held.After(cube.Rotation(m.Face, int(m.Quarters)))
		}
		turns = append(turns, turn)
	}
	return turns
}
