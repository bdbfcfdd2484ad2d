package assemble

import (
	"bytes"
	"encoding/json"
	"errors"
	"io"
	"regexp"
	"strconv"
	"strings"

	"github.com/cubecoach/cubecoach/calibrate"
	"github.com/cubecoach/cubecoach/internal/store/textfile"
	"github.com/cubecoach/cubecoach/internal/words"
)

const maxReadingsBytes = 1 << 20

// parseReadings returns the samples in the order of their numbers.
func parseReadings(r io.Reader) ([]calibrate.Sample, error) {
	text, err := io.ReadAll(io.LimitReader(textfile.NewReader(r), maxReadingsBytes+1))
	if err != nil {
		return nil, err
	}
	if len(text) > maxReadingsBytes {
		return nil, refusal(codeReadings, words.ReadingsTooLong)
	}
	entries, err := parseEntries(tidied(text))
	if err != nil {
		return nil, err
	}
	samples := make([]calibrate.Sample, len(entries))
	for i := range samples {
		rgb, ok := entries[i+1]
		if !ok {
			return nil, refusal(codeReadings, words.ReadingMissing(i+1, len(entries)))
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
		return nil, refusal(codeReadings, words.ReadingsEmpty)
	}
	if err := json.Unmarshal(text, new(map[string]json.RawMessage)); err != nil {
		if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
			return nil, refusal(codeReadings, words.ReadingsSyntax(1+bytes.Count(text[:syntax.Offset], []byte("\n")), err))
		}
		return nil, refusal(codeReadings, words.ReadingsNoObject)
	}
	decoder := json.NewDecoder(bytes.NewReader(text))
	_, _ = decoder.Token() // the text is valid, so its tokens cannot fail
	entries := map[int][3]float64{}
	for decoder.More() {
		token, _ := decoder.Token()
		key, _ := token.(string)
		number, err := strconv.Atoi(strings.TrimSpace(key))
		if err != nil {
			return nil, refusal(codeReadings, words.ReadingKey(key))
		}
		if _, repeated := entries[number]; repeated {
			return nil, refusal(codeReadings, words.ReadingRepeated(number))
		}
		var channels []*float64
		if decoder.Decode(&channels) != nil || !isRGB(channels) {
			return nil, refusal(codeReadings, words.ReadingValue(number))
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
