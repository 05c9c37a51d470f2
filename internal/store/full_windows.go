package store

import (
	"syscall"

	"golang.org/x/sys/windows"
)

// Windows has codes of its own, which Go does not match with ENOSPC.
var fullErrors = []error{
	syscall.ENOSPC, syscall.EDQUOT,
	windows.ERROR_DISK_FULL, windows.ERROR_HANDLE_DISK_FULL, windows.ERROR_DISK_QUOTA_EXCEEDED,
}
