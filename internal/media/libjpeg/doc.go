// Package libjpeg decodes JPEG straight to BGR, with the libjpeg-turbo that OpenCV
// has already loaded.
//
// OpenCV 4.6 asks that library for RGB and then swaps the bytes one at a time,
// which takes three times as long as the decoding. Nothing more is linked: where
// the library or its header is missing, Decode declines and OpenCV does the job.
package libjpeg
