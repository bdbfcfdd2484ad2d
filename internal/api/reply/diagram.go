package reply

import "github.com/cubecoach/cubecoach/internal/teach/algs"

// Diagram is a case of the last layer seen from above; see [algs.Diagram].
type Diagram struct {
	Cells  string   `json:"cells"`
	Arrows [][2]int `json:"arrows,omitempty"`
}

// NewDiagram draws an algorithm's case in the letters of a scheme, or returns nil if it has no diagram.
func NewDiagram(algorithm algs.Algorithm, scheme string) *Diagram {
	if diagram, ok := algorithm.Diagram(scheme); ok {
		return new(Diagram(diagram))
	}
	return nil
}
