//go:build !linux && !darwin

package camera

func freeBytes(string) (free float64, known bool) { return 0, false }
