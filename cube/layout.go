package cube

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"github.com/cubecoach/cubecoach/internal/geometry"
)

var (
	// faceLabel is a face's name before a colon or an equals sign, or a word that can be nothing but a name.
	faceLabel = regexp.MustCompile(`(?i)\b(?:([urfdlb])|(up|top|right|front|down|bottom|left|back))(?: face| side)?["']? *[:=：]|\b(up|top|right|front|down|bottom|left|back)\b(?: face| side)?`)
	comment   = regexp.MustCompile(`(#|//)[^\r\n]*`)
)

// Letters returns the stickers of a text as [Read] first understands them, one
// character each in U R F D L B order, whether or not they make a cube. The
// positions in Read's errors count these.
func Letters(text string) string {
	letters, _, _ := layOut(text)
	return string(letters)
}

// layOut finds the stickers in a text. With placed, its shape or labels said where each belongs.
func layOut(text string) (letters []rune, placed bool, fault *Error) {
	bare := comment.ReplaceAllString(text, "")
	letters, placed = drawnNet(bare)
	if !placed {
		letters, placed, fault = labelledFaces(bare)
	}
	if placed {
		return foldCase(letters), true, fault
	}
	// A # or a colon may also stand for a sticker or between two, so the whole text comes first.
	for _, candidate := range []string{text, bare, withoutHeading(bare)} {
		if letters = stickersIn(candidate); geometry.SizeOf(len(letters)) != 0 {
			return foldCase(letters), false, nil
		}
	}
	return nil, false, lengthError(len(stickersIn(text)))
}

func stickersIn(text string) []rune {
	return slices.DeleteFunc([]rune(text), func(r rune) bool {
		isBoxDrawing := r >= '─' && r <= '╿'
		return unicode.IsSpace(r) || unicode.Is(unicode.Cf, r) || isBoxDrawing || strings.ContainsRune(`,;:|/-+'"‘’“”[](){}`+"`", r)
	})
}

// foldCase makes letters upper case, unless only case tells the six colours apart.
func foldCase(letters []rune) []rune {
	kinds := func(letters []rune) int { return len(slices.Compact(slices.Sorted(slices.Values(letters)))) }
	upper := []rune(strings.Map(unicode.ToUpper, string(letters)))
	if kinds(letters) == 6 && kinds(upper) < 6 {
		return letters
	}
	return upper
}

// drawnNet reads the one cube that is drawn unfolded among the lines of a text.
func drawnNet(text string) (letters []rune, found bool) {
	var rows [][]rune
	for _, line := range strings.FieldsFunc(text, func(r rune) bool { return r == '\n' || r == '\r' }) {
		if row := stickersIn(line); len(row) > 0 {
			rows = append(rows, row)
		}
	}
	nets := 0
	for size := geometry.MinSize; size <= geometry.MaxSize; size++ {
		lid := slices.Repeat([]int{size}, size)
		shape := slices.Concat(lid, slices.Repeat([]int{4 * size}, size), lid)
		for top := 0; top+len(shape) <= len(rows); top++ {
			if net := rows[top : top+len(shape)]; slices.EqualFunc(net, shape, func(row []rune, n int) bool { return len(row) == n }) {
				letters, nets = fromNetRows(slices.Concat(net...)), nets+1
			}
		}
	}
	return letters, nets == 1
}

// labelledFaces reads six faces in any order, each after its name.
func labelledFaces(text string) (letters []rune, found bool, fault *Error) {
	if !strings.ContainsAny(text, ":=： \t\r\n") { // the usual state, spared a slow search
		return nil, false, nil
	}
	labels := faceLabel.FindAllStringIndex(text, 7)
	// With more, or with stickers before the first, the colons merely part the stickers.
	if len(labels) < 2 || len(labels) > 6 || len(stickersIn(withoutHeading(text[:labels[0][0]]))) > 0 {
		return nil, false, nil
	}
	var faces [6][]rune
	for i, label := range labels {
		end := len(text)
		if i+1 < len(labels) {
			end = labels[i+1][0]
		}
		faces[faceNamed(text[label[0]:label[1]])] = stickersIn(text[label[1]:end])
	}
	lengths := make([]int, len(faces))
	for face, stickers := range faces {
		lengths[face] = len(stickers)
	}
	area := slices.Sorted(slices.Values(lengths))[len(faces)/2]
	if face := slices.IndexFunc(lengths, func(n int) bool { return n != area }); face >= 0 {
		return nil, true, &Error{Code: "length", Message: fmt.Sprintf(
			"the %s face has %d stickers, but others have %d; name each of the six faces once, with one letter a sticker",
			faceWords[face], lengths[face], area)}
	}
	if geometry.SizeOf(6*area) == 0 {
		return nil, true, lengthError(len(slices.Concat(faces[:]...)))
	}
	return slices.Concat(faces[:]...), true, nil
}

func faceNamed(label string) int {
	label = strings.ToLower(label)
	if face := slices.IndexFunc(faceWords[:], func(word string) bool { return strings.HasPrefix(label, word) }); face >= 0 {
		return face
	}
	return strings.Index(faceLetters, strings.ToUpper(label[:1]))
}

// netPlace is where each face comes in a net: U, then L F R B, then D.
var netPlace = [6]int{U: 0, R: 3, F: 2, D: 5, L: 1, B: 4}

// fromNetFaces reorders stickers that go through a net face by face.
func fromNetFaces(given []rune) (letters []rune) {
	area := len(given) / 6
	for _, place := range netPlace {
		letters = append(letters, given[place*area:][:area]...)
	}
	return letters
}

// fromNetRows reorders stickers that go through a net line by line.
func fromNetRows(given []rune) []rune {
	area, size := len(given)/6, geometry.SizeOf(len(given))
	byFace := slices.Clone(given)
	for i, letter := range given[area : 5*area] {
		row, side, column := i/(4*size), i/size%4, i%size
		byFace[(1+side)*area+row*size+column] = letter
	}
	return fromNetFaces(byFace)
}
