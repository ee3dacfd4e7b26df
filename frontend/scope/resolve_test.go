package scope

import (
	"fmt"
	"strings"
	"testing"

	"github.com/robotalk/robotalk/frontend/syntax"
	"github.com/robotalk/robotalk/internal/diag"
)

// describe says what x is in each method that uses it.
func describe(program *Program) string {
	var uses []string
	for _, m := range append([]*Method{program.Main}, program.Methods...) {
		for _, v := range m.Variables {
			if v.Name != "x" {
				continue
			}
			use := fmt.Sprint(m.Name, ":", [...]string{"parameter", "own", "inherited", "undecided"}[v.Binding])
			if v.Slot == nil {
				use += ",private"
			}
			uses = append(uses, use)
		}
	}
	return strings.Join(uses, " ")
}

// A wrong binding fails the tests of generated code. These hold that bindings are also as cheap as they can be.
func TestBindings(t *testing.T) {
	const f = ";define f;x = x + 1;end"
	for source, want := range map[string]string{
		"x = 1;f()" + f:                                       ":own f:inherited",
		"f();x = 1" + f:                                       ":own,private f:own,private",
		"x = f()" + f:                                         ":own,private f:own,private",
		"repeat 2 {;f();x = 1;}" + f:                          ":own f:undecided",
		"if row = 1 {;x = 1;};f()" + f:                        ":own f:undecided",
		"if row = 1 {;x = 1;};else {;x = 2;};f()" + f:         ":own f:inherited",
		"if row = 1 or x = 1 {;f();}" + f:                     ":own f:undecided",
		"x = 1;g(2);define g x;f();end" + f:                   ":own,private g:parameter f:inherited",
		"x = 1;g(2);define g x;move x;g(x);end":               ":own,private g:parameter,private",
		"g();define g;x = 1;g();end":                          "g:undecided",
		"g();define g;g();x = 1;end":                          "g:own,private",
		"x = 1;g();define g;h();end;define h;g();f();end" + f: ":own f:inherited",
	} {
		file, problems := syntax.Parse(diag.NewSource("test", strings.ReplaceAll(source, ";", "\n")), syntax.Extended)
		if len(problems) > 0 {
			t.Fatal(problems.Render(false))
		}
		if got := describe(Resolve(file)); got != want {
			t.Errorf("%s\n got %s\nwant %s", source, got, want)
		}
	}
}
