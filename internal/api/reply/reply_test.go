package reply

import (
	"context"
	"errors"
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/cubecoach/cubecoach/cube"
	"github.com/cubecoach/cubecoach/internal/fault"
	"github.com/cubecoach/cubecoach/solve"
)

func TestCodesSurviveWrapping(t *testing.T) {
	_, missing := os.Open(t.TempDir() + "/missing")
	for code, err := range map[string]error{
		"picture": fault.New("picture", "%w", missing), "count": &cube.Error{Code: "count"}, "file": missing,
		"usage": solve.ErrOptions, "interrupted": context.Canceled, "failed": errors.New("other"),
	} {
		if got := Refuse(fmt.Errorf("wrapped: %w", err)).Error.Code; got != code {
			t.Errorf("got %s, want %s", got, code)
		}
	}
}

func TestSolutionAsJSON(t *testing.T) {
	moves := cube.Moves{cube.Wide(cube.R, -1), cube.Turn(cube.U, 2)}
	var line strings.Builder
	if err := Write(&line, NewSolution(cube.Solved(4).Apply(moves.Inverse()...), solve.Solution{Moves: moves, Elapsed: 1500})); err != nil {
		t.Fatal(err)
	}
	const want = `"solution":"Rw' U2","length":2,"ms":0.0015,"optimal":false,"stages":[],` +
		`"twizzle":"https://alpha.twizzle.net/edit/?puzzle=4x4x4&setup-alg=U2+Rw&alg=Rw%27+U2"}` + "\n"
	if !strings.HasSuffix(line.String(), want) {
		t.Errorf("got %s", &line)
	}
}
