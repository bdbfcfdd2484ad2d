// Package testenv gives tests their inputs: cubes from notation, and the reference material.
package testenv

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

const sharedVariable = "CUBECOACH_SHARED"

// Shared returns a path inside the folder of reference pictures, states and
// checks, or skips the test when that folder is not at hand.
func Shared(t testing.TB, parts ...string) string {
	t.Helper()
	root := os.Getenv(sharedVariable)
	if root == "" {
		t.Skipf("set %s to the folder that holds corpus/, states/ and tools/ to run this test", sharedVariable)
	}
	return filepath.Join(append([]string{root}, parts...)...)
}

// States returns the cubes listed in one of the reference state files.
func States(t testing.TB, name string) []string {
	t.Helper()
	text, err := os.ReadFile(Shared(t, "states", name))
	if err != nil {
		t.Fatal(err)
	}
	return strings.Fields(string(text))
}
