package timer

import (
	"bytes"
	"io"
	"time"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"

	"github.com/cubecoach/cubecoach/internal/store/textfile"
)

// Imported is what a csTimer file held.
type Imported struct {
	Solves []Solve
	// OtherPuzzles counts the solves left out because they are not of a 2x2, 3x3 or 4x4.
	OtherPuzzles int
}

// Import reads csTimer's JSON or CSV, whole or not at all. A CSV names neither
// its session nor its time zone, so it takes the ones given.
func Import(file []byte, session Session, zone *time.Location) (Imported, error) {
	text, err := decode(file)
	if err != nil {
		return Imported{}, refuse("the file is not text (%v); export it from csTimer again", err)
	}
	switch start := bytes.TrimSpace(text); {
	case len(start) == 0:
		return Imported{}, refuse("the file is empty; export it from csTimer again")
	case start[0] == '{':
		return importJSON(text)
	default:
		solves, err := importCSV(string(text), session, zone)
		return Imported{Solves: solves}, err
	}
}

// decode gives UTF-8, also for the Windows code page that Excel saves in.
func decode(file []byte) ([]byte, error) {
	text, err := io.ReadAll(textfile.NewReader(bytes.NewReader(file)))
	if err != nil || utf8.Valid(text) {
		return text, err
	}
	return charmap.Windows1252.NewDecoder().Bytes(text)
}
