package assemble_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/cubecoach/cubecoach/calibrate"
	"github.com/cubecoach/cubecoach/cube"
	"github.com/cubecoach/cubecoach/internal/assemble"
	"github.com/cubecoach/cubecoach/internal/detect"
)

func (s *studio) readings(state cube.State) string {
	var entries []string
	area := state.Size() * state.Size()
	for _, face := range []cube.Face{cube.U, cube.L, cube.F, cube.R, cube.B, cube.D} {
		for i := range area {
			rgb := s.sample(state, int(face)*area+i, 1, 0).RGB()
			entries = append(entries, fmt.Sprintf(`"%d": [%d, %d, %d]`, len(entries)+1, rgb[0], rgb[1], rgb[2]))
		}
	}
	return "{" + strings.Join(entries, ",\n") + "}"
}

func TestReadingsKeepTheirOrientationHoweverTheyWereSaved(t *testing.T) {
	for size := 2; size <= 4; size++ {
		s := newStudio(uint64(size))
		state := s.scrambled(size, -1)
		clean := s.readings(state)
		for _, text := range []string{
			clean, "\ufeff" + strings.ReplaceAll(clean, "\n", "\r\n\r\n"),
			strings.NewReplacer(`"`, "'", "[", "(", "]", ")").Replace(clean), strings.ReplaceAll(clean, `"`, "”"),
			"```json\n// from the sensor\n" + strings.Replace(clean, "]}", "],\n}", 1) + "\n```\n",
			strings.NewReplacer("[", `["`, "]", `"]`, ", ", `", "`).Replace(clean),
		} {
			result, err := assemble.Readings(t.Context(), strings.NewReader(text), assemble.Options{})
			if err != nil || result.Uncertain() || result.Cube.String() != state.Spell(calibrate.Letters) {
				t.Errorf("%.30q: got %s, %v; want %s", text, result.Cube.String(), err, state.Spell(calibrate.Letters))
			}
		}
	}
}

func TestFacesThatWereReadTurnedAreTurnedBack(t *testing.T) {
	for size := 3; size <= 4; size++ {
		s := newStudio(uint64(size))
		state := s.scrambled(size, -1)
		letters := []byte(state.Spell(calibrate.Letters))
		for face, turns := range map[cube.Face]int{cube.U: 1, cube.D: 2, cube.B: 3} {
			for stickers := letters[int(face)*size*size:][:size*size]; turns > 0; turns-- {
				copy(stickers, detect.Turned(stickers, size))
			}
		}
		result, err := assemble.Readings(t.Context(), strings.NewReader(s.readings(stateOf(t, string(letters)))), assemble.Options{})
		if err != nil || result.Uncertain() || result.Cube.String() != state.Spell(calibrate.Letters) || !strings.Contains(result.Note(), "turned back") {
			t.Errorf("got %s (%s), %v; want %s", result.Cube.String(), result.Note(), err, state.Spell(calibrate.Letters))
		}
	}
}

func TestBadReadingsAreNamed(t *testing.T) {
	clean := newStudio(0).readings(cube.Solved(2))
	for text, want := range map[string]string{
		"":                                       "empty",
		"{\n\"1\": [1, 2":                        "on line 2",
		`{"1": [1, 2, 3]}`:                       "24, 54 or 96",
		`{"one": [1, 2, 3]}`:                     "not a sticker's number",
		`{"1": [1, 2, 300]}`:                     "from 0 to 255",
		strings.Replace(clean, `"2"`, `"1"`, 1):  "given twice",
		strings.Replace(clean, `"2"`, `"25"`, 1): "reading 2 is missing",
		strings.Repeat(" ", 2<<20):               "over 1 MB",
	} {
		if _, err := assemble.Readings(t.Context(), strings.NewReader(text), assemble.Options{}); codeOf(err) != "readings" || !strings.Contains(err.Error(), want) {
			t.Errorf("%.30q: got %v, want %q", text, err, want)
		}
	}
}

func FuzzReadings(f *testing.F) {
	s := newStudio(0)
	for _, seed := range []string{s.readings(s.scrambled(2, -1)), s.readings(s.scrambled(3, 2)), `{"1": [0, 0, null]}`, "null", "[]"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		result, err := assemble.Readings(t.Context(), strings.NewReader(text), assemble.Options{})
		if err == nil {
			err = result.Cube.State.Check()
		} else if codeOf(err) != "" {
			return
		}
		if err != nil {
			t.Errorf("neither a legal cube nor a refusal: %v", err)
		}
	})
}
