package ai

import (
	"os"
	"syscall"
	"unsafe"
)

// preferHugePages spares the table's random reads most of their page walks.
func preferHugePages(buckets []bucket) {
	memory := unsafe.Slice((*byte)(unsafe.Pointer(&buckets[0])), len(buckets)*int(unsafe.Sizeof(buckets[0])))
	skip := -uintptr(unsafe.Pointer(&buckets[0])) % uintptr(os.Getpagesize())
	_ = syscall.Madvise(memory[skip:], syscall.MADV_HUGEPAGE) // only advice, which a kernel may not take
}
