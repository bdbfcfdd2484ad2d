// Package camera brings frames in from webcams, video files, streams and pipes,
// and records them. GIFs, and JPEG frames from a pipe, a file or HTTP, need no OpenCV.
package camera
