package solve

import (
	"context"
	"errors"
	"io/fs"

	"github.com/cubecoach/cubecoach/solve/internal/prune"
	"github.com/cubecoach/cubecoach/solve/internal/tables"
	"github.com/cubecoach/cubecoach/solve/internal/twophase"
)

// SetCacheDir names the folder in which this process keeps lookup tables between
// runs, and looks for those from [BuildTables]. Call it before the first [Solve].
// With no folder, which is the default, nothing is read from or written to disk.
func SetCacheDir(dir string) { tables.SetDir(dir) }

// CacheDir returns the folder given to [SetCacheDir].
func CacheDir() string { return tables.Dir() }

// BuildTables builds and caches every table that the fastest 3x3 searches use,
// about 700 MB in all, leaving sound ones alone. From then on [Solve] uses them
// for the optimal method, and for searches with a MaxLength or Time but no node
// budget. progress may be nil.
func BuildTables(ctx context.Context, progress func(Progress)) error {
	for _, table := range twophase.Tables {
		if err := table.Store(ctx, Options{Progress: progress}.tableProgress); err != nil {
			return err
		}
	}
	return nil
}

// DamagedTables names the large tables that searches in this process have gone
// without because they are damaged. Only [BuildTables] replaces them.
func DamagedTables() (names []string) {
	for _, table := range twophase.Tables {
		if table.PassedOver() {
			names = append(names, table.Name)
		}
	}
	return names
}

// Table describes one of the lookup tables of the 3x3 searches.
type Table struct {
	Name  string
	Bytes int
	// Large is true if only [BuildTables] builds the table.
	Large bool
	// Cached is true if the cache folder holds a sound copy, and Damaged if it holds
	// one that cannot be used.
	Cached, Damaged bool
}

// Tables checks the cached tables of the 3x3 searches against their checksums.
func Tables() []Table {
	list := make([]Table, len(twophase.Tables))
	for i, table := range twophase.Tables {
		err := table.Check()
		list[i] = Table{
			Name: table.Name, Bytes: table.Size, Large: table == prune.LargeTable,
			Cached: err == nil, Damaged: err != nil && !errors.Is(err, fs.ErrNotExist),
		}
	}
	return list
}
