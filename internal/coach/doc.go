// Package coach leads a person from a scrambled cube to a solved one: it scans,
// follows each turn, and recovers from wrong ones. It is a state machine with
// no clock, goroutine or I/O, so the same frames always give the same views.
package coach
