package cache

import (
	"crypto/sha256"
	"encoding/binary"
	"encoding/hex"
	"maps"
	"slices"
)

// Key names a thing by what it was made from.
type Key string

const keyBytes = 16

// KeyOf hashes a list of parts.
func KeyOf[Part ~string | ~[]byte](parts ...Part) Key {
	hash := sha256.New()
	for _, part := range parts {
		hash.Write(binary.AppendUvarint(nil, uint64(len(part))))
		hash.Write([]byte(part))
	}
	return Key(hex.EncodeToString(hash.Sum(nil)[:keyBytes]))
}

// Key hashes the files' names and contents.
func (f Files) Key() Key {
	var parts [][]byte
	for _, name := range slices.Sorted(maps.Keys(f)) {
		parts = append(parts, []byte(name), f[name])
	}
	return KeyOf(parts...)
}

func isKey(name string) bool {
	decoded, err := hex.DecodeString(name)
	return err == nil && len(decoded) == keyBytes
}
