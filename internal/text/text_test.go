package text

import "testing"

func TestDecode(t *testing.T) {
	for data, want := range map[string]string{
		"a\r\nb\rc\n\r":                "a\nb\nc\n\n",
		"\xEF\xBB\xBFa\xF6\xDF":        "a\uFFFD\uFFFD",
		"\xFF\xFEa\x00\r\x00\n\x00":    "a\n",
		"\xFE\xFF\x00\xF6\x00\r\x00\n": "ö\n",
		"":                             "",
	} {
		if got := Decode([]byte(data)); got != want {
			t.Errorf("Decode(%q) = %q, want %q", data, got, want)
		}
	}
	if got := DecodeKeepingBytes([]byte("\xEF\xBB\xBF\xF6\r\n")); got != "\xF6\n" {
		t.Errorf("DecodeKeepingBytes gave %q", got)
	}
}

func TestPrintable(t *testing.T) {
	if got := Printable("ö\t\x1b\n\u009B\u202E"); got != "ö\t\uFFFD\uFFFD\uFFFD\uFFFD" {
		t.Errorf("got %q", got)
	}
}
