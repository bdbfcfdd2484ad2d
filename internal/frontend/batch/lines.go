package batch

import (
	"bufio"
	"bytes"
	"errors"
	"io"
	"strings"

	"github.com/cubecoach/cubecoach/internal/fault"
	"github.com/cubecoach/cubecoach/internal/store/textfile"
)

// MaxLineBytes is the length of the longest line that is read.
const MaxLineBytes = 64 << 10

var errLongLine = fault.New("length", "the line is over %d KB long; put one cube on each line", MaxLineBytes>>10)

// lines reads text with any kind of line end, never waiting for more than one line.
type lines struct {
	in      *bufio.Reader
	number  int
	afterCR bool
	text    bytes.Buffer
}

func newLines(r io.Reader) *lines { return &lines{in: bufio.NewReader(textfile.NewReader(r))} }

// next returns the next line that is neither blank nor a comment, without any comment at its end.
func (l *lines) next() (string, error) {
	for {
		if err := l.read(); err != nil {
			return "", err
		}
		if l.text.Len() > MaxLineBytes {
			return "", errLongLine
		}
		text, _, _ := strings.Cut(l.text.String(), "#")
		// Spreadsheets write an empty row as its separators, and DOS ends a file with Ctrl-Z.
		text = strings.Trim(text, " \t\u00a0\u200b\ufeff\x1a,;\"")
		if text != "" && !strings.HasPrefix(text, "//") {
			return text, nil
		}
	}
}

// read takes in one line, keeping at most one byte more than the limit.
func (l *lines) read() error {
	l.text.Reset()
	l.number++
	for {
		b, err := l.in.ReadByte()
		if errors.Is(err, io.EOF) && l.text.Len() > 0 {
			return nil
		} else if err != nil {
			return err
		}
		secondHalf := l.afterCR && b == '\n'
		l.afterCR = b == '\r'
		switch {
		case secondHalf:
		case b == '\r' || b == '\n':
			return nil
		case l.text.Len() <= MaxLineBytes:
			l.text.WriteByte(b)
		}
	}
}
