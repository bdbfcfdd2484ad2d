//go:build !linux

package camera

import "os"

func preallocate(*os.File, int64, int64) (supported bool, err error) { return false, nil }
