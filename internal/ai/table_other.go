//go:build !linux

package ai

func preferHugePages([]bucket) {}
