package coach

import (
	"fmt"

	"github.com/BurntSushi/toml"
)

// DecodeTOML reads a course, and refuses a key that it has no place for.
func DecodeTOML(text string, course any) error {
	meta, err := toml.Decode(text, course)
	if unknown := meta.Undecoded(); err == nil && len(unknown) > 0 {
		return fmt.Errorf("unknown key %s", unknown[0])
	}
	return err
}
