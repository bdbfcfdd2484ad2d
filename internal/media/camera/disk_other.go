//go:build !linux && !darwin

package camera

import "math"

func freeBytes(string) float64 { return math.Inf(1) }
func largestFile() float64     { return math.Inf(1) }
