// Package textfile reads text as editors, shells and spreadsheets save it.
package textfile

import (
	"io"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// NewReader yields the text of r as UTF-8 without a byte order mark. It decodes
// the UTF-16 that Notepad and PowerShell write, and leaves line ends alone.
func NewReader(r io.Reader) io.Reader {
	return transform.NewReader(r, unicode.BOMOverride(transform.Nop))
}
