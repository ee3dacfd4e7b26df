package folder

import (
	"bytes"
	"compress/gzip"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"

	"github.com/robotalk/robotalk/arena/game"
	"github.com/robotalk/robotalk/runtime/fault"
)

const (
	longestDetail = 300
	mostPerSeat   = 200 + 6*longestDetail // bytes of JSON
)

// Batch is consecutive matches of a schedule, with their seeds and entries filled in.
type Batch struct {
	Stamp   string
	Number  int
	Matches []game.Match
}

// storedBatch is a batch's results. The schedule gives the rest.
type storedBatch struct {
	Stamp  string        `json:"stamp"`
	Number int           `json:"batch"`
	Scores []int64       `json:"scores"` // match by match, then seat by seat
	Faults []storedFault `json:"faults"`
}

type storedFault struct {
	At int `json:"at"` // an index in Scores
	fault.Fault
}

func (f *Folder) batchPath(b Batch) string {
	return f.inRecord("batches", b.Stamp, fmt.Sprintf("%06d.json.gz", b.Number))
}

// Save stores a finished batch.
func (f *Folder) Save(b Batch) error {
	stored := storedBatch{Stamp: b.Stamp, Number: b.Number, Scores: make([]int64, 0, len(b.Matches)*len(b.Matches[0].Seats))}
	for _, match := range b.Matches {
		for _, seat := range match.Seats {
			if seat.Fault != nil {
				stored.Faults = append(stored.Faults, storedFault{len(stored.Scores), Brief(seat.Fault)})
			}
			stored.Scores = append(stored.Scores, seat.Score)
		}
	}
	var file bytes.Buffer
	packer, _ := gzip.NewWriterLevel(&file, gzip.HuffmanOnly) // the level is valid; scores have no runs worth searching for
	if err := errors.Join(json.NewEncoder(packer).Encode(stored), packer.Close()); err != nil {
		return err
	}
	return write(f.batchPath(b), file.Bytes())
}

// Brief returns a fault as it is stored.
func Brief(failure *fault.Fault) fault.Fault {
	brief := *failure
	brief.Detail = fmt.Sprintf("%.*s", longestDetail, string([]rune(brief.Detail)))
	return brief
}

// Load fills in a batch's scores and faults. Its error may be fs.ErrNotExist or ErrDamaged.
func (f *Folder) Load(b Batch) error {
	file, err := os.ReadFile(f.batchPath(b))
	if err != nil {
		return err
	}
	if err := b.unpack(file); err != nil {
		return damaged(f.batchPath(b), err)
	}
	return nil
}

func (b Batch) unpack(file []byte) error {
	unpacker, err := gzip.NewReader(bytes.NewReader(file))
	if err != nil {
		return err
	}
	seats := len(b.Matches[0].Seats)
	data, err := io.ReadAll(io.LimitReader(unpacker, int64(len(b.Matches)*seats)*mostPerSeat)) // to the end, where the checksum is
	if err != nil {
		return err
	}
	var stored storedBatch
	if err := json.Unmarshal(data, &stored); err != nil {
		return err
	}
	if stored.Stamp != b.Stamp || stored.Number != b.Number || len(stored.Scores) != len(b.Matches)*seats {
		return errors.New("it is another batch, or another playoff's")
	}
	for at, score := range stored.Scores {
		seat := &b.Matches[at/seats].Seats[at%seats]
		seat.Score, seat.Fault = score, nil
	}
	for _, failure := range stored.Faults {
		if failure.At < 0 || failure.At >= len(stored.Scores) {
			return errors.New("a fault belongs to no match")
		}
		b.Matches[failure.At/seats].Seats[failure.At%seats].Fault = &failure.Fault
	}
	return nil
}
