package text

import (
	"io"
	"os"
)

// ReadAtMost reads the start of a file, so that a huge or endless one costs no more than limit bytes.
// To learn whether a file is too large, ask for one byte more than is allowed.
func ReadAtMost(path string, limit int) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return io.ReadAll(io.LimitReader(file, int64(limit)))
}
