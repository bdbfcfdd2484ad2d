package solve

import (
	"context"
	"errors"

	"github.com/cubecoach/cubecoach/solve/internal/tables"
)

// SetCacheDir names the folder in which this process keeps lookup tables between
// runs, and looks for those from [BuildTables]. Call it before the first [Solve].
// With no folder, which is the default, nothing is read from or written to disk.
func SetCacheDir(dir string) { tables.SetDir(dir) }

// BuildTables builds and caches every table that the fastest two-phase search uses.
func BuildTables(context.Context, func(Progress)) error {
	return errors.New("the large tables are not available yet")
}
