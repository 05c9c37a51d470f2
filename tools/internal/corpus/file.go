package corpus

import (
	"bufio"
	"compress/gzip"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"
)

func compressed(path string) bool { return strings.HasSuffix(path, ".gz") }

// Writer writes games so that each can be read at once, and outlives a killed generator.
type Writer struct {
	file *os.File
	zip  *gzip.Writer // nil for plain text
}

// Create makes a file of games. It refuses to replace one, since games take hours
// to make. The empty path stands for standard output.
func Create(path string) (*Writer, error) {
	if path == "" {
		return &Writer{file: os.Stdout}, nil
	}
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o644)
	if err != nil {
		return nil, err
	}
	if compressed(path) {
		return &Writer{file, gzip.NewWriter(file)}, nil
	}
	return &Writer{file: file}, nil
}

// Write adds a game.
func (w *Writer) Write(game Game) error {
	if w.zip == nil {
		_, err := fmt.Fprintln(w.file, game)
		return err
	}
	_, err := fmt.Fprintln(w.zip, game)
	return errors.Join(err, w.zip.Flush())
}

// Close ends the file.
func (w *Writer) Close() error {
	if w.zip == nil {
		return w.file.Close()
	}
	return errors.Join(w.zip.Close(), w.file.Close())
}

// ReadFile calls visit with each game in a file. It ignores an unfinished last
// game, which the generator may still be writing.
func ReadFile(path string, visit func(Game)) error {
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	defer file.Close()
	var source io.Reader = file
	if compressed(path) {
		if source, err = gzip.NewReader(file); err != nil {
			return fmt.Errorf("%s: %w", path, err)
		}
	}
	reader := bufio.NewReader(source)
	for number := 1; ; number++ {
		text, err := reader.ReadString('\n')
		if errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF) {
			return nil
		}
		var game Game
		if err == nil {
			game, err = Parse(text)
		}
		if err != nil {
			return fmt.Errorf("%s:%d: %w", path, number, err)
		}
		visit(game)
	}
}
