package replay

import (
	"encoding/json"
	"errors"
	"reflect"
	"strings"
)

// maxDecoded is the most memory that a replay's lists may take: what a file full of one-digit numbers would need.
const maxDecoded = 2 * MaxUnpacked

// deepest is more levels of nesting than any replay has.
const deepest = 32

var errTooHeavy = errors.New("its lists are longer or deeper than those of any match")

// listKind is a key whose value is a list, and the bytes that an element takes in memory.
type listKind struct {
	key  string
	size int
}

// unmarshal is json.Unmarshal, but first weighs the lists: two bytes of JSON can stand for an element of hundreds.
func unmarshal[T any](data []byte, into *T) error {
	if tooHeavy(data, listKinds(reflect.TypeFor[T]())) {
		return errTooHeavy
	}
	return json.Unmarshal(data, into)
}

func listKinds(t reflect.Type) (kinds []listKind) {
	switch t.Kind() {
	case reflect.Pointer, reflect.Slice:
		return listKinds(t.Elem())
	case reflect.Struct:
		for field := range t.Fields() {
			if key, _, _ := strings.Cut(field.Tag.Get("json"), ","); field.Type.Kind() == reflect.Slice {
				kinds = append(kinds, listKind{key, int(field.Type.Elem().Size())})
			}
			kinds = append(kinds, listKinds(field.Type)...)
		}
	default:
	}
	return kinds
}

// tooHeavy adds up the elements of the lists in data. Whether data is JSON at all is left to the decoder.
func tooHeavy(data []byte, kinds []listKind) bool {
	var (
		sizes         [deepest + 1]int // of an element, in each list or object that is open
		depth, weight int
		lastString    []byte
	)
	for i := 0; i < len(data); i++ {
		switch data[i] {
		case '"':
			start := i
			for i++; i < len(data) && data[i] != '"'; i++ {
				if data[i] == '\\' {
					i++
				}
			}
			lastString = data[start:min(i+1, len(data))]
		case '[', '{':
			if depth++; depth > deepest {
				return true
			}
			if sizes[depth] = 0; data[i] == '[' {
				sizes[depth], lastString = elementSize(lastString, kinds), nil
			}
		case ']', '}':
			depth = max(0, depth-1)
		case ',':
			if weight += sizes[depth]; weight > maxDecoded {
				return true
			}
		}
	}
	return false
}

// elementSize matches a quoted key as the decoder does, in either case.
func elementSize(quoted []byte, kinds []listKind) (size int) {
	var key string
	if quoted == nil || json.Unmarshal(quoted, &key) != nil {
		return 0
	}
	for _, kind := range kinds {
		if strings.EqualFold(kind.key, key) {
			size = max(size, kind.size)
		}
	}
	return size
}
