package spell

import (
	"strings"
	"testing"
)

func TestClosest(t *testing.T) {
	const known = "x go while homeRows homeRow größe"
	for word, want := range map[string]string{
		"whlie": "while", "whil": "while", "whiile": "while", "WHILE": "while", "X": "x", "grösse": "größe",
		"homRow": "homeRow", "hmoeRwo": "homeRow", "y": "", "no": "", "wheel": "", "while": "", "": "",
	} {
		if got := Closest(word, strings.FieldsSeq(known)); got != want {
			t.Errorf("Closest(%q) = %q, want %q", word, got, want)
		}
	}
}
