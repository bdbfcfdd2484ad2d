// Package fault gives errors the codes by which other programs tell them apart.
package fault

import "fmt"

// Error is a refusal with a code for programs and a message for people.
type Error struct {
	Code string
	err  error
}

// New returns an [*Error] whose message, formatted as by [fmt.Errorf], should
// name the cause and the cure.
func New(code, format string, args ...any) error {
	return &Error{Code: code, err: fmt.Errorf(format, args...)}
}

func (e *Error) Error() string { return e.err.Error() }

// Unwrap exposes an error that the message wrapped with %w.
func (e *Error) Unwrap() error { return e.err }
