//go:build unix

package awake

import (
	"os"
	"path/filepath"
	"testing"
	"time"
)

func TestTheMachineIsHeldAwakeWhileSomeoneIsThere(t *testing.T) {
	folder := t.TempDir()
	log := filepath.Join(folder, "log")
	script := "#!/bin/sh\nPATH=/usr/bin:/bin\nshift 2\nprintf 'held ' >>" + log + "\n\"$@\"\nprintf 'free ' >>" + log + "\n"
	if err := os.WriteFile(filepath.Join(folder, "caffeinate"), []byte(script), 0o700); err != nil {
		t.Fatal(err)
	}
	t.Setenv("PATH", folder)
	await := func(want string) {
		t.Helper()
		var got []byte
		for range 2000 {
			if got, _ = os.ReadFile(log); string(got) == want {
				return
			}
			time.Sleep(10 * time.Millisecond)
		}
		t.Fatalf("got %q, want %q", got, want)
	}
	var keeper Keeper
	keeper.Update(0, false)
	keeper.Update(absence, true)
	keeper.Update(2*absence, false)
	await("held ")
	keeper.Update(3*absence, false)
	await("held free ")
	keeper.Update(4*absence, true)
	await("held free held ")
	keeper.Close()
	await("held free held free ")
}
