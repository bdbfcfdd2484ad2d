package learning_test

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/cubecoach/cubecoach/internal/model/mastery"
	"github.com/cubecoach/cubecoach/internal/store/learning"
)

func TestSavingKeepsOtherCasesAndNeverOverwritesWhatItCannotRead(t *testing.T) {
	path := filepath.Join(t.TempDir(), "learning.json")
	for text, readable := range map[string]bool{`{"version":1,"cases":{"cross":{"tries":2,"need":0.5}}}`: true, `{"version":2}`: false, `{"version":1,"ca`: false} {
		if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
		file := learning.File(path)
		err := file.Save(mastery.Record{"middle": {Tries: 1, Need: 1}})
		record, _ := file.Load()
		if kept, _ := os.ReadFile(path); !readable && (err == nil || string(kept) != text) {
			t.Errorf("%s became %s (%v)", text, kept, err)
		}
		if readable && (record["cross"] != mastery.Skill{Tries: 2, Need: 0.5} || record["middle"].Tries != 1) {
			t.Errorf("%s became %v (%v)", text, record, err)
		}
	}
}
