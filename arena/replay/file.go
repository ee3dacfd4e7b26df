package replay

import (
	"bufio"
	"bytes"
	"compress/gzip"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"

	"github.com/robotalk/robotalk/internal/atomicfile"
)

// MaxUnpacked is the most JSON that a replay may hold, in bytes.
const MaxUnpacked = 128 << 20

// Up to this size, the best compression takes no time that anyone would notice.
const smallMatch = 256 << 10

// How the file starts, and the JSON in it.
const (
	gzipMagic = "\x1f\x8b"
	opening   = `{"format":"` + formatName + `"`
)

var (
	errForeign  = errors.New("this is not a replay; run --replay FILE saves one")
	errTooLarge = fmt.Errorf("a replay unpacks to at most %d MiB, and this one is larger", MaxUnpacked>>20)
)

// Encode returns the bytes of r's file. The same match always gives the same bytes.
func (r *Replay) Encode() ([]byte, error) {
	data, err := json.Marshal(r)
	if err != nil {
		return nil, err
	}
	if len(data) > MaxUnpacked {
		return nil, errTooLarge
	}
	level := gzip.BestCompression
	if len(data) > smallMatch {
		level = 4
	}
	var file bytes.Buffer
	packer, err := gzip.NewWriterLevel(&file, level)
	if err != nil {
		return nil, err
	}
	// The robots are words and the match is numbers, which pack better in blocks of their own.
	words := max(0, len(data)-len(r.Match))
	_, errWords := packer.Write(data[:words])
	errFlush := packer.Flush()
	_, errNumbers := packer.Write(data[words:])
	err = errors.Join(errWords, errFlush, errNumbers, packer.Close())
	return file.Bytes(), err
}

// Write saves r at path.
func Write(path string, r *Replay) error {
	data, err := r.Encode()
	if err != nil {
		return err
	}
	return atomicfile.Write(path, data, 0o666)
}

// Read opens the replay at path. MatchOf checks the game's part of it.
func Read(path string) (*Replay, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	r, err := Decode(file)
	if err != nil && !errors.As(err, new(*fs.PathError)) {
		err = fmt.Errorf("%s: %w", path, err)
	}
	return r, err
}

// Decode reads what Encode wrote.
func Decode(file io.Reader) (*Replay, error) {
	data, err := unpack(file)
	if err != nil {
		return nil, err
	}
	// Unmarshal fills in what it can, so a newer replay is known by its version even if the rest has changed shape.
	var r Replay
	switch err := unmarshal(data, &r); {
	case r.Format != formatName && !bytes.HasPrefix(data, []byte(opening)):
		return nil, errForeign
	case r.Version > Version:
		return nil, fmt.Errorf("the replay is in format version %d, and this release reads up to version %d; open it with a newer robotalk",
			r.Version, Version)
	case err != nil:
		return nil, damaged(err)
	case r.Version < 1 || len(r.Robots) == 0 || r.Match == nil:
		return nil, damaged(errors.New("it lacks its version, its robots or its match"))
	}
	return &r, nil
}

func unpack(file io.Reader) ([]byte, error) {
	buffered := bufio.NewReader(file)
	start, err := buffered.Peek(len(gzipMagic))
	if err != nil && !errors.Is(err, io.EOF) {
		return nil, err
	}
	if string(start) != gzipMagic {
		return nil, errForeign
	}
	var data []byte
	unpacker, err := gzip.NewReader(buffered)
	if err == nil {
		unpacker.Multistream(false)
		data, err = io.ReadAll(io.LimitReader(unpacker, MaxUnpacked+1))
	}
	switch {
	case errors.As(err, new(*fs.PathError)):
		return nil, err
	case errors.Is(err, io.ErrUnexpectedEOF):
		return nil, damaged(errors.New("the file is cut short"))
	case err != nil:
		return nil, damaged(errors.New("its bytes have changed since it was saved; copy it as a binary file, not as text"))
	case len(data) > MaxUnpacked:
		return nil, errTooLarge
	}
	return data, nil
}
