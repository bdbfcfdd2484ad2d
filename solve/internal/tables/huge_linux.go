package tables

import "golang.org/x/sys/unix"

// preferHugePages spares a search that reads at random most of its page-table
// walks. It is advice, which the kernel is free to refuse.
func preferHugePages(data []byte) { _ = unix.Madvise(data, unix.MADV_HUGEPAGE) }
