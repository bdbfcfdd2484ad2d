package timer

import (
	"bytes"
	"io"
	"time"
	"unicode/utf8"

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
	text, err := io.ReadAll(textfile.NewReader(bytes.NewReader(file)))
	if err != nil || !utf8.Valid(text) {
		return Imported{}, refuse("the file is not UTF-8 text; in a spreadsheet, save it as CSV UTF-8, or export it from csTimer again")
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
