package assemble

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"regexp"
	"strconv"
	"strings"

	"github.com/cubecoach/cubecoach/calibrate"
	"github.com/cubecoach/cubecoach/cube"
	"github.com/cubecoach/cubecoach/internal/assemble/arrange"
	"github.com/cubecoach/cubecoach/internal/geometry"
	"github.com/cubecoach/cubecoach/internal/store/textfile"
)

const (
	maxReadingsBytes = 1 << 20
	codeReadings     = "readings"
	readingsShape    = `{"1": [r, g, b], "2": [r, g, b], ...}`
)

// readingsOrder is the order of the faces in a file of readings.
var readingsOrder = [6]cube.Face{cube.U, cube.L, cube.F, cube.R, cube.B, cube.D}

// Readings reads a cube from a JSON object of "1": [r, g, b] entries, with the
// faces in U L F R B D order. The result keeps the file's orientation. Its
// errors, apart from the reader's, are of type *cube.Error.
func Readings(ctx context.Context, r io.Reader, opts Options) (Result, error) {
	samples, err := parseReadings(r)
	if err != nil {
		return Result{}, err
	}
	if err := ctx.Err(); err != nil {
		return Result{}, err
	}
	size := geometry.SizeOf(len(samples))
	if opts.Size != 0 && opts.Size != size {
		return Result{}, refusal("size", "the file has the %d readings of a %dx%[2]d cube, not a %dx%[3]d", len(samples), size, opts.Size)
	}
	if opts.Size = size; opts.Mirrored != MirrorYes {
		opts.Mirrored = MirrorNo // a sensor has no mirror, and the file says which face is which
	}
	const never = 1e3
	c := capture{unfit: never}
	for i, side := range readingsOrder {
		c.views = append(c.views, view{side: side, samples: samples[i*size*size : (i+1)*size*size]})
	}
	e := evidence{Options: opts, captures: []capture{c}, width: stillWidth}
	result, err := e.conclude(func(v *verdict) arrange.Pose { return v.Layout.Pose() })
	if isRefusal(err, codeMismatch) || isRefusal(err, codeMissing) {
		err = refusal(codeMismatch, "these readings do not make a cube; check that the faces come in U L F R B D order, each row by row")
	}
	return result, err
}

func parseReadings(r io.Reader) ([]calibrate.Sample, error) {
	text, err := io.ReadAll(io.LimitReader(textfile.NewReader(r), maxReadingsBytes+1))
	if err != nil {
		return nil, err
	}
	if len(text) > maxReadingsBytes {
		return nil, refusal(codeReadings, "the file is over 1 MB, far more than the readings of any cube")
	}
	entries, err := parseEntries(tidied(text))
	if err != nil {
		return nil, err
	}
	if geometry.SizeOf(len(entries)) == 0 {
		for size := geometry.MaxSize + 1; 6*size*size <= len(entries); size++ {
			if 6*size*size == len(entries) {
				return nil, tooLarge(size)
			}
		}
		return nil, refusal(codeReadings, "the file has %d readings, but a cube has 24, 54 or 96 stickers", len(entries))
	}
	samples := make([]calibrate.Sample, len(entries))
	for i := range samples {
		rgb, ok := entries[i+1]
		if !ok {
			return nil, refusal(codeReadings, "reading %d is missing; number them from 1 to %d", i+1, len(entries))
		}
		samples[i] = calibrate.Sample{Lab: calibrate.FromRGB(rgb[0], rgb[1], rgb[2]), Weight: 1}
	}
	return samples, nil
}

var (
	commentOrFence = regexp.MustCompile("(?m)(//|#|```).*$")
	trailingComma  = regexp.MustCompile(`,(\s*[]}])`)
	quotedChannel  = regexp.MustCompile(`"([\d.]+)"(\s*[],])`)
)

// tidied undoes what people, word processors and Python's print do to JSON. It keeps the lines.
func tidied(text []byte) []byte {
	text = []byte(strings.NewReplacer(
		"“", `"`, "”", `"`, "‘", `"`, "’", `"`, "'", `"`, "(", "[", ")", "]", "\u00a0", " ", "\u200b", "", "\x1a", "",
	).Replace(string(text)))
	text = trailingComma.ReplaceAll(commentOrFence.ReplaceAll(text, nil), []byte("$1"))
	return quotedChannel.ReplaceAll(text, []byte("$1$2"))
}

// parseEntries walks the object itself, since decoding into a map would hide a repeated key.
func parseEntries(text []byte) (map[int][3]float64, error) {
	if len(bytes.TrimSpace(text)) == 0 {
		return nil, refusal(codeReadings, "the file is empty; readings look like %s", readingsShape)
	}
	if err := json.Unmarshal(text, new(map[string]json.RawMessage)); err != nil {
		return nil, refusal(codeReadings, "the file is not a JSON object like %s%s", readingsShape, whereInvalid(text, err))
	}
	decoder := json.NewDecoder(bytes.NewReader(text))
	_, _ = decoder.Token() // the text is valid, so its tokens cannot fail
	entries := map[int][3]float64{}
	for decoder.More() {
		token, _ := decoder.Token()
		key, _ := token.(string)
		number, err := strconv.Atoi(strings.TrimSpace(key))
		if err != nil {
			return nil, refusal(codeReadings, "%.20q is not a sticker's number; readings look like %s", key, readingsShape)
		}
		if _, repeated := entries[number]; repeated {
			return nil, refusal(codeReadings, "reading %d is given twice", number)
		}
		var channels []*float64
		if decoder.Decode(&channels) != nil || !isRGB(channels) {
			return nil, refusal(codeReadings, "reading %d is not three numbers from 0 to 255, as in [200, 30, 40]", number)
		}
		entries[number] = [3]float64{*channels[0], *channels[1], *channels[2]}
	}
	return entries, nil
}

func isRGB(channels []*float64) bool {
	for _, c := range channels {
		if c == nil || *c < 0 || *c > 255 {
			return false
		}
	}
	return len(channels) == 3
}

func whereInvalid(text []byte, err error) string {
	var syntax *json.SyntaxError
	if !errors.As(err, &syntax) {
		return ""
	}
	return fmt.Sprintf(": on line %d, %v", 1+bytes.Count(text[:syntax.Offset], []byte("\n")), err)
}
