// Package window runs a source through the pipeline on this computer: to a
// window with its keys, a recording, the speakers and the terminal. It needs OpenCV.
package window
