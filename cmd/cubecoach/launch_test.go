package main

import (
	"context"
	"io"
	"net"
	"os"
	"strconv"
	"strings"
	"testing"
)

func TestAReleaseOpensThePageEvenIfItsPortIsTaken(t *testing.T) {
	taken, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	defer taken.Close()
	t.Setenv("CUBECOACH_PORT", strconv.Itoa(taken.Addr().(*net.TCPAddr).Port))
	t.Setenv("CUBECOACH_CONFIG", os.DevNull)
	t.Setenv("XDG_DATA_HOME", t.TempDir())
	t.Setenv("XDG_CACHE_HOME", t.TempDir())
	defaultCommand = "serve --no-open"
	defer func() { defaultCommand = "" }()

	ctx, interrupt := context.WithCancel(t.Context())
	out := &interrupter{interrupt: interrupt}
	status := newApp(out, io.Discard).launch(ctx)
	if said := out.String(); status != exitDone || !strings.Contains(said, "http://127.0.0.1:") || strings.Contains(said, taken.Addr().String()) {
		t.Errorf("exit status %d: %s", status, said)
	}
}
