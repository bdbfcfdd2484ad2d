// Package player runs a source through the pipeline on this computer: to the
// terminal and, as asked, to a window with its keys, a recording and the speakers.
package player
