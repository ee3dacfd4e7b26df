//go:build !linux

package isolate

func measure(int) usage { return usage{} }

func capMemory(int64) {}
