package main

import (
	"context"
	"encoding/json"
	"io"
	"os"
	"strings"
	"testing"

	"github.com/cubecoach/cubecoach/cube"
	"github.com/cubecoach/cubecoach/internal/api/reply"
)

// interrupter presses Ctrl-C at the first line of output.
type interrupter struct {
	strings.Builder
	interrupt func()
}

func (w *interrupter) Write(p []byte) (int, error) {
	w.interrupt()
	return w.Builder.Write(p)
}

func TestInterruptedSearchPrintsTheBestSoFar(t *testing.T) {
	const text = "DRLUUBFBRBLURRLRUBLRDDFDLFUFUFFDBRDUBRUFLLFDDBFLUBLRBD"
	ctx, interrupt := context.WithCancel(t.Context())
	out := &interrupter{interrupt: interrupt}
	status := newApp(out, io.Discard).run(ctx, []string{"solve", text, "--time", "1h", "--stream", "--json", "--config", os.DevNull, "--cache", t.TempDir()})

	lines := strings.Split(strings.TrimSpace(out.String()), "\n")
	var last reply.Solution
	if err := json.Unmarshal([]byte(lines[len(lines)-1]), &last); err != nil || status != exitDone {
		t.Fatalf("exit status %d, %v: %s", status, err, out)
	}
	state, _ := cube.Parse(text)
	moves, _ := cube.ParseMoves(last.Solution, 3)
	if last.Interim || !strings.Contains(last.Note, "stopped") || !state.Apply(moves...).IsSolved() {
		t.Errorf("got %+v", last)
	}
}
