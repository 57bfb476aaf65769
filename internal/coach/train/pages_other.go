//go:build !linux && !js

package train

func preferHugePages[T float32 | coherence]([]T) {}
