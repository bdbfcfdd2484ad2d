// Package twizzle links to Twizzle, the web page that plays moves on a 3D cube.
package twizzle

import (
	"fmt"
	"net/url"

	"github.com/cubecoach/cubecoach/cube"
)

// Link returns the address at which a solution is played on the cube that it solves.
func Link(size int, solution cube.Moves) string {
	return fmt.Sprintf("https://alpha.twizzle.net/edit/?puzzle=%[1]dx%[1]dx%[1]d&setup-alg=%s&alg=%s",
		size, url.QueryEscape(solution.Inverse().String()), url.QueryEscape(solution.String()))
}
