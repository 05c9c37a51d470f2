//go:build amd64 || arm64

package ai

// prefetch asks the processor to bring a bucket into its cache, without waiting.
//
//go:noescape
func prefetch(b *bucket)
