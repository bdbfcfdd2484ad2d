package assemble

import (
	"slices"
	"strings"

	"github.com/cubecoach/cubecoach/internal/model/colored"
	"github.com/cubecoach/cubecoach/internal/words"
)

// Note joins the doubt and the notes into one text.
func (r Result) Note() string {
	notes := r.Notes()
	if r.Uncertain() {
		notes = slices.Insert(notes, 0, r.Doubt.String())
	}
	return strings.Join(notes, "; ")
}

// Notes tells of anything unusual.
func (r Result) Notes() []string {
	notes := describeUnused(r.Unused, r.Cube.State.Size())
	switch {
	case r.Doubt.Kind == DoubtScheme: // the doubt says it
	case r.Cube.Scheme.Same(colored.Japanese):
		notes = append(notes, words.NoteJapaneseScheme)
	case !r.Cube.Scheme.Same(colored.Western):
		notes = append(notes, words.NoteUnusualScheme)
	}
	if r.Turned {
		notes = append(notes, words.NoteTurnedFaces)
	}
	if r.MirrorInferred && r.Question == nil {
		notes = append(notes, words.NoteMirrored)
	}
	return notes
}

// String says what is in doubt and what to show again, or "" if nothing is.
func (d Doubt) String() string {
	switch {
	case d.Kind == NoDoubt:
		return ""
	case d.Kind == DoubtJoining:
		return words.DoubtJoining
	case d.Kind == DoubtScheme:
		return words.DoubtScheme
	case d.Kind == DoubtMirror:
		return words.DoubtMirror
	case d.Kind == DoubtRepeated:
		return words.DoubtRepeated(names(d.Pictures))
	case len(d.Stickers) == 0:
		return words.DoubtColors
	default:
		return words.DoubtStickers(names(d.Pictures), d.Centres)
	}
}

// describeUnused has a clause for each unreadable photograph, and one for all the outliers.
func describeUnused(unused []Unused, size int) (clauses []string) {
	var outliers []string
	for _, u := range unused {
		switch u.Cause {
		case NoCubeFound:
			clauses = append(clauses, words.PictureWithoutCube(u.String()))
		case TooDark:
			clauses = append(clauses, words.PictureTooDark(u.String()))
		case Grey:
			clauses = append(clauses, words.PictureGrey(u.String()))
		case OtherSize:
			clauses = append(clauses, words.PictureOfOtherSize(u.String(), u.Size, size))
		case Outlier:
			outliers = append(outliers, u.String())
		}
	}
	if len(outliers) > 0 {
		clauses = append(clauses, words.PicturesDidNotFit(outliers))
	}
	return clauses
}

// String returns what messages call the photograph.
func (p Picture) String() string {
	if p.Name == "" {
		return words.Picture(p.Index)
	}
	return p.Name
}

func names(pictures []Picture) (all []string) {
	for _, p := range pictures {
		all = append(all, p.String())
	}
	return all
}
