// Package reply holds the JSON shapes that the command line and the page share.
package reply

import (
	"context"
	"encoding/json"
	"errors"
	"io"
	"io/fs"

	"github.com/cubecoach/cubecoach/cube"
	"github.com/cubecoach/cubecoach/internal/fault"
	"github.com/cubecoach/cubecoach/solve"
)

// Refusal is the reply to input that could not be used.
type Refusal struct {
	Error Reason `json:"error"`
}

// Reason says why input was refused.
type Reason struct {
	Code     string `json:"code"`
	Message  string `json:"message"`
	Stickers []int  `json:"stickers,omitempty"`
	// Line is the line of a batch that was refused, counting from 1.
	Line int `json:"line,omitempty"`
}

// Refuse describes err, taking its code from a [*fault.Error] or a [*cube.Error]
// that it wraps.
func Refuse(err error) Refusal {
	reason := Reason{Code: "failed", Message: err.Error()}
	var (
		coded *fault.Error
		bad   *cube.Error
		file  *fs.PathError
	)
	switch {
	case errors.As(err, &coded):
		reason.Code = coded.Code
	case errors.As(err, &bad):
		reason.Code, reason.Stickers = bad.Code, bad.Stickers
	case errors.Is(err, solve.ErrOptions):
		reason.Code = "usage"
	case errors.As(err, &file):
		reason.Code = "file"
	case errors.Is(err, context.Canceled):
		reason.Code, reason.Message = "interrupted", "stopped before there was an answer"
	case errors.Is(err, context.DeadlineExceeded):
		reason.Code = "timeout"
	}
	return Refusal{reason}
}

// Write sends a reply as one line of JSON, in a single write.
func Write(w io.Writer, reply any) error {
	encoder := json.NewEncoder(w)
	encoder.SetEscapeHTML(false)
	return encoder.Encode(reply)
}
