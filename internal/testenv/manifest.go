package testenv

import (
	"encoding/json"
	"os"
	"testing"
)

// Manifest returns the entries of one part of the corpus, and skips a short test.
func Manifest[T any](t testing.TB, kind string) (entries []T) {
	t.Helper()
	if testing.Short() {
		t.Skip("reads the whole corpus")
	}
	data, err := os.ReadFile(Shared(t, "corpus", kind+".json"))
	if err == nil {
		err = json.Unmarshal(data, &entries)
	}
	if err != nil {
		t.Fatal(err)
	}
	return entries
}
