package files

import (
	"fmt"

	"github.com/robotalk/robotalk/arena/courier"
	"github.com/robotalk/robotalk/internal/text"
	"github.com/robotalk/robotalk/runtime/delivery"
)

// maxSize is well above the largest map or package list, even in UTF-16.
const maxSize = 8 << 20

// ReadMap reads the map file at path.
func ReadMap(path string) (delivery.Map, error) {
	data, err := read(path)
	if err != nil {
		return delivery.Map{}, err
	}
	return ParseMap(path, data)
}

// ReadPiles reads the package file at path, for a game on m.
func ReadPiles(path string, m delivery.Map) ([]courier.Pile, error) {
	data, err := read(path)
	if err != nil {
		return nil, err
	}
	return ParsePiles(path, data, m)
}

func read(path string) ([]byte, error) {
	data, err := text.ReadAtMost(path, maxSize+1)
	if len(data) > maxSize {
		return nil, fmt.Errorf("%s is larger than %d MiB, which is the limit", path, maxSize>>20)
	}
	return data, err
}
